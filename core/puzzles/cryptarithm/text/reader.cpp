#include "core/puzzles/cryptarithm/text/reader.h"

#include "core/language/tr.h"
#include "core/puzzles/cryptarithm/cryptarithm.h"
#include "core/puzzles/cryptarithm/text/contest_form.h"
#include "core/puzzles/cryptarithm/text/doubts.h"
#include "core/puzzles/cryptarithm/text/long_forms.h"
#include "core/puzzles/cryptarithm/text/stacks.h"

#include <algorithm>
#include <functional>

namespace huisu::cryptarithm {

namespace {

using enum Lexeme::Kind;

/// Adds a row to a sum that goes on in it: after or before a sign, or as the rule over its total.
bool extend(Statement& statement, const Row& row) {
    const bool hasEquals = contains(statement, Equals);
    if (row.isRule()) {
        const bool awaitsTotal = contains(statement, Plus) && !hasEquals;
        if (awaitsTotal)
            statement.push_back({Equals, {row.body(), row.line.number, 1}});
        return awaitsTotal;
    }
    const Statement more = row.lexemes();
    const bool joins =
        !more.empty() && (signOf(statement.back()) == Sign::And || signOf(more.front()) == Sign::And);
    if (more.empty() || (hasEquals && contains(more, Equals) && !joins))
        return false;
    const bool operates =
        !hasEquals && (statement.back().kind == Operator || (more.size() == 2 && more[0].kind == Operator));
    if (!joins && !operates && !statement.back().isPlusOrEquals() && !more.front().isPlusOrEquals())
        return false;
    statement.insert(statement.end(), more.begin(), more.end());
    return true;
}

/// The signs of a title, as in "C++" or "Hard*", join no rows.
bool mayStartSum(const Row& row, Statement statement) {
    const bool endsApart = row.body().chopped(1).endsWith(u' ');
    if (statement.back().kind == Plus || (statement.back().kind == Operator && endsApart))
        statement.pop_back();
    return isWordsAndSigns(statement) && (row.hasSign() || statement.size() == 1);
}

/// "level = 3" may be a title, and so may a sentence or a line of code with signs in it.
Claim claimOf(const Statement& statement) {
    const bool isCalculation = contains(statement, Equals) && calculates(statement);
    if (isWordsAndSigns(statement))
        return isCalculation ? Claim::Sure : Claim::Guess;
    return isCalculation && statement.front().token.text != u"<" ? Claim::Guess : Claim::Trace;
}

/// The sums that start in the first row. Several on one line stand apart by commas or semicolons.
std::vector<Found> equationsAt(Rows rows, const Spelling& rules) {
    constexpr std::size_t kRowsBeforeASign = 3;
    const bool signIsNear =
        std::ranges::any_of(rows.first(std::min(rows.size(), kRowsBeforeASign)), &Row::hasSign);
    Statement statement = signIsNear ? rows.front().lexemes() : Statement();
    if (statement.empty() ||
        !(contains(statement, Equals) || mayStartSum(rows.front(), withSpacedWordsJoined(statement))))
        return {};
    std::size_t count = 1;
    while (count < rows.size() && count <= 2 * kMaxWords && extend(statement, rows[count]))
        ++count;
    if (!contains(statement, Equals) && !contains(statement, Plus))
        return {};

    const bool areSeveral = std::ranges::count(statement, Equals, &Lexeme::kind) > 1;
    const auto isBreak = [&](const Lexeme& lexeme) {
        return areSeveral && (lexeme.token.text == u";" || lexeme.token.text == u",");
    };
    std::vector<Found> found;
    for (auto start = statement.begin(); start != statement.end();) {
        const auto end = std::find_if(start, statement.end(), isBreak);
        if (const Statement one = withSpacedWordsJoined({start, end}); !one.empty())
            found.push_back({readEquation(one, rules), rows.first(count), claimOf(one)});
        start = end == statement.end() ? end : end + 1;
    }
    return found;
}

/// A faulty contest form comes late, since its rows may be those of a sum in columns.
std::vector<Found> sumsAt(Rows rows, const std::optional<Found>& stack, const Spelling& rules) {
    if (rows.front().isRule() || rows.front().body().isEmpty())
        return {};
    if (stack && stack->rows.data() == rows.data())
        return {*stack};
    if (std::vector<Found> equations = equationsAt(rows, rules); !equations.empty())
        return equations;
    const Rows above = stack ? Rows(rows.data(), stack->rows.data()) : rows;
    if (std::vector<Found> contests = contestsAt(above); !contests.empty())
        return contests;
    return bareWordsAt(above, rules);
}

/// A whole contest form or a long division leaves no doubt, so no sum next to it may have any of its rows.
std::vector<Found> plainCasesAt(Rows rows, const Spelling& rules) {
    if (const std::optional<Found> division = longDivisionAt(rows, rules))
        return {*division};
    std::vector<Found> contests = contestsAt(rows);
    // "1 A A A" is more often a spaced addend.
    const bool isPlain = !contests.empty() && contests.front().sum && contests.front().sum->letterCount() > 1;
    return isPlain ? contests : std::vector<Found>();
}

/// Takes the sums of rows among which no plain case starts.
void takeSums(Rows rows, const Spelling& rules, const std::function<void(const Found&)>& take) {
    std::optional<Found> stack = firstStackIn(rows, rules);
    while (!rows.empty()) {
        if (stack && stack->rows.data() < rows.data())
            stack = firstStackIn(rows, rules);
        const std::vector<Found> sums = sumsAt(rows, stack, rules);
        std::ranges::for_each(sums, take);
        rows = rows.subspan(sums.empty() ? 1 : sums.back().rows.size());
    }
}

bool isBareNumbers(const Line& line) {
    return std::ranges::all_of(line.text, [](QChar c) { return c.isDigit() || c == u' ' || c == u'.'; });
}

Entry entryOf(Found found, const QString& given) {
    const Row& first = found.rows.front();
    if (const auto starred = std::ranges::find_if(found.rows, &Row::starsAreWorms);
        starred != found.rows.end() && found.sum)
        found.doubts.push_back(
            {starred->line.at(starred->line.text.indexOf(u'*', starred->from),
                              Tr::tr("every * is read as a worm-eaten place, since not all can multiply; "
                                     "write ? for a lost digit, and × for a product"))});
    const auto puzzle = found.sum.and_then([&](const Sum& sum) {
        return withGiven(sum, given).map(makePuzzle).map_error([&](const Diagnostic& error) {
            return first.line.at(0, error.message);
        });
    });
    return {puzzle,
            {first.line.number, found.rows.back().line.number},
            found.claim,
            std::move(found.doubts),
            first.label().toString()};
}

} // namespace

Result<std::vector<Entry>> readSums(const Text& text, const Options& options) {
    const auto base = numberOption(options, "base", kMinBase, kMaxBase);
    if (!base)
        return failure(base.error());
    // Large collections of other puzzles are often bare numbers, and are spared the rest.
    if (std::ranges::all_of(text.lines(), isBareNumbers))
        return {};
    const Spelling rules{Form::Equation, base->value_or(10), options.contains("leading-zeros")};
    const std::vector<Row> all = rowsOf(text);
    std::vector<Entry> entries;
    const auto take = [&](const Found& found) { entries.push_back(entryOf(found, options.value("given"))); };
    auto start = all.begin();
    for (auto row = start; row != all.end(); row = std::max(row + 1, start)) {
        if (const std::vector<Found> plain = plainCasesAt({row, all.end()}, rules); !plain.empty()) {
            takeSums({start, row}, rules, take);
            std::ranges::for_each(plain, take);
            start = row + std::ssize(plain.back().rows);
        }
    }
    takeSums({start, all.end()}, rules, take);
    addDoubts(entries, text);
    return entries;
}

} // namespace huisu::cryptarithm
