#pragma once

#include "core/mayan/board.h"

#include <span>
#include <vector>

// How far one colour's blocks are from columns in which they could all vanish.
//
// Blocks change column only by moves. Count each block in the column where it finally vanishes. A column
// with one or two cannot have held a vertical run, so each of those blocks went in a horizontal run of its
// own; that holds for crossing runs too. Counts that pass this test are a *goal*, and they may exceed the
// board's height. To get from today's counts to a goal, a known number of blocks must cross each boundary
// between columns: that is a *route*. Every solution takes each colour along one of its routes at least.
namespace huisu::mayan {

/// One colour's number of blocks in each column, each in that column's own bits of a word.
using Spread = Cells;

/// Blocks to be carried over each boundary, six bits a boundary from the left.
struct Traffic {
    static constexpr int kBits = 6;
    static constexpr std::uint64_t kOnes = 0x1041041041041;
    static constexpr std::uint64_t kGuards = kOnes << (kBits - 1);

    std::uint64_t rightward = 0;
    std::uint64_t leftward = 0;

    Traffic operator+(const Traffic& other) const {
        return {rightward + other.rightward, leftward + other.leftward};
    }

    /// A move carries at most one block each way over one boundary, so each boundary needs as many moves as
    /// its busier direction has blocks.
    [[nodiscard]] int movesNeeded() const {
        const std::uint64_t rightIsBusier = ((rightward | kGuards) - leftward) & kGuards;
        const std::uint64_t select = rightIsBusier - (rightIsBusier >> (kBits - 1));
        const std::uint64_t busier = leftward ^ ((rightward ^ leftward) & select);
        return static_cast<int>(busier * kOnes >> 8 * kBits & 63);
    }

    [[nodiscard]] bool includes(const Traffic& other) const {
        return (((rightward | kGuards) - other.rightward) & ((leftward | kGuards) - other.leftward) &
                kGuards) == kGuards;
    }
};

/// What is known about a spread.
struct Prospect {
    /// Routes are listed up to this length. A colour that is further from its goals counts as one more.
    static constexpr int kHorizon = 3;
    /// A step is nearer if it shortens the distance, and harmless if it does not lengthen it.
    enum Step { NearerRight, NearerLeft, HarmlessRight, HarmlessLeft };

    Spread spread = 0;
    int distance = 0; ///< the length of the shortest route
    std::array<std::uint16_t, kHorizon + 1> routeCounts{};
    const Traffic* routes = nullptr; ///< those that include no other, shortest first
    alignas(32) Lanes steps{};       ///< by Step, the columns from which a block can take it

    [[nodiscard]] std::span<const Traffic> routesUpTo(int length) const {
        return {routes, routeCounts[length]};
    }
};

/// Works out each spread's prospect when it is first asked for, and remembers it.
class Prospects {
public:
    /// This thread's store, kept from one search to the next. It may forget the prospects it gave before.
    static Prospects& ofThisThread(Size size) {
        thread_local Prospects store;
        if (store.size_ != size || store.room_ < kMaxColour) [[unlikely]]
            store.reset(size);
        return store;
    }

    const Prospect& of(Spread spread) {
        std::size_t slot = spread * 0x9E3779B97F4A7C15 >> (64 - kSlotBits);
        for (; slots_[slot] != 0; slot = (slot + 1) % kSlots) {
            if (const Prospect& known = prospects_[slots_[slot]]; known.spread == spread) [[likely]]
                return known;
        }
        return add(spread, slot);
    }

private:
    static constexpr int kSlotBits = 16;
    static constexpr std::size_t kSlots = std::size_t{1} << kSlotBits;

    [[gnu::noinline]] void reset(Size size);
    [[gnu::noinline]] const Prospect& add(Spread spread, std::size_t slot);

    Size size_;
    int room_ = 0;
    std::vector<std::uint16_t> slots_; ///< indexes of prospects, from 1
    std::vector<Prospect> prospects_;
    std::vector<std::vector<Traffic>> routes_;
};

} // namespace huisu::mayan
