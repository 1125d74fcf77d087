#include "core/puzzles/cryptarithm/cryptarithm.h"

#include "core/contract/phrases.h"
#include "core/contract/search.h"
#include "core/language/tr.h"
#include "core/puzzles/cryptarithm/examiner/examiner.h"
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

class SumPuzzle final : public Puzzle {
public:
    explicit SumPuzzle(Sum sum) : sum_(std::make_shared<const Sum>(std::move(sum))) {}

    [[nodiscard]] const Sum& sum() const { return *sum_; }
    [[nodiscard]] const Kind& kind() const override { return cryptarithm::kind(); }

    [[nodiscard]] std::vector<Problem> problems() const override {
        if (const std::vector<Flaw> flaws = flawsOf(*sum_); !flaws.empty())
            return {{Tr::tr("The sum is not finished: %1.").arg(flaws.front().message), true}};
        if (sum_->letterCount() > sum_->base)
            return {{Tr::tr("There are %1 letters, but base %2 has too few digits for them.")
                         .arg(sum_->letterCount())
                         .arg(sum_->base)}};
        if (Columns(*sum_).hasBannedZero)
            return {{Tr::tr("A word starts with 0, and leading zeros are not allowed.")}};
        return {};
    }

    [[nodiscard]] QString text() const override { return sumText(*sum_); }
    [[nodiscard]] Options options() const override {
        Options options;
        if (sum_->form == Form::Equation && sum_->base != 10)
            options["base"] = QString::number(sum_->base);
        if (sum_->form == Form::Equation && sum_->leadingZeros)
            options["leading-zeros"] = "";
        if (const QString given = givenText(*sum_); !given.isEmpty())
            options["given"] = given;
        return options;
    }
    [[nodiscard]] QJsonObject toJson() const override { return sumToJson(*sum_); }
    [[nodiscard]] Scene scene() const override {
        Position position = positionOf(*sum_, startingFilling(*sum_));
        // A draft's columns are not whole yet, so they tell nothing of the carries.
        if (!flawsOf(*sum_).empty())
            position = {position.filling, position.candidates,
                        std::vector(position.carries.size(), Range{0, 1})};
        return stillOf(sum_, position, {}, taskSentence(*sum_));
    }

    [[nodiscard]] QString rulesInBrief() const override {
        const QString base =
            Tr::tr("In base %1, the digits are 0 to %2, and a column carries 1 for every %1.")
                .arg(sum_->base)
                .arg(sum_->base - 1);
        const QString zeros =
            sum_->leadingZeros ? Tr::tr("A word may start with 0.") : Tr::tr("No word starts with 0.");
        return joined(joined(base, zeros), sum_->wormCount() > 0
                                               ? Tr::tr("A box with a ? is a lost digit, and may be any.")
                                               : QString());
    }

    [[nodiscard]] Outcome solve(const Settings& settings, const Limits& limits) const override {
        // Preparing the bound can take as long as the search itself, so it is part of the time.
        const Stopwatch watch;
        Outcome outcome = solveModel(Model(*sum_, settings), limits);
        outcome.seconds = watch.seconds();
        return outcome;
    }
    [[nodiscard]] std::unique_ptr<Search> search(const Settings& settings) const override {
        return std::make_unique<ModelSearch<Model>>(std::make_shared<const Model>(*sum_, settings),
                                                    narrator(sum_));
    }
    [[nodiscard]] QString label(Choice choice) const override {
        return labelOf(*sum_, Assignment::of(choice));
    }
    [[nodiscard]] ChoiceWords wordsFor(Choice choice, int /*depth*/) const override {
        return wordsOf(*sum_, Assignment::of(choice));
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

} // namespace

PuzzlePtr makePuzzle(Sum sum) {
    return std::make_shared<const SumPuzzle>(std::move(sum));
}

const Sum& sumIn(const Puzzle& puzzle) {
    return dynamic_cast<const SumPuzzle&>(puzzle).sum();
}

namespace {

PuzzlePtr written(const QString& text) {
    return readSums(Text::fromString(text).value(), {})->front().puzzle.value();
}

std::vector<Example> makeExamples() {
    return {
        {Tr::tr("The contest's sample"),
         Tr::tr("Five letters in base 5: try a digit, check the column, take it back."),
         written("5 ABCED BDACE EBBAA")},
        {Tr::tr("Send more money"),
         Tr::tr("The classic. Watch how late the textbook search learns that M must be 1."),
         written("SEND + MORE = MONEY")},
        {Tr::tr("Deduce before you guess"),
         Tr::tr("The columns alone give several digits away, and few guesses are left."),
         written("BASE + BALL = GAMES"), Strategy::Fast},
        {Tr::tr("Seven answers"), Tr::tr("A sum with several solutions: count them and page through them."),
         written("TWO + TWO = FOUR")},
        {Tr::tr("Worm-eaten"), Tr::tr("Lost digits come back column by column, each with its carry."),
         written("4?8A + ?9?6 = 77A9")},
        {Tr::tr("No solution"), Tr::tr("To prove a sum impossible, the search must see every branch fail."),
         written("AB + BA = ABC")},
        {Tr::tr("Chinese characters"), Tr::tr("Any script will do: each character is one digit."),
         written("学 + 数学 + 爱数学 + 喜爱数学 = 1992")},
        {Tr::tr("Words on both sides"), Tr::tr("The letters with the greatest place value decide the most."),
         written("VIOLIN + VIOLIN + VIOLA = TRIO + SONATA"), Strategy::Fast},
        {Tr::tr("Twenty-six letters"),
         Tr::tr("Very hard for the textbook search; choosing the carries first makes it short."),
         written("26 RIFNDRFSJQCKNZBYERBVQYSWQJ JQITGXFQBJKZAVLTABXZRMXHER IBXGNRNPFSETYNHIOZBJUOSNGL"),
         Strategy::Fast},
    };
}

QString rulesText() {
    return Tr::tr(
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
        spelling.words.assign(3, {});
        spelling.leftCount = 2;
        return makePuzzle(sumOf(spelling).value());
    }

    [[nodiscard]] const judge::Examiner& examiner() const override { return cryptarithm::examiner(); }
};

} // namespace

const Kind& kind() {
    static const SumKind instance;
    return instance;
}

} // namespace huisu::cryptarithm
