#pragma once

#include <boost/multiprecision/cpp_int.hpp>

#include <algorithm>
#include <optional>

namespace huisu::cryptarithm::formula {

/// For the formulas whose numbers outgrow 64 bits, and for all that is told.
using Wide =
    boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>, boost::multiprecision::et_off>;

/// The integers from low to high; empty when low > high.
template <class Number>
struct Bounds {
    Number low = 0;
    Number high = 0;

    [[nodiscard]] bool isEmpty() const { return low > high; }
    [[nodiscard]] bool isSingle() const { return low == high; }
    [[nodiscard]] bool hasZero() const { return low <= 0 && high >= 0; }
    bool operator==(const Bounds&) const = default;

    Bounds operator&(const Bounds& other) const {
        return {std::max(low, other.low), std::min(high, other.high)};
    }
    Bounds operator-() const { return {-high, -low}; }
    Bounds operator+(const Bounds& other) const { return {low + other.low, high + other.high}; }
    Bounds operator-(const Bounds& other) const { return *this + -other; }
    Bounds operator*(const Bounds& other) const {
        if (low >= 0 && other.low >= 0)
            return {low * other.low, high * other.high};
        const auto [least, greatest] =
            std::minmax({low * other.low, low * other.high, high * other.low, high * other.high});
        return {least, greatest};
    }

    [[nodiscard]] Bounds withoutZero() const {
        return {low == 0 ? Number(1) : low, high == 0 ? Number(-1) : high};
    }

    /// The integers that can reach these bounds when they are multiplied by the factor. Nothing where no
    /// bound follows.
    [[nodiscard]] std::optional<Bounds> over(const Bounds& factor) const {
        const Bounds by = hasZero() ? factor : factor.withoutZero();
        if (by.isEmpty() || by.hasZero())
            return std::nullopt;
        if (by.high < 0)
            return (-*this).over(-by);
        return Bounds{low > 0 ? (low + by.high - 1) / by.high : low / by.low,
                      high < 0 ? (high - by.high + 1) / by.high : high / by.low};
    }
};

} // namespace huisu::cryptarithm::formula
