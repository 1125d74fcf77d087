#include "core/language/tr.h"
#include "core/puzzles/sudoku/examiner/examiner.h"
#include "core/puzzles/sudoku/sudoku.h"

namespace huisu::sudoku {

namespace {

std::optional<QString> plainScore(const Grid& givens, const DigitOrder& order, bool visitsAll) {
    int best = -1;
    const bool finished = completePlainly(givens, order, [&](const Grid& grid) {
        best = std::max(best, score(grid));
        return visitsAll;
    });
    return finished ? std::optional(QString::number(best)) : std::nullopt;
}

QStringList firstCompletion(const judge::Case& test) {
    if (!test.solution)
        return {test.answer(), test.answer()};
    const std::array orders{kRisingDigits, DigitOrder{9, 8, 7, 6, 5, 4, 3, 2, 1}};
    return judge::outputsOf(
        orders, [&](const DigitOrder& order) { return plainScore(givensOf(*test.puzzle), order, false); });
}

bool couldBeAnotherCompletion(const judge::Case& test, const std::vector<int>& output) {
    return test.solution && output.size() == 1 && output[0] > kBaseScore &&
           output[0] < test.solution->score && !test.hasOneSolution({});
}

QStringList withoutGivens(const judge::Case& test) {
    return {QString::number(test.solution ? test.solution->score - score(givensOf(*test.puzzle)) : -1)};
}

QStringList zeroForNone(const judge::Case& test) {
    return {test.solution ? test.answer() : "0"};
}

QStringList trustingGivens(const judge::Case& test) {
    const Grid& givens = givensOf(*test.puzzle);
    const auto output = clashes(givens).empty() ? test.answer() : plainScore(givens, kRisingDigits, true);
    return output ? QStringList(*output) : QStringList();
}

} // namespace

std::vector<judge::Mistake> usualMistakes() {
    return {
        {"first-completion", Tr::tr("It answers as if it stopped at the first completion."), firstCompletion,
         couldBeAnotherCompletion},
        {"givens-unscored", Tr::tr("It answers as if the givens did not count towards the score."),
         withoutGivens},
        {"zero-for-none", Tr::tr("It answers as if 0, and not -1, stood for no solution."), zeroForNone},
        {"givens-unchecked", Tr::tr("It answers as if it did not check the givens against each other."),
         trustingGivens},
    };
}

} // namespace huisu::sudoku
