#pragma once

#include "core/trace/layout.h"

namespace huisu::trace {

/// From an address to the end of its region; empty where it lies in none.
QByteArrayView bytesAt(const Memory& memory, std::uint64_t address);
/// 0 where there is none.
std::uint64_t pointerAt(const Memory& memory, std::uint64_t address);

struct Pointer {
    std::uint64_t address = 0;
    std::uint64_t target = 0;

    auto operator<=>(const Pointer&) const = default;
};
/// The words that point into the memory, by their targets.
std::vector<Pointer> pointersIn(const Memory& memory);

/// A table in memory. Its layout has no place yet.
struct Sighting {
    std::uint64_t address = 0;
    Layout layout;
};
/// Every array that holds the table's bytes, whatever its strides, and either way round.
std::vector<Sighting> sightingsOf(const judge::Table& table, const Memory& memory);

} // namespace huisu::trace
