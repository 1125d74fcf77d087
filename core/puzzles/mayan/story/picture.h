#pragma once

#include "core/contract/scene.h"
#include "core/puzzles/mayan/rules/level.h"

#include <optional>

namespace huisu::mayan {

/// What a mark on the board means.
enum class Tone { Accent, Warning, Cut, Solved };

/// A board and one change to it.
struct BoardPicture : Picture {
    enum class Change { None, Swap, Fall, Match, Vanish };

    Size size;
    Board board; ///< before the change
    Change change = Change::None;
    std::optional<Move> move; ///< being made in a swap, and otherwise shown as an arrow
    Cells runs = 0;           ///< the blocks that match or vanish
    int round = 0;            ///< of a cascade, from 1
    int movesMade = 0;
    int moves = 0;

    Cells marked = 0;
    Tone tone = Tone::Accent;
    bool countsMarked = false; ///< each column shows its number of marked blocks

    /// The board once the change is complete.
    [[nodiscard]] Board after() const;
};

BoardPicture pictureOf(const Level& level, int made);
Scene sceneOf(const BoardPicture& picture, QString sentence = {});
Scene stillScene(const Level& level, int made, QString sentence, Cells marked = 0, Tone tone = Tone::Accent);

/// A legal move: the swap, the fall, and each round of matching, vanishing and falling.
Scene moveScene(const Level& level, Move move, int made);
/// The board before a move, with the move's arrow.
Scene arrowScene(const Level& level, Move move, int made, QString sentence);
/// Floating blocks drop into place.
Scene dropScene(const Level& level);

/// "Move 2: swap the 3 at (2, 1) right; 6 blocks vanish."
QString moveSentence(const Level& level, Move move, int made);

} // namespace huisu::mayan
