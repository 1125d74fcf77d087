#include "core/trace/layout.h"

#include <QtEndian>

namespace huisu::trace {

namespace {

/// How far the element with the lowest address lies from the first.
int lowestOf(int count, int stride) {
    return std::min(0, (count - 1) * stride);
}

recorder::Span spanAt(recorder::Place place, int offset, int bytes) {
    place.hops[place.hopCount - 1].offset += offset;
    return {place, static_cast<std::uint32_t>((bytes + 3) / 4)};
}

} // namespace

std::vector<recorder::Span> Layout::spansFor(const judge::Table& shape) const {
    const int count = isTransposed ? shape.width : shape.lines;
    const int width = isTransposed ? shape.lines : shape.width;
    const int lineBytes = std::abs((width - 1) * cellStride) + 1;
    if (lines == Lines::InPlace)
        return {spanAt(place, lowestOf(count, lineStride) + lowestOf(width, cellStride),
                       std::abs((count - 1) * lineStride) + lineBytes)};
    std::vector<recorder::Span> spans;
    for (int line = 0; line < count; ++line) {
        spans.push_back(spanAt(place, line * lineStride, 2 * sizeof(std::uint64_t)));
        recorder::Place behind = spans.back().place;
        behind.hops[behind.hopCount++] = {skip, 0};
        spans.push_back(spanAt(behind, 0, lineBytes));
    }
    return spans;
}

std::span<const Region> Layout::read(const judge::Table& shape, std::span<const Region> regions,
                                     std::vector<std::uint8_t>& bytes) const {
    const int count = isTransposed ? shape.width : shape.lines;
    const int width = isTransposed ? shape.lines : shape.width;
    const int first = -lowestOf(count, lineStride) - lowestOf(width, cellStride);
    const auto byteAt = [&](int line, int cell) -> char {
        if (lines == Lines::InPlace)
            return regions[0].bytes[first + line * lineStride + cell * cellStride];
        // A vector begins with the pointers to its first element and past its last.
        const auto end =
            qFromUnaligned<std::uint64_t>(regions[2UL * line].bytes.constData() + sizeof(std::uint64_t));
        const Region& elements = regions[2UL * line + 1];
        const int offset = cell * cellStride;
        return lines == Lines::InVectors && elements.address + offset >= end ? '\0' : elements.bytes[offset];
    };
    for (int line = 0; line < shape.lines; ++line) {
        for (int cell = 0; cell < shape.width; ++cell)
            bytes.push_back(isTransposed ? byteAt(cell, line) : byteAt(line, cell));
    }
    return regions.subspan(lines == Lines::InPlace ? 1 : 2 * count);
}

} // namespace huisu::trace
