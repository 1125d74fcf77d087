#include "core/puzzles/cryptarithm/text/tier.h"

#include <algorithm>

namespace huisu::cryptarithm {

namespace {

Style styleOf(QChar c) {
    if (c.isUpper() || c.isLower())
        return c.isUpper() ? Capitals : Small;
    if (c.isDigit() || c == u'*' || symbolFor(c.unicode()) == kWormMark)
        return Figures;
    return c.isSymbol() ? Shapes : Caseless;
}

} // namespace

std::optional<Tier> tierOf(const Row& row) {
    const auto isSign = [](const Lexeme& lexeme) {
        return lexeme.isPlusOrEquals() || lexeme.kind == Lexeme::Kind::Operator;
    };
    Statement all = row.lexemes();
    if (all.size() > 1 && all[0].isX() &&
        (all[1].token.text.size() > 1 || styleOf(all[0].token.text[0]) != styleOf(all[1].token.text[0])))
        all[0].kind = Lexeme::Kind::Operator;
    Tier tier;
    if (all.size() > 1 && isSign(all.front())) {
        tier.before = all.front();
        all.erase(all.begin(), all.begin() + (all[1].token.text == u")" ? 2 : 1));
    }
    if (all.size() > 1 && isSign(all.back()) && all.back().kind != Lexeme::Kind::Equals) {
        tier.after = all.back();
        all.pop_back();
    }
    all = withSpacedWordsJoined(all);
    const bool isEmphasised = tier.before && tier.after && tier.before->token.text == tier.after->token.text;
    if (all.size() != 1 || !all[0].isWord() || isEmphasised)
        return std::nullopt;
    tier.word = all[0].token;
    for (const QChar c : tier.word.text) {
        if (c.isSpace())
            continue;
        tier.style |= styleOf(c);
        ++tier.places;
    }
    const QStringView upToEdge(row.line.text.begin(), tier.word.text.end());
    const auto wide =
        std::ranges::count_if(upToEdge, [](QChar c) { return c.script() == QChar::Script_Han; });
    tier.edge = {upToEdge.size(), upToEdge.size() + wide};
    return tier;
}

} // namespace huisu::cryptarithm
