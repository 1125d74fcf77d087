#include "core/documents/notes.h"

#include <QRegularExpression>

#include <algorithm>

namespace huisu {

namespace {

/// More digits than this are no date, time or serial number.
constexpr qsizetype kMostDigitsOfAHeading = 16;

/// "1 2 3 4" or "| A | B | C |".
bool isAxis(QStringView text) {
    static const QRegularExpression glued(R"(\w\w)");
    QString marks = text.toString();
    if (marks.contains(glued))
        return false;
    marks.removeIf([](QChar c) { return !c.isLetterOrNumber(); });
    const auto jumps = [](QChar first, QChar second) { return second.unicode() != first.unicode() + 1; };
    return marks.size() > 2 && std::ranges::adjacent_find(marks, jumps) == marks.end();
}

} // namespace

Leftover leftoverOf(const Line& line) {
    static const QRegularExpression word(R"((\pL)(?!\1)\pL|\p{Han}|^(19|20)\d\d[-./]\d\d?[-./]\d)");
    static const QRegularExpression number(
        R"(^[ (\[*]*(\pL|\pL?\d{1,4}([-./x]\d{1,4}){0,2})[.:]?[ ):\]*]*$)");
    const QStringView text = line.text.trimmed();
    if (text.startsWith(u'#') || text.startsWith(u"//") ||
        std::ranges::none_of(text, [](QChar c) { return c.isLetterOrNumber(); }) || isAxis(text))
        return Leftover::Frame;
    const auto digits = std::ranges::count_if(text, [](QChar c) { return c.isDigit(); });
    if (digits > kMostDigitsOfAHeading && 3 * digits > text.size() - text.count(u' '))
        return Leftover::Data;
    if (text.startsWith(u'<'))
        return Leftover::Frame;
    if (text.contains(word))
        return Leftover::Heading;
    return line.withoutComment().text.contains(number) ? Leftover::Number : Leftover::Data;
}

bool announcesAnswer(const Line& line) {
    static const QRegularExpression words("output|answer|solution|expected|输出|答案",
                                          QRegularExpression::CaseInsensitiveOption);
    return line.text.contains(words);
}

} // namespace huisu
