#pragma once

#include "core/puzzles/mayan/search/build.h"
#include "core/puzzles/mayan/search/model.h"

#include <cassert>

namespace huisu::mayan {

/// Enters one node, and lines up the techniques: examine() has those that cut the node, and open() those that
/// drop some of its moves.
template <class Build>
class NodeVisit {
public:
    NodeVisit(const Model& model, Model::State& node, Model::Context& context)
        : model_(model),
          build_(model.geometry_, model.columnCounter_, model.level_.vertical),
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
        assert(contains(occupied_, from) && build_.geometry.has(move.targetX(), move.targetY()));
        const Aftermath after =
            makeMove<typename Build::Gravity, kColours>(build_.geometry, blocks_, occupied_, from, to);
        if (after.occupied == after.beforeMatching && uses(kOneOrder))
            covered_ = coveredAfter(build_.geometry, occupied_, parent.order, move,
                                    context_.memory.quietPushes[parent.movesLeft]);
        occupied_ = after.occupied;
        assert(occupied_ == blocks_.occupied() && floatingOf(build_.geometry, occupied_) == 0);
        assert(runsOf(build_.geometry, blocks_) == 0);
    }

    Verdict examine() {
        const FailedTable::Key key = keyOf(blocks_, movesLeft_);
        model_.failed_.prefetch(key);
        const auto isKnown = [&] {
            return model_.remembers(movesLeft_) && model_.failed_.contains(key, context_.stamp);
        };
        if (uses(kFewLeft) && hasFewLeft(blocks_))
            return Verdict::cut(kFewLeft);
        if (!uses(kColumnBound) && !uses(kSharedMoves))
            return isKnown() ? Verdict::cut(kFailedPositions) : open(nullptr);

        const ColumnSurvey<kColours> survey(Prospects::ofThisThread(build_.geometry.size()), build_.counter,
                                            blocks_);
        if (uses(kColumnBound) && !survey.isWithin(movesLeft_))
            return Verdict::cut(kColumnBound);
        if (uses(kSharedMoves) && !routesFit(survey, movesLeft_))
            return Verdict::cut(kSharedMoves);
        return isKnown() ? Verdict::cut(kFailedPositions) : open(uses(kColumnBound) ? &survey : nullptr);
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
            discard(kColumnBound, ~survey->movesWithin(build_.geometry, movesLeft_, occupied_, equal));
        discard(kOneEqualSwap, needlessEqualSwaps(equal, model_.level_.fewest, atRest_));
        discard(kOneOrder, covered_);
        if (movesLeft_ == 1)
            discard(kLastMoves, quiet);
        if (uses(kLastMoves) && movesLeft_ <= Endgame<Build>::kMostMoves &&
            !Endgame<Build>(build_, techniques_).clears(blocks_, moves, movesLeft_))
            discard(kLastMoves, moves);

        const Cells right = moves.across & occupied_;
        Cells left = moves.across & build_.geometry.leftOf(occupied_);
        if (uses(kLeftIntoGap)) {
            const Cells needless = needlessLeftDrags(right, left);
            context_.tally.uses[kLeftIntoGap] += countOf(needless);
            left &= ~needless;
        }
        node_.occupied = occupied_;
        node_.order = {quiet, covered_};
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
