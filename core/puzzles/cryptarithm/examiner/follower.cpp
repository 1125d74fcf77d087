#include "core/contract/following.h"
#include "core/language/tr.h"
#include "core/puzzles/cryptarithm/examiner/examiner.h"
#include "core/puzzles/cryptarithm/rules/faults.h"
#include "core/puzzles/cryptarithm/story/arithmetic.h"
#include "core/puzzles/cryptarithm/story/story.h"
#include "core/puzzles/cryptarithm/text/spelling.h"

namespace huisu::cryptarithm {

namespace {

static_assert(kNoDigit == judge::kNoValue);

class DigitFollower final : public judge::FillingFollower {
public:
    explicit DigitFollower(const judge::Case& test)
        : FillingFollower(test), sum_(std::make_shared<Sum>(sumIn(*test.puzzle))) {}

    /// A letter without a digit holds -1, or else 0 with the digits one higher.
    [[nodiscard]] std::vector<judge::Encoding> encodings() const override {
        const judge::Values digits =
            test().solution ? judge::Values(test().solution->values.begin(), test().solution->values.end())
                            : start();
        std::vector<judge::Encoding> all;
        for (const int zero : {0, 1}) {
            all.push_back(judge::tableEncoding(digits, sum_->base, 0, zero, zero + sum_->base - 1));
            all.back().showsSolution = true;
        }
        return all;
    }
    [[nodiscard]] QString namingAdvice() const override {
        return Tr::tr("Add the line “// huisu: digit[y]” at the top of your search function, with your own "
                      "expression for the digit of letter y (A is 0), or -1 where it has none.");
    }
    [[nodiscard]] judge::Values start() const override {
        judge::Values open(sum_->base, judge::kNoValue);
        return open;
    }

    [[nodiscard]] Choice choiceOf(int cell, int value) const override {
        return Assignment{{Unknown::Kind::Letter, cell}, value}.code();
    }
    [[nodiscard]] Verdict verdictOf(const judge::Values& values) const override {
        return std::ranges::count(values, kNoDigit) == 0 && !faultIn(values) ? Verdict::solved()
                                                                             : Verdict::open();
    }
    [[nodiscard]] bool fits(const judge::Values& values, int cell) const override {
        return std::ranges::count(values, values[cell]) == 1;
    }
    /// A right program may check its digits as late as it likes.
    [[nodiscard]] std::optional<judge::Departure> breachAt(const judge::Record& /*record*/,
                                                           int /*node*/) const override {
        return std::nullopt;
    }

    [[nodiscard]] std::optional<judge::Departure>
    wronglyAccepted(const judge::Record& record, const std::vector<int>& output) const override {
        int accepted = record.size() - 1;
        // A program that exits at a full position has taken that one, in whatever order it prints it.
        const bool endsThere = record[accepted].verdict.kind == Verdict::Solved ||
                               (record[accepted].exit == judge::Record::Exit::Never &&
                                record[accepted].depth == sum_->base && std::ssize(output) == sum_->base);
        while (!endsThere && accepted > 0 && !std::ranges::equal(record.valuesAt(accepted), output))
            --accepted;
        for (const int node : record.pathTo(accepted)) {
            const judge::Values values = record.valuesAt(node);
            if (const std::optional<Finding> fault = faultIn(values)) {
                Scene scene = stillOf(sum_, positionIn(values), fault->marks, fault->sentence);
                scene.evidence = fault->evidence;
                return judge::Departure{fault->marks.columns.isEmpty() ? "shared-digit" : "column", node,
                                        scene};
            }
        }
        return std::nullopt;
    }

    [[nodiscard]] Scene sceneOf(const judge::Record& record, int node, StepKind kind) const override {
        const Position here = positionIn(record.valuesAt(node));
        const auto picture = pictureOf(sum_, here, here);
        if (node > 0)
            picture->choice = {kind == StepKind::Backtrack ? Marks::Tone::Undo : Marks::Tone::Focus,
                               {},
                               SmallSet::of(cellOf(record, node))};
        if (node > 0 && kind == StepKind::Try)
            picture->before = positionIn(record.valuesAt(record[node].parent));
        if (record[node].verdict.kind == Verdict::Solved)
            picture->marks.tone = Marks::Tone::Success;
        return {{}, {{"write", picture}}};
    }
    [[nodiscard]] Scene missedScene(const judge::Record& record, int node, Choice missed) const override {
        Scene scene = faultScene(record.valuesAt(node), Assignment::of(missed).unknown.index);
        QStringList digits;
        for (int letter = 0; letter < sum_->base; ++letter)
            digits << letterText(*sum_, letter) + " = " + QString::number(test().solution->values[letter]);
        scene.evidence << Tr::tr("The answer is %1.").arg(digits.join(", "));
        return scene;
    }
    [[nodiscard]] Scene faultScene(const judge::Values& values, int cell) const override {
        return stillOf(sum_, positionIn(values), {Marks::Tone::Fault, {}, SmallSet::of(cell)}, {});
    }

    [[nodiscard]] std::vector<TechniqueId> prunings() const override {
        return {kColumnCheck, kLastLetter, kColumnBounds};
    }
    [[nodiscard]] bool wouldCut(TechniqueId technique, const judge::Spot& spot) const override {
        return !sharedDigitIn(fillingIn(spot.values)) && cutsRest(technique, spot);
    }
    [[nodiscard]] PuzzlePtr restOf(const judge::Spot& spot) const override {
        Sum rest = *sum_;
        rest.setGiven(fillingIn(spot.values).letters);
        return makePuzzle(rest);
    }

private:
    static Filling fillingIn(const judge::Values& values) { return {{values.begin(), values.end()}}; }
    [[nodiscard]] Position positionIn(const judge::Values& values) const {
        return positionOf(*sum_, fillingIn(values));
    }

    [[nodiscard]] std::optional<Finding> faultIn(const judge::Values& values) const {
        if (const std::optional<SharedDigit> shared = sharedDigitIn(fillingIn(values)))
            return Finding{
                Tr::tr("%1 and %2 both have the digit %3, and yet your program prints an answer from here.")
                    .arg(letterText(*sum_, shared->first), letterText(*sum_, shared->second))
                    .arg(shared->digit),
                {},
                {Marks::Tone::Fault, {}, shared->letters()}};
        const Position position = positionIn(values);
        const SmallSet wrong = wrongColumnsIn(*sum_, position);
        if (wrong.isEmpty())
            return std::nullopt;
        const int column = wrong.lowest();
        return Finding{Tr::tr("Column %1 does not add up, and yet your program prints an answer from here.")
                           .arg(column + 1),
                       Arithmetic(*sum_, position, column).comparison(),
                       {Marks::Tone::Fault, SmallSet::of(column)}};
    }

    SumPtr sum_;
};

} // namespace

/// Each has one solution. They differ enough that a wrong program is likely to solve one.
std::vector<PuzzlePtr> sampleSums() {
    return {makePuzzle(contestSum("FFAFCA", "ABABDF", "CEEECC")),
            makePuzzle(contestSum("EGBCCFG", "AADFEFD", "EGCDFCA")),
            makePuzzle(contestSum("AACCCE", "AFFBFB", "DEFFCD")),
            makePuzzle(contestSum("ACDEA", "CBBDC", "ADBCA"))};
}

std::unique_ptr<judge::Follower> followerOf(const judge::Case& test) {
    const Sum& sum = sumIn(*test.puzzle);
    return sum.form == Form::Contest && sum.given.empty() ? std::make_unique<DigitFollower>(test) : nullptr;
}

} // namespace huisu::cryptarithm
