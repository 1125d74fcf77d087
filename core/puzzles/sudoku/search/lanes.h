#pragma once

#include "core/search/processor.h"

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

    HUISU_INLINE static Lanes all(unsigned value) {
        return Lanes(Vector{} + static_cast<std::int16_t>(value));
    }

    /// All bits set in lane i where bit i of `chosen` is set.
    HUISU_INLINE static Lanes select(unsigned chosen) {
        const Lanes bits(Vector{1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024});
        return ~(all(chosen) & bits).isZero();
    }

    /// All bits set in the nine lanes that stand for a box.
    HUISU_INLINE static Lanes boxes() { return select(0x777); }

    HUISU_INLINE unsigned operator[](int lane) const { return static_cast<std::uint16_t>(vector_[lane]); }

    HUISU_INLINE void set(int lane, unsigned value) { vector_[lane] = static_cast<std::int16_t>(value); }

    HUISU_INLINE Lanes operator~() const { return Lanes(~vector_); }
    HUISU_INLINE Lanes operator&(const Lanes& b) const { return Lanes(vector_ & b.vector_); }
    HUISU_INLINE Lanes operator|(const Lanes& b) const { return Lanes(vector_ | b.vector_); }
    HUISU_INLINE Lanes operator^(const Lanes& b) const { return Lanes(vector_ ^ b.vector_); }
    HUISU_INLINE Lanes operator+(const Lanes& b) const { return Lanes(vector_ + b.vector_); }
    HUISU_INLINE Lanes operator-(const Lanes& b) const { return Lanes(vector_ - b.vector_); }
    HUISU_INLINE Lanes operator*(const Lanes& b) const { return Lanes(vector_ * b.vector_); }
    HUISU_INLINE Lanes operator>>(int bits) const { return Lanes(vector_ >> bits); }
    HUISU_INLINE void operator&=(const Lanes& b) { vector_ &= b.vector_; }
    HUISU_INLINE void operator|=(const Lanes& b) { vector_ |= b.vector_; }

    /// All bits set in the lanes that hold zero.
    HUISU_INLINE Lanes isZero() const { return Lanes((vector_ - 1) >> 15); }

    HUISU_INLINE Lanes withoutLowestBit() const { return Lanes(vector_ & (vector_ - 1)); }

    HUISU_INLINE Lanes bitCount() const {
        const Vector pairs = vector_ - ((vector_ >> 1) & 0x5555);
        const Vector nibbles = (pairs & 0x3333) + ((pairs >> 2) & 0x3333);
        return Lanes((nibbles + (nibbles >> 4) + (nibbles >> 8)) & 0xf);
    }

    HUISU_INLINE Lanes max(const Lanes& b) const {
        const Lanes excess = *this - b;
        return *this - (excess & (excess >> 15));
    }

    /// Whether any box's lane is not zero.
    HUISU_INLINE bool any() const {
        const auto bands = reinterpret_cast<Bands>(vector_);
        return ((bands[0] | bands[1] | bands[2]) << 16) != 0;
    }

    /// Over the nine boxes. It must be less than 65,536.
    HUISU_INLINE unsigned sum() const {
        const auto bands = reinterpret_cast<Bands>(vector_);
        const std::uint64_t stacks = bands[0] + bands[1] + bands[2];
        return (stacks + (stacks >> 16) + (stacks >> 32)) & 0xffff;
    }

    /// For each box, the union of the two other boxes that its rows, or its columns, run through.
    /// The padding must be zero, and comes back undefined.
    template <Axis axis>
    HUISU_INLINE Lanes neighbours() const {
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

    HUISU_INLINE explicit Lanes(const Vector& vector) : vector_(vector) {}

    Vector vector_{};
};

} // namespace huisu::sudoku
