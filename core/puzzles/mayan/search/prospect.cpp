#include "core/puzzles/mayan/search/prospect.h"

#include "core/search/per_thread.h"

namespace huisu::mayan {

namespace {

constexpr int kField = Traffic::kBits;
constexpr std::size_t kUsualRoutes = 8;
constexpr std::size_t kMostProspects = 16'000;

/// All traffic of one colour that is a step longer than `shorter`. Steps are added from left to right, so
/// each is made once.
std::vector<Traffic> lengthened(const std::vector<Traffic>& shorter, int boundaries) {
    std::vector<Traffic> longer;
    for (const Traffic& traffic : shorter) {
        const std::uint64_t used = traffic.rightward | traffic.leftward;
        for (int boundary = used == 0 ? 0 : (63 - std::countl_zero(used)) / kField; boundary < boundaries;
             ++boundary) {
            const std::uint64_t step = only(boundary * kField);
            if (traffic.leftward < step)
                longer.push_back(traffic + Traffic{step, 0});
            if (traffic.rightward < step)
                longer.push_back(traffic + Traffic{0, step});
        }
    }
    return longer;
}

std::uint64_t changeBy(const Traffic& traffic) {
    return (traffic.rightward << kField) + traffic.leftward - traffic.rightward -
           (traffic.leftward << kField);
}

/// `fields` has a field for each column like Traffic, with a guard bit that stays set unless the count is
/// less than nothing. Returns the columns that keep it from being a goal.
std::uint64_t flawsOf(std::uint64_t fields) {
    const auto atLeast = [&](int blocks) { return (fields - blocks * Traffic::kOnes) & Traffic::kGuards; };
    const auto middles = [](std::uint64_t columns) {
        return columns & columns << kField & columns >> kField;
    };
    const auto widened = [](std::uint64_t columns) {
        return columns | columns << kField | columns >> kField;
    };
    const std::uint64_t two = atLeast(2);
    const std::uint64_t runs = middles(atLeast(1));
    // Two runs of three through one column overlap in three columns, in two, or in that one alone.
    const std::uint64_t staggered = runs & two & (runs & two) >> kField;
    const std::uint64_t twice =
        widened(middles(two)) | staggered | staggered << kField | (runs << kField & runs >> kField);
    const std::uint64_t stranded = (atLeast(1) & ~widened(runs)) | (two & ~twice);
    return (stranded & ~atLeast(3)) | (atLeast(0) ^ Traffic::kGuards);
}

/// The columns to the left of the boundaries that `loads` uses.
Cells columnsBefore(const Geometry& geometry, std::uint64_t loads) {
    Cells columns = 0;
    for (; loads != 0; loads &= loads - 1)
        columns |= geometry.column(std::countr_zero(loads) / kField);
    return columns;
}

/// A step shortens the routes that it is part of, and lengthens all others. `used` holds the steps of the
/// routes of each length.
Lanes stepsOf(const Geometry& geometry, std::span<const Traffic> used, Cells distance) {
    // Routes beyond the horizon are unknown, so any step may be part of one.
    const auto right = [&](Cells length) {
        return length < used.size() ? columnsBefore(geometry, used[length].rightward) : geometry.all;
    };
    const auto left = [&](Cells length) {
        return length < used.size() ? geometry.rightOf(columnsBefore(geometry, used[length].leftward))
                                    : geometry.all;
    };
    return Lanes{right(distance), left(distance), right(distance) | right(distance + 1),
                 left(distance) | left(distance + 1)};
}

} // namespace

[[gnu::noinline]] Prospects& Prospects::renewed(Size size) {
    auto& store = perThread<Prospects>();
    store = {};
    store.size_ = size;
    store.buckets_.resize(kBuckets);
    // A whole batch of positions may still be looked up once it is full, and no prospect may move.
    store.prospects_.reserve(kMostProspects + kMostBoardsAtOnce * Board::kLanes);
    store.prospects_.push_back({.counts = ~ColumnCounts{0}});
    std::vector<Traffic> traffic{Traffic{}};
    for (AllTraffic& allTraffic : store.allTraffic_) {
        allTraffic.traffic = traffic;
        std::ranges::transform(traffic, std::back_inserter(allTraffic.changes), changeBy);
        allTraffic.flaws.resize(traffic.size());
        traffic = lengthened(traffic, size.width - 1);
    }
    return store;
}

[[gnu::noinline]] const Prospect& Prospects::findOrAdd(ColumnCounts counts, std::size_t bucket) {
    while (buckets_[bucket] != 0 && prospects_[buckets_[bucket]].counts != counts)
        bucket = (bucket + 1) % kBuckets;
    if (buckets_[bucket] == 0) {
        add(counts);
        buckets_[bucket] = static_cast<std::uint16_t>(prospects_.size() - 1);
    }
    return prospects_[buckets_[bucket]];
}

void Prospects::add(ColumnCounts counts) {
    const Geometry geometry(size_);
    std::uint64_t fields = Traffic::kGuards;
    for (int x = 0; x < geometry.width; ++x)
        fields |= (counts >> x * geometry.height & geometry.firstColumn) << x * kField;

    Prospect prospect{counts, Prospect::kHorizon + 1};
    std::array<Traffic, Prospect::kHorizon + 1> used{};
    std::vector<Traffic>& routes = routes_.emplace_back();
    routes.reserve(kUsualRoutes);
    // Counts that are a goal already need only their single steps.
    for (Cells length = 0; length <= (prospect.distance == 0 ? 1 : Prospect::kHorizon); ++length) {
        const std::size_t shorter = routes.size();
        AllTraffic& allTraffic = allTraffic_[length];
        std::ranges::transform(allTraffic.changes, allTraffic.flaws.begin(),
                               [fields](std::uint64_t change) { return flawsOf(fields + change); });
        for (std::size_t i = 0; i < allTraffic.flaws.size(); ++i) {
            if (allTraffic.flaws[i] != 0)
                continue;
            const Traffic& route = allTraffic.traffic[i];
            const auto isPart = [&](const Traffic& other) { return route.includes(other); };
            prospect.distance = std::min(prospect.distance, length);
            used[length] = {used[length].rightward | route.rightward, used[length].leftward | route.leftward};
            if (std::none_of(routes.data(), routes.data() + shorter, isPart))
                routes.push_back(route);
        }
        std::fill(prospect.routeCounts.begin() + length, prospect.routeCounts.end(), routes.size());
    }
    prospect.routes = routes.data();
    prospect.steps = stepsOf(geometry, used, prospect.distance);

    prospects_.push_back(prospect);
    isFull_ = prospects_.size() >= kMostProspects;
}

} // namespace huisu::mayan
