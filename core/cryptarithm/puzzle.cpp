#include "core/cryptarithm/puzzle.h"

#include "core/cryptarithm/game.h"
#include "core/cryptarithm/json.h"
#include "core/cryptarithm/kind.h"
#include "core/cryptarithm/narrator.h"
#include "core/cryptarithm/replay.h"
#include "core/cryptarithm/spelling.h"
#include "core/cryptarithm/words.h"
#include "core/cryptarithm/writer.h"
#include "core/puzzle/model_search.h"
#include "core/search/slicer.h"
#include "core/search/solve.h"

namespace huisu::cryptarithm {

namespace {

class SumPuzzle final : public Puzzle {
public:
    explicit SumPuzzle(Sum sum) : sum_(std::make_shared<const Sum>(std::move(sum))) {}

    [[nodiscard]] const Sum& sum() const { return *sum_; }
    [[nodiscard]] const Kind& kind() const override { return cryptarithm::kind(); }

    [[nodiscard]] std::vector<Problem> problems() const override {
        if (const std::vector<Flaw> flaws = flawsOf(*sum_); !flaws.empty())
            return {{Words::tr("The sum is not finished: %1.").arg(flaws.front().message), true}};
        if (sum_->letterCount() > sum_->base)
            return {{Words::tr("There are %1 letters, but base %2 has too few digits for them.")
                         .arg(sum_->letterCount())
                         .arg(sum_->base)}};
        if (Columns(*sum_).hasBannedZero)
            return {{Words::tr("A word starts with 0, and leading zeros are not allowed.")}};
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

    [[nodiscard]] Outcome solve(const Settings& settings, const Limits& limits) const override {
        // Preparing the bound can take as long as the search itself, so it is part of the time.
        const Stopwatch watch;
        Outcome outcome = solveModel(Model(*sum_, settings), limits);
        outcome.seconds = watch.seconds();
        return outcome;
    }
    [[nodiscard]] std::unique_ptr<Search> search(const Settings& settings) const override {
        return std::make_unique<ModelSearch<Model>>(
            std::make_shared<const Model>(*sum_, settings),
            [sum = sum_](const Machine<Model>& machine) { return narrate(sum, machine); });
    }
    [[nodiscard]] QString label(Choice choice) const override {
        return labelOf(*sum_, Assignment::of(choice));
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

} // namespace huisu::cryptarithm
