#include "core/io/text.h"

#include "core/language/tr.h"

#include <QStringDecoder>

#include <algorithm>
#include <limits>

namespace huisu {

namespace {

constexpr char16_t kCtrlZ = 0x1a;

std::optional<QStringConverter::Encoding> wideEncodingOf(const QByteArray& bytes) {
    if (const auto marked = QStringConverter::encodingForData(bytes);
        marked != QStringConverter::Utf8 && marked)
        return marked;
    // Unmarked UTF-16 shows itself by the zero half of each ASCII character.
    const qsizetype sample = qMin<qsizetype>(bytes.size(), 4096);
    std::array<qsizetype, 2> zeros{};
    for (qsizetype i = 0; i < sample; ++i)
        zeros[i % 2] += bytes[i] == 0 ? 1 : 0;
    if (std::abs(zeros[0] - zeros[1]) * 8 <= sample)
        return std::nullopt;
    return zeros[1] > zeros[0] ? QStringConverter::Utf16LE : QStringConverter::Utf16BE;
}

bool isLineBreak(QChar c) {
    return c == u'\n' || c == u'\r' || c == u'\f' || c == u'\v' || c == QChar(0x85) ||
           c == QChar::LineSeparator || c == QChar::ParagraphSeparator;
}

/// The plain counterparts of the marks that NFKC leaves alone.
QChar plainForm(QChar c) {
    switch (c.unicode()) {
    case u'、': return u',';
    case u'。': return u'.';
    case u'【': return u'[';
    case u'】': return u']';
    case u'‘':
    case u'’': return u'\'';
    case u'“':
    case u'”':
    case u'「':
    case u'」': return u'"';
    case u'–':
    case u'—':
    case u'−': return u'-';
    default: return c.isSpace() && c != u'\t' ? QChar(u' ') : c;
    }
}

/// A circled number that opens a line of words is a list's mark, and no digit of what follows.
bool opensListItem(QStringView text, qsizetype index) {
    if (!isCircledNumber(text[index]))
        return false;
    const auto isIndent = [](QChar c) { return c.isSpace() && !isLineBreak(c); };
    const auto before = std::find_if_not(text.rend() - index, text.rend(), isIndent);
    const auto* after = std::find_if_not(text.begin() + index + 1, text.end(), isIndent);
    return (before == text.rend() || isLineBreak(*before)) && after != text.end() && after->isLetter();
}

/// NFKC, apart from the marks of a list and from raised and lowered characters: A² is not A2.
QString folded(const QString& string) {
    QString result;
    qsizetype start = 0;
    for (qsizetype index = 0; index < string.size(); ++index) {
        const QChar c = string[index];
        if (c.unicode() > 0x7f && (c.decompositionTag() == QChar::Super ||
                                   c.decompositionTag() == QChar::Sub || opensListItem(string, index))) {
            result += string.sliced(start, index - start).normalized(QString::NormalizationForm_KC) + c;
            start = index + 1;
        }
    }
    return result + string.sliced(start).normalized(QString::NormalizationForm_KC);
}

QString tidy(const QString& string) {
    const QString source = folded(string);
    QString result;
    result.reserve(source.size());
    QChar previous;
    for (const QChar c : source) {
        if (c.unicode() >= u' ' && c.unicode() < 0x7f) {
            result += c;
        } else if (isLineBreak(c)) {
            if (previous != u'\r' || c != u'\n')
                result += u'\n';
        } else if (c.category() != QChar::Other_Format) {
            result += plainForm(c);
        }
        previous = c;
    }
    while (!result.isEmpty() && (result.back() == kCtrlZ || result.back().isNull() || result.back() == u'\n'))
        result.chop(1);
    return result;
}

bool isFence(QStringView line) {
    const QStringView start = line.trimmed();
    const bool opens = start.startsWith(u"```") || start.startsWith(u"~~~");
    return opens && !start.sliced(3).trimmed().contains(u' ') && !start.contains(u'=') && start.size() < 24;
}

Result<void> check(const Line& line) {
    if (line.text.size() > kMaxLineLength) {
        return failure(
            line.at(kMaxLineLength,
                    Tr::tr("the line is longer than the limit of %1 characters").arg(kMaxLineLength)));
    }
    const auto* control =
        std::ranges::find_if(line.text, [](QChar c) { return c.unicode() < u' ' && c != u'\t'; });
    if (control != line.text.end()) {
        return failure(line.at(control - line.text.begin(),
                               Tr::tr("this is not a text file: it holds the control character %1")
                                   .arg(static_cast<int>(control->unicode()))));
    }
    return {};
}

bool isSeparator(QChar c) {
    return c == u' ' || (!c.isDigit() && QStringView(u"\t,;()[]{}\"'`").contains(c));
}

} // namespace

bool isCircledNumber(QChar c) {
    return (c >= u'①' && c <= u'⑳') || (c >= u'❶' && c <= u'➓');
}

/// Windows' Western code page, in which a lone A0 is a no-break space, is the last resort.
QString decodeBytes(const QByteArray& bytes) {
    if (const auto wide = wideEncodingOf(bytes))
        return QStringDecoder(*wide).decode(bytes);
    QStringDecoder utf8(QStringConverter::Utf8, QStringConverter::Flag::Stateless);
    if (QString string = utf8.decode(bytes); !utf8.hasError())
        return string;
    // Digits between no-break spaces happen to be valid GB18030.
    const bool onlySpaces =
        std::ranges::all_of(bytes, [](uchar byte) { return byte < 0x80 || byte == 0xa0; });
    if (QStringDecoder chinese("GB18030", QStringConverter::Flag::Stateless);
        chinese.isValid() && !onlySpaces) {
        QString string = chinese.decode(bytes);
        if (!chinese.hasError() && !string.contains(QChar::ReplacementCharacter))
            return string;
    }
    QStringDecoder western("windows-1252");
    if (western.isValid())
        return western.decode(bytes);
    // A Qt without ICU knows neither by name, but on Windows it has the system's code page.
    return onlySpaces ? QString::fromLatin1(bytes) : QString::fromLocal8Bit(bytes);
}

Line Line::withoutComment() const {
    QStringView kept = text;
    for (const QStringView mark : {QStringView(u"#"), QStringView(u"//")}) {
        if (const qsizetype start = kept.indexOf(mark); start >= 0)
            kept.truncate(start);
    }
    return {number, kept};
}

std::optional<int> Token::number() const {
    qint64 value = 0;
    for (const QChar c : text) {
        if (c < u'0' || c > u'9')
            return std::nullopt;
        value = qMin<qint64>(value * 10 + (c.unicode() - u'0'), std::numeric_limits<int>::max());
    }
    return text.isEmpty() ? std::nullopt : std::optional(static_cast<int>(value));
}

QString Token::quoted() const {
    constexpr qsizetype kLongest = 24;
    return u'"' + (text.size() > kLongest ? text.first(kLongest).toString() + u'…' : text.toString()) + u'"';
}

std::vector<Token> tokensOf(const Line& line) {
    std::vector<Token> tokens;
    qsizetype start = 0;
    for (qsizetype i = 0; i <= line.text.size(); ++i) {
        if (i < line.text.size() && !isSeparator(line.text[i]))
            continue;
        if (i > start)
            tokens.push_back({line.text.sliced(start, i - start), line.number, static_cast<int>(start) + 1});
        start = i + 1;
    }
    return tokens;
}

Result<Text> Text::fromString(const QString& string) {
    Text text;
    text.whole_ = tidy(string);
    for (const QStringView part : QStringView(text.whole_).tokenize(u'\n')) {
        const Line line{static_cast<int>(text.lines_.size()) + 1, isFence(part) ? part.first(0) : part};
        if (text.lines_.size() == kMaxLines)
            return failure(
                line.at(0, Tr::tr("the input has more than the limit of %1 lines").arg(kMaxLines)));
        if (const auto checked = check(line); !checked)
            return failure(checked.error());
        text.lines_.push_back(line);
    }
    return text;
}

Text Text::ofLines(std::span<const Line> lines) {
    Text text;
    text.whole_ = QStringView(lines.front().text.begin(), lines.back().text.end()).toString();
    for (const Line& line : lines) {
        const qsizetype start = line.text.begin() - lines.front().text.begin();
        text.lines_.push_back({line.number - lines.front().number + 1,
                               QStringView(text.whole_).sliced(start, line.text.size())});
    }
    return text;
}

} // namespace huisu
