#include "core/trace/survey.h"

#include "core/trace/sightings.h"

#include <algorithm>
#include <map>
#include <set>

namespace huisu::trace {

namespace {

using recorder::Anchor;
using recorder::Place;

constexpr std::size_t kOpeningEvents = 80;
constexpr std::size_t kDeepestKept = 5;
constexpr std::size_t kLastKept = 2;

recorder::Span spanOf(Anchor anchor, int offset, int bytes) {
    return {{anchor, 1, {{offset, 0}}}, static_cast<std::uint32_t>((bytes + 3) / 4)};
}

/// The ways to an address in one snapshot that may hold in others: from an anchor, and through pointers.
class Routes {
public:
    Routes(const Snapshot& snapshot, const std::vector<recorder::Span>& spans)
        : memory_(snapshot.memory), spans_(spans), pointers_(pointersIn(memory_)) {}

    [[nodiscard]] std::vector<Place> to(std::uint64_t address, int mostPointers = 3) const {
        std::vector<Place> places;
        for (std::size_t index = 0; index < memory_.size(); ++index) {
            Place place = spans_[index].place;
            const std::uint64_t offset = address - memory_[index].address;
            place.hops[0].offset += static_cast<int>(offset);
            // Where something lies in the heap depends on the input.
            if (offset < static_cast<std::uint64_t>(memory_[index].bytes.size()) &&
                place.anchor != Anchor::Heap)
                places.push_back(place);
        }
        for (const Pointer& pointer : nearestTo(address, 4UL * mostPointers)) {
            for (Place place : to(pointer.address, mostPointers - 1)) {
                place.hops[place.hopCount++] = {static_cast<int>(address - pointer.target), 0};
                places.push_back(place);
            }
        }
        return places;
    }

private:
    /// A pointer may point past its element, as the end of a vector does.
    [[nodiscard]] std::vector<Pointer> nearestTo(std::uint64_t address, std::size_t most) const {
        constexpr std::int64_t kReach = 2048;
        const auto distance = [address](const Pointer& pointer) {
            return std::tuple(std::abs(static_cast<std::int64_t>(address - pointer.target)), pointer.target,
                              pointer.address);
        };
        std::vector<Pointer> near(
            std::ranges::lower_bound(pointers_, address - kReach, {}, &Pointer::target),
            std::ranges::upper_bound(pointers_, address + kReach, {}, &Pointer::target));
        std::ranges::sort(near, {}, distance);
        near.resize(std::min(near.size(), most));
        return near;
    }

    const Memory& memory_;
    const std::vector<recorder::Span>& spans_;
    std::vector<Pointer> pointers_;
};

/// The same table one call deeper, where that is another element of an array.
std::vector<int> stridesPerDepth(const Sighting& root, const std::vector<Sighting>& deeper) {
    constexpr std::int64_t kFarthest = 1 << 17;
    std::vector<int> strides{0};
    for (const auto& [address, layout] : deeper) {
        const auto stride = static_cast<std::int64_t>(address - root.address);
        if (stride != 0 && std::abs(stride) < kFarthest && layout.lines == root.layout.lines &&
            layout.lineStride == root.layout.lineStride && layout.cellStride == root.layout.cellStride)
            strides.push_back(static_cast<int>(stride));
    }
    return strides;
}

/// By their pointers, and then by whether they depend on the depth.
using RankedLayouts = std::multimap<std::pair<int, bool>, Layout>;

void addLayouts(RankedLayouts& ranked, Layout layout, const Place& place, const std::vector<int>& strides) {
    for (const int stride : strides) {
        layout.place = place;
        recorder::Hop& last = layout.place.hops[place.hopCount - 1];
        const std::pair rank(place.hopCount, stride != 0);
        last.perDepth = stride;
        ranked.emplace(rank, layout);
        // A call may begin by copying its caller's element to its own.
        last.offset += stride;
        if (stride != 0)
            ranked.emplace(rank, layout);
    }
}

} // namespace

std::vector<recorder::Span> Survey::spansOf(const Symbols& symbols) {
    constexpr int kFrameBytes = 32 << 10;
    constexpr int kLongest = 256 << 10;
    std::vector spans{spanOf(Anchor::Frame, 0, kFrameBytes), spanOf(Anchor::FirstFrame, 0, kFrameBytes),
                      spanOf(Anchor::Heap, 0, kLongest)};
    std::vector<Symbol> variables = symbols.variables();
    std::ranges::sort(variables, {}, [](const Symbol& symbol) { return symbol.end - symbol.begin; });
    std::uint32_t total = 2 * kFrameBytes + kLongest;
    for (const Symbol& variable : variables) {
        const recorder::Span span =
            spanOf(Anchor::Image, variable.begin, std::min(variable.end - variable.begin, kLongest));
        total += 4 * span.words;
        if (total <= recorder::kMostWatchedBytes && spans.size() < recorder::kMostSpans)
            spans.push_back(span);
    }
    return spans;
}

Survey::Survey(const Recording& recording, std::vector<recorder::Span> spans) : spans_(std::move(spans)) {
    int deepest = 0;
    std::size_t events = 0;
    recording.replay([&](const recorder::Event&, const Memory&, int depth) {
        deepest = std::max(deepest, depth);
        return ++events > 0;
    });
    recording.replay([&](const recorder::Event& event, const Memory& memory, int depth) {
        if (opening_.size() < kOpeningEvents)
            opening_.push_back({event, depth, memory});
        const bool isDeepest = depth == deepest && event.kind == recorder::EventKind::Call;
        // The first few of the deepest calls stay, and the latest.
        if (isDeepest && climaxes_.size() >= kDeepestKept)
            climaxes_.pop_back();
        if (--events < kLastKept || isDeepest)
            climaxes_.push_back({event, depth, memory});
        return true;
    });
}

std::vector<Layout> Survey::find(const judge::Table& table, bool showsSolution) const {
    const auto second = std::ranges::find(opening_, 1, &Snapshot::depth);
    RankedLayouts ranked;
    for (const Snapshot& snapshot :
         showsSolution ? std::span(climaxes_) : std::span(opening_).first(opening_.empty() ? 0 : 1)) {
        const std::vector<Sighting> sightings = sightingsOf(table, snapshot.memory);
        if (sightings.empty())
            continue;
        const Routes routes(snapshot, spans_);
        const auto deeper = showsSolution || second == opening_.end() ? std::vector<Sighting>()
                                                                      : sightingsOf(table, second->memory);
        for (const Sighting& sighting : sightings) {
            for (const Place& place : routes.to(sighting.address))
                addLayouts(ranked, sighting.layout, place, stridesPerDepth(sighting, deeper));
        }
    }

    std::vector<Layout> layouts;
    std::set<std::vector<std::uint8_t>> readings;
    for (const auto& [rank, layout] : ranked) {
        const std::vector<recorder::Span> spans = layout.spansFor(table);
        std::vector<std::uint8_t> bytes;
        for (const Snapshot& snapshot : opening_)
            layout.read(table, fetch(snapshot, spans), bytes);
        const bool isConstant =
            std::equal(bytes.begin() + std::ssize(table.bytes), bytes.end(), bytes.begin());
        if (!isConstant && readings.insert(bytes).second)
            layouts.push_back(layout);
    }
    return layouts;
}

Memory Survey::fetch(const Snapshot& snapshot, const std::vector<recorder::Span>& spans) const {
    const Memory& memory = snapshot.memory;
    const auto anchorOf = [&](Anchor anchor) -> std::uint64_t {
        const auto span =
            std::ranges::find(spans_, anchor, [](const recorder::Span& each) { return each.place.anchor; });
        return memory[span - spans_.begin()].address - span->place.hops[0].offset;
    };
    Memory fetched;
    for (const auto& [place, words] : spans) {
        std::uint64_t address = anchorOf(place.anchor);
        for (int hop = 0; hop < place.hopCount; ++hop) {
            if (hop > 0)
                address = pointerAt(memory, address);
            address += place.hops[hop].offset + std::int64_t{place.hops[hop].perDepth} * snapshot.depth;
        }
        const QByteArrayView bytes = bytesAt(memory, address);
        fetched.push_back({address, bytes.first(std::min<qsizetype>(bytes.size(), 4LL * words))
                                        .toByteArray()
                                        .leftJustified(4LL * words, 0)});
    }
    return fetched;
}

} // namespace huisu::trace
