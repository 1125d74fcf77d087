#include "core/puzzles/cryptarithm/text/reader.h"

#include "core/language/tr.h"
#include "core/puzzles/cryptarithm/text/rows.h"

#include <algorithm>

namespace huisu::cryptarithm {

namespace {

/// Reads the rows from the top. A row that belongs to no sum is the title of the next one.
class SumReader {
public:
    SumReader(const Text& text, Spelling rules) : rows_(rowsOf(text)), rules_(std::move(rules)) {}

    std::vector<FoundSum> readAll() {
        while (next_ < rows_.size()) {
            const Row& row = rows_[next_];
            if (row.from > 0)
                title_ = row.line.text.first(row.from - 1).trimmed();
            if (row.isRule() || row.body().isEmpty())
                ++next_;
            else if (!readOtherOperation() && !readSum() && !readContest())
                title_ = rows_[next_++].line.text.trimmed();
        }
        return std::move(found_);
    }

private:
    void add(Result<Sum> sum, int line) {
        found_.push_back({std::move(sum), line, std::exchange(title_, {}).toString()});
    }

    /// The one token of a row that holds nothing else.
    [[nodiscard]] std::optional<Token> loneToken(std::size_t row) const {
        const std::vector<Token> tokens = row < rows_.size() ? rows_[row].tokens() : std::vector<Token>();
        return tokens.size() == 1 && !rows_[row].hasSign() ? std::optional(tokens.front()) : std::nullopt;
    }

    /// Adds a row to a sum that goes on in it: after or before a sign, or as the rule over its total.
    static bool extend(Statement& statement, const Row& row) {
        if (row.isRule()) {
            const bool awaitsTotal =
                contains(statement, Lexeme::Kind::Plus) && !contains(statement, Lexeme::Kind::Equals);
            if (awaitsTotal)
                statement.push_back({Lexeme::Kind::Equals, {row.body(), row.line.number, 1}});
            return awaitsTotal;
        }
        if (!statement.back().isSign() && !row.hasSign())
            return false;
        const Statement more = row.lexemes();
        const bool startsAnother =
            contains(more, Lexeme::Kind::Equals) && contains(statement, Lexeme::Kind::Equals);
        if (more.empty() || startsAnother || !(statement.back().isSign() || more.front().isSign()))
            return false;
        statement.insert(statement.end(), more.begin(), more.end());
        return true;
    }

    bool readOtherOperation() {
        const std::optional<OtherOperation> other = otherOperationAt(rows_, next_);
        if (other) {
            add(failure(other->refusal), rows_[next_].line.number);
            next_ = other->end;
        }
        return other.has_value();
    }

    bool readSum() {
        const bool signIsNear =
            rows_[next_].hasSign() || (next_ + 1 < rows_.size() && rows_[next_ + 1].hasSign());
        Statement statement = signIsNear ? rows_[next_].lexemes() : Statement();
        if (statement.empty())
            return false;
        // A + inside a title, as in "C++", joins no rows.
        if (!contains(statement, Lexeme::Kind::Equals) && !mayStartSum(statement))
            return false;
        std::size_t end = next_ + 1;
        while (end < rows_.size() && end - next_ <= 2 * kMaxWords && extend(statement, rows_[end]))
            ++end;
        if (!contains(statement, Lexeme::Kind::Equals) && !contains(statement, Lexeme::Kind::Plus))
            return false;

        const int line = rows_[next_].line.number;
        const std::optional<Token> above =
            next_ > 0 && !title_.isEmpty() ? loneToken(next_ - 1) : std::nullopt;
        if (!rows_[next_].hasSign() && above && above->line == line - 1 &&
            symbolFor(above->text.back().unicode()))
            add(failure(above->at(Tr::tr("%1 may be a title or an addend; write + before each addend but "
                                         "the first, or a blank line after a title")
                                      .arg(above->quoted()))),
                line);
        else
            addEquations(statement);
        next_ = end;
        return true;
    }

    static bool mayStartSum(Statement statement) {
        if (statement.back().kind == Lexeme::Kind::Plus)
            statement.pop_back();
        return isWordsAndSigns(statement);
    }

    /// Several sums on one line stand apart by commas or semicolons.
    void addEquations(const Statement& statement) {
        const auto equalsSigns = std::ranges::count(statement, Lexeme::Kind::Equals, &Lexeme::kind);
        const auto isBreak = [&](const Lexeme& lexeme) {
            return equalsSigns > 1 && (lexeme.token.text == u";" || lexeme.token.text == u",");
        };
        for (auto start = statement.begin(); start != statement.end();) {
            const auto end = std::find_if(start, statement.end(), isBreak);
            if (end != start)
                add(readEquation({start, end}, rules_), start->token.line);
            start = end == statement.end() ? end : end + 1;
        }
    }

    bool readContest() {
        std::vector<Token> tokens = rows_[next_].tokens();
        if (tokens.empty() || rows_[next_].hasSign())
            return false;
        if (!startsContest(tokens))
            return readUnnumbered();
        for (++next_; tokens.size() % (kContestWords + 1) != 0 && next_ < rows_.size(); ++next_) {
            const std::vector<Token> more = rows_[next_].tokens();
            if (rows_[next_].hasSign() || (!more.empty() && more.front().number()))
                break;
            tokens.insert(tokens.end(), more.begin(), more.end());
        }
        for (std::optional<Token> extra;
             (extra = loneToken(next_)) && isFourthWord(*extra, tokens.back(), tokens.back().text.size());
             ++next_)
            tokens.push_back(*extra);
        for (auto start = tokens.begin(); start != tokens.end();) {
            const auto end = std::find_if(start + 1, tokens.end(),
                                          [](const Token& token) { return token.number().has_value(); });
            add(contestOf(*start, {start + 1, end}), start->line);
            start = end;
        }
        return true;
    }

    /// A number alone, or with words that fit it or each other; "2004 contest" is a title.
    static bool startsContest(const std::vector<Token>& tokens) {
        const std::optional<int> base = tokens.front().number();
        if (!base || tokens.size() == 1)
            return base.has_value();
        const auto fits = [&](const Token& token) { return isLetters(token) && token.text.size() == *base; };
        return std::ranges::any_of(tokens, fits) ||
               (tokens.size() == kContestWords + 1 &&
                std::all_of(tokens.begin() + 1, tokens.end(), isLetters) &&
                tokens[1].text.size() == tokens[2].text.size() &&
                tokens[2].text.size() == tokens[3].text.size());
    }

    /// Three words without their number are no titles: passing over them would lose a puzzle.
    bool readUnnumbered() {
        const std::optional<Token> first = loneToken(next_);
        for (std::size_t row = next_; row < next_ + kContestWords; ++row) {
            const std::optional<Token> word = loneToken(row);
            if (!first || !word || !isLetters(*word) || word->text.size() != first->text.size())
                return false;
        }
        add(failure(first->at(Tr::tr("the number N is missing before the three words"))), first->line);
        next_ += kContestWords;
        return true;
    }

    static Result<Sum> contestOf(const Token& number, const std::vector<Token>& words) {
        const int base = *number.number();
        if (base < 1 || base > kMaxContestBase)
            return failure(number.at(
                Tr::tr("N must be from 1 to %1, not %2").arg(kMaxContestBase).arg(number.quoted())));
        if (words.size() > kContestWords)
            return failure(
                words[kContestWords].at(Tr::tr("%1 is one word too many; the contest form has three")
                                            .arg(words[kContestWords].quoted())));
        for (const Token& word : words) {
            if (word.text.size() != base)
                return failure(word.at(
                    Tr::tr("%1 has %n letter(s), but N is %2", nullptr, static_cast<int>(word.text.size()))
                        .arg(word.quoted(), QString::number(base))));
        }
        if (words.size() < kContestWords)
            return failure(
                (words.empty() ? number : words.back())
                    .at(Tr::tr("three words must follow N, but there are only %1").arg(words.size())));
        return readWords(words, {.form = Form::Contest, .leftCount = 2});
    }

    std::vector<Row> rows_;
    Spelling rules_;
    std::size_t next_ = 0;
    QStringView title_;
    std::vector<FoundSum> found_;
};

} // namespace

std::vector<FoundSum> readSums(const Text& text, const Spelling& rules) {
    return SumReader(text, rules).readAll();
}

} // namespace huisu::cryptarithm
