// With three moves left or fewer, every line is played out inside the node, and its moves are all dropped if
// none clears the board. Nothing is estimated, so nothing can be lost. The last move must make a run, so a
// swap that is sure to make none is never tried last.
#pragma once

#include "core/puzzles/mayan/search/batch.h"
#include "core/puzzles/mayan/search/recent_failures.h"
#include "core/puzzles/mayan/search/techniques/column_bound.h"
#include "core/puzzles/mayan/search/techniques/shared_moves.h"

namespace huisu::mayan {

inline constexpr Technique kLastMoves{5, "last-moves", Technique::Role::Pruning, {Strategy::Fast}};

/// Whether the last few moves can clear a board. Most positions of a search are this near its end, so they
/// are not entered one by one. This is a depth-first search too, but each of its steps takes a batch of
/// boards.
template <class Build>
class Endgame {
public:
    static constexpr int kMostMoves = RecentFailures::kMostMoves + 1;
    using Coded = CodedBoard<Build::kColours>;

    /// It heeds the switches of the two bounds.
    Endgame(Build build, TechniqueSet techniques) : build_(build), techniques_(techniques) {}

    /// Whether one of `firstMoves` begins a solution of exactly so many moves.
    bool clears(const typename Coded::Plain& blocks, Swaps firstMoves, int moves) {
        const Coded start = Coded::of(blocks);
        plies_[moves].untried.assign(build_, std::array{&start}, [&](const Coded&) { return firstMoves; });
        for (int left = moves; left <= moves;) {
            if (plies_[left].untried.isEmpty()) {
                ++left;
                continue;
            }
            const std::span<Coded> boards = plies_[left].untried.deal(build_, plies_[left - 1].boards);
            const bool cleared = settler_.settle(build_, boards);
            if (left > 1) {
                --left;
                openUnknown(boards, left);
                chooseMoves(left);
            } else if (cleared) {
                forgetOpenBoards(moves);
                return true;
            }
        }
        return false;
    }

private:
    /// A batch of boards that have the same number of moves left.
    struct Ply {
        std::array<Coded, kBatchSize> boards;
        std::array<const Coded*, kBatchSize> open; ///< those not known to fail
        std::size_t openCount;
        MoveQueue<Build> untried;

        [[nodiscard]] std::span<const Coded* const> openBoards() const { return {open.data(), openCount}; }
    };

    void openUnknown(std::span<const Coded> boards, int left) {
        const RecentFailures failures = failuresWith(left);
        std::array<bool, kBatchSize> isNew;
        for (std::size_t i = 0; i < boards.size(); ++i)
            isNew[i] = failures.add(boards[i]);
        std::size_t count = 0;
        for (std::size_t i = 0; i < boards.size(); ++i) {
            plies_[left].open[count] = &boards[i];
            count += isNew[i] ? 1 : 0;
        }
        plies_[left].openCount = count;
    }

    void chooseMoves(int left) {
        Prospects* store =
            techniques_.has(kColumnBound) ? &Prospects::ofThisThread(build_.geometry.size()) : nullptr;
        Ply& ply = plies_[left];
        if (left == 1)
            ply.untried.assign(build_, ply.openBoards(),
                               [&](const Coded& board) { return lastMovesOf(board, store); });
        else
            ply.untried.assign(build_, ply.openBoards(),
                               [&](const Coded& board) { return movesOf(board, left, store); });
    }

    /// All equal swaps leave the same board, so one stands for the rest.
    [[nodiscard]] Swaps movesOf(const Coded& board, int left, Prospects* store) const {
        const auto blocks = board.plain();
        const Swaps equal = equalSwaps(build_.geometry, blocks, build_.vertical);
        const Swaps moves =
            legalSwaps(build_.geometry, board.occupied(), build_.vertical) & (~equal | equal.first());
        if (store == nullptr)
            return moves;
        const ColumnSurvey<Build::kColours> survey(*store, build_.counter, blocks);
        if (!survey.isWithin(left) || (techniques_.has(kSharedMoves) && !routesFit(survey, left)))
            return {};
        return moves & survey.movesWithin(build_.geometry, left, board.occupied(), equal);
    }

    /// The last move must make a run, and leave every colour in columns where it can vanish.
    [[nodiscard]] Swaps lastMovesOf(const Coded& board, Prospects* store) const {
        const auto blocks = board.plain();
        const Cells occupied = board.occupied();
        const Swaps loud = legalSwaps(build_.geometry, occupied, build_.vertical) &
                           ~quietSwaps(build_.geometry, blocks, occupied, build_.vertical);
        if (store == nullptr)
            return loud;
        return loud & ColumnSurvey<Build::kColours>(*store, build_.counter, blocks)
                          .lastMovesWithin(build_.geometry, occupied);
    }

    [[nodiscard]] RecentFailures failuresWith(int left) const {
        return RecentFailures::ofThisThread(build_.geometry.size(), build_.vertical, left);
    }

    /// They were noted as failures in advance, and some of them are not.
    void forgetOpenBoards(int moves) const {
        for (int left = 1; left < moves; ++left) {
            const RecentFailures failures = failuresWith(left);
            for (const Coded* board : plies_[left].openBoards())
                failures.forget(*board);
        }
    }

    Build build_;
    TechniqueSet techniques_;
    std::array<Ply, kMostMoves + 1> plies_; ///< by moves left
    Settler<Build> settler_;
};

} // namespace huisu::mayan
