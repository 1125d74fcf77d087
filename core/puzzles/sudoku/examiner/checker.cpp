#include "core/language/tr.h"
#include "core/puzzles/sudoku/examiner/examiner.h"
#include "core/puzzles/sudoku/story/phrases.h"
#include "core/puzzles/sudoku/story/replay.h"
#include "core/puzzles/sudoku/sudoku.h"
#include "core/puzzles/sudoku/text/writer.h"

namespace huisu::sudoku {

using judge::Judgement;

namespace {

Judgement noCompletion(const Grid& givens, int claimed) {
    const std::vector<Clash> clashing = clashes(givens);
    const QString cause =
        clashing.empty() ? Tr::tr("The grid has no completion.") : describeClash(givens, clashing.front());
    const QString reason =
        Tr::tr("The score %1 is unreachable, and the answer is -1. %2").arg(claimed).arg(cause);
    return {judge::Grade::Wrong, reason, {givensPicture(givens).still(reason)}};
}

/// "123456789 / 456789123 / …"
QString onOneLine(const Grid& grid) {
    return contestText(grid).trimmed().remove(' ').replace('\n', " / ");
}

} // namespace

Judgement checkScore(const judge::Case& test, const std::vector<Token>& tokens) {
    const auto values = judge::integersOf(tokens, 1);
    if (!values)
        return Judgement::malformed(values.error());
    const int claimed = values->front();
    const Grid& givens = givensOf(*test.puzzle);
    if (!test.solution)
        return noCompletion(givens, claimed);

    const int best = test.solution->score;
    const Grid grid = gridOf(*test.solution);
    if (claimed == best) {
        const QString reason = Tr::tr("%1 is the best score, and this grid reaches it.").arg(best);
        return {judge::Grade::Right,
                Tr::tr("%1 is the best score.").arg(best),
                {answerPicture(givens, grid).still(reason)}};
    }
    const QString reason =
        claimed < best ? Tr::tr("The score %1 is too low: this grid scores %2: %3")
                             .arg(claimed)
                             .arg(best)
                             .arg(onOneLine(grid))
                       : Tr::tr("The score %1 is unreachable: the best is %2.").arg(claimed).arg(best);
    return {judge::Grade::Wrong, reason};
}

} // namespace huisu::sudoku
