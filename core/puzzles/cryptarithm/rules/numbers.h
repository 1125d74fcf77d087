#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>

namespace huisu::cryptarithm {

/// The integers from low to high; empty when low > high.
struct Range {
    int low = 0;
    int high = 0;

    [[nodiscard]] bool isEmpty() const { return low > high; }
    [[nodiscard]] bool isSingle() const { return low == high; }
    [[nodiscard]] double middle() const { return (low + high) / 2.0; }

    bool operator==(const Range&) const = default;
};

[[nodiscard]] inline Range only(int value) {
    return {value, value};
}

[[nodiscard]] inline Range operator+(Range a, Range b) {
    return {a.low + b.low, a.high + b.high};
}

[[nodiscard]] inline Range operator*(int factor, Range range) {
    return factor >= 0 ? Range{factor * range.low, factor * range.high}
                       : Range{factor * range.high, factor * range.low};
}

[[nodiscard]] inline Range operator&(Range a, Range b) {
    return {std::max(a.low, b.low), std::min(a.high, b.high)};
}

/// Rounds towards minus infinity. The divisor is positive.
[[nodiscard]] inline int floorDivide(int value, int divisor) {
    return value / divisor - static_cast<int>(value % divisor < 0);
}

/// The integers whose product with a positive divisor lies in the range.
[[nodiscard]] inline Range quotients(Range range, int divisor) {
    return {-floorDivide(-range.low, divisor), floorDivide(range.high, divisor)};
}

/// A set of numbers below 64: digits, letters or columns. Iterates in ascending order.
class SmallSet {
public:
    constexpr SmallSet() = default;

    [[nodiscard]] static SmallSet of(int member) { return SmallSet(std::uint64_t{1} << member); }
    [[nodiscard]] static SmallSet below(int limit) {
        return SmallSet(limit >= 64 ? ~std::uint64_t{0} : of(limit).bits_ - 1);
    }
    /// The range lies within 0 to 63.
    [[nodiscard]] static SmallSet within(Range range) { return below(range.high + 1) - below(range.low); }

    [[nodiscard]] bool isEmpty() const { return bits_ == 0; }
    [[nodiscard]] bool isSingle() const { return bits_ != 0 && (bits_ & (bits_ - 1)) == 0; }
    [[nodiscard]] bool contains(int member) const { return (bits_ >> member & 1U) != 0; }
    [[nodiscard]] int size() const { return std::popcount(bits_); }
    [[nodiscard]] int lowest() const { return std::countr_zero(bits_); }
    [[nodiscard]] int highest() const { return 63 - std::countl_zero(bits_); }
    [[nodiscard]] Range hull() const { return {lowest(), highest()}; }
    /// The range is empty, or lies within 0 to 63.
    [[nodiscard]] SmallSet restrictedTo(Range range) const {
        return range.isEmpty() ? SmallSet() : *this & within(range);
    }

    SmallSet operator|(SmallSet other) const { return SmallSet(bits_ | other.bits_); }
    SmallSet operator&(SmallSet other) const { return SmallSet(bits_ & other.bits_); }
    SmallSet operator-(SmallSet other) const { return SmallSet(bits_ & ~other.bits_); }
    SmallSet& operator|=(SmallSet other) { return *this = *this | other; }
    SmallSet& operator-=(SmallSet other) { return *this = *this - other; }
    bool operator==(const SmallSet&) const = default;

    // A set is its own iterator: the members that are still to come.
    [[nodiscard]] SmallSet begin() const { return *this; }
    [[nodiscard]] static SmallSet end() { return {}; }
    int operator*() const { return lowest(); }
    void operator++() { bits_ &= bits_ - 1; }

private:
    explicit SmallSet(std::uint64_t bits) : bits_(bits) {}

    std::uint64_t bits_ = 0;
};

} // namespace huisu::cryptarithm
