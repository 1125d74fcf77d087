#include "core/cryptarithm/kind.h"

#include "core/cryptarithm/detection.h"
#include "core/cryptarithm/examples.h"
#include "core/cryptarithm/json.h"
#include "core/cryptarithm/puzzle.h"
#include "core/cryptarithm/reader.h"
#include "core/cryptarithm/techniques.h"
#include "core/cryptarithm/words.h"

namespace huisu::cryptarithm {

namespace {

Entry entryOf(const FoundSum& found, const Options& options) {
    if (!found.sum)
        return {failure(found.sum.error()), found.line, found.title};
    Result<Sum> sum = withGiven(*found.sum, options.value("given"));
    if (!sum)
        return {failure(sum.error().message, found.line, 1), found.line, found.title};
    return {makePuzzle(std::move(*sum)), found.line, found.title};
}

QString rulesText() {
    return Words::tr(
        R"(Each letter stands for one digit, and different letters for different digits. Find the digits that make the sum right.

- **Equation:** any number of words on both sides, in a base from 2 to 36. A word does not start with 0 unless leading zeros are allowed. `0` to `9` stand for themselves, and `?` is a worm-eaten place that may hold any digit.
- **Contest:** two addends and their total, each of N letters, in base N. The first N capitals stand for the digits 0 to N − 1, and leading zeros are allowed.

Columns are numbered from the right.

**Editing.** Click a place and type. `+` starts a new word, `=` goes on to the total, and Backspace removes an empty word. You can also paste a whole sum, such as `SEND + MORE = MONEY`.

**Playing.** Pick a letter with the mouse or the arrow keys and type its digit, or click a digit in its card. Type 1 and then 2 for twelve. Delete erases.)");
}

class SumKind final : public Kind {
public:
    [[nodiscard]] QString id() const override { return "cryptarithm"; }
    [[nodiscard]] QString title() const override { return Words::tr("Cryptarithm"); }
    [[nodiscard]] QString rules() const override { return rulesText(); }
    [[nodiscard]] std::vector<Technique> techniques() const override { return describeTechniques(); }
    [[nodiscard]] std::vector<CodeLine> pseudoCode() const override { return describeSearch(); }
    [[nodiscard]] std::vector<Example> examples() const override { return makeExamples(); }

    [[nodiscard]] int detectionOrder() const override { return 1; }
    [[nodiscard]] bool recognises(const Text& text) const override { return holdsSums(text); }

    [[nodiscard]] std::vector<OptionSpec> options() const override {
        return {{"base", "N", Words::tr("Cryptarithm: the base of an equation, from 2 to 36 (default 10).")},
                {"leading-zeros", "", Words::tr("Cryptarithm: let the words of an equation start with 0.")},
                {"given", "LIST",
                 Words::tr("Cryptarithm: digits that are known from the start, as in S=9,M=1.")}};
    }

    [[nodiscard]] Result<std::vector<Entry>> read(const Text& text, const Options& options) const override {
        const auto base = numberOption(options, "base", kMinBase, kMaxBase);
        if (!base)
            return failure(base.error());
        std::vector<Entry> entries;
        for (const FoundSum& found :
             readSums(text, {Form::Equation, base->value_or(10), options.contains("leading-zeros")}))
            entries.push_back(entryOf(found, options));
        return entries;
    }

    [[nodiscard]] Result<PuzzlePtr> fromJson(const QJsonObject& json) const override {
        return sumFromJson(json).map(makePuzzle);
    }

    [[nodiscard]] PuzzlePtr cleared(const Puzzle& like) const override {
        Spelling spelling = spellingOf(sumIn(like));
        spelling.words.assign(3, {});
        spelling.leftCount = 2;
        return makePuzzle(sumOf(spelling).value());
    }
};

} // namespace

const Kind& kind() {
    static const SumKind instance;
    return instance;
}

} // namespace huisu::cryptarithm
