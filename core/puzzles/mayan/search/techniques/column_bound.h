// Every solution takes each colour along one of its routes (prospect.h), and a move takes at most two blocks
// one column on. So a board is cut where one colour's shortest route is longer than the moves left, or where
// all of them together are more than twice as long. A move that is sure to lead to such a board is not tried.
#pragma once

#include "core/puzzles/mayan/rules/swaps.h"
#include "core/puzzles/mayan/search/prospect.h"
#include "core/search/technique.h"

namespace huisu::mayan {

inline constexpr Technique kColumnBound{2, "column-bound", Technique::Role::Pruning, {Strategy::Fast}};

/// The prospects of all colours of a position, and the bounds that follow from them. It is valid until this
/// thread asks for its store again.
template <int Colours>
class ColumnSurvey {
    static constexpr int kQuads = quadsFor(Colours);

public:
    ColumnSurvey(Prospects& store, const ColumnCounter& counter, const Blocks<kQuads>& blocks)
        : blocks_(blocks) {
#pragma GCC unroll 4
        for (int quad = 0; quad < kQuads; ++quad) {
            const Lanes counts = counter.countsOf(blocks.quads[quad]);
            const Lanes cells = blocks.quads[quad];
            const auto add = [&](int lane, ColumnCounts ofColour, Cells own) {
                if (4 * quad + lane >= Colours)
                    return Cells{0};
                const Prospect& prospect = store.of(ofColour);
                prospects_[4 * quad + lane] = &prospect;
                steps_ |= prospect.steps & own;
                total_ += static_cast<int>(prospect.distance);
                furthest_ = std::max(furthest_, static_cast<int>(prospect.distance));
                return prospect.distance;
            };
            distances_[quad] = Lanes{add(0, counts[0], cells[0]), add(1, counts[1], cells[1]),
                                     add(2, counts[2], cells[2]), add(3, counts[3], cells[3])};
        }
    }

    [[nodiscard]] int distance(Colour colour) const {
        return static_cast<int>(prospects_[colour - 1]->distance);
    }
    [[nodiscard]] int totalDistance() const { return total_; }
    [[nodiscard]] const std::array<const Prospect*, Colours>& prospects() const { return prospects_; }

    /// A move takes at most two blocks one column on. If they have one colour, it changes no count.
    [[nodiscard]] bool isWithin(int moves) const { return std::max(2 * furthest_, total_) <= 2 * moves; }

    /// Given isWithin(moves), the moves after which isWithin(moves - 1) can hold. What vanishes makes no
    /// difference: a solution after it is also a route from before it.
    [[nodiscard]] Swaps movesWithin(const Geometry& geometry, int moves, Cells occupied, Swaps equal) const {
        const Cells gainRight = steps_[Prospect::kNearerRight];
        const Cells gainLeft = geometry.leftOf(steps_[Prospect::kNearerLeft]);
        const Cells keepRight = steps_[Prospect::kHarmlessRight] | ~occupied;
        const Cells keepLeft = geometry.leftOf(steps_[Prospect::kHarmlessLeft] | ~occupied);
        const std::array bySlack{gainRight & gainLeft, (gainRight & keepLeft) | (keepRight & gainLeft),
                                 (keepRight & keepLeft) | gainRight | gainLeft, keepRight | keepLeft,
                                 geometry.all};

        const Cells mustGain = blocksAtDistance(moves);
        const Cells mustKeep = blocksAtDistance(moves - 1);
        const Cells across =
            bySlack[std::min(2 * moves - total_, 4)] &
            ((mustGain & gainRight) | (geometry.leftOf(mustGain) & gainLeft) | allIf(mustGain == 0)) &
            (keepRight | ~mustKeep) & (keepLeft | ~geometry.leftOf(mustKeep));
        const Cells idle = allIf(isWithin(moves - 1));
        return {(across & ~equal.across) | (idle & equal.across), idle};
    }

    /// The same for a last move, on a board where equal swaps do nothing.
    [[nodiscard]] Swaps lastMovesWithin(const Geometry& geometry, Cells occupied) const {
        const Cells gainRight = steps_[Prospect::kNearerRight];
        const Cells gainLeft = geometry.leftOf(steps_[Prospect::kNearerLeft]);
        const Cells keepRight = steps_[Prospect::kHarmlessRight] | ~occupied;
        const Cells keepLeft = geometry.leftOf(steps_[Prospect::kHarmlessLeft] | ~occupied);
        const std::array byDistance{geometry.all, gainRight | gainLeft, gainRight & gainLeft, Cells{0}};
        return {keepRight & keepLeft & byDistance[std::min(total_, 3)], allIf(total_ == 0)};
    }

private:
    [[nodiscard]] Cells blocksAtDistance(Cells distance) const {
        Lanes found{};
        for (int quad = 0; quad < kQuads; ++quad)
            found |= blocks_.quads[quad] & allWhereEmpty(distances_[quad] ^ distance);
        return unionOf(found);
    }

    alignas(32) Lanes steps_{}; ///< the blocks that can take each kind of step
    alignas(32) std::array<Lanes, kQuads> distances_{};
    const Blocks<kQuads>& blocks_;
    std::array<const Prospect*, Colours> prospects_;
    int total_ = 0;
    int furthest_ = 0;
};

} // namespace huisu::mayan
