#pragma once

#include "core/contract/scene.h"
#include "core/puzzles/sudoku/rules/grid.h"

#include <optional>
#include <vector>

namespace huisu::sudoku {

/// How a digit came to be in its cell. A search keeps only the digits of its best grid, so those are just
/// found.
enum class Origin : std::uint8_t { Given, Guessed, Deduced, Found };

/// What the cells show.
struct Position {
    Grid digits{};
    std::array<Origin, kCells> origins{};
    std::array<std::uint16_t, kCells> marks{}; ///< the candidates or pencil marks of each blank

    bool operator==(const Position&) const = default;
};

/// What stands beside the grid.
struct Scoreboard {
    enum class Use : std::uint8_t { Puzzle, Search, Program, Answer, Game };

    Use use = Use::Puzzle;
    std::optional<int> bound;
    std::optional<int> best; ///< so far in a search; possible in a game
    std::optional<Grid> bestGrid;
    Digits failed = 0; ///< in the chosen cell, before its present digit
};

/// The most that the scoring cells at a corner, or the centre, can still add to kBaseScore.
struct Ceiling {
    int cell = 0;
    int points = 0;
};

/// A grid that changes from one position to another.
struct GridPicture : Picture {
    Position before;
    Position after;
    Scoreboard scoreboard;
    CellSet chosen;    ///< what the step or hint is about
    CellSet culprits;  ///< the very cells that ran dry or clash
    CellSet fresh;     ///< the cells that this step has forced
    CellSet upcoming;  ///< the cell that was decided next, where that did not fail
    CellSet region;    ///< the row, column or box that a reason is about
    CellSet witnesses; ///< the filled cells whose digits rule others out
    CellSet lit;       ///< where there are any, the digits of all other cells fade
    /// For each cell, the digits that have failed or are ruled out there.
    std::array<std::uint16_t, kCells> struck{};
    bool takesBack = false; ///< the chosen cells are being undone

    bool showsStakes = false; ///< frames the 17 scoring cells
    std::vector<Ceiling> ceilings;
    bool triumphant = false; ///< a grid that is the best so far, or of all

    [[nodiscard]] bool runsDry(int cell) const {
        return culprits[cell] && after.digits[cell] == 0 && after.marks[cell] == 0 && struck[cell] == 0;
    }

    /// At rest in one position.
    static GridPicture of(const Position& position);
    [[nodiscard]] Phase phase(const QString& name, double length = 1) const;
    [[nodiscard]] Scene still(const QString& sentence) const;
};

/// The givens, and as guesses whatever else `digits` holds.
Position positionOf(const Grid& givens, const Grid& digits);

} // namespace huisu::sudoku
