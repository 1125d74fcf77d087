#pragma once

#include "core/contract/scene.h"
#include "core/puzzles/mayan/rules/level.h"

#include <functional>
#include <optional>

namespace huisu::mayan {

/// What a mark on the board means.
enum class Tone { Accent, Warning, Cut, Solved };

/// A move that is pointed out and not made.
struct MoveMark {
    enum class Kind { Failed, Skipped, Needed };

    Move move;
    Kind kind = Kind::Failed;
};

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

    // A step of a search shows boards side by side, each under a caption. Only this one changes.
    QString caption;
    std::vector<BoardPicture> onLeft;
    std::vector<BoardPicture> onRight;
    bool differs = false;   ///< on the right, it is a contrast and not a match
    bool takesBack = false; ///< `move` is being taken back
    Cells doomed = 0;       ///< the blocks that `move` makes vanish
    std::vector<MoveMark> moveMarks;

    /// The board once the change is complete.
    [[nodiscard]] Board after() const;
    /// How many rows the block in a cell has to fall.
    [[nodiscard]] int dropOf(int cell) const;
};

BoardPicture pictureOf(const Level& level, int made);
Scene sceneOf(const BoardPicture& picture, QString sentence = {});
Scene stillScene(const Level& level, int made, QString sentence, Cells marked = 0, Tone tone = Tone::Accent);

/// The same phases, with each picture changed.
std::vector<Phase> framed(std::vector<Phase> phases, const std::function<void(BoardPicture&)>& frame);

/// A legal move: the swap, the fall, and each round of matching, vanishing and falling.
Scene moveScene(const Level& level, Move move, int made);
/// The board before a move, with the move's arrow.
Scene arrowScene(const Level& level, Move move, int made, QString sentence);
/// Floating blocks drop into place.
Scene dropScene(const Level& level);

/// The blocks that a legal move makes vanish, where they stand before it.
Cells doomedBy(const Level& level, Move move);

/// "green 4". The painter's colours go by these names.
QString colourName(Colour colour);
/// "column 2, row 1 →"
QString moveLabel(Move move);
QString moveLabels(const std::vector<Move>& moves);
/// "Move 2: swap the green 4 in column 2, row 1 with the blue 2 on its right."
QString dragSentence(const Level& level, Move move, int made);
/// "6 blocks line up and vanish."
QString effectSentence(const Level& level, Move move);
/// The two together.
QString moveSentence(const Level& level, Move move, int made);

} // namespace huisu::mayan
