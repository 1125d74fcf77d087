#pragma once

#include "core/mayan/picture.h"

// In all of these, `level` holds the board to be shown and the number of moves that the whole solution may
// have, and `made` is how many of those have been made.
namespace huisu::mayan {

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
