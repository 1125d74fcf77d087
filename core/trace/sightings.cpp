#include "core/trace/sightings.h"

#include <QtEndian>

#include <algorithm>
#include <numeric>

namespace huisu::trace {

namespace {

constexpr int kWidestElement = 128;
constexpr int kWidestLine = 1 << 14;
constexpr std::size_t kMostLines = 400;
constexpr std::size_t kMostSightings = 24;
constexpr int kVectorBytes = 24;

judge::Table transposed(const judge::Table& table) {
    judge::Table turned{table.width, table.lines};
    for (int cell = 0; cell < table.width; ++cell) {
        for (int line = 0; line < table.lines; ++line)
            turned.bytes.push_back(table.bytes[line * table.width + cell]);
    }
    return turned;
}

/// Finds the table's most telling line, and then the others at some distance from it or behind pointers.
class Seeker {
public:
    Seeker(judge::Table table, const Memory& memory, bool isTransposed)
        : table_(std::move(table)), memory_(memory), isTransposed_(isTransposed), lines_(table_.lines) {
        std::iota(lines_.begin(), lines_.end(), 0);
        std::ranges::sort(lines_, std::greater(),
                          [this](int line) { return std::pair(weightOf(line), -line); });
        key_ = lines_.front();
    }

    void addTo(std::vector<Sighting>& found) const {
        const std::vector<Run> runs = runsOfKeyLine();
        const std::vector<Pointer> pointers = runs.empty() ? std::vector<Pointer>() : pointersIn(memory_);
        for (const Run& run : runs) {
            addInPlace(run, found);
            for (const int skip : {0, run.stride}) {
                for (const Pointer& pointer :
                     std::ranges::equal_range(pointers, run.address - skip, {}, &Pointer::target))
                    addBehind(pointer.address, {{}, 0, run.stride, {}, skip, isTransposed_}, found);
            }
        }
    }

private:
    struct Run {
        const Region* region;
        std::uint64_t address;
        int stride;
    };

    [[nodiscard]] std::span<const int> lineOf(int line) const {
        return std::span(table_.bytes).subspan(std::size_t{1} * line * table_.width, table_.width);
    }
    /// Small numbers are the commonest in memory.
    [[nodiscard]] std::pair<std::ptrdiff_t, int> weightOf(int line) const {
        return {std::ranges::count_if(lineOf(line), [](int byte) { return byte > 0; }),
                std::ranges::max(lineOf(line))};
    }

    [[nodiscard]] bool holds(QByteArrayView bytes, qsizetype first, int stride, int line) const {
        return std::ranges::all_of(lineOf(line), [&, at = first - stride](int byte) mutable {
            at += stride;
            return byte == judge::Table::kAny ||
                   (at >= 0 && at < bytes.size() && static_cast<std::uint8_t>(bytes[at]) == byte);
        });
    }

    [[nodiscard]] std::vector<Run> runsOfKeyLine() const {
        const std::span<const int> line = lineOf(key_);
        const auto rarest = std::ranges::max_element(line);
        std::vector<Run> runs;
        for (const Region& region : memory_) {
            for (qsizetype at = -1;
                 *rarest > 0 && (at = region.bytes.indexOf(static_cast<char>(*rarest), at + 1)) >= 0;) {
                // Rows are often counted from the top; a line of two bytes is a mask.
                const int widest = table_.width > 2 ? kWidestElement : 1;
                for (int stride = -std::min(widest, 8); stride <= widest && runs.size() < kMostLines;
                     stride += stride < 4 ? 1 : 4) {
                    const qsizetype first = at - (rarest - line.begin()) * stride;
                    if (stride != 0 && holds(region.bytes, first, stride, key_))
                        runs.push_back({&region, region.address + first, stride});
                }
            }
        }
        return runs;
    }

    void addInPlace(const Run& run, std::vector<Sighting>& found) const {
        const auto keyAt = static_cast<qsizetype>(run.address - run.region->address);
        const int reach = table_.lines == 1
                              ? 0
                              : static_cast<int>(std::min<qsizetype>(kWidestLine, run.region->bytes.size() /
                                                                                      (table_.lines / 2)));
        for (int stride = -reach; stride <= reach; ++stride) {
            // The other way round finds those whose lines lie closer than their elements.
            const bool isApart = table_.lines == 1 || std::abs(stride) > std::abs(run.stride);
            if (isApart && std::all_of(lines_.begin() + 1, lines_.end(), [&](int line) {
                    return holds(run.region->bytes, keyAt + qsizetype{line - key_} * stride, run.stride,
                                 line);
                }))
                found.push_back(
                    {run.address - std::int64_t{key_} * stride,
                     {.lineStride = stride, .cellStride = run.stride, .isTransposed = isTransposed_}});
        }
    }

    void addBehind(std::uint64_t keyPointer, Layout layout, std::vector<Sighting>& found) const {
        for (const auto& [stride, lines] : {std::pair(kVectorBytes, Layout::Lines::InVectors),
                                            {int{sizeof keyPointer}, Layout::Lines::BehindPointers}}) {
            const std::uint64_t first = keyPointer - std::int64_t{key_} * stride;
            bool fits = table_.lines > 1 && layout.cellStride > 0;
            for (int line = 0; fits && line < table_.lines; ++line)
                fits = holds(bytesAt(memory_, pointerAt(memory_, first + std::int64_t{line} * stride)),
                             layout.skip, layout.cellStride, line);
            layout.lineStride = stride;
            layout.lines = lines;
            if (fits)
                found.push_back({first, layout});
        }
    }

    judge::Table table_;
    const Memory& memory_;
    bool isTransposed_;
    std::vector<int> lines_; ///< the most telling first
    int key_ = 0;
};

} // namespace

QByteArrayView bytesAt(const Memory& memory, std::uint64_t address) {
    for (const Region& region : memory) {
        if (const std::uint64_t offset = address - region.address;
            offset < static_cast<std::uint64_t>(region.bytes.size()))
            return QByteArrayView(region.bytes).sliced(static_cast<qsizetype>(offset));
    }
    return {};
}

std::uint64_t pointerAt(const Memory& memory, std::uint64_t address) {
    const QByteArrayView bytes = bytesAt(memory, address);
    return bytes.size() < qsizetype{sizeof address} ? 0 : qFromUnaligned<std::uint64_t>(bytes.data());
}

std::vector<Pointer> pointersIn(const Memory& memory) {
    constexpr qsizetype kWord = sizeof(std::uint64_t);
    std::vector<Pointer> pointers;
    for (const auto& [address, bytes] : memory) {
        for (auto at = static_cast<qsizetype>(-address % kWord); at + kWord <= bytes.size(); at += kWord) {
            const auto target = qFromUnaligned<std::uint64_t>(bytes.constData() + at);
            if (target != 0 && (!bytesAt(memory, target).isEmpty() || !bytesAt(memory, target - 1).isEmpty()))
                pointers.push_back({address + at, target});
        }
    }
    std::ranges::sort(pointers, {},
                      [](const Pointer& pointer) { return std::pair(pointer.target, pointer.address); });
    pointers.erase(std::ranges::unique(pointers).begin(), pointers.end());
    return pointers;
}

std::vector<Sighting> sightingsOf(const judge::Table& table, const Memory& memory) {
    std::vector<Sighting> found;
    Seeker(table, memory, false).addTo(found);
    if (table.lines > 1 && table.width > 2)
        Seeker(transposed(table), memory, true).addTo(found);
    found.resize(std::min(found.size(), kMostSightings));
    return found;
}

} // namespace huisu::trace
