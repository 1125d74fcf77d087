#pragma once

#include "core/puzzles/mayan/rules/swaps.h"
#include "core/puzzles/mayan/search/coded_board.h"
#include "core/puzzles/mayan/search/prospect.h"

#include <cstring>
#include <limits>

// Many boards advance together, a stage at a time, so that the processor can overlap them and has few
// branches to mispredict. A stage that picks boards does so in a short loop of its own: a store whose address
// waits for a long computation would hold up the loads after it. The arrays are left unset, as most of each
// stays unused.
namespace huisu::mayan {

inline constexpr std::size_t kBatchSize = Prospects::kMostBoardsAtOnce;

/// The moves that are still to be made on a batch of boards.
template <class Build>
class MoveQueue {
public:
    using Coded = CodedBoard<Build::kColours>;

    template <class MovesOf>
    void assign(Build build, std::span<const Coded* const> boards, const MovesOf& movesOf) {
        Entry* end = entries_.data();
        for (const Coded* board : boards) {
            const Swaps moves = movesOf(*board);
            *end++ = {board, moves.across, build.geometry.height};
            if (build.vertical)
                *end++ = {board, moves.up, 1};
        }
        Entry* kept = next_ = entries_.data();
        for (const Entry entry : std::span(next_, end)) {
            *kept = entry;
            kept += entry.cells != 0 ? 1 : 0;
        }
        kept->cells = 0;
    }

    [[nodiscard]] bool isEmpty() const { return next_->cells == 0; }

    /// Makes the next exchanges, each on a copy of its board, and returns the part of `room` that it filled.
    std::span<Coded> deal(Build build, std::span<Coded, kBatchSize> room) {
        std::size_t count = 0;
        Entry* next = next_;
        Cells cells = next->cells;
        for (; cells != 0 && count < room.size(); ++count) {
            Coded board;
            board.take(*next->board);
            board.swapAlong(cells & -cells, build.vertical ? next->distance : build.geometry.height);
            room[count].take(board);
            cells &= cells - 1;
            const Cells isDone = allIf(cells == 0);
            cells |= next[1].cells & isDone;
            next += isDone & 1;
        }
        next_ = next;
        next_->cells = cells;
        return room.first(count);
    }

private:
    /// One board's moves in one direction. An entry with none ends the queue.
    struct Entry {
        const Coded* board;
        Cells cells;
        int distance;
    };

    std::array<Entry, 2 * kBatchSize + 1> entries_;
    Entry* next_;
};

/// Lets blocks fall and vanish until a batch of boards is at rest.
template <class Build>
class Settler {
public:
    using Coded = CodedBoard<Build::kColours>;

    /// Returns whether a board has been cleared.
    bool settle(Build build, std::span<Coded> boards) {
        for (std::size_t i = 0; i < boards.size(); ++i)
            moving_[i] = &boards[i];
        bool cleared = false;
        for (std::size_t count = boards.size(); count > 0;) {
            BoardSet restless = match(build.geometry, count);
            for (count = 0; restless != 0; restless &= restless - 1) {
                const int index = std::countr_zero(restless);
                Coded* board = moving_[count++] = moving_[index];
                cleared |= staying_[index] == 0;
                Build::Gravity::template apply<Coded::kBits>(build.geometry, *board, staying_[index]);
            }
        }
        return cleared;
    }

private:
    /// A bit for each of the moving boards.
    using BoardSet = std::uint64_t;
    static_assert(kBatchSize == std::numeric_limits<BoardSet>::digits);

    /// Returns the boards on which blocks are to fall or vanish.
    BoardSet match(const Geometry& geometry, std::size_t count) {
        std::fill_n(&moving_[count], 3, moving_[0]);
        Lanes restless{};
        Lanes bits{1, 2, 4, 8};
        for (std::size_t i = 0; i < count; i += 4, bits <<= 4) {
            const FourBoards<Build::kColours> four(&moving_[i]);
            // Nothing matches until a pushed block has landed.
            const Lanes unsupported = four.unsupported(geometry);
            const Lanes runs = four.runs(geometry) & allWhereEmpty(unsupported);
            const Lanes staying = four.occupied() ^ runs;
            std::memcpy(&staying_[i], &staying, sizeof staying);
            restless |= bits & ~allWhereEmpty(unsupported | runs);
        }
        return unionOf(restless) & ~BoardSet{0} >> (kBatchSize - count);
    }

    std::array<Coded*, kBatchSize + 3> moving_;         ///< padded to a multiple of four
    alignas(32) std::array<Cells, kBatchSize> staying_; ///< the blocks that are not about to vanish
};

} // namespace huisu::mayan
