#include "core/puzzles/cryptarithm/text/stacks.h"

#include "core/language/tr.h"
#include "core/puzzles/cryptarithm/text/doubts.h"
#include "core/puzzles/cryptarithm/text/long_forms.h"

#include <QRegularExpression>

#include <algorithm>
#include <deque>

namespace huisu::cryptarithm {

namespace {

/// The words around one rule.
class StackReader {
public:
    StackReader(Rows rows, std::size_t rule, const Spelling& rules)
        : rows_(rows), rule_(rule), rules_(rules) {}

    std::optional<Found> read() {
        const std::optional<Tier> total = tierAt(rule_ + 1);
        if (!total)
            return std::nullopt;
        total_ = *total;
        gatherAddends();
        if (addends_.size() < 2 || (!isSigned() && isDivider()))
            return std::nullopt;
        const Statement statement = statementFrom(0);
        Found found{readEquation(statement, rules_), rowsUpTo(rule_ + 2)};
        if (contains(statement, Lexeme::Kind::Operator))
            judgeOperations(statement, found);
        else if (!isSigned())
            judgeUnsigned(found);
        else if (!hasAllSigns() && (!isUniform(0) || std::ranges::count_if(addends_, &Tier::hasSign) > 1))
            refuseUnevenWords(found);
        return found;
    }

private:
    [[nodiscard]] std::size_t top() const { return rule_ - addends_.size(); }
    [[nodiscard]] Rows rowsUpTo(std::size_t end) const { return rows_.subspan(top(), end - top()); }
    [[nodiscard]] std::optional<Tier> tierAt(std::size_t row) const {
        return row < rows_.size() ? tierOf(rows_[row]) : std::nullopt;
    }
    [[nodiscard]] int gapAbove(std::size_t row) const {
        return rows_[row].line.number - rows_[row - 1].line.number;
    }
    [[nodiscard]] bool isSigned() const {
        return rows_[rule_].body().contains(u'+') || std::ranges::any_of(addends_, &Tier::hasSign);
    }
    /// Whether the rule only parts two sections: a title stands under it, or the start of a block.
    [[nodiscard]] bool isDivider() const {
        return (total_.isCapitalised() && !isUniform(0)) ||
               (rule_ + 2 < rows_.size() &&
                gapAbove(rule_ + 2) < std::max(gapAbove(rule_), gapAbove(rule_ + 1)));
    }
    static bool areJoined(const Tier& upper, const Tier& lower) { return upper.after || lower.before; }
    [[nodiscard]] bool hasAllSigns() const {
        return addends_.size() == 2 ||
               std::ranges::adjacent_find(addends_, std::not_fn(areJoined)) == addends_.end();
    }

    /// Whether its letters are of another sort than the total's, as those of "Easy" are above "MONEY".
    /// Chinese has one sort, but numbers its exercises in one way.
    [[nodiscard]] bool isHeading(const Tier& tier) const {
        static const QRegularExpression exercise("^第[一二三四五六七八九十]+[题关]$");
        if (!tier.hasSign() && tier.word.text.contains(exercise))
            return true;
        const unsigned letters = tier.style & Letters;
        unsigned usual = total_.style & Letters;
        for (const Tier& addend : addends_)
            usual |= addend.style & Letters;
        return !tier.hasSign() &&
               (tier.isCapitalised() ? (usual & letters) != letters
                                     : letters != 0 && usual != 0 && (usual & letters) == 0);
    }

    /// Upwards from the rule, until a blank line, a label or a heading that no sign bridges.
    void gatherAddends() {
        while (top() > 0 && addends_.size() <= kMaxWords) {
            const std::optional<Tier> tier = tierAt(top() - 1);
            if (!tier || (tier->before && tier->before->kind == Lexeme::Kind::Equals))
                return;
            if (!addends_.empty() && !areJoined(*tier, addends_.front()) &&
                (gapAbove(top()) > gapAbove(rule_) || rows_[top()].from > 0 || isHeading(*tier)))
                return;
            // The mark of a list, as in "- Easy" above a whole sum.
            if (tier->before && !tier->before->isPlusOrEquals() && addends_.size() >= 2 && isSigned() &&
                !areJoined(*tier, addends_.front()))
                return;
            addends_.push_front(*tier);
        }
    }

    /// Whether the words from an addend on are right-aligned, and each is written like another.
    [[nodiscard]] bool isUniform(std::size_t first) const {
        std::vector<Tier> all(addends_.begin() + first, addends_.end());
        all.push_back(total_);
        const auto areAligned = [&](auto measure) {
            return std::ranges::all_of(
                all, [&](const Tier& tier) { return tier.edge.*measure == total_.edge.*measure; });
        };
        const auto hasLike = [&](const Tier& tier) {
            return std::ranges::any_of(
                all, [&](const Tier& other) { return &other != &tier && (other.style & tier.style) != 0; });
        };
        return (areAligned(&Edge::narrow) || areAligned(&Edge::wide)) && std::ranges::all_of(all, hasLike);
    }

    /// As it would stand on one line.
    [[nodiscard]] Statement statementFrom(std::size_t first) const {
        Statement statement;
        const auto addOperator = [&](const std::optional<Lexeme>& sign) {
            if (sign && sign->kind == Lexeme::Kind::Operator)
                statement.push_back(*sign);
        };
        // Of two words, the sign may also follow the second.
        const bool isTrailing = addends_.size() == first + 2 && !areJoined(addends_[first], addends_.back());
        for (std::size_t index = first; index < addends_.size(); ++index) {
            const Tier& tier = addends_[index];
            const bool isMoved = isTrailing && index > first;
            addOperator(isMoved ? tier.after : tier.before);
            if (index > first && statement.back().isWord())
                statement.push_back({Lexeme::Kind::Plus, {u"+", tier.word.line, tier.word.column}});
            statement.push_back({Lexeme::Kind::Operand, tier.word});
            addOperator(isMoved ? std::nullopt : tier.after);
        }
        statement.push_back({Lexeme::Kind::Equals, {u"=", total_.word.line, total_.word.column}});
        addOperator(total_.before);
        statement.push_back({Lexeme::Kind::Operand, total_.word});
        addOperator(total_.after);
        return statement;
    }

    /// The end of the words and rules that stand right under the total.
    [[nodiscard]] std::size_t endOfWorking() const {
        std::size_t end = rule_ + 2;
        for (std::size_t row = end;
             row < rows_.size() && row - rule_ < 4 * kMaxPlaces && gapAbove(row) <= gapAbove(rule_); ++row) {
            const std::optional<Tier> tier = tierAt(row);
            if (tier ? isHeading(*tier) || rows_[row].from > 0 : !rows_[row].isRule())
                break;
            end = tier ? row + 1 : end;
        }
        return end;
    }

    /// After a total and a bare word, a sign belongs to the next puzzle, unless the multiplier needs those
    /// rows.
    [[nodiscard]] std::size_t endOfPartialProducts() const {
        const Rows below = rows_.first(endOfWorking()).subspan(rule_ + 2);
        const auto rule = std::ranges::find_if(below, &Row::isRule);
        const auto sign =
            std::find_if(below.begin(), rule, [](const Row& row) { return tierOf(row)->hasSign(); });
        const bool hasPartials = rule != below.end() && (sign == rule || sign == below.begin() ||
                                                         rule - below.begin() < addends_.back().places);
        return rule_ + 2 + (hasPartials ? rule - below.begin() + 2 : 0);
    }

    void judgeOperations(const Statement& statement, Found& found) const {
        const std::size_t end = endOfPartialProducts();
        found.rows = rowsUpTo(end);
        if (!hasAllSigns()) {
            refuseUnevenWords(found);
        } else if (end > rule_ + 2 && addends_.size() == 2 && signOf(statement[1]) == Sign::Times) {
            found = longMultiplicationOf(found.rows, rules_);
        } else if (end > rule_ + 2) {
            found.sum = failure(total_.word.at(Tr::tr("these columns go on past one total; write each "
                                                      "calculation by itself, or join them with &&")));
        }
    }

    void refuseUnevenWords(Found& found) const {
        found.doubts = {offerOf({}, Tr::tr("Every word is an addend"), found.sum)};
        if (addends_.size() > 2)
            found.doubts.push_back(
                offerOf({}, Tr::tr("The first word is a title"), readEquation(statementFrom(1), rules_)));
        const Token& first = addends_.front().word;
        found.sum = failure(
            first.at(Tr::tr("%1 may be a title or an addend; line the words up on the right, or write "
                            "+ before each addend but the first, or a blank line after a title")
                         .arg(first.quoted())));
    }

    void judgeUnsigned(Found& found) const {
        const bool hasUnknowns = found.sum && found.sum->letterCount() + found.sum->wormCount() > 0;
        found.claim = hasUnknowns && isUniform(addends_.size() - 2) ? Claim::Likely : Claim::Guess;
        const std::optional<Tier> above =
            top() > 1 && rows_[top() - 1].isRule() ? tierAt(top() - 2) : std::nullopt;
        const qsizetype longest = std::ranges::max(addends_, {}, &Tier::places).places;
        if (endOfWorking() > rule_ + 2 || (above && !isHeading(*above) && gapAbove(top()) == 1)) {
            found = {
                failure(addends_.front().word.at(Tr::tr(
                    "these columns have no sign and go on past one total; a long multiplication needs a ×, a "
                    "long division a ) after its divisor, and two sums a blank line between them"))),
                rowsUpTo(endOfWorking()), found.claim};
        } else if (!isUniform(0)) {
            refuseUnevenWords(found);
        } else if (total_.places < longest || total_.places > longest + std::ssize(addends_) - 1) {
            found.doubts.push_back({total_.word.at(Tr::tr("no sign says what to do, so the words are added, "
                                                          "though the length of %1 does not fit a sum")
                                                       .arg(total_.word.quoted()))});
        }
    }

    Rows rows_;
    std::size_t rule_;
    const Spelling& rules_;
    std::deque<Tier> addends_;
    Tier total_;
};

} // namespace

std::optional<Found> firstStackIn(Rows rows, const Spelling& rules) {
    for (std::size_t row = 2; row < rows.size(); ++row) {
        if (auto found = rows[row].isRule() ? StackReader(rows, row, rules).read() : std::nullopt)
            return found;
    }
    return std::nullopt;
}

} // namespace huisu::cryptarithm
