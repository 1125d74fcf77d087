#include "core/mayan/prospect.h"

#include <algorithm>
#include <cstdlib>

namespace huisu::mayan {

namespace {

/// The columns, a bit each, in which a colour ends with at least one, two and three blocks.
struct Ending {
    unsigned one = 0;
    unsigned two = 0;
    unsigned three = 0;

    [[nodiscard]] Ending with(int x, int blocks) const {
        const auto bit = [&](int least) { return static_cast<unsigned>(blocks >= least) << x; };
        return {one | bit(1), two | bit(2), three | bit(3)};
    }

    /// The columns whose one or two blocks cannot each have a horizontal run of their own.
    [[nodiscard]] unsigned stranded() const {
        const auto middles = [](unsigned columns) { return columns & columns << 1 & columns >> 1; };
        const auto widened = [](unsigned columns) { return columns | columns << 1 | columns >> 1; };
        // Two runs of three through one column overlap in three columns, in two, or in that one alone.
        const unsigned runs = middles(one);
        const unsigned staggered = runs & two & (runs & two) >> 1;
        const unsigned twice = widened(middles(two)) | staggered | staggered << 1 | (runs << 1 & runs >> 1);
        return (one & ~two & ~widened(runs)) | (two & ~three & ~twice);
    }
};

/// Lists the routes of one spread, boundary by boundary from the left.
class RouteFinder {
public:
    RouteFinder(const Geometry& geometry, Spread spread) : geometry_(geometry), spread_(spread) {}

    /// Shortest first.
    std::vector<Traffic> routesUpTo(int length) {
        routes_.reserve(64);
        extend(0, 0, length, {}, {});
        std::vector<Traffic> sorted;
        sorted.reserve(routes_.size());
        for (int wanted = 0; wanted <= length; ++wanted) {
            std::ranges::copy_if(routes_, std::back_inserter(sorted),
                                 [&](const Traffic& route) { return route.movesNeeded() == wanted; });
        }
        routes_.clear();
        return sorted;
    }

private:
    [[nodiscard]] int blocksIn(int x) const {
        return static_cast<int>(spread_ >> x * geometry_.height & geometry_.firstColumn);
    }

    void extend(int x, int arriving, int budget, Ending ending, Traffic route) {
        if (budget == 0 || x + 1 == geometry_.width) {
            finish(x, arriving, ending, route);
            return;
        }
        const int blocks = blocksIn(x) + arriving;
        for (int leaving = -budget; leaving <= std::min(budget, blocks); ++leaving) {
            const Ending next = ending.with(x, blocks - leaving);
            // A column's runs reach two columns on, and never past an empty one.
            const unsigned decided = leaving == blocks ? ~0U : ((1U << x) - 1) >> 1;
            if ((next.stranded() & decided) != 0)
                continue;
            const auto load = static_cast<std::uint64_t>(std::abs(leaving)) << x * Traffic::kBits;
            extend(x + 1, leaving, budget - std::abs(leaving), next,
                   route + (leaving > 0 ? Traffic{load, 0} : Traffic{0, load}));
        }
    }

    /// Nothing crosses a boundary beyond column x.
    void finish(int x, int arriving, Ending ending, Traffic route) {
        if (blocksIn(x) + arriving < 0)
            return;
        ending = ending.with(x, blocksIn(x) + arriving);
        while (++x < geometry_.width)
            ending = ending.with(x, blocksIn(x));
        if (ending.stranded() == 0)
            routes_.push_back(route);
    }

    const Geometry& geometry_;
    Spread spread_;
    std::vector<Traffic> routes_;
};

/// The columns to the left of the boundaries that `loads` uses.
Cells columnsBefore(const Geometry& geometry, std::uint64_t loads) {
    Cells columns = 0;
    for (; loads != 0; loads &= loads - 1)
        columns |= geometry.column(std::countr_zero(loads) / Traffic::kBits);
    return columns;
}

/// A step shortens the routes that it is part of, and lengthens all others.
Lanes stepsOf(const Geometry& geometry, std::span<const Traffic> routes, int distance) {
    const auto usedUpTo = [&](int length) -> std::pair<Cells, Cells> {
        // Routes beyond the horizon are unknown, so any step may be part of one.
        if (length > Prospect::kHorizon)
            return {geometry.all, geometry.all};
        Traffic used;
        for (const Traffic& route : routes) {
            if (route.movesNeeded() > length)
                break;
            used = {used.rightward | route.rightward, used.leftward | route.leftward};
        }
        return {columnsBefore(geometry, used.rightward),
                geometry.rightOf(columnsBefore(geometry, used.leftward))};
    };
    const auto [nearerRight, nearerLeft] = usedUpTo(distance);
    const auto [harmlessRight, harmlessLeft] = usedUpTo(distance + 1);
    return Lanes{nearerRight, nearerLeft, harmlessRight, harmlessLeft};
}

/// Keeps the routes that include no shorter one.
void dropDetours(std::vector<Traffic>& routes) {
    auto kept = routes.begin();
    for (const Traffic route : routes) {
        if (std::none_of(routes.begin(), kept,
                         [&](const Traffic& shorter) { return route.includes(shorter); }))
            *kept++ = route;
    }
    routes.erase(kept, routes.end());
}

} // namespace

void Prospects::reset(Size size) {
    size_ = size;
    room_ = kSlots / 4;
    slots_.assign(kSlots, 0);
    prospects_.assign(1, {});
    prospects_.reserve(room_ + 1);
    routes_.clear();
}

const Prospect& Prospects::add(Spread spread, std::size_t slot) {
    const Geometry geometry(size_);
    RouteFinder finder(geometry, spread);
    // A spread that is a goal already needs only its single steps.
    std::vector<Traffic> routes = finder.routesUpTo(1);
    if (routes.empty() || routes.front().movesNeeded() > 0)
        routes = finder.routesUpTo(Prospect::kHorizon);

    Prospect prospect{spread, routes.empty() ? Prospect::kHorizon + 1 : routes.front().movesNeeded()};
    prospect.steps = stepsOf(geometry, routes, prospect.distance);
    dropDetours(routes);
    for (const Traffic& route : routes) {
        for (int length = route.movesNeeded(); length <= Prospect::kHorizon; ++length)
            ++prospect.routeCounts[length];
    }
    prospect.routes = routes_.emplace_back(routes).data();

    --room_;
    slots_[slot] = static_cast<std::uint16_t>(prospects_.size());
    return prospects_.emplace_back(prospect);
}

} // namespace huisu::mayan
