#pragma once

#include <cstdint>
#include <initializer_list>

namespace huisu {

/// A set of an enumeration's values, which are below 64.
template <class Enum>
class EnumSet {
public:
    constexpr EnumSet() = default;
    constexpr EnumSet(std::initializer_list<Enum> members) {
        for (const Enum member : members)
            bits_ |= bitOf(member);
    }

    [[nodiscard]] constexpr bool has(Enum member) const { return (bits_ & bitOf(member)) != 0; }
    constexpr void add(EnumSet others) { bits_ |= others.bits_; }
    constexpr bool operator==(const EnumSet&) const = default;

private:
    static constexpr std::uint64_t bitOf(Enum member) { return std::uint64_t{1} << static_cast<int>(member); }

    std::uint64_t bits_ = 0;
};

} // namespace huisu
