#pragma once

#include "core/contract/puzzle.h"
#include "core/puzzles/sudoku/story/picture.h"

#include <atomic>

namespace huisu::sudoku {

struct Insight;

/// A sudoku being filled in. It is won by a complete grid with the best possible score.
class SudokuGame final : public Game {
public:
    explicit SudokuGame(const Grid& givens);

    [[nodiscard]] const Position& position() const { return position_; }

    // Each move gives null where it would change nothing.
    /// Writes a digit and rubs it out of the pencil marks of the peers; 0 empties the cell.
    [[nodiscard]] GamePtr write(int cell, int digit) const;
    /// Adds a pencil mark to a blank cell, or takes it away.
    [[nodiscard]] GamePtr toggleMark(int cell, int digit) const;
    /// Pencils into every blank the digits that none of its peers holds.
    [[nodiscard]] GamePtr markCandidates() const;

    [[nodiscard]] Standing standing() const override;
    [[nodiscard]] Scene scene() const override;
    [[nodiscard]] PuzzlePtr rest() const override;

private:
    [[nodiscard]] std::optional<Advice> adviseWith(const Solver& solve) const override;
    /// False where the search was stopped.
    [[nodiscard]] bool findBestPossible(const Solver& solve) const;
    /// Nothing where the grid has no completion, or before findBestPossible().
    [[nodiscard]] std::optional<int> bestPossible() const;
    [[nodiscard]] GamePtr movedTo(const Position& position) const;
    [[nodiscard]] GridPicture picture() const;
    [[nodiscard]] QString situation() const;
    [[nodiscard]] std::vector<Scene> hintsFor(int cell, int digit,
                                              const std::optional<Insight>& forced) const;

    Grid givens_;
    /// Shared by all positions of a game. It takes a search, so the first advice finds it on its own thread.
    std::shared_ptr<std::atomic<int>> bestScore_;
    Position previous_;
    Position position_;
};

} // namespace huisu::sudoku
