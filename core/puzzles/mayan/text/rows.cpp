#include "core/puzzles/mayan/text/rows.h"

#include "core/puzzles/mayan/rules/geometry.h"

#include <algorithm>

namespace huisu::mayan {

std::vector<Row> rowsOf(const Text& text) {
    const auto isNumber = [](const Token& token) { return token.number() || token.text == u"-1"; };
    std::vector<Row> rows;
    bool followsBlank = false;
    for (const Line& whole : text.lines()) {
        const Line line = whole.withoutComment();
        const std::vector<Token> tokens = tokensOf(line);
        if (!tokens.empty()) {
            rows.push_back({line, tokens.front(), tokens.back(), static_cast<int>(tokens.size()),
                            static_cast<int>(std::ranges::count(tokens, QStringView(u"0"), &Token::text)),
                            std::ranges::all_of(tokens, isNumber), followsBlank});
        }
        followsBlank = tokens.empty();
    }
    return rows;
}

bool endColumns(Rows rows, std::size_t count) {
    return rows.size() >= count && std::ranges::all_of(rows.first(count), &Row::endsColumn);
}

bool startsWithMoveCount(Rows rows) {
    return !rows.empty() && rows[0].size == 1 && rows[0].first.number() &&
           (rows[0].first.text.size() < Size::kMinSide || endColumns(rows.subspan(1), 2));
}

} // namespace huisu::mayan
