#pragma once

#include "core/contract/following.h"
#include "core/trace/recording.h"

namespace huisu::trace {

/// Where a program keeps a table. Only each element's lowest byte is read, so its type does not matter.
struct Layout {
    /// How the lines of the array in memory are held.
    enum class Lines { InPlace, BehindPointers, InVectors };

    recorder::Place place{}; ///< of the first element, or of the pointer to the first line
    int lineStride = 0;
    int cellStride = 0;
    Lines lines = Lines::InPlace;
    int skip = 0;              ///< from where a line's pointer points to its first element
    bool isTransposed = false; ///< the lines in memory are the table's columns

    /// What to record for a table of this shape.
    [[nodiscard]] std::vector<recorder::Span> spansFor(const judge::Table& shape) const;
    /// Adds the table's bytes, from the regions of those spans. Returns the regions that follow.
    std::span<const Region> read(const judge::Table& shape, std::span<const Region> regions,
                                 std::vector<std::uint8_t>& bytes) const;
};

} // namespace huisu::trace
