#include "core/puzzles/cryptarithm/text/rows.h"

#include <algorithm>

namespace huisu::cryptarithm {

namespace {

/// A row of one word, perhaps with operators around it.
struct Operand {
    bool isBare = true;
    bool awaitsNext = false;           ///< It ends with an operator that stands apart.
    std::optional<Diagnostic> refusal; ///< Of its first operator other than +.
};

std::optional<Operand> operandAt(const std::vector<Row>& rows, std::size_t index) {
    if (index >= rows.size() || rows[index].body().contains(u'='))
        return std::nullopt;
    Statement all = rows[index].lexemes();
    if (all.size() == 2 && all[1].kind == Lexeme::Kind::Operand &&
        all[0].token.text.compare(u"x", Qt::CaseInsensitive) == 0)
        all[0].kind = Lexeme::Kind::Other;
    const bool isEmphasised = all.size() > 2 && all.front().token.text == all.back().token.text;
    if (isEmphasised || std::ranges::count(all, Lexeme::Kind::Operand, &Lexeme::kind) != 1)
        return std::nullopt;

    Operand operand{all.size() == 1};
    operand.awaitsNext = all.size() == 2 && all[0].kind == Lexeme::Kind::Operand &&
                         all[1].token.text.begin() != all[0].token.text.end();
    for (const auto& [kind, token] : all) {
        if (kind != Lexeme::Kind::Other)
            continue;
        const std::optional<QString> refusal = refusalOfOperator(token);
        if (!refusal)
            return std::nullopt;
        operand.refusal = operand.refusal.value_or(token.at(*refusal));
    }
    return operand;
}

/// The row of the total, which in a long multiplication comes after partial products and a second rule.
std::size_t totalBelow(const std::vector<Row>& rows, std::size_t rule) {
    std::size_t row = rule + 1;
    bool hasSigns = false;
    for (std::optional<Operand> operand; row - rule <= kMaxPlaces && (operand = operandAt(rows, row));
         ++row) {
        // After a total and a bare word, an operator belongs to the next puzzle.
        if (operand->refusal || (!operand->isBare && !hasSigns && row > rule + 2))
            break;
        hasSigns = hasSigns || !operand->isBare;
    }
    const bool hasPartials = row > rule + 2 && row < rows.size() && rows[row].isRule() &&
                             rows[row].line.number - rows[rule].line.number == static_cast<int>(row - rule);
    return hasPartials && operandAt(rows, row + 1) ? row + 1 : rule + 1;
}

} // namespace

std::optional<OtherOperation> otherOperationAt(const std::vector<Row>& rows, std::size_t first) {
    std::optional<Operand> last = operandAt(rows, first);
    if (!last)
        return std::nullopt;
    std::optional<Diagnostic> refusal = last->refusal;
    std::size_t end = first + 1;
    for (; end - first <= kMaxWords; ++end) {
        const std::optional<Operand> next = operandAt(rows, end);
        if (!next || (next->isBare && !last->awaitsNext))
            break;
        refusal = refusal ? refusal : next->refusal;
        last = next;
    }
    if (!refusal || end == rows.size())
        return std::nullopt;

    const bool hasTwoWords = end - first > 1;
    if (rows[end].isRule())
        return hasTwoWords && operandAt(rows, end + 1)
                   ? std::optional(OtherOperation{*refusal, totalBelow(rows, end) + 1})
                   : std::nullopt;
    const bool goesOn =
        rows[end].body().startsWith(u'=') || (last->awaitsNext && rows[end].body().contains(u'='));
    return goesOn ? std::optional(OtherOperation{*refusal, end + 1}) : std::nullopt;
}

} // namespace huisu::cryptarithm
