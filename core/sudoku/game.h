#pragma once

#include "core/puzzle/game.h"
#include "core/sudoku/picture.h"

namespace huisu::sudoku {

/// A sudoku being filled in. It is won by a complete grid with the best possible score.
class SudokuGame final : public Game {
public:
    /// Solves the puzzle, which takes a few milliseconds at worst, to know the score to play for.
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
    [[nodiscard]] std::optional<Advice> advise(const Stop& stop) const override;

private:
    [[nodiscard]] GamePtr movedTo(const Position& position) const;
    [[nodiscard]] GridPicture picture() const;
    [[nodiscard]] QString situation() const;
    [[nodiscard]] std::vector<Scene> hintsFor(int cell, int digit) const;

    Grid givens_;
    std::optional<int> bestPossible_;
    Position previous_;
    Position position_;
};

} // namespace huisu::sudoku
