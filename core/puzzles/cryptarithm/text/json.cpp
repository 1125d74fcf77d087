#include "core/puzzles/cryptarithm/text/json.h"

#include "core/io/json.h"
#include "core/language/tr.h"
#include "core/puzzles/cryptarithm/text/spelling.h"
#include "core/puzzles/cryptarithm/text/writer.h"

#include <QJsonArray>

namespace huisu::cryptarithm {

namespace {

/// False unless the value is a list of one word or more.
bool appendWords(const QJsonValue& side, std::vector<std::u32string>& words) {
    const QJsonArray list = side.toArray();
    for (const auto& item : list) {
        words.push_back(item.toString().toStdU32String());
        if (!item.isString() ||
            !std::ranges::all_of(words.back(), [](char32_t symbol) { return symbolFor(symbol) == symbol; }))
            return false;
    }
    return !list.isEmpty();
}

} // namespace

QJsonObject sumToJson(const Sum& sum) {
    QJsonArray left;
    QJsonArray right;
    for (const std::u32string& word : spellingOf(sum).words)
        (left.size() < std::ssize(sum.left) ? left : right).append(QString::fromStdU32String(word));
    QJsonObject json{{"form", sum.form == Form::Contest ? "contest" : "equation"},
                     {"base", sum.base},
                     {"leadingZeros", sum.leadingZeros},
                     {"left", left},
                     {"right", right}};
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
                                         {"given", Text}});
    if (!typed)
        return failure(typed.error());
    const QString form = json["form"].toString();
    if (form != "contest" && form != "equation")
        return badKey("form");
    Spelling spelling{form == "contest" ? Form::Contest : Form::Equation, json["base"].toInt(),
                      json["leadingZeros"].toBool()};
    if (spelling.form == Form::Equation && (spelling.base < kMinBase || spelling.base > kMaxBase))
        return badKey("base");
    if (!appendWords(json["left"], spelling.words))
        return badKey("left");
    spelling.leftCount = static_cast<int>(spelling.words.size());
    if (!appendWords(json["right"], spelling.words))
        return badKey("right");
    return sumOf(spelling).and_then(
        [&](Sum sum) { return withGiven(std::move(sum), json["given"].toString()); });
}

QJsonObject answerToJson(const Sum& sum, const Filling& filling) {
    QJsonObject digits;
    for (int letter = 0; letter < sum.letterCount(); ++letter)
        digits[letterText(sum, letter)] = filling.letters[letter];
    return {{"digits", digits}, {"filled", filledText(sum, filling)}};
}

} // namespace huisu::cryptarithm
