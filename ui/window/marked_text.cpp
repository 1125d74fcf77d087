#include "ui/window/marked_text.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/listing.h"
#include "ui/widgets/theme.h"

#include <QTextBlock>

#include <set>

namespace huisu {

namespace {

using Mark = MarkedText::Mark;

struct MarkLook {
    char16_t sign;
    QColor Theme::* colour;
    const char* meaning;
};
constexpr std::array kMarkLooks{
    MarkLook{u'✓', &Theme::solved, QT_TRANSLATE_NOOP("huisu::MarkedText", "on the board")},
    MarkLook{u'!', &Theme::cut, QT_TRANSLATE_NOOP("huisu::MarkedText", "cannot be read")},
    MarkLook{u'×', &Theme::backtrack, QT_TRANSLATE_NOOP("huisu::MarkedText", "passed over")},
    MarkLook{u'+', &Theme::accent, QT_TRANSLATE_NOOP("huisu::MarkedText", "another puzzle")},
    MarkLook{u'–', &Theme::muted, QT_TRANSLATE_NOOP("huisu::MarkedText", "title, comment or frame")}};

const MarkLook& lookOf(Mark mark) {
    return kMarkLooks[static_cast<std::size_t>(mark)];
}

QColor bandOf(Mark mark) {
    return mixed(Theme::current().surface, Theme::current().*lookOf(mark).colour,
                 mark == Mark::Note ? 0.06 : 0.2);
}

/// The lines near the puzzle and near each place.
std::set<int> linesAround(LineSpan used, const std::vector<Diagnostic>& places, int lineCount) {
    constexpr int kAround = 30;
    constexpr int kLongestPuzzle = 200;
    std::set<int> lines;
    const auto add = [&](int first, int last) {
        for (int line = qMax(1, first - kAround); line <= qMin(lineCount, last + kAround); ++line)
            lines.insert(line);
    };
    add(used.first, qMin(used.last, used.first + kLongestPuzzle));
    for (const Diagnostic& place : places)
        add(place.line, place.line);
    return lines;
}

} // namespace

MarkedText::MarkedText(QWidget* parent) : QPlainTextEdit(parent) {
    setObjectName("markedText");
    makeListing(this, 14);
    setUndoRedoEnabled(false);
    keepTranslated(this, [this] { setAccessibleName(tr("The text that was read")); });
}

void MarkedText::showText(const Account& account, LineSpan used, bool isFaulty,
                          const std::vector<Diagnostic>& places) {
    clear();
    marks_.clear();
    int previous = 0;
    int firstUsedBlock = 0;
    for (const int number : linesAround(used, places, static_cast<int>(account.uses.size()))) {
        const Line& line = account.text.lines()[number - 1];
        constexpr std::array kByUse{Mark::Note, Mark::OtherPuzzle, Mark::PassedOver};
        const Mark ofUsed = isFaulty ? Mark::Faulty : Mark::Used;
        if (!line.isBlank())
            marks_[number] =
                used.has(number) ? ofUsed : kByUse[static_cast<std::size_t>(account.uses[number - 1])];
        if (std::exchange(previous, number) != number - 1)
            append({0, u"…"}, {});
        append(line, places);
        firstUsedBlock = number == used.first ? blockCount() - 1 : firstUsedBlock;
    }
    setTextCursor(QTextCursor(document()->findBlockByNumber(firstUsedBlock)));
    centerCursor();
}

void MarkedText::append(const Line& line, const std::vector<Diagnostic>& places) {
    constexpr qsizetype kLongestLine = 400;
    const Theme& theme = Theme::current();
    const std::optional<Mark> mark = markOf(line.number);
    QTextCursor cursor(document());
    cursor.movePosition(QTextCursor::End);
    if (!document()->isEmpty())
        cursor.insertBlock();
    QTextBlockFormat band;
    band.setBackground(mark ? QBrush(bandOf(*mark)) : QBrush());
    cursor.setBlockFormat(band);

    QTextCharFormat format;
    format.setForeground(theme.muted);
    cursor.insertText((line.number > 0 ? QString::number(line.number) : QString()).rightJustified(3), format);
    format.setForeground(mark ? theme.*lookOf(*mark).colour : theme.muted);
    cursor.insertText(QString(" %1 ").arg(mark ? QChar(lookOf(*mark).sign) : QChar(u' ')), format);
    const int start = cursor.position();
    const QString text = shortened(line.text.toString(), kLongestLine).replace(u'\t', u'→');
    format.setForeground(mark == Mark::Note ? theme.muted : theme.text);
    cursor.insertText(text, format);

    format.setForeground(theme.surface);
    format.setBackground(mark == Mark::Faulty ? theme.cut : theme.backtrack);
    for (const Diagnostic& place : places) {
        if (place.line != line.number || place.column > text.size() || mark == Mark::PassedOver)
            continue;
        cursor.setPosition(start + qMax(place.column, 1) - 1);
        cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
        cursor.mergeCharFormat(format);
    }
}

std::optional<Mark> MarkedText::markOf(int line) const {
    return marks_.contains(line) ? std::optional(marks_[line]) : std::nullopt;
}

QString MarkedText::key() const {
    QStringList items;
    for (const Mark mark : std::set(marks_.begin(), marks_.end())) {
        items << QString("<nobr><span style='background:%1;color:%2'>&nbsp;%3&nbsp;</span> %4</nobr>")
                     .arg(bandOf(mark).name(), (Theme::current().*lookOf(mark).colour).name(),
                          QChar(lookOf(mark).sign), tr(lookOf(mark).meaning));
    }
    return items.join(" &nbsp; ");
}

} // namespace huisu

#include "moc_marked_text.cpp"
