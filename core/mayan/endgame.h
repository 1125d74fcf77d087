#pragma once

#include "core/mayan/build.h"
#include "core/mayan/column_survey.h"

#include <utility>

namespace huisu::mayan {

/// Whether one or two moves can clear a board. Most positions of a search are this near its end, so they
/// are not entered one by one: all lines from a node advance together, a stage at a time. The processor can
/// then overlap them, and has few branches to mispredict.
template <class Build>
class Endgame {
public:
    using Position = Blocks<Build::kQuads>;

    /// Without a counter, the column bound is not used.
    Endgame(Build build, const SpreadCounter* counter) : build_(build), counter_(counter) {}

    /// Whether some move clears a board that has no run.
    bool clearsInOne(const Position& blocks, Cells occupied) {
        seconds_.lines[0].blocks.take(blocks);
        seconds_.lines[0].occupied = occupied;
        return canFinish(1);
    }

    /// Whether one of `firstMoves`, and then any move, clears a board.
    bool clearsInTwo(const Position& blocks, Cells occupied, Swaps firstMoves) {
        const auto along = [&](Cells cells, int distance) {
            int count = 0;
            int moving = 0;
            for (; cells != 0; cells &= cells - 1, ++count)
                moving = begin(seconds_, count, moving, blocks, occupied, firstOf(cells), distance);
            settle(seconds_, moving);
            return canFinish(count);
        };
        return along(firstMoves.across, build_.geometry.height) ||
               (firstMoves.up != 0 && along(firstMoves.up, 1));
    }

private:
    struct Line {
        Position blocks;
        Cells occupied; ///< while it is moving, without the blocks that are about to vanish
    };

    struct Batch {
        std::array<Line, Size::kMaxCells> lines;
        std::array<Line*, Size::kMaxCells> moving;
    };

    /// The last moves to be tried on one line, in one direction.
    struct Tries {
        const Line* line;
        Cells cells;
        int distance;
    };

    /// Makes an exchange in the batch's line `index`. Returns how many lines are moving now.
    int begin(Batch& batch, int index, int moving, const Position& from, Cells occupied, int cell,
              int distance) const {
        Position blocks;
        blocks.take(from);
        blocks.swap(cell, cell + distance);
        // Nothing matches until a pushed block has landed.
        const Cells both = only(cell) | only(cell + distance);
        const Cells isPush = allIf((occupied & both) != both);
        const Cells changed = (both & isPush) | (runsOf(build_.geometry, blocks) & ~isPush);
        Line& line = batch.lines[index];
        line.blocks.take(blocks);
        line.occupied = occupied ^ changed;
        batch.moving[moving] = &line;
        return moving + (changed != 0 ? 1 : 0);
    }

    /// Returns whether a line has been cleared.
    bool settle(Batch& batch, int moving) const {
        bool cleared = false;
        while (moving > 0) {
            for (int i = 0; i < moving; ++i)
                batch.moving[i]->occupied = Build::Gravity::apply(build_.geometry, batch.moving[i]->blocks,
                                                                  batch.moving[i]->occupied);
            const int count = std::exchange(moving, 0);
            for (int i = 0; i < count; ++i) {
                Line* line = batch.moving[i];
                const Cells runs = runsOf(build_.geometry, line->blocks);
                cleared |= line->occupied == 0;
                line->occupied ^= runs;
                batch.moving[moving] = line;
                moving += runs != 0 ? 1 : 0;
            }
        }
        return cleared;
    }

    /// The last move must make a run, and leave every colour in columns where it can vanish.
    [[nodiscard]] Swaps lastMovesOf(const Line& line, Prospects* store) const {
        const Swaps loud = legalSwaps(build_.geometry, line.occupied, build_.vertical) &
                           ~quietSwaps(build_.geometry, line.blocks, line.occupied, build_.vertical);
        if (store == nullptr)
            return loud;
        return loud &
               ColumnSurvey(*store, *counter_, line.blocks).lastMovesWithin(build_.geometry, line.occupied);
    }

    bool canFinish(int lineCount) {
        Prospects* store = counter_ != nullptr ? &Prospects::ofThisThread(build_.geometry) : nullptr;
        std::array<Tries, 2 * Size::kMaxCells + 1> tries;
        Tries* end = tries.data();
        for (int i = 0; i < lineCount; ++i) {
            const Swaps moves = lastMovesOf(seconds_.lines[i], store);
            *end = {&seconds_.lines[i], moves.across, build_.geometry.height};
            end += moves.across != 0 ? 1 : 0;
            if (!build_.vertical)
                continue;
            *end = {&seconds_.lines[i], moves.up, 1};
            end += moves.up != 0 ? 1 : 0;
        }
        for (Tries* next = tries.data(); next != end;) {
            int moving = 0;
            for (int count = 0; next != end && count < Size::kMaxCells; ++count) {
                moving = begin(lasts_, count, moving, next->line->blocks, next->line->occupied,
                               firstOf(next->cells), next->distance);
                next->cells &= next->cells - 1;
                next += next->cells == 0 ? 1 : 0;
            }
            if (settle(lasts_, moving))
                return true;
        }
        return false;
    }

    Build build_;
    const SpreadCounter* counter_;
    Batch seconds_; ///< the lines with one move to go
    Batch lasts_;
};

} // namespace huisu::mayan
