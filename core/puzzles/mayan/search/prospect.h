#pragma once

#include "core/puzzles/mayan/rules/board.h"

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
using ColumnCounts = Cells;

/// Counts the blocks in all columns at once, by adding up rows in twos, fours, eights and sixteens.
class ColumnCounter {
public:
    constexpr explicit ColumnCounter(const Geometry& geometry) {
        for (unsigned step = 0; step < upper_.size(); ++step) {
            for (int y = 0; y < geometry.height; ++y)
                upper_[step] |= (y >> step & 1) != 0 ? geometry.bottomRow << y : 0;
        }
    }

    [[nodiscard]] Lanes countsOf(Lanes blocks) const {
#pragma GCC unroll 4
        for (unsigned step = 0; step < upper_.size(); ++step)
            blocks = (blocks & ~upper_[step]) + ((blocks & upper_[step]) >> (1U << step));
        return blocks;
    }

private:
    std::array<Cells, 4> upper_{}; ///< the rows in the upper half of their group, at each step
};

/// Blocks to be carried over each boundary, in a field of six bits for each from the left.
struct Traffic {
    static constexpr int kBits = 6;
    static constexpr std::uint64_t kOnes = 0x41041041041041;
    static constexpr std::uint64_t kGuards = kOnes << (kBits - 1);

    std::uint64_t rightward = 0;
    std::uint64_t leftward = 0;

    Traffic operator+(const Traffic& other) const {
        return {rightward + other.rightward, leftward + other.leftward};
    }

    /// A move carries at most one block each way over one boundary, so each boundary needs as many moves as
    /// its busier direction has blocks.
    [[nodiscard]] int movesNeeded() const {
        const std::uint64_t difference = (rightward | kGuards) - leftward;
        const std::uint64_t rightIsBusier = difference & kGuards;
        const std::uint64_t excess = difference & (rightIsBusier - (rightIsBusier >> (kBits - 1)));
        return static_cast<int>((leftward + excess) * (kOnes << 4) >> (64 - kBits));
    }

    [[nodiscard]] bool includes(const Traffic& other) const {
        return (((rightward | kGuards) - other.rightward) & ((leftward | kGuards) - other.leftward) &
                kGuards) == kGuards;
    }
};

/// What is known about one colour's counts.
struct Prospect {
    /// Routes are listed up to this length. A colour that is further from its goals counts as one more.
    static constexpr int kHorizon = 3;
    /// The lanes of `steps`. A step is nearer if it shortens the distance, and harmless if it does not
    /// lengthen it.
    static constexpr int kNearerRight = 0;
    static constexpr int kNearerLeft = 1;
    static constexpr int kHarmlessRight = 2;
    static constexpr int kHarmlessLeft = 3;

    ColumnCounts counts = 0;
    Cells distance = 0; ///< the length of the shortest route, as wide as a lane
    std::array<std::uint16_t, kHorizon + 1> routeCounts{};
    const Traffic* routes = nullptr; ///< those that include no other, shortest first
    alignas(32) Lanes steps{};       ///< the columns from which a block can take each kind of step

    [[nodiscard]] std::span<const Traffic> routesUpTo(int length) const {
        return {routes, routeCounts[length]};
    }
};

/// Works out the prospect of some counts when it is first asked for, and remembers it.
class Prospects {
public:
    /// How many boards may be surveyed before the store is asked for again.
    static constexpr int kMostBoardsAtOnce = 64;

    /// This thread's store, kept from one search to the next. It may forget the prospects it gave before.
    static Prospects& ofThisThread(Size size) {
        thread_local Prospects* ready = nullptr;
        if (ready == nullptr || ready->size_ != size || ready->isFull_) [[unlikely]] {
            ready = nullptr; // in case memory runs out halfway
            ready = &renewed(size);
        }
        return *ready;
    }

    const Prospect& of(ColumnCounts counts) {
        const std::size_t bucket = counts * kGoldenRatio >> (64 - kBucketBits);
        // An unused bucket leads to prospect 0, whose counts no board has.
        const Prospect& first = prospects_[buckets_[bucket]];
        if (first.counts == counts) [[likely]]
            return first;
        return findOrAdd(counts, bucket);
    }

private:
    static constexpr int kBucketBits = 16;
    static constexpr std::size_t kBuckets = std::size_t{1} << kBucketBits;

    /// All traffic of one length. The arrays are apart so that one vectorised loop can test them all.
    struct AllTraffic {
        std::vector<Traffic> traffic;
        std::vector<std::uint64_t> changes; ///< what each adds to the counts of the columns
        std::vector<std::uint64_t> flaws;   ///< where each leaves the latest counts short of a goal
    };

    static Prospects& renewed(Size size);
    const Prospect& findOrAdd(ColumnCounts counts, std::size_t bucket);
    void add(ColumnCounts counts);

    Size size_;
    bool isFull_ = false;
    std::vector<std::uint16_t> buckets_;
    std::vector<Prospect> prospects_;
    std::vector<std::vector<Traffic>> routes_;

    std::array<AllTraffic, Prospect::kHorizon + 1> allTraffic_; ///< by length
};

} // namespace huisu::mayan
