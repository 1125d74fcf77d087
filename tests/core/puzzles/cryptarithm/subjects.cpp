#include "tests/core/puzzles/cryptarithm/subjects.h"

#include "core/puzzles/cryptarithm/cryptarithm.h"
#include "tests/core/puzzles/cryptarithm/formulas.h"
#include "tests/core/puzzles/cryptarithm/naive.h"

namespace huisu::test {

namespace {

Truth naiveTruth(const Puzzle& puzzle) {
    const std::set<std::string> answers = naiveAnswersOf(puzzle);
    return {answers.size(),
            [answers](const QString& answer) { return answers.contains(answer.toStdString()); }};
}

/// The larger the base, the fewer letters a naive search can bear. Some have one letter where another was.
PuzzlePtr sumInALargeBase(Random& random) {
    const int base = random.percent(50) ? 10 : random.between(7, 12);
    const Shape shape{.base = base,
                      .letters = random.between(2, 4),
                      .left = random.between(2, 4),
                      .places = random.between(2, 5)};
    const PuzzlePtr planted = plantedEquation(random, shape).puzzle;
    QString text = planted->text();
    if (text.count(u'?') > 1)
        return sumInALargeBase(random);
    if (const qsizetype spoilt = text.indexOf(u'A'); spoilt >= 0 && random.percent(30))
        text[spoilt] = u'B';
    return readSum(text, planted->options());
}

PuzzlePtr longSum(Random& random) {
    return plantedContest(random, 13).puzzle;
}

} // namespace

std::set<std::string> naiveAnswersOf(const Puzzle& puzzle) {
    const Options options = puzzle.options();
    return naiveAnswers(puzzle.text().replace(u'×', u'*').toStdString(), options.value("base", "10").toInt(),
                        options.contains("leading-zeros"));
}

std::vector<Subject> cryptarithmSubjects() {
    const Kind* kind = &cryptarithm::kind();
    return {{"sums", kind, smallSum, naiveTruth, longSum, 150},
            {"sums in large bases", kind, sumInALargeBase, naiveTruth, longSum, 20},
            {"equations", kind, smallEquations, naiveTruth, equalProducts, 150},
            {"long forms", kind, smallLongForm, naiveTruth, equalProducts, 150}};
}

} // namespace huisu::test
