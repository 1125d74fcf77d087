#pragma once

#include "core/mayan/rules.h"
#include "core/puzzle/scene.h"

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

} // namespace huisu::mayan
