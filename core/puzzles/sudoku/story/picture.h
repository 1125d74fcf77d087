#pragma once

#include "core/contract/scene.h"
#include "core/puzzles/sudoku/rules/grid.h"

#include <optional>

namespace huisu::sudoku {

/// How a digit came to be in its cell.
enum class Origin : std::uint8_t { Given, Guessed, Deduced };

/// What the cells show.
struct Position {
    Grid digits{};
    std::array<Origin, kCells> origins{};
    std::array<std::uint16_t, kCells> marks{}; ///< the candidates or pencil marks of each blank

    bool operator==(const Position&) const = default;
};

/// What stands beside the grid.
struct Scoreboard {
    enum class Use : std::uint8_t { Puzzle, Search, Answer, Game };

    Use use = Use::Puzzle;
    std::optional<int> bound;
    std::optional<int> best; ///< so far in a search; possible in a game
    std::optional<Grid> bestGrid;
};

/// A grid that changes from one position to another.
struct GridPicture : Picture {
    Position before;
    Position after;
    Scoreboard scoreboard;
    CellSet chosen;           ///< what the step or hint is about
    CellSet suspects;         ///< the row, column, box or cells behind a cut
    CellSet culprits;         ///< the very cells that ran dry or clash
    bool showsStakes = false; ///< frames the 17 scoring cells
    bool triumphant = false;  ///< a grid that is the best so far, or of all

    /// At rest in one position.
    static GridPicture of(const Position& position);
    [[nodiscard]] Phase phase(const QString& name, double length = 1) const;
    [[nodiscard]] Scene still(const QString& sentence) const;
};

/// The givens, and as guesses whatever else `digits` holds.
Position positionOf(const Grid& givens, const Grid& digits);

} // namespace huisu::sudoku
