#include "core/puzzles/mayan/text/writer.h"

namespace huisu::mayan {

QString levelText(const Level& level) {
    QString text = QString::number(level.moves) + u'\n';
    for (const std::vector<Colour>& column : columnsOf(level.size, level.board)) {
        for (const Colour colour : column)
            text += QString::number(colour) + u' ';
        text += "0\n";
    }
    return text;
}

QString answerText(const std::vector<Move>& moves) {
    QString text;
    for (const Move& move : moves)
        text += moveText(move) + u'\n';
    return text;
}

QString drawnInText(const Level& level, Move move) {
    QString text;
    for (int y = level.size.height - 1; y >= 0; --y) {
        if ((level.board.occupied() & Geometry(level.size).bottomRow << y) == 0)
            continue;
        QString row = QStringLiteral("  %1 |").arg(y);
        for (int x = 0; x < level.size.width; ++x) {
            const Colour colour = level.board.at(level.size.cell(x, y));
            const QString block = colour != 0 ? QString::number(colour) : QStringLiteral(".");
            row += (x == move.x && y == move.y ? u'[' + block + u']' : block + u' ').rightJustified(4);
        }
        row.chop(row.endsWith(u' ') ? 1 : 0);
        text += row + u'\n';
    }
    text += "    +" + QString(4 * level.size.width, u'-') + "\n    ";
    for (int x = 0; x < level.size.width; ++x)
        text += QStringLiteral("%1").arg(x, 4);
    return text + u'\n';
}

} // namespace huisu::mayan
