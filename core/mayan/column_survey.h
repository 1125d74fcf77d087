#pragma once

#include "core/mayan/prospect.h"
#include "core/mayan/swaps.h"

#include <algorithm>

namespace huisu::mayan {

/// The prospects of all colours of a position, and the bounds that follow from them. It is valid until this
/// thread makes the next one.
class ColumnSurvey {
public:
    ColumnSurvey(const Geometry& geometry, const ColourSets& sets) : geometry_(geometry), sets_(sets) {
        alignas(32) std::array<Lanes, 4> spreads;
        auto* spread = spreads.data();
        for (const Lanes& quad : sets.quads()) {
            Lanes sum{};
            Lanes rows = quad;
            for (int y = 0; y < geometry.height; ++y, rows >>= 1)
                sum += rows & geometry.bottomRow;
            *spread++ = sum;
        }
        Prospects& store = Prospects::ofThisThread(geometry);
        for (unsigned i = 0; i < static_cast<unsigned>(sets.count); ++i) {
            const Prospect& prospect = store.of(spreads[i / 4][i % 4]);
            prospects_[i] = &prospect;
            travellers_[travellerCount_] = &prospect;
            travellerCount_ += prospect.distance > 0 ? 1 : 0;
            total_ += prospect.distance;
            furthest_ = std::max(furthest_, prospect.distance);
        }
    }

    /// Of a colour, by its place in the palette.
    [[nodiscard]] int distance(int index) const { return prospects_[index]->distance; }
    [[nodiscard]] int totalDistance() const { return total_; }

    /// A move takes at most two blocks one column on. If they have one colour, it changes no count.
    [[nodiscard]] bool isWithin(int moves) const { return std::max(2 * furthest_, total_) <= 2 * moves; }

    /// Whether some choice of a route for each colour fits in so many moves. Two blocks share a move only
    /// if they cross the same boundary in opposite directions.
    [[nodiscard]] bool routesFit(int moves) const {
        return total_ <= moves || moves > Prospect::kHorizon || fitFrom(0, {}, moves);
    }

    /// The moves after which isWithin(moves - 1) can hold. What vanishes makes no difference: a solution
    /// after it is also a route from before it.
    [[nodiscard]] Swaps movesWithin(int moves, Cells occupied, Swaps equal) const {
        Lanes steps{};
        Cells mustGain = 0;
        Cells mustNotLose = 0;
        int mustGainCount = 0;
        for (int i = 0; i < sets_.count; ++i) {
            const int spare = moves - prospects_[i]->distance;
            steps |= prospects_[i]->steps & sets_[i];
            mustGain |= sets_[i] & -static_cast<Cells>(spare == 0);
            mustNotLose |= sets_[i] & -static_cast<Cells>(spare == 1);
            mustGainCount += spare == 0 ? 1 : 0;
        }
        // For each pair of cells: what the left one's block gains by going right, and the other's by going
        // left.
        const Cells gainRight = steps[Prospect::NearerRight];
        const Cells gainLeft = geometry_.leftOf(steps[Prospect::NearerLeft]);
        const Cells keepRight = steps[Prospect::HarmlessRight] | ~occupied;
        const Cells keepLeft = geometry_.leftOf(steps[Prospect::HarmlessLeft] | ~occupied);
        const Cells urgentRight = mustGain & gainRight;
        const Cells urgentLeft = geometry_.leftOf(mustGain) & gainLeft;

        const std::array byUrgentColours{geometry_.all, urgentRight | urgentLeft, urgentRight & urgentLeft};
        const std::array bySlack{gainRight & gainLeft, (gainRight & keepLeft) | (keepRight & gainLeft),
                                 (keepRight & keepLeft) | gainRight | gainLeft, keepRight | keepLeft,
                                 geometry_.all};
        const Cells across = byUrgentColours[mustGainCount] & bySlack[std::min(2 * moves - total_, 4)] &
                             (keepRight | ~mustNotLose) & (keepLeft | ~geometry_.leftOf(mustNotLose));
        const Cells idle = -static_cast<Cells>(isWithin(moves - 1));
        return {(across & ~equal.across) | (idle & equal.across), idle};
    }

private:
    [[nodiscard]] bool fitFrom(int traveller, Traffic soFar, int moves) const {
        for (const Traffic& route : travellers_[traveller]->routesUpTo(moves)) {
            const Traffic traffic = soFar + route;
            if (traffic.movesNeeded() <= moves &&
                (traveller + 1 == travellerCount_ || fitFrom(traveller + 1, traffic, moves)))
                return true;
        }
        return false;
    }

    const Geometry& geometry_;
    const ColourSets& sets_;
    std::array<const Prospect*, kMaxColour> prospects_;
    std::array<const Prospect*, kMaxColour> travellers_; ///< the colours that are not at a goal
    int travellerCount_ = 0;
    int total_ = 0;
    int furthest_ = 0;
};

} // namespace huisu::mayan
