#pragma once

#include <cstdint>

namespace huisu::sudoku {

/// Rows and columns obey the same rules, so code that handles both takes one of these.
enum class Axis : std::uint8_t { Rows, Columns };

/// One small non-negative number for each of the nine boxes, all worked on at once.
///
/// The box in band b and stack s has lane 4b + s; the other seven lanes are padding. The compiler
/// turns the same source into one AVX2 register or two SSE2 or NEON ones, according to the function
/// it is inlined into. That is why every operation is forced inline, and why tests for zero are
/// arithmetic: GCC splits arithmetic into halves but would compare lane by lane.
class alignas(32) Lanes {
public:
    static constexpr int ofBox(int box) { return box / 3 * 4 + box % 3; }

    Lanes() = default;

    [[gnu::always_inline]] static Lanes all(unsigned value) {
        return Lanes(Vector{} + static_cast<std::int16_t>(value));
    }

    /// All bits set in lane i where bit i of `chosen` is set.
    [[gnu::always_inline]] static Lanes select(unsigned chosen) {
        const Lanes bits(Vector{1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024});
        return ~(all(chosen) & bits).isZero();
    }

    /// All bits set in the nine lanes that stand for a box.
    [[gnu::always_inline]] static Lanes boxes() { return select(0x777); }

    [[gnu::always_inline]] unsigned operator[](int lane) const {
        return static_cast<std::uint16_t>(vector_[lane]);
    }

    [[gnu::always_inline]] void set(int lane, unsigned value) {
        vector_[lane] = static_cast<std::int16_t>(value);
    }

    [[gnu::always_inline]] Lanes operator~() const { return Lanes(~vector_); }
    [[gnu::always_inline]] Lanes operator&(const Lanes& b) const { return Lanes(vector_ & b.vector_); }
    [[gnu::always_inline]] Lanes operator|(const Lanes& b) const { return Lanes(vector_ | b.vector_); }
    [[gnu::always_inline]] Lanes operator^(const Lanes& b) const { return Lanes(vector_ ^ b.vector_); }
    [[gnu::always_inline]] Lanes operator+(const Lanes& b) const { return Lanes(vector_ + b.vector_); }
    [[gnu::always_inline]] Lanes operator-(const Lanes& b) const { return Lanes(vector_ - b.vector_); }
    [[gnu::always_inline]] Lanes operator*(const Lanes& b) const { return Lanes(vector_ * b.vector_); }
    [[gnu::always_inline]] Lanes operator>>(int bits) const { return Lanes(vector_ >> bits); }
    [[gnu::always_inline]] void operator&=(const Lanes& b) { vector_ &= b.vector_; }
    [[gnu::always_inline]] void operator|=(const Lanes& b) { vector_ |= b.vector_; }

    /// All bits set in the lanes that hold zero.
    [[gnu::always_inline]] Lanes isZero() const { return Lanes((vector_ - 1) >> 15); }

    [[gnu::always_inline]] Lanes withoutLowestBit() const { return Lanes(vector_ & (vector_ - 1)); }

    [[gnu::always_inline]] Lanes bitCount() const {
        const Vector pairs = vector_ - ((vector_ >> 1) & 0x5555);
        const Vector nibbles = (pairs & 0x3333) + ((pairs >> 2) & 0x3333);
        return Lanes((nibbles + (nibbles >> 4) + (nibbles >> 8)) & 0xf);
    }

    [[gnu::always_inline]] Lanes max(const Lanes& b) const {
        const Lanes excess = *this - b;
        return *this - (excess & (excess >> 15));
    }

    /// Whether any box's lane is not zero.
    [[gnu::always_inline]] bool any() const {
        const auto bands = reinterpret_cast<Bands>(vector_);
        return ((bands[0] | bands[1] | bands[2]) << 16) != 0;
    }

    /// Over the nine boxes. It must be less than 65,536.
    [[gnu::always_inline]] unsigned sum() const {
        const auto bands = reinterpret_cast<Bands>(vector_);
        const std::uint64_t stacks = bands[0] + bands[1] + bands[2];
        return (stacks + (stacks >> 16) + (stacks >> 32)) & 0xffff;
    }

    /// For each box, the union of the two other boxes that its rows, or its columns, run through.
    /// The padding must be zero, and comes back undefined.
    template <Axis axis>
    [[gnu::always_inline]] Lanes neighbours() const {
        const auto bands = reinterpret_cast<Bands>(vector_);
        if constexpr (axis == Axis::Rows) {
            return Lanes(reinterpret_cast<Vector>(bands >> 16 | bands >> 32 | bands << 16 | bands << 32));
        } else {
            return Lanes(reinterpret_cast<Vector>(__builtin_shufflevector(bands, bands, 1, 2, 0, 3) |
                                                  __builtin_shufflevector(bands, bands, 2, 0, 1, 3)));
        }
    }

private:
    using Vector [[gnu::vector_size(32)]] = std::int16_t;
    using Bands [[gnu::vector_size(32)]] = std::uint64_t;

    [[gnu::always_inline]] explicit Lanes(const Vector& vector) : vector_(vector) {}

    Vector vector_{};
};

} // namespace huisu::sudoku
