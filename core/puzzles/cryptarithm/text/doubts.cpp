#include "core/puzzles/cryptarithm/text/doubts.h"

#include "core/language/tr.h"
#include "core/puzzles/cryptarithm/cryptarithm.h"
#include "core/puzzles/cryptarithm/text/rows.h"

#include <QRegularExpression>

#include <algorithm>
#include <map>

namespace huisu::cryptarithm {

namespace {

/// Latin, Cyrillic and Greek capitals that look alike, one under another.
constexpr std::array kTwins{std::u32string_view(U"ABEHIKMOPTXYCSJNZ"),
                            std::u32string_view(U"АВЕНІКМОРТХУСЅЈ"),
                            std::u32string_view(U"ΑΒΕΗΙΚΜΟΡΤΧΥ   ΝΖ")};
/// Letters that are typed for the mark of a worm-eaten place.
constexpr std::u32string_view kBoxes = U"口☐▢◻◽⬜";

/// Japanese mixes its scripts. Digits and worm-eaten places have none.
QChar::Script scriptOf(char32_t symbol) {
    const QChar::Script script = symbol < U'A' ? QChar::Script_Unknown : QChar::script(symbol);
    return script == QChar::Script_Hiragana || script == QChar::Script_Katakana ? QChar::Script_Han : script;
}

const Sum* equationIn(const Entry& entry) {
    return entry.puzzle && sumIn(**entry.puzzle).form != Form::Contest ? &sumIn(**entry.puzzle) : nullptr;
}

/// The same sum spelled otherwise.
Result<Sum> respelled(const Sum& sum, const Spelling& spelling) {
    return sumOf(spelling).and_then([&](const Sum& other) { return withGiven(other, givenText(sum)); });
}

/// Looks at the symbols of one equation.
class Proofreader {
public:
    Proofreader(Entry& entry, const Text& text)
        : entry_(entry), lines_(std::span(text.lines()).subspan(entry.lines.first - 1, entry.lines.size())) {
        std::map<QChar::Script, int> wordsIn;
        for (const std::u32string& word : spelling_.words) {
            if (word.empty())
                continue;
            symbols_ += word;
            ++wordsIn[scriptOf(word.front())];
            ++wordsIn[scriptOf(word.back())];
        }
        for (const char32_t letter : sum_.letters)
            wordsIn.try_emplace(scriptOf(letter), 0);
        wordsIn[QChar::Script_Unknown] = -1;
        script_ = std::ranges::max_element(wordsIn, {}, [](const auto& item) { return item.second; })->first;
    }

    void run() {
        const bool hasLookAlikes = doubtLookAlikes();
        if (!sum_.isLong()) {
            if (!hasLookAlikes)
                doubtGluedWords();
            doubtListNumber();
            doubtQuestionMark();
            doubtSignAsLetter();
            doubtDashedTitle();
        }
        doubtTurkishCase();
    }

private:
    [[nodiscard]] bool isForeign(char32_t symbol) const {
        return scriptOf(symbol) != QChar::Script_Unknown && scriptOf(symbol) != script_;
    }
    [[nodiscard]] Diagnostic at(const QString& typed, const QString& message) const {
        for (const Line& line : lines_) {
            if (const qsizetype index = line.text.indexOf(typed, 0, Qt::CaseInsensitive); index >= 0)
                return line.at(index, message);
        }
        return lines_.front().at(0, message);
    }
    void offer(const Diagnostic& warning, const QString& name, const Spelling& other) {
        entry_.doubts.push_back(offerOf(warning, name, respelled(sum_, other)));
    }

    /// The symbol that it may have been typed for, or itself.
    [[nodiscard]] char32_t meantBy(char32_t symbol) const {
        const auto ofItsScript = [&](char32_t other) { return scriptOf(other) == scriptOf(symbol); };
        if (kBoxes.find(symbol) != std::u32string::npos &&
            std::ranges::count_if(sum_.letters, ofItsScript) == 1)
            return kWormMark;
        if (symbol == U'0' && std::ranges::count_if(symbols_, ofItsScript) == 1 &&
            script_ == QChar::Script_Latin && sum_.letters.find(U'O') != std::u32string::npos)
            return U'O';
        for (const std::u32string_view typed : kTwins) {
            for (const std::u32string_view meant : kTwins) {
                const std::size_t index = typed.find(symbol);
                if (index < meant.size() && isForeign(symbol) && scriptOf(meant[index]) == script_)
                    return meant[index];
            }
        }
        return symbol;
    }

    bool doubtLookAlikes() {
        Spelling other = spelling_;
        std::optional<std::pair<char32_t, char32_t>> first;
        for (const char32_t symbol :
             sum_.letters + (symbols_.find(U'0') != std::u32string::npos ? U"0" : U"")) {
            const char32_t meant = meantBy(symbol);
            if (meant == symbol)
                continue;
            first = first.value_or(std::pair(symbol, meant));
            for (std::u32string& word : other.words)
                std::ranges::replace(word, symbol, meant);
        }
        if (!first)
            return false;
        const QString typed = QString::fromUcs4(&first->first, 1);
        const QString meant = first->second == kWormMark ? "□" : QString::fromUcs4(&first->second, 1);
        const QString code = QString::number(first->first, 16).toUpper().rightJustified(4, u'0');
        offer(at(typed, Tr::tr("this \"%1\" (U+%2) only looks like \"%3\", and is not read as one; if you "
                               "mean \"%3\", type that")
                            .arg(typed, code, meant)),
              Tr::tr("With %1 in its place").arg(meant), other);
        return true;
    }

    /// Letters of another script before the sum and after it, and nowhere else.
    void doubtGluedWords() {
        const auto isOwn = [&](char32_t symbol) { return !isForeign(symbol); };
        Spelling other = spelling_;
        std::u32string& first = other.words.front();
        std::u32string& last = other.words.back();
        const std::u32string before(first.begin(), std::ranges::find_if(first, isOwn));
        const std::u32string after(std::find_if(last.rbegin(), last.rend(), isOwn).base(), last.end());
        const auto foreign = symbols_.size() - std::ranges::count_if(symbols_, isOwn);
        if (foreign == 0 || foreign != before.size() + after.size() || before == first || after == last)
            return;
        first.erase(0, before.size());
        last.resize(last.size() - after.size());
        const QString glued = QString::fromStdU32String(before.empty() ? after : before);
        offer(at(glued, Tr::tr("\"%1\" is read as part of the sum, in which every letter is a digit; put "
                               "other words on a line of their own")
                            .arg(glued)),
              Tr::tr("Without \"%1\"").arg(shortened(glued, 12)), other);
    }

    void doubtTurkishCase() {
        const auto holds = [&](QChar typed) {
            return std::ranges::any_of(lines_, [&](const Line& line) { return line.text.contains(typed); });
        };
        if (sum_.letters.find_first_of(U"ıİ") != std::u32string::npos &&
            ((holds(u'ı') && holds(u'I')) || (holds(u'İ') && holds(u'i'))))
            entry_.doubts.push_back({at(holds(u'ı') ? "ı" : "İ",
                                        Tr::tr("I is read as the capital of i, and ı and İ as letters of "
                                               "their own; write a Turkish sum all in one case"))});
    }

    void doubtListNumber() {
        const QStringView line = lines_.front().text;
        const QString label = line.first(endOfListNumber(line)).trimmed().toString();
        const QStringView rest = line.sliced(endOfListNumber(line));
        if (label.isEmpty() || label.endsWith(u')') || rest.startsWith(u' ') || rest.contains(u':'))
            return;
        Spelling other = spelling_;
        QString digits = label.normalized(QString::NormalizationForm_KC);
        other.words.front().insert(0, digits.removeIf([](QChar c) { return !c.isDigit(); }).toStdU32String());
        offer(at(label, Tr::tr("\"%1\" is read as the number of the puzzle, not as a digit of its first "
                               "word; put a space after it")
                            .arg(label)),
              Tr::tr("With \"%1\" as a digit").arg(label), other);
    }

    /// As in ABxC = DE, or with what an input method gives for a minus.
    void doubtSignAsLetter() {
        static const QRegularExpression sign(
            R"(^(?|[^\p{Ll}X]*[\p{Lu}\d?□#](x)[\p{Lu}\d?□#][^\p{Ll}X]*|\PL*[\d?□#]([ー一])[\d?□#]\PL*)$)");
        const QString typed = sign.match(lines_.front().withoutComment().text).captured(1);
        const char32_t letter = typed.isEmpty() ? 0 : typed[0].toUpper().unicode();
        const auto word = std::ranges::find_if(spelling_.words, [&](const std::u32string& each) {
            return each.find(letter) != std::u32string::npos;
        });
        if (word == spelling_.words.end())
            return;
        Spelling other = spelling_;
        const auto index = word - spelling_.words.begin();
        other.words[index].resize(word->find(letter));
        other.words.insert(other.words.begin() + index + 1, word->substr(word->find(letter) + 1));
        const Joint joint{letter == U'X' ? Sign::Times : Sign::Minus, 0,
                          std::exchange(other.joints[index].closes, 0)};
        other.joints.insert(other.joints.begin() + index + 1, joint);
        const QString meant = letter == U'X' ? "×" : "-";
        offer(at(typed, Tr::tr("this %1 is read as a letter; if it is a sign, write %2").arg(typed, meant)),
              Tr::tr("With %1 in its place").arg(meant), other);
    }

    /// As in "Easy - TO + GO = OUT", or with the author after the sum.
    void doubtDashedTitle() {
        static const QRegularExpression title(
            R"((?|^\s*(\p{Lu}\p{Ll}+) - \P{Ll}*$|^\P{Ll}* - (\p{Lu}\p{Ll}+)\s*$))");
        const QStringView line = lines_.front().withoutComment().text;
        const QString word = title.match(line).captured(1);
        const bool isFirst = line.trimmed().startsWith(word);
        const std::size_t dash = isFirst ? 1 : spelling_.joints.size() - 1;
        if (word.isEmpty() || spelling_.joints[dash].sign != Sign::Minus)
            return;
        Spelling other = spelling_;
        other.words.erase(isFirst ? other.words.begin() : other.words.end() - 1);
        other.joints.erase(isFirst ? other.joints.begin() : other.joints.end() - 1);
        other.joints.front().sign = Sign::None;
        offer(
            at(word, Tr::tr("\"%1\" is read as part of a difference; put other words on a line of their own")
                         .arg(word)),
            Tr::tr("Without \"%1\"").arg(shortened(word, 12)), other);
    }

    void doubtQuestionMark() {
        const Line last = lines_.back().withoutComment();
        const std::u32string& total = spelling_.words.back();
        const bool hasDigits = std::ranges::any_of(total, [](char32_t symbol) { return symbol <= U'9'; });
        if (sum_.wormCount() != 1 || !last.text.trimmed().endsWith(u'?') || hasDigits || sum_.width() == 1)
            return;
        Spelling other = spelling_;
        other.words.back().pop_back();
        offer(last.at(last.text.lastIndexOf(u'?'),
                      Tr::tr("the last \"?\" is read as one worm-eaten digit; leave out a question mark, or "
                             "write □ for a lost digit")),
              Tr::tr("Without \"%1\"").arg("?"), other);
    }

    Entry& entry_;
    std::span<const Line> lines_;
    const Sum& sum_ = *equationIn(entry_);
    Spelling spelling_ = spellingOf(sum_);
    std::u32string symbols_;
    QChar::Script script_ = QChar::Script_Unknown; ///< the one that most words are written in
};

/// "M = 1" beside a sum is a sum of its own.
void doubtSetting(Entry& setting, Entry& neighbour) {
    const Sum* lone = equationIn(setting);
    const Sum* sum = equationIn(neighbour);
    if (lone == nullptr || sum == nullptr || lone->wordCount() > 2 || sum->wordCount() == 2)
        return;
    const QString given = (*setting.puzzle)->text().remove(u' ').trimmed();
    const Result<Sum> other = withGiven(*sum, givenText(*sum) + u',' + given);
    if (!other)
        return;
    const QString message =
        Tr::tr("%1 is read as a sum of its own, not as a digit that is known (--given %1)");
    neighbour.doubts.push_back(
        offerOf({message.arg(given), setting.lines.first, 1}, Tr::tr("With %1 known").arg(given), other));
}

/// Two lines with the same shapes are at school one puzzle.
void doubtSharedShapes(Entry& first, const Entry& second) {
    const Sum* upper = equationIn(first);
    const Sum* lower = equationIn(second);
    const auto isShared = [&](char32_t letter) {
        return !QChar::isLetter(letter) && lower->letters.find(letter) != std::u32string::npos;
    };
    if (upper == nullptr || lower == nullptr || second.lines.last > first.lines.first + 1 ||
        std::ranges::none_of(upper->letters, isShared))
        return;
    Spelling both = spellingOf(*upper);
    Spelling more = spellingOf(*lower);
    more.joints.front().sign = Sign::And;
    both.words.insert(both.words.end(), more.words.begin(), more.words.end());
    both.joints.insert(both.joints.end(), more.joints.begin(), more.joints.end());
    first.doubts.push_back(offerOf(
        {Tr::tr(
             "these equations are solved apart; join them with && if their shapes stand for the same digits"),
         second.lines.first, 1},
        Tr::tr("As one puzzle"), respelled(*upper, both)));
    first.doubts.back().otherLines = {first.lines.first, second.lines.last};
}

/// The base that a line speaks of, and where.
std::optional<std::pair<int, qsizetype>> baseNamedIn(const Line& line) {
    static const std::map<QString, int> names{{"binary", 2}, {"octal", 8}, {"hexadecimal", 16},
                                              {"二", 2},     {"八", 8},    {"十六", 16}};
    static const QRegularExpression base(
        R"((?|\b(?:base|radix)[-\s:=]*(\d+)\b(?!\s*[+=])|(\d+|二|八|十六)\s*进制|(?<![+=] |[+=])\b(binary|octal|hexadecimal)\b(?!\s*[+=])))",
        QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = base.match(line.text);
    if (!match.hasMatch())
        return std::nullopt;
    const QString name = match.captured(1).toLower();
    return std::pair(names.contains(name) ? names.at(name) : name.toInt(), match.capturedStart());
}

/// A base that the text names concerns the sum on that line or the next one, or else the last.
void doubtBases(const std::vector<Entry*>& equations, const Text& text) {
    auto next = equations.begin();
    for (const Line& line : text.lines()) {
        while (next + 1 != equations.end() && (*next)->lines.last < line.number)
            ++next;
        const Sum& sum = *equationIn(**next);
        const auto named = baseNamedIn(line);
        if (!named || named->first == sum.base || named->first < kMinBase || named->first > kMaxBase)
            continue;
        Spelling other = spellingOf(sum);
        other.base = named->first;
        const QString message = Tr::tr(
            "the text speaks of base %1, but sums are read in base %2 unless the base is set (--base %1)");
        (*next)->doubts.push_back(offerOf(line.at(named->second, message.arg(other.base).arg(sum.base)),
                                          Tr::tr("In base %1").arg(other.base), respelled(sum, other)));
    }
}

} // namespace

void addDoubts(std::vector<Entry>& entries, const Text& text) {
    std::vector<Entry*> equations;
    for (std::size_t index = 0; index < entries.size(); ++index) {
        if (equationIn(entries[index]) == nullptr)
            continue;
        equations.push_back(&entries[index]);
        Proofreader(entries[index], text).run();
        if (index > 0) {
            doubtSetting(entries[index], entries[index - 1]);
            doubtSetting(entries[index - 1], entries[index]);
            doubtSharedShapes(entries[index - 1], entries[index]);
        }
    }
    if (!equations.empty())
        doubtBases(equations, text);
}

Doubt offerOf(const Diagnostic& warning, const QString& name, const Result<Sum>& other) {
    return {warning, name, other && flawsOf(*other).empty() ? makePuzzle(*other) : nullptr};
}

} // namespace huisu::cryptarithm
