#include "core/puzzles/mayan/text/columns.h"

#include "core/language/tr.h"

namespace huisu::mayan {

Rows columnsAt(Rows rows, bool afterMoves, int width) {
    std::size_t count = 0;
    for (int ended = 0; count < rows.size(); ended += std::max(rows[count++].zeros, 1)) {
        const Row& next = rows[count];
        const bool isAwaited = (afterMoves || count > 0) && ended < width;
        const bool isColumn =
            isAwaited ? next.first.number() || next.isNumbers || next.endsColumn()
                      : next.isNumbers && (count == 0 || next.endsColumn() || !rows[count - 1].endsColumn());
        const bool isNextCount =
            next.size == 1 && next.isNumbers && !next.endsColumn() &&
            (!isAwaited || next.followsBlank || endColumns(rows.subspan(count + 1), width));
        if (!isColumn || isNextCount || (count > 0 && next.zeros >= width && next.endsColumn()))
            break;
    }
    return rows.first(count);
}

Result<Board> readColumns(Rows rows, std::size_t skipped, Size size) {
    Board board;
    int x = 0;
    for (const Row& row : rows) {
        const std::vector<Token> tokens = row.tokens();
        int y = 0;
        for (const Token& token : std::span(tokens).subspan(std::exchange(skipped, 0))) {
            const Colour colour = token.number().value_or(-1);
            if (x == size.width)
                return failure(token.at(
                    Tr::tr("there are more than %1 columns; a wider board needs its size set (--size)")
                        .arg(x)));
            if (colour < 0 || colour > kMaxColour)
                return failure(token.at(Tr::tr("a colour is a number from 1 to %1, not %2")
                                            .arg(QString::number(kMaxColour), token.quoted())));
            if (colour != 0 && y == size.height)
                return failure(token.at(
                    Tr::tr("column %1 has more than %2 blocks; a taller board needs its size set (--size)")
                        .arg(x)
                        .arg(y)));
            if (colour != 0) {
                board.set(size.cell(x, y++), colour);
                continue;
            }
            ++x;
            y = 0;
        }
        if (y > 0)
            return failure(row.last.at(Tr::tr("column %1 must end with 0").arg(x)));
    }
    if (x < size.width)
        return failure(
            rows.back().last.at(Tr::tr("the puzzle ends after %1 of its %2 columns").arg(x).arg(size.width)));
    return board;
}

} // namespace huisu::mayan
