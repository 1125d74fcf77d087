#include "core/puzzles/cryptarithm/text/json.h"

#include "core/io/json.h"
#include "core/language/tr.h"
#include "core/puzzles/cryptarithm/text/spelling.h"
#include "core/puzzles/cryptarithm/text/writer.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace huisu::cryptarithm {

namespace {

constexpr std::array kFormNames{"contest", "equation", "multiplication", "division"};

bool appendWord(const QJsonValue& item, Spelling& spelling) {
    spelling.words.push_back(item.toString().toStdU32String());
    return item.isString() && std::ranges::all_of(spelling.words.back(), [](char32_t symbol) {
               return symbolFor(symbol) == symbol;
           });
}

/// False unless the value is a list of one word or more.
bool appendWords(const QJsonValue& value, Spelling& spelling) {
    const QJsonArray list = value.toArray();
    return !list.isEmpty() && std::all_of(list.begin(), list.end(),
                                          [&](const QJsonValue& item) { return appendWord(item, spelling); });
}

/// The marks between the words, and at both ends: for (A + B) * C = D they are "(", "+", ")*", "=" and "".
QJsonArray marksOf(const std::vector<Joint>& joints) {
    QJsonArray marks;
    QString closing;
    for (const Joint& joint : joints)
        marks.append(std::exchange(closing, marksAfter(joint)) + marksBefore(joint).remove(u' '));
    return marks << closing;
}

/// Nothing unless they join the words to whole equations.
std::optional<std::vector<Joint>> jointsOf(const QJsonArray& marks, qsizetype words) {
    static const QRegularExpression equations("^ [-+*/]*=[-+*/]*(&[-+*/]*=[-+*/]*)*$");
    std::vector<Joint> joints;
    QString signs;
    for (qsizetype index = 0; index < words; ++index) {
        const QString before = marks.at(index).toString().remove(u')');
        signs += index == 0 || before.isEmpty() ? u' ' : before.front();
        joints.push_back({static_cast<Sign>(signs.back().toLatin1()), static_cast<int>(before.count(u'(')),
                          static_cast<int>(marks.at(index + 1).toString().count(u')'))});
    }
    return signs.contains(equations) && marksOf(joints) == marks ? std::optional(joints) : std::nullopt;
}

/// Returns the key that is wrong, or null.
const char* readWordsAndJoints(const QJsonObject& json, Spelling& spelling) {
    if (spelling.form == Form::Contest || (spelling.form == Form::Equation && !json.contains("words"))) {
        if (!appendWords(json["left"], spelling))
            return "left";
        const auto leftCount = static_cast<int>(spelling.words.size());
        if (!appendWords(json["right"], spelling))
            return "right";
        spelling.joints = jointsOfSum(leftCount, static_cast<int>(spelling.words.size()));
        return nullptr;
    }
    if (!appendWords(json["words"], spelling) || spelling.words.size() < 2)
        return "words";
    if (spelling.form == Form::Equation) {
        const auto joints = jointsOf(json["marks"].toArray(), std::ssize(spelling.words));
        spelling.joints = joints.value_or(spelling.joints);
        return joints ? nullptr : "marks";
    }
    const std::u32string& digits = spelling.words[spelling.form == Form::Division ? kQuotient : kMultiplier];
    spelling.joints = jointsOfLongForm(spelling.form, static_cast<int>(digits.size()));
    return spelling.joints.size() == spelling.words.size() ? nullptr : "words";
}

} // namespace

QJsonObject sumToJson(const Sum& sum) {
    const QStringList words = writtenWords(sum);
    QJsonObject json{{"form", kFormNames[static_cast<std::size_t>(sum.form)]},
                     {"base", sum.base},
                     {"leadingZeros", sum.leadingZeros}};
    if (sum.isPlain()) {
        json["left"] = QJsonArray::fromStringList(words.first(sum.leftCount));
        json["right"] = QJsonArray::fromStringList(words.sliced(sum.leftCount));
    } else {
        json["words"] = QJsonArray::fromStringList(words);
        if (!sum.isLong())
            json["marks"] = marksOf(sum.joints);
    }
    if (const QString given = givenText(sum); !given.isEmpty())
        json["given"] = given;
    return json;
}

Result<Sum> sumFromJson(const QJsonObject& json) {
    const auto badKey = [](const char* key) {
        return failure(Tr::tr("the sum's \"%1\" is missing or wrong").arg(key));
    };
    using enum JsonType;
    const auto typed = checkTypes(json, {{"form", Text},
                                         {"base", Integer},
                                         {"leadingZeros", Flag},
                                         {"left", List},
                                         {"right", List},
                                         {"words", List},
                                         {"marks", List},
                                         {"given", Text}});
    if (!typed)
        return failure(typed.error());
    const auto* form = std::ranges::find(kFormNames, json["form"].toString());
    if (form == kFormNames.end())
        return badKey("form");
    Spelling spelling{static_cast<Form>(form - kFormNames.begin()), json["base"].toInt(),
                      json["leadingZeros"].toBool()};
    if (spelling.form != Form::Contest && (spelling.base < kMinBase || spelling.base > kMaxBase))
        return badKey("base");
    if (const char* key = readWordsAndJoints(json, spelling))
        return badKey(key);
    return sumOf(spelling).and_then(
        [&](Sum sum) { return withGiven(std::move(sum), json["given"].toString()); });
}

int formatVersionOf(const Sum& sum) {
    const auto isOld = [](char32_t letter) {
        return QChar::isLetter(letter) && QChar::toUpper(letter) == letter;
    };
    return sum.isPlain() && std::ranges::all_of(sum.letters, isOld) ? 1 : 2;
}

QJsonObject answerToJson(const Sum& sum, const Filling& filling) {
    QJsonObject digits;
    for (int letter = 0; letter < sum.letterCount(); ++letter)
        digits[letterText(sum, letter)] = filling.letters[letter];
    return {{"digits", digits}, {"filled", filledText(sum, filling)}};
}

} // namespace huisu::cryptarithm
