#pragma once

// An upper bound on the score of every completion.
//
// By grid.h, a complete grid scores kBaseScore, plus the four digits of each 2×2 corner block, plus
// the corners again and the centre. These nine terms are bounded one by one. A single cell gives at
// most its largest candidate. A block holds every digit that fits nowhere else in its box, and gives
// the most when its remaining cells take the largest of its other candidates.

#include "core/sudoku/candidates.h"

namespace huisu::sudoku {

/// The lanes of the boxes that have a corner block.
inline constexpr std::array kCornerLanes{0, 2, 8, 10};
/// The lanes whose slot 0 counts by itself: the corners and the centre.
inline constexpr std::array kPeakLanes{0, 2, 8, 10, 5};

/// The best that a corner block can still do.
struct BlockOutlook {
    Digits sure = 0;  ///< in the block in every completion
    Digits hoped = 0; ///< the largest digits that could make it up to four
    Digits spare = 0; ///< its other candidates

    [[gnu::always_inline]] static BlockOutlook of(Digits inside, Digits outside) {
        BlockOutlook block{.sure = inside & ~outside, .hoped = inside & outside};
        for (int excess = std::popcount(inside) - 4; excess > 0; --excess)
            block.hoped &= block.hoped - 1;
        block.spare = inside & outside & ~block.hoped;
        return block;
    }

    bool isPossible() const { return std::popcount(sure | hoped) == 4; }

    /// The least that doing without the largest hoped digit would cost.
    int regret() const { return largest(hoped) - largest(spare); }
};

class Outlook {
public:
    /// The bound of a grid that has no completion.
    static constexpr int kHopeless = -1;

    [[gnu::always_inline]] explicit Outlook(const Candidates& candidates) {
        const Lanes inside = candidates.within(Candidates::kBlockSlots);
        const Lanes outside = candidates.within(Candidates::kOutsideSlots);
        bool possible = true;
        for (std::size_t i = 0; i < blocks_.size(); ++i) {
            blocks_[i] = BlockOutlook::of(inside[kCornerLanes[i]], outside[kCornerLanes[i]]);
            possible = possible && blocks_[i].isPossible();
            bound_ += kDigitSums[blocks_[i].sure | blocks_[i].hoped];
        }
        for (const int lane : kPeakLanes)
            bound_ += largest(candidates.at(Address{0, lane}));
        bound_ = possible ? bound_ : kHopeless;
    }

    /// No completion scores more. Of a complete grid, this is the score.
    int bound() const { return bound_; }

    /// In the order of kCornerLanes.
    const std::array<BlockOutlook, 4>& blocks() const { return blocks_; }

    /// Strikes every candidate whose use would lower one term, and so the bound, below `goal`,
    /// which must not exceed the bound. Returns whether there was any.
    [[gnu::always_inline]] bool strikeTooCheap(Candidates& candidates, int goal) const {
        const int slack = bound_ - goal;
        if (slack >= kSide)
            return false;
        Lanes keptOut;
        Lanes keptIn;
        for (std::size_t i = 0; i < blocks_.size(); ++i) {
            // A spare digit displaces at best the smallest hoped one, and a hoped digit is replaced
            // at best by the largest spare one.
            const BlockOutlook& block = blocks_[i];
            const int displaced = block.hoped == 0 ? 2 * kSide + 1 : smallest(block.hoped);
            const int substitute = block.spare == 0 ? -kSide : largest(block.spare);
            keptOut.set(kCornerLanes[i], block.spare & below(displaced - slack));
            keptIn.set(kCornerLanes[i], block.hoped & ~below(substitute + slack + 1));
        }
        Lanes tooSmall;
        for (const int lane : kPeakLanes) {
            const Digits digits = candidates.at(Address{0, lane});
            tooSmall.set(lane, digits & below(largest(digits) - slack));
        }
        candidates.strike(Candidates::kBlockSlots, keptOut);
        candidates.strike(Candidates::kOutsideSlots, keptIn);
        candidates.strike(std::array{0}, tooSmall);
        return (keptOut | keptIn | tooSmall).any();
    }

private:
    static constexpr Digits below(int digit) { return only(std::max(digit, 1)) - 1; }

    static constexpr auto kDigitSums = [] {
        std::array<std::uint8_t, kAllDigits + 1> sums{};
        for (Digits digits = 1; digits <= kAllDigits; ++digits)
            sums[digits] = static_cast<std::uint8_t>(sums[digits & (digits - 1)] + smallest(digits));
        return sums;
    }();

    std::array<BlockOutlook, 4> blocks_;
    int bound_ = kBaseScore;
};

} // namespace huisu::sudoku
