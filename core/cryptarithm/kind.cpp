#include "core/cryptarithm/kind.h"

#include "core/cryptarithm/detection.h"
#include "core/cryptarithm/json.h"
#include "core/cryptarithm/lessons.h"
#include "core/cryptarithm/puzzle.h"
#include "core/cryptarithm/reader.h"
#include "core/cryptarithm/words.h"

namespace huisu::cryptarithm {

namespace {

Entry entryOf(const FoundSum& found, const Options& options) {
    if (!found.sum)
        return {failure(found.sum.error()), found.line, found.title};
    Result<Sum> sum = withGiven(*found.sum, options.value("given"));
    if (!sum)
        return {failure(sum.error().message, found.line, 1), found.line, found.title};
    Entry entry{makePuzzle(std::move(*sum)), found.line, found.title};
    for (const Problem& problem : (*entry.puzzle)->problems())
        entry.warnings.push_back({problem.message, found.line, 1});
    return entry;
}

class SumKind final : public Kind {
public:
    [[nodiscard]] QString id() const override { return "cryptarithm"; }
    [[nodiscard]] QString title() const override { return Words::tr("Cryptarithm"); }
    [[nodiscard]] QString rules() const override { return rulesText(); }
    [[nodiscard]] std::vector<Technique> techniques() const override { return allTechniques(); }
    [[nodiscard]] std::vector<CodeLine> pseudoCode() const override { return searchInPseudoCode(); }
    [[nodiscard]] std::vector<Example> examples() const override { return allExamples(); }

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
