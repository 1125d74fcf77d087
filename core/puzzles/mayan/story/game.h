#pragma once

#include "core/contract/puzzle.h"
#include "core/puzzles/mayan/rules/level.h"

namespace huisu::mayan {

/// A level being played. Clearing the board with moves to spare wins too.
class MayanGame final : public Game {
public:
    explicit MayanGame(const Level& level) : level_(level) {}

    /// The board as it stands, with the number of moves that the game began with.
    [[nodiscard]] const Level& level() const { return level_; }
    [[nodiscard]] int movesMade() const { return made_; }
    /// Null for an illegal move, and once the game has ended.
    [[nodiscard]] GamePtr after(Move move) const;

    [[nodiscard]] Standing standing() const override;
    [[nodiscard]] Scene scene() const override;
    [[nodiscard]] PuzzlePtr rest() const override;

private:
    struct LastMove {
        Level madeOn;
        Move move;
    };

    [[nodiscard]] std::optional<Advice> adviseWith(const Solver& solve) const override;
    [[nodiscard]] int movesLeft() const { return level_.moves - made_; }
    [[nodiscard]] Scene restingScene() const;
    [[nodiscard]] std::vector<Scene> hintsFor(Move move, int movesAfter) const;

    Level level_;
    int made_ = 0;
    std::optional<LastMove> last_;
};

} // namespace huisu::mayan
