#include "core/language/tr.h"
#include "core/puzzles/mayan/examiner/examiner.h"
#include "core/puzzles/mayan/mayan.h"
#include "core/puzzles/mayan/story/picture.h"
#include "core/puzzles/mayan/text/writer.h"

#include <algorithm>

namespace huisu::mayan {

using judge::Judgement;

namespace {

/// Plays an output's moves one by one, and keeps the scenes.
class Referee {
public:
    explicit Referee(const judge::Case& test)
        : start_(levelOf(*test.puzzle)),
          level_(start_),
          right_(test.solution ? movesOf(test.solution->values) : std::vector<Move>()) {}

    Judgement follow(const std::vector<Move>& moves) {
        for (const Move move : moves) {
            if (level_.board.isEmpty())
                return clearedEarly();
            if (const QString objection = objectionTo(move); !objection.isEmpty()) {
                const Cells dragged = level_.size.has(move.x, move.y) ? only(move.from(level_.size)) : 0;
                return wrong(
                    Tr::tr("Move %1, \"%2\", is illegal: %3").arg(made_ + 1).arg(moveText(move), objection),
                    dragged);
            }
            scenes_.push_back(moveScene(level_, move, made_++));
            level_.board = afterMove(level_.size, level_.board, move);
        }
        const bool tooFew = !level_.fewest && made_ < level_.moves;
        if (level_.board.isEmpty())
            return tooFew ? clearedEarly() : compareWithFirst(moves);
        if (tooFew)
            return {judge::Grade::Malformed,
                    Tr::tr("The output ends after %1 of its %2 moves.").arg(made_).arg(level_.moves),
                    scenes_};
        const Cells left = level_.board.occupied();
        return wrong(Tr::tr("The board is not cleared: it still has %n block(s).", nullptr, countOf(left)),
                     left);
    }

private:
    /// Empty for a legal move.
    [[nodiscard]] QString objectionTo(Move move) const {
        const bool sideways = move.direction == Direction::Right || move.direction == Direction::Left;
        if (!sideways && !(level_.vertical && move.direction == Direction::Up))
            return level_.vertical ? Tr::tr("its direction is not 1, -1 or 2.")
                                   : Tr::tr("its direction is neither 1 nor -1.");
        if (!level_.size.has(move.x, move.y))
            return Tr::tr("that cell is off the board, whose columns and rows count from 0.");
        if (level_.board.at(move.from(level_.size)) == 0)
            return Tr::tr("that cell is empty.");
        if (isLegal(level_, move))
            return {};
        return sideways ? Tr::tr("it drags the block off the board.")
                        : Tr::tr("there is no block above to swap with.");
    }

    Judgement wrong(const QString& reason, Cells marked = 0) {
        scenes_.push_back(stillScene(level_, made_, reason, marked, Tone::Cut));
        return {judge::Grade::Wrong, reason, scenes_};
    }

    Judgement clearedEarly() {
        if (level_.fewest)
            return wrong(Tr::tr("The board is empty after move %1, and yet more moves follow.").arg(made_));
        return wrong(Tr::tr("The board is cleared too early: after move %1, and it must take exactly %2.")
                         .arg(made_)
                         .arg(level_.moves));
    }

    /// The moves clear the board, so the puzzle has a first solution.
    Judgement compareWithFirst(const std::vector<Move>& moves) {
        if (moves == right_)
            return {judge::Grade::Right,
                    Tr::tr("These moves clear the board, and are the first solution in the contest’s order."),
                    scenes_};
        if (moves.size() != right_.size())
            return wrong(Tr::tr("These moves clear the board, but it can be done in %n move(s).", nullptr,
                                static_cast<int>(right_.size())));

        const auto [given, first] = std::ranges::mismatch(moves, right_);
        made_ = static_cast<int>(given - moves.begin());
        level_ = start_;
        for (int index = 0; index < made_; ++index)
            level_.board = afterMove(level_.size, level_.board, moves[index]);
        const QString reason =
            Tr::tr("These moves clear the board, but are not the first solution in the contest’s order: "
                   "move %1 should be \"%2\", not \"%3\".")
                .arg(made_ + 1)
                .arg(moveText(*first), moveText(*given));
        scenes_.resize(made_);
        scenes_.push_back(arrowScene(level_, *given, made_, reason));
        return {judge::Grade::Wrong, reason, scenes_};
    }

    const Level start_;
    Level level_;
    const std::vector<Move> right_;
    int made_ = 0;
    std::vector<Scene> scenes_;
};

} // namespace

Judgement checkMoves(const judge::Case& test, const std::vector<Token>& tokens) {
    const auto values = judge::integersOf(tokens, 3 * levelOf(*test.puzzle).moves);
    if (!values)
        return Judgement::malformed(values.error());
    if (values->size() % 3 != 0)
        return Judgement::malformed(
            tokens.back().at(Tr::tr("a move is three numbers, and the output ends within one.")));
    return Referee(test).follow(movesOf(*values));
}

} // namespace huisu::mayan
