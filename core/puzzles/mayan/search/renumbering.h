#pragma once

#include "core/puzzles/mayan/rules/board.h"

#include <vector>

namespace huisu::mayan {

/// Numbers a board's colours 1, 2, 3… without gaps, so that a search needs as few quads as can be.
class Renumbering {
public:
    explicit Renumbering(const Board& board) {
        for (Colour colour = 1; colour <= kMaxColour; ++colour) {
            if (board.cellsOf(colour) != 0)
                colours_.push_back(colour);
        }
    }

    [[nodiscard]] int size() const { return static_cast<int>(colours_.size()); }

    [[nodiscard]] Board renumbered(const Board& board) const {
        Board result;
        for (int index = 0; index < size(); ++index)
            result.paint(board.cellsOf(colours_[index]), index + 1);
        return result;
    }

    [[nodiscard]] Board restored(const Board& renumbered) const {
        Board result;
        for (int index = 0; index < size(); ++index)
            result.paint(renumbered.cellsOf(index + 1), colours_[index]);
        return result;
    }

private:
    std::vector<Colour> colours_;
};

} // namespace huisu::mayan
