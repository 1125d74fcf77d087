#include "core/puzzles/cryptarithm/cryptarithm.h"

#include "core/contract/phrases.h"
#include "core/contract/search.h"
#include "core/language/tr.h"
#include "core/puzzles/cryptarithm/examiner/examiner.h"
#include "core/puzzles/cryptarithm/examples.h"
#include "core/puzzles/cryptarithm/rules/faults.h"
#include "core/puzzles/cryptarithm/story/formula/story.h"
#include "core/puzzles/cryptarithm/story/game.h"
#include "core/puzzles/cryptarithm/story/replay.h"
#include "core/puzzles/cryptarithm/story/story.h"
#include "core/puzzles/cryptarithm/text/json.h"
#include "core/puzzles/cryptarithm/text/reader.h"
#include "core/puzzles/cryptarithm/text/spelling.h"
#include "core/puzzles/cryptarithm/text/writer.h"
#include "core/search/slicer.h"

namespace huisu::cryptarithm {

namespace {

bool hasSign(const Sum& sum, Sign sign) {
    return std::ranges::count(sum.joints, sign, &Joint::sign) > 0;
}

QString arithmeticInBrief(const Sum& sum) {
    if (sum.isPlain())
        return Tr::tr("In base %1, the digits are 0 to %2, and a column carries 1 for every %1.")
            .arg(sum.base)
            .arg(sum.base - 1);
    if (sum.form == Form::Multiplication)
        return Tr::tr("Each row is the top number times one digit of the multiplier. Only a 0 gets no row.");
    if (sum.form == Form::Division)
        return Tr::tr("Each digit of the quotient times the divisor is written below and subtracted. Only a "
                      "0 gets no row.");
    return joined(sum.leftCount > 2 ? Tr::tr("Brackets come first, then × and ÷.") : QString(),
                  hasSign(sum, Sign::Over) ? Tr::tr("A division leaves no remainder.") : QString());
}

QString zerosInBrief(const Sum& sum) {
    if (sum.isPlain())
        return sum.leadingZeros ? Tr::tr("A word may start with 0.") : Tr::tr("No word starts with 0.");
    return sum.leadingZeros ? Tr::tr("A number may start with 0.") : Tr::tr("No number starts with 0.");
}

/// The rule that its writer most likely had otherwise in mind.
QString likelyMisreading(const Sum& sum) {
    if (sum.letterCount() == 1 && sum.wormCount() == 0 &&
        (sum.letters[0] == U'X' || !QChar::isLetter(sum.letters[0])))
        return Tr::tr("Every %1 is one and the same digit. Write ? for lost digits that may differ.")
            .arg(letterText(sum, 0));
    if (sum.form == Form::Multiplication)
        return Tr::tr(
            "Check the copy, box by box. Rows are not filled up with zeros, and a digit 0 has no row.");
    if (sum.form == Form::Division)
        return Tr::tr("Check the copy, box by box. Each row ends under its digit of the quotient, and a "
                      "digit 0 has no rows.");
    if (hasSign(sum, Sign::Over))
        return Tr::tr(
            "A division is read as leaving no remainder. For one that does, write a long division.");
    return hasSign(sum, Sign::Times) && sum.letters.empty()
               ? Tr::tr("A * is read as a product, and each ? as one digit.")
               : QString();
}

class SumPuzzle final : public Puzzle {
public:
    explicit SumPuzzle(Sum sum) : sum_(std::make_shared<const Sum>(std::move(sum))) {}

    [[nodiscard]] const Sum& sum() const { return *sum_; }
    [[nodiscard]] const Kind& kind() const override { return cryptarithm::kind(); }

    [[nodiscard]] std::vector<Problem> problems() const override {
        if (const std::vector<Flaw> flaws = flawsOf(*sum_); !flaws.empty())
            return {{Tr::tr("The puzzle is not finished: %1.").arg(flaws.front().message), true}};
        if (sum_->letterCount() > sum_->base)
            return {{Tr::tr("There are %1 letters, but base %2 has too few digits for them.")
                         .arg(sum_->letterCount())
                         .arg(sum_->base)}};
        if (wordWithBannedZero(*sum_, startingFilling(*sum_)))
            return {{Tr::tr("A word starts with 0, and leading zeros are not allowed.")}};
        return {};
    }

    [[nodiscard]] QString otherRulesHint() const override { return likelyMisreading(*sum_); }

    [[nodiscard]] bool canUse(TechniqueId id) const override {
        return sum_->isPlain() || (id != kSingles && id != kSpread && id != kCombineColumns);
    }

    [[nodiscard]] QString text() const override { return sumText(*sum_); }
    [[nodiscard]] Options options() const override {
        Options options;
        if (sum_->form != Form::Contest && sum_->base != 10)
            options["base"] = QString::number(sum_->base);
        if (sum_->form != Form::Contest && sum_->leadingZeros)
            options["leading-zeros"] = "";
        if (const QString given = givenText(*sum_); !given.isEmpty())
            options["given"] = given;
        return options;
    }
    [[nodiscard]] QJsonObject toJson() const override { return sumToJson(*sum_); }
    [[nodiscard]] int formatVersion() const override { return formatVersionOf(*sum_); }

    [[nodiscard]] Scene scene() const override {
        Position position = positionOf(*sum_, startingFilling(*sum_));
        // A draft's columns are not whole yet, so they tell nothing of the carries.
        if (!flawsOf(*sum_).empty())
            position = {position.filling, position.candidates,
                        std::vector(position.carries.size(), Range{0, 1})};
        return stillOf(sum_, position, {}, taskSentence(*sum_));
    }

    [[nodiscard]] QString rulesInBrief() const override {
        return joined(joined(arithmeticInBrief(*sum_), zerosInBrief(*sum_)),
                      sum_->wormCount() > 0 ? Tr::tr("A box with a ? is a lost digit, and may be any.")
                                            : QString());
    }

    [[nodiscard]] Outcome solve(const Settings& settings, const Limits& limits) const override {
        // Preparing the bound can take as long as the search itself, so it is part of the time.
        const Stopwatch watch;
        Outcome outcome = sum_->isPlain() ? solveModel(Model(*sum_, settings), limits)
                                          : solveModel(formula::Model(*sum_, settings), limits);
        outcome.seconds = watch.seconds();
        return outcome;
    }
    [[nodiscard]] std::unique_ptr<Search> search(const Settings& settings) const override {
        if (!sum_->isPlain())
            return std::make_unique<ModelSearch<formula::Model>>(
                std::make_shared<const formula::Model>(*sum_, settings), formula::narrator(sum_));
        return std::make_unique<ModelSearch<Model>>(std::make_shared<const Model>(*sum_, settings),
                                                    narrator(sum_));
    }
    [[nodiscard]] QString label(Choice choice) const override {
        return labelOf(*sum_, Assignment::of(choice));
    }
    [[nodiscard]] ChoiceWords wordsFor(Choice choice, int /*depth*/) const override {
        return (sum_->isPlain() ? wordsOf : formula::wordsOf)(*sum_, Assignment::of(choice));
    }

    [[nodiscard]] QString contestAnswer(const Solution& solution) const override {
        return answerText(*sum_, filling(solution));
    }
    [[nodiscard]] QString readableAnswer(const Solution& solution) const override {
        return readableText(*sum_, filling(solution));
    }
    [[nodiscard]] QJsonObject jsonAnswer(const Solution& solution) const override {
        return answerToJson(*sum_, filling(solution));
    }
    [[nodiscard]] std::vector<Scene> replay(const Solution& solution) const override {
        return replayOf(sum_, filling(solution));
    }
    [[nodiscard]] std::vector<Scene> storyboard(const Solution& solution) const override {
        return storyboardOf(sum_, filling(solution));
    }

    [[nodiscard]] GamePtr play() const override {
        return isSearchable() ? std::make_shared<const SumGame>(sum_) : nullptr;
    }

private:
    [[nodiscard]] Filling filling(const Solution& solution) const {
        return fillingOf(*sum_, solution.values);
    }

    SumPtr sum_;
};

QString rulesText() {
    return Tr::tr(
        R"(Each letter stands for one digit, and different letters for different digits. Find the digits that make the calculation right.

- **Equation:** words joined by + − × ÷ and brackets, in a base from 2 to 36. A division leaves no remainder, and `&` joins equations that share their letters. A word does not start with 0 unless leading zeros are allowed. `0` to `9` stand for themselves, and `?` is a worm-eaten place that may hold any digit.
- **Long multiplication and long division:** written out as at school, with the same letters and places. A digit 0 of the multiplier or the quotient has no rows.
- **Contest:** two addends and their total, each of N letters, in base N. The first N capitals stand for the digits 0 to N − 1, and leading zeros are allowed.

Columns are numbered from the right.

**Editing.** Choose the form, click a place and type. A sign starts a new word, `=` goes on to the result, and Backspace removes an empty word. You can also paste a whole sum, such as `SEND + MORE = MONEY`.

**Playing.** Pick a letter with the mouse or the arrow keys and type its digit, or click a digit in its card. Type 1 and then 2 for twelve. Delete erases.)");
}

class SumKind final : public Kind {
public:
    [[nodiscard]] QString id() const override { return "cryptarithm"; }
    [[nodiscard]] QString title() const override { return Tr::tr("Cryptarithm"); }
    [[nodiscard]] QString rules() const override { return rulesText(); }
    [[nodiscard]] std::vector<DescribedTechnique> techniques() const override { return describeTechniques(); }
    [[nodiscard]] std::vector<CodeLine> pseudoCode() const override { return describeSearch(); }
    [[nodiscard]] std::vector<Example> examples() const override { return makeExamples(); }

    [[nodiscard]] int precedence() const override { return 1; }

    [[nodiscard]] std::vector<OptionSpec> options() const override {
        return {
            {"base", "N", Tr::tr("Cryptarithm: the base of an equation, from 2 to 36 (default 10).")},
            {"leading-zeros", "", Tr::tr("Cryptarithm: let the words of an equation start with 0.")},
            {"given", "LIST", Tr::tr("Cryptarithm: digits that are known from the start, as in S=9,M=1.")}};
    }

    [[nodiscard]] Result<std::vector<Entry>> read(const Text& text, const Options& options) const override {
        return readSums(text, options);
    }

    [[nodiscard]] Result<PuzzlePtr> fromJson(const QJsonObject& json) const override {
        return sumFromJson(json).map(makePuzzle);
    }

    [[nodiscard]] PuzzlePtr cleared(const Puzzle& like) const override {
        Spelling spelling = spellingOf(sumIn(like));
        spelling.joints = sumIn(like).isLong() ? jointsOfLongForm(spelling.form, 0) : jointsOfSum(2, 3);
        spelling.words.assign(spelling.joints.size(), {});
        return makePuzzle(sumOf(spelling).value());
    }

    [[nodiscard]] const judge::Examiner& examiner() const override { return cryptarithm::examiner(); }
};

} // namespace

PuzzlePtr makePuzzle(Sum sum) {
    return std::make_shared<const SumPuzzle>(std::move(sum));
}

const Sum& sumIn(const Puzzle& puzzle) {
    return dynamic_cast<const SumPuzzle&>(puzzle).sum();
}

const Kind& kind() {
    static const SumKind instance;
    return instance;
}

} // namespace huisu::cryptarithm
