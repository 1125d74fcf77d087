#include "tests/core/puzzles/cryptarithm/formulas.h"

#include "core/puzzles/cryptarithm/cryptarithm.h"

namespace huisu::test {

namespace {

qint64 powerOf(int base, int exponent) {
    return exponent == 0 ? 1 : base * powerOf(base, exponent - 1);
}

qint64 randomValue(Random& random, int base, int places) {
    qint64 value = random.between(1, base - 1);
    for (int place = 1; place < places; ++place)
        value = value * base + random.below(base);
    return value;
}

QString rowAt(qint64 value, int base, int end) {
    return QString::number(value, base).rightJustified(end) + u'\n';
}

/// Each digit in the text becomes what `symbolOf` makes of it. The bases here are at most 10.
template <class SymbolOf>
QString withDigitsAs(QString text, SymbolOf symbolOf) {
    for (QChar& c : text)
        c = c.isDigit() ? symbolOf(c.digitValue()) : c;
    return text;
}

/// The first digits of the result are letters, and the rest stay.
QString randomSymbols(Random& random, int base, int letters) {
    const std::vector<int> digits = random.permutation(base);
    QString symbols;
    for (int digit = 0; digit < base; ++digit)
        symbols += digits[digit] < letters ? QChar('A' + digits[digit]) : QChar('0' + digit);
    return symbols;
}

/// Hides up to `worms` digits, and sometimes changes a letter.
PuzzlePtr smallPuzzleOf(const QString& worked, int base, int worms, Random& random) {
    const QString symbols = randomSymbols(random, base, random.between(0, base));
    const int share = random.between(10, 90);
    const int spoilt = random.percent(30) ? random.below(8) : -1;
    int seen = 0;
    const QString text = withDigitsAs(worked, [&](int digit) {
        if (seen++ == spoilt)
            return QChar('A' + random.below(base));
        return random.percent(share) && worms-- > 0 ? QChar('?') : symbols[digit];
    });
    Options options{{"base", QString::number(base)}};
    if (random.percent(25))
        options["leading-zeros"] = "";
    return readSum(text, options);
}

struct Expression {
    QString text;
    qint64 value = 0;
    int tightness = 2; ///< 0 for a sum, 1 for a product

    [[nodiscard]] QString within(int outer) const { return tightness < outer ? u'(' + text + u')' : text; }
};

Expression randomExpression(Random& random, int base, int operations) {
    if (operations == 0) {
        const qint64 value = random.percent(5) ? 0 : randomValue(random, base, random.between(1, 3));
        return {QString::number(value, base), value};
    }
    const int onTheLeft = random.below(operations);
    const Expression left = randomExpression(random, base, onTheLeft);
    const Expression right = randomExpression(random, base, operations - 1 - onTheLeft);
    const bool divides = right.value != 0 && left.value % right.value == 0;
    const int kind = divides && random.percent(70) ? 3 : random.below(3);
    const qint64 value = kind == 3 ? left.value / right.value
                                   : std::array{left.value + right.value, left.value - right.value,
                                                left.value * right.value}[kind];
    return {QString("%1 %2 %3").arg(left.within(kind / 2), QChar("+-*/"[kind]), right.within(kind / 2 + 1)),
            value, kind / 2};
}

QString randomEquation(Random& random, int base) {
    const Expression left = randomExpression(random, base, random.below(4));
    const qint64 offset =
        std::max<qint64>(-left.value, 0) + (random.percent(25) ? random.below(base * base) : 0);
    const QString right = QString::number(left.value + offset, base) +
                          (offset > 0 ? " - " + QString::number(offset, base) : "");
    return random.percent(80) ? left.text + " = " + right : right + " = " + left.text;
}

} // namespace

Worked workedMultiplication(Random& random, int base, int places, int multiplierPlaces) {
    const qint64 first = randomValue(random, base, places);
    const qint64 second = randomValue(random, base, multiplierPlaces);
    const int end = places + multiplierPlaces + 2;
    const QString rule = QString(end, u'-') + u'\n';
    QString text = rowAt(first, base, end) + u'×' + rowAt(second, base, end - 1) + rule;
    for (int column = 0; column < multiplierPlaces; ++column) {
        if (const qint64 digit = second / powerOf(base, column) % base; digit != 0)
            text += rowAt(first * digit, base, end - column);
    }
    return {text + rule + rowAt(first * second, base, end), base,
            QString("%1 * %2 = %3\n").arg(first, 0, base).arg(second, 0, base).arg(first * second, 0, base)};
}

Worked workedDivision(Random& random, int base, int divisorPlaces, int quotientPlaces, bool isExact) {
    const qint64 divisor = randomValue(random, base, divisorPlaces);
    const qint64 quotient = randomValue(random, base, quotientPlaces);
    const qint64 remainder = isExact ? 0 : random.below(static_cast<int>(divisor));
    const qint64 dividend = divisor * quotient + remainder;
    const int end = 2 * divisorPlaces + quotientPlaces + 3;
    const QString rule = QString(end, u'-') + u'\n';
    QString text = rowAt(quotient, base, end) + rule + QString::number(divisor, base) + " )" +
                   rowAt(dividend, base, end - divisorPlaces - 2);
    qint64 left = dividend;
    for (int column = quotientPlaces - 1; column >= 0; --column) {
        const qint64 multiple = quotient / powerOf(base, column) % base * divisor;
        if (multiple == 0)
            continue;
        text += (left == dividend ? "" : rowAt(left / powerOf(base, column), base, end - column)) +
                rowAt(multiple, base, end - column) + rule;
        left -= multiple * powerOf(base, column);
    }
    const QString tail = remainder == 0 ? "" : " r " + QString::number(remainder, base);
    return {text + rowAt(remainder, base, end), base,
            QString("%1 / %2 = %3%4\n")
                .arg(dividend, 0, base)
                .arg(divisor, 0, base)
                .arg(quotient, 0, base)
                .arg(tail)};
}

Planted sparsePuzzleOf(const Worked& worked, Random& random, int letters) {
    const Options options{{"base", QString::number(worked.base)}};
    const Settings counting{cryptarithm::kind().techniquesOf(Strategy::Fast), true};
    const QString symbols = randomSymbols(random, worked.base, letters);
    const std::vector<int> places = random.permutation(static_cast<int>(worked.text.size()));
    QString text = worked.text;
    for (const bool hides : {false, true}) {
        for (const int place : places) {
            if (!worked.text[place].isDigit())
                continue;
            QString trial = text;
            trial[place] = hides ? u'?' : symbols[worked.text[place].digitValue()];
            if (readSum(trial, options)->solve(counting, {.solutions = 2}).tally.solutions == 1)
                text = trial;
        }
    }
    return {readSum(text, options), worked.answer};
}

PuzzlePtr equalProducts(Random& random) {
    for (;;) {
        const std::array factors{random.between(30, 300), random.between(30, 300), random.between(30, 300),
                                 random.between(30, 300)};
        const QString text = QString("%1 * %2 = %3 * %4")
                                 .arg(factors[0] * factors[1])
                                 .arg(factors[2] * factors[3])
                                 .arg(factors[0] * factors[2])
                                 .arg(factors[1] * factors[3]);
        const QString symbols = randomSymbols(random, 10, 10);
        const QString lettered = withDigitsAs(text, [&](int digit) { return symbols[digit]; });
        if (std::ranges::all_of(symbols, [&](QChar letter) { return lettered.contains(letter); }))
            return readSum(lettered);
    }
}

PuzzlePtr smallEquations(Random& random) {
    const int base = random.between(2, 6);
    QString text = randomEquation(random, base);
    if (random.percent(25))
        text += " && " + randomEquation(random, base);
    return smallPuzzleOf(text, base, 2, random);
}

PuzzlePtr smallLongForm(Random& random) {
    const int base = random.between(2, 5);
    const int first = random.between(1, 2);
    const int second = random.between(1, 3);
    const Worked worked = random.percent(50)
                              ? workedMultiplication(random, base, first, second)
                              : workedDivision(random, base, first, second, random.percent(50));
    return smallPuzzleOf(worked.text, base, 100, random);
}

} // namespace huisu::test
