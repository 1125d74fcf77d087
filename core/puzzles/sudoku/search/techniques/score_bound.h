#pragma once

// A node is cut where an upper bound on the score of every completion does not beat the best grid so far.
//
// By grid.h, a complete grid scores kBaseScore, plus the four digits of each 2×2 corner block, plus
// the corners again and the centre. These nine terms are bounded one by one. A single cell gives at
// most its largest candidate. A block holds every digit that fits nowhere else in its box, and gives
// the most when its remaining cells take the largest of its other candidates.

#include "core/puzzles/sudoku/search/candidates.h"
#include "core/search/technique.h"

namespace huisu::sudoku {

inline constexpr Technique kScoreBound{8, "score-bound", Technique::Role::Pruning, {Strategy::Fast}};

/// The lanes of the boxes that have a corner block.
inline constexpr std::array kCornerLanes{0, 2, 8, 10};
/// The lanes whose slot 0 counts by itself: the corners and the centre.
inline constexpr std::array kPeakLanes{0, 2, 8, 10, 5};

/// The best that a corner block can still do.
struct BlockOutlook {
    Digits sure = 0;  ///< in the block in every completion
    Digits hoped = 0; ///< the largest digits that could make it up to four
    Digits spare = 0; ///< its other candidates

    HUISU_INLINE static BlockOutlook of(Digits inside, Digits outside) {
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

class ScoreBound {
public:
    /// The bound of a grid that has no completion.
    static constexpr int kHopeless = -1;

    HUISU_INLINE explicit ScoreBound(const Candidates& candidates) {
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

private:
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
