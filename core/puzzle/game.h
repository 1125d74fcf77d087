#pragma once

#include "core/puzzle/kind.h"

namespace huisu {

using GamePtr = std::shared_ptr<const Game>;

struct Advice {
    bool canWin = false;
    QString remark;           ///< the answer to "Can I still win from here?"
    std::vector<Scene> hints; ///< where it can be won: where to look, then what, then the move itself
    GamePtr next;             ///< the game after the hinted move
};

/// A position in a game that a person plays. It never changes: each puzzle's own moves return a new one.
class Game {
public:
    enum class Standing { Playing, Won, Lost };

    virtual ~Game() = default;

    [[nodiscard]] virtual Standing standing() const = 0;
    /// The move that led here, with a sentence on how things stand, such as the moves left.
    [[nodiscard]] virtual Scene scene() const = 0;
    /// What is left to solve, as a puzzle of its own.
    [[nodiscard]] virtual PuzzlePtr rest() const = 0;
    /// Searches, so it belongs on a worker thread. Gives nothing when stopped.
    [[nodiscard]] std::optional<Advice> advise(const Stop& stop,
                                               std::size_t memoryCap = kDefaultMemoryCap) const {
        return adviseWith([&](const Puzzle& puzzle) {
            return puzzle.solve(
                {.techniques = puzzle.kind().techniquesOf(Strategy::Fast), .memoryCap = memoryCap},
                {.stop = &stop});
        });
    }

protected:
    using Solver = std::function<Outcome(const Puzzle&)>;

private:
    [[nodiscard]] virtual std::optional<Advice> adviseWith(const Solver& solve) const = 0;
};

} // namespace huisu
