#include "tests/core/puzzles/cryptarithm/sums.h"

#include "core/contract/search.h"
#include "core/puzzles/cryptarithm/cryptarithm.h"

#include <QRegularExpression>
#include <QStringList>

namespace huisu::test {

namespace {

/// The units come first.
using Number = std::vector<int>;

Number randomNumber(Random& random, int base, int places) {
    Number number(places);
    for (int& digit : number)
        digit = random.below(base);
    return number;
}

/// Returns the carry out of the top.
int addTo(Number& total, const Number& term, int sign, int base) {
    int carry = 0;
    for (std::size_t place = 0; place < total.size(); ++place) {
        const int column = total[place] + carry + (place < term.size() ? sign * term[place] : 0);
        total[place] = (column + base) % base;
        carry = (column - total[place]) / base;
    }
    return carry;
}

template <class Spell>
QString spelled(const Number& number, Spell spell) {
    QString word;
    for (const int digit : number)
        word.prepend(spell(digit));
    return word;
}

std::vector<Number> balancedNumbers(Random& random, const Shape& shape) {
    constexpr int kRoomForCarries = 10;
    while (true) {
        std::vector<Number> numbers;
        Number last(shape.places + kRoomForCarries);
        int overflow = 0;
        for (int word = 0; word + 1 < shape.left + shape.right; ++word) {
            numbers.push_back(
                randomNumber(random, shape.base, random.between((shape.places + 1) / 2, shape.places)));
            overflow += addTo(last, numbers.back(), word < shape.left ? 1 : -1, shape.base);
        }
        while (last.size() > 1 && last.back() == 0)
            last.pop_back();
        numbers.push_back(last);
        if (overflow == 0)
            return numbers;
    }
}

QString joined(const QStringList& words, int left) {
    return words.first(left).join(" + ") + " = " + words.sliced(left).join(" + ") + '\n';
}

} // namespace

PuzzlePtr readSum(const QString& text, const Options& options) {
    return cryptarithm::kind().read(Text::fromString(text).value(), options).value().at(0).puzzle.value();
}

TechniqueSet setOf(Strategy strategy) {
    return cryptarithm::kind().techniquesOf(strategy);
}

std::multiset<std::string> allAnswers(const Puzzle& puzzle, TechniqueSet techniques) {
    std::multiset<std::string> answers;
    const auto search = puzzle.search({techniques, true});
    for (Step step; step.kind != StepKind::End; step = search->advance()) {
        if (step.kind == StepKind::Solution)
            answers.insert(puzzle.contestAnswer(search->solutionHere()).toStdString());
    }
    return answers;
}

std::string solved(const PuzzlePtr& puzzle) {
    const Outcome outcome = puzzle->solveFast();
    return outcome.solution ? puzzle->contestAnswer(*outcome.solution).trimmed().toStdString() : "none";
}

Planted plantedContest(Random& random, int base) {
    std::array<Number, 3> numbers;
    do {
        numbers[0] = randomNumber(random, base, base);
        numbers[2] = numbers[1] = randomNumber(random, base, base);
    } while (addTo(numbers[2], numbers[0], 1, base) != 0);
    const std::vector<int> letterOf = random.permutation(base);
    QString text = QString::number(base);
    for (const Number& number : numbers)
        text += '\n' + spelled(number, [&](int digit) { return QChar('A' + letterOf[digit]); });
    QStringList digits(base);
    for (int digit = 0; digit < base; ++digit)
        digits[letterOf[digit]] = QString::number(digit);
    return {readSum(text), digits.join(' ') + '\n'};
}

Planted plantedEquation(Random& random, const Shape& shape) {
    const QString alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZΓΔΘΛΞΠΣΦΨΩ";
    const std::vector<int> letterOf = random.permutation(shape.base);
    QStringList words;
    QStringList filled;
    for (const Number& number : balancedNumbers(random, shape)) {
        filled << spelled(number, [](int digit) { return QString::number(digit, 36); });
        words << spelled(number, [&](int digit) {
            if (letterOf[digit] < shape.letters)
                return alphabet[letterOf[digit]];
            return digit < 10 ? QChar('0' + digit) : QChar('?');
        });
    }
    for (int worm = 0; worm < shape.worms; ++worm) {
        QString& word = words[random.below(static_cast<int>(words.size()))];
        word[random.below(static_cast<int>(word.size()))] = '?';
    }
    const QString text = joined(words, shape.left);
    QStringList given;
    for (int digit = 0; digit < shape.base; ++digit) {
        if (const QChar letter = alphabet[letterOf[digit]];
            letterOf[digit] < shape.given && text.contains(letter))
            given << QString("%1=%2").arg(letter).arg(digit);
    }
    const Options options{
        {"base", QString::number(shape.base)}, {"leading-zeros", ""}, {"given", given.join(',')}};
    return {readSum(text, options), joined(filled, shape.left)};
}

PuzzlePtr smallSum(Random& random) {
    const int base = random.between(2, 6);
    const Shape shape{base,
                      base - random.below(3),
                      random.between(1, 5),
                      random.between(1, 3),
                      random.between(1, 5),
                      random.below(5) / 2};
    const PuzzlePtr planted =
        random.percent(35) ? plantedContest(random, base).puzzle : plantedEquation(random, shape).puzzle;
    QString text = planted->text();
    const qsizetype spoilt =
        text.indexOf(QRegularExpression("[A-Z]"), random.below(static_cast<int>(text.size())));
    if (spoilt >= 0 && random.percent(40))
        text[spoilt] = QChar('A' + random.below(base));
    Options options = planted->options();
    if (random.percent(50))
        options.remove("leading-zeros");
    return readSum(text, options);
}

} // namespace huisu::test
