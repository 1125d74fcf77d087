#include "core/mayan/model.h"

#include "core/mayan/column_survey.h"
#include "core/mayan/physics.h"
#include "core/search/processor.h"

namespace huisu::mayan {

namespace {

/// A count takes a swap as one move, and cannot leave out solutions that are merely later than another.
TechniqueSet techniquesFor(const Settings& settings) {
    if (!settings.counting)
        return settings.techniques;
    return settings.techniques.with(LeftIntoGap).without(OneEqualSwap).without(OneOrder);
}

} // namespace

template <class Gravity>
Verdict Model::enter(const State& parent, Choice choice, State& child, Context& context) const {
    Board board = parent.board;
    bool atRest = true;
    if (const std::optional<int> length = lengthOf(choice)) [[unlikely]] {
        child.movesLeft = *length;
        child.covered = {};
        atRest = runsOf(geometry_, board) == 0;
    } else {
        const Move move = moveOf(choice);
        const int from = geometry_.cell(move.x, move.y);
        const int to = geometry_.cell(move.targetX(), move.targetY());
        Cells touched = only(from) | only(to);
        board.swap(from, to);
        if (!contains(parent.board.occupied(), to)) {
            Gravity::apply(geometry_, board);
            touched |=
                (geometry_.column(move.x) & ~before(from)) | (board.occupied() ^ parent.board.occupied());
        }
        const bool vanished = cascade<Gravity>(geometry_, board);
        // If nothing vanished, a quiet swap of other blocks could as well have come before this move. Where
        // that swap is earlier in answer order, the line that makes it first has been searched.
        const Swaps earlier = parent.covered | Swaps::everywhere(before(from));
        child.covered = vanished ? Swaps{} : parent.quiet & earlier & ~Swaps::touching(geometry_, touched);
        child.movesLeft = parent.movesLeft - 1;
    }
    child.board = board;
    child.choosesLength = false;
    if (child.movesLeft == 0 || board.isEmpty())
        return child.movesLeft == 0 && board.isEmpty() ? Verdict::solved() : Verdict::cut();
    return examine(child, atRest, context);
}

/// Only the starting board can have a run, and so not be `atRest`.
Verdict Model::examine(State& state, bool atRest, Context& context) const {
    std::optional<FailedTable::Key> key;
    if (isTabled(state))
        failed_.prefetch(key.emplace(keyOf(state)));

    const ColourSets sets = palette_.split(state.board);
    if (techniques_.has(FewLeft) && sets.hasScarceColour())
        return Verdict::cut(FewLeft);

    const auto openUnlessKnown = [&](const ColumnSurvey* survey) {
        if (key && failed_.contains(*key, context.stamp))
            return Verdict::cut(FailedPositions);
        chooseMoves(state, sets, survey, atRest, context.tally);
        return Verdict::open();
    };
    if (!techniques_.has(ColumnBound) && !techniques_.has(SharedMoves))
        return openUnlessKnown(nullptr);
    const ColumnSurvey survey(geometry_, sets);
    if (techniques_.has(ColumnBound) && !survey.isWithin(state.movesLeft))
        return Verdict::cut(ColumnBound);
    if (techniques_.has(SharedMoves) && !survey.routesFit(state.movesLeft))
        return Verdict::cut(SharedMoves);
    return openUnlessKnown(&survey);
}

void Model::chooseMoves(State& state, const ColourSets& sets, const ColumnSurvey* survey, bool atRest,
                        Tally& tally) const {
    const Cells occupied = state.board.occupied();
    Swaps moves{(occupied | geometry_.leftOf(occupied)) & geometry_.leftOf(geometry_.all),
                level_.vertical ? geometry_.under(occupied) : 0};
    const auto discard = [&](TechniqueId technique, const Swaps& needless) {
        tally.uses[technique] += (moves & needless).count();
        moves = moves & ~needless;
    };

    const Swaps equal = moves & equalSwaps(geometry_, state.board);
    if (techniques_.has(ColumnBound))
        discard(ColumnBound, ~survey->movesWithin(state.movesLeft, occupied, equal));
    const bool needsQuiet = atRest && (techniques_.has(LastMove) || techniques_.has(OneOrder));
    state.quiet = needsQuiet ? quietSwaps(geometry_, occupied, sets, level_.vertical) : Swaps{};
    // Blocks vanish only in runs.
    if (techniques_.has(LastMove) && state.movesLeft == 1)
        discard(LastMove, state.quiet);
    // They all give the same board, and a shortest solution spends no move on leaving the board as it is.
    if (techniques_.has(OneEqualSwap))
        discard(OneEqualSwap, level_.fewest && atRest ? equal : equal & ~equal.first());
    if (techniques_.has(OneOrder))
        discard(OneOrder, state.covered);
    state.worthTrying = moves;
}

struct Model::Builds {
    [[gnu::flatten]] static Verdict portable(const Model& model, const State& parent, Choice choice,
                                             State& child, Context& context) {
        return model.enter<PortableGravity>(parent, choice, child, context);
    }

#ifdef __x86_64__
    template <class Gravity>
    [[gnu::flatten, gnu::target("avx2,bmi,bmi2,popcnt")]] static Verdict
    wide(const Model& model, const State& parent, Choice choice, State& child, Context& context) {
        return model.enter<Gravity>(parent, choice, child, context);
    }
#endif

    static Visit fastest() {
#ifdef __x86_64__
        if (hasAvx2())
            return hasFastBmi2() ? wide<Bmi2Gravity> : wide<PortableGravity>;
#endif
        return portable;
    }
};

Model::Model(const Level& level, const Settings& settings)
    : level_(level),
      geometry_(level.size),
      palette_(level.board),
      techniques_(techniquesFor(settings)),
      counting_(settings.counting),
      visit_(settings.portable ? Builds::portable : Builds::fastest()),
      failed_(settings.memoryCap) {
    for (int x = 0; x < geometry_.width; ++x) {
        for (int y = 0; y < geometry_.height; ++y) {
            choiceAt_[geometry_.cell(x, y)] = {choiceOf({x, y, Direction::Right}),
                                               choiceOf({x, y, Direction::Left}),
                                               choiceOf({x, y, Direction::Up})};
        }
    }
}

Verdict Model::start(State& root, Context& context) const {
    const State lengthChoice{.board = level_.board, .movesLeft = level_.moves, .choosesLength = true};
    if (!level_.fewest)
        return visit(lengthChoice, choiceOfLength(level_.moves), root, context);
    root = lengthChoice;
    return Verdict::open();
}

std::vector<int> Model::values(const State& /*state*/, const Path& path) {
    std::vector<Move> moves;
    for (const Choice choice : path) {
        if (!lengthOf(choice))
            moves.push_back(moveOf(choice));
    }
    return valuesOf(moves);
}

} // namespace huisu::mayan
