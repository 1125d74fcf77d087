#pragma once

#include "core/mayan/build.h"
#include "core/mayan/endgame.h"
#include "core/mayan/model.h"

namespace huisu::mayan {

/// Enters one node: makes its move, tries the cuts, and picks the moves that are worth trying from there.
template <class Build>
class NodeVisit {
public:
    NodeVisit(const Model& model, Model::State& node, Model::Context& context)
        : model_(model),
          build_(model.geometry_, model.spreadCounter_, model.level_.vertical),
          node_(node),
          context_(context) {}

    Verdict enter(const Model::State& parent, Choice choice) {
        blocks_.take(parent.board);
        occupied_ = parent.occupied;
        if (const std::optional<int> length = lengthOf(choice)) [[unlikely]] {
            movesLeft_ = *length;
            atRest_ = runsOf(build_.geometry, blocks_) == 0;
        } else {
            movesLeft_ = parent.movesLeft - 1;
            play(parent, moveOf(choice));
        }
        node_.board.take(blocks_);
        node_.movesLeft = movesLeft_;
        if (movesLeft_ == 0 || occupied_ == 0)
            return movesLeft_ == 0 && occupied_ == 0 ? Verdict::solved() : Verdict::cut();
        return examine();
    }

private:
    static constexpr int kColours = Build::kColours;

    [[nodiscard]] bool uses(TechniqueId technique) const { return techniques_.has(technique); }

    void play(const Model::State& parent, Move move) {
        const int from = build_.geometry.cell(move.x, move.y);
        const int to = build_.geometry.cell(move.targetX(), move.targetY());
        const Aftermath after =
            makeMove<typename Build::Gravity, kColours>(build_.geometry, blocks_, occupied_, from, to);
        if (after.occupied == after.beforeMatching && uses(OneOrder))
            coverEarlierLines(parent, move, from, to);
        occupied_ = after.occupied;
    }

    /// This move made nothing vanish. Another that matched nothing either, and touches other cells, could as
    /// well have come before it. If it is earlier in answer order, so is the line that makes it first.
    void coverEarlierLines(const Model::State& parent, Move move, int from, int to) {
        const Cells isPush = allIf(!contains(occupied_, to));
        const Cells ends = only(from) | only(to);
        const Cells pair = ends & -ends;
        const Cells source = build_.geometry.column(move.x);
        const Cells target = build_.geometry.column(move.targetX());

        const Swaps earlier = parent.quiet & (parent.covered | Swaps::everywhere(before(from)));
        covered_ = earlier & ~Swaps::touching(build_.geometry, ends | (isPush & source & ~before(from)));
        // Swapping back spends two moves on nothing, as making an earlier swap twice does.
        const Cells undoing = pair & ~isPush & allIf((parent.quiet.across & before(from)) != 0);
        covered_.across |= undoing & allIf(source != target);

        // A push lowers the blocks above it, and depends on the heights of its two columns.
        Cells& quietPushes = context_.memory.quietPushes[parent.movesLeft];
        const Cells disturbed = ends | (source & (before(from) | isPush)) | (target & (before(to) | isPush));
        covered_.across |= quietPushes & ~Swaps::touching(build_.geometry, disturbed).across;
        quietPushes |= pair & isPush;
    }

    Verdict examine() {
        const FailedTable::Key key(blocks_.packed(), movesLeft_);
        model_.failed_.prefetch(key);
        const auto isKnown = [&] {
            return model_.tables(movesLeft_) && model_.failed_.contains(key, context_.stamp);
        };
        if (uses(FewLeft) && blocks_.scarce() != 0)
            return Verdict::cut(FewLeft);
        if (!uses(ColumnBound) && !uses(SharedMoves))
            return isKnown() ? Verdict::cut(FailedPositions) : open(nullptr);

        const ColumnSurvey<kColours> survey(Prospects::ofThisThread(build_.geometry.size()), build_.counter,
                                            blocks_);
        if (uses(ColumnBound) && !survey.isWithin(movesLeft_))
            return Verdict::cut(ColumnBound);
        if (uses(SharedMoves) && !survey.routesFit(movesLeft_))
            return Verdict::cut(SharedMoves);
        return isKnown() ? Verdict::cut(FailedPositions) : open(uses(ColumnBound) ? &survey : nullptr);
    }

    Verdict open(const ColumnSurvey<kColours>* survey) {
        Swaps moves = legalSwaps(build_.geometry, occupied_, build_.vertical);
        const auto discard = [&](TechniqueId technique, Swaps needless) {
            if (!uses(technique))
                return;
            context_.tally.uses[technique] += (moves & needless).count();
            moves = moves & ~needless;
        };
        const Swaps equal = equalSwaps(build_.geometry, blocks_, build_.vertical);
        const Swaps quiet =
            atRest_ ? quietSwaps(build_.geometry, blocks_, occupied_, build_.vertical) : Swaps{};
        if (survey != nullptr)
            discard(ColumnBound, ~survey->movesWithin(build_.geometry, movesLeft_, occupied_, equal));
        // They all give the same board, and a shortest solution spends no move on leaving the board as it is.
        discard(OneEqualSwap, model_.level_.fewest && atRest_ ? equal : equal & ~equal.first());
        discard(OneOrder, covered_);
        if (movesLeft_ == 1)
            discard(LastMoves, quiet);
        if (uses(LastMoves) && movesLeft_ <= Endgame<Build>::kMostMoves &&
            !Endgame<Build>(build_, techniques_).clears(blocks_, moves, movesLeft_))
            discard(LastMoves, moves);

        const Cells right = moves.across & occupied_;
        Cells left = moves.across & build_.geometry.leftOf(occupied_);
        // Dragging a block left onto another is the same as dragging that one right, which comes first.
        if (uses(LeftIntoGap)) {
            context_.tally.uses[LeftIntoGap] += countOf(left & right);
            left &= ~right;
        }
        node_.occupied = occupied_;
        node_.quiet = quiet;
        node_.covered = covered_;
        node_.choices = {right, build_.geometry.rightOf(left), moves.up};
        node_.choosesLength = false;
        return Verdict::open();
    }

    const Model& model_;
    Build build_;
    TechniqueSet techniques_ = model_.techniques_;
    Model::State& node_;
    Model::Context& context_;

    Blocks<quadsFor(kColours)> blocks_;
    Cells occupied_ = 0;
    Swaps covered_;
    int movesLeft_ = 0;
    bool atRest_ = true; ///< only the starting board can have a run
};

} // namespace huisu::mayan
