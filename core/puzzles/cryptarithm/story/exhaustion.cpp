#include "core/puzzles/cryptarithm/story/story.h"

#include "core/contract/phrases.h"
#include "core/language/tr.h"
#include "core/puzzles/cryptarithm/story/arithmetic.h"
#include "core/puzzles/cryptarithm/text/spelling.h"

#include <numeric>

namespace huisu::cryptarithm {

namespace {

/// Walks down a subtree that has failed, without the search.
class Descent {
public:
    Descent(const Sum& sum, const Machine<Model>& machine)
        : sum_(sum), machine_(machine), state_(machine.state()), path_(machine.path()) {}

    [[nodiscard]] const State& state() const { return state_; }
    [[nodiscard]] Position position() const { return positionOf(sum_, machine_.model(), state_, path_); }
    [[nodiscard]] std::vector<Choice> choices() const {
        return hasFailed() ? std::vector<Choice>() : machine_.choicesOf(state_);
    }
    [[nodiscard]] bool hasFailed() const { return state_.failure.kind != Failure::Kind::None; }

    [[nodiscard]] std::vector<Choice> survivors() const {
        std::vector<Choice> all = choices();
        std::erase_if(all, [this](Choice choice) {
            return machine_.glimpse(state_, choice).verdict.kind == Verdict::Cut;
        });
        return all;
    }

    void enter(Choice choice) {
        state_ = machine_.glimpse(state_, choice).state;
        path_.push_back(choice);
    }

    /// What became of a choice: its own failure, or the first on its furthest way.
    [[nodiscard]] QString fateOf(Choice choice) const {
        Descent below = *this;
        below.enter(choice);
        const bool failsAtOnce = below.hasFailed();
        while (!below.hasFailed()) {
            const std::vector<Choice> open = below.survivors();
            below.enter(open.empty() ? below.choices().at(0) : open.front());
        }
        const QString failure =
            explainFailure(sum_, machine_.model(), below.state_, below.position()).sentence;
        return failsAtOnce ? failure
                           : Tr::tr("every way on has failed. Here is how one ended: %1").arg(failure);
    }

    /// Of a choice that fails at once.
    [[nodiscard]] Finding failureOf(Choice choice) const {
        Descent below = *this;
        below.enter(choice);
        return explainFailure(sum_, machine_.model(), below.state_, below.position());
    }

private:
    const Sum& sum_;
    const Machine<Model>& machine_;
    State state_;
    Path path_;
};

std::vector<Fate> fatesOf(const Descent& node, const std::vector<Choice>& choices) {
    constexpr std::size_t kMostFates = 3;
    const bool inDetail = choices.size() <= kMostFates || node.survivors().empty();
    std::vector<Fate> fates;
    fates.reserve(choices.size());
    for (const Choice choice : choices)
        fates.push_back({Assignment::of(choice),
                         inDetail ? node.fateOf(choice) : Tr::tr("It failed further down: see the tree.")});
    return fates;
}

/// "C = 1", or the bare value of anything else, which the sentence above it names.
QString briefly(const Sum& sum, Assignment choice) {
    return choice.unknown.kind == Unknown::Kind::Letter ? wordsOf(sum, choice).phrase
                                                        : signedText(choice.value);
}

} // namespace

QStringList fateLines(const Sum& sum, const std::vector<Fate>& fates) {
    QStringList sentences;
    QList<QStringList> values;
    for (const auto& [choice, sentence] : fates) {
        if (const qsizetype known = sentences.indexOf(sentence); known >= 0) {
            values[known] << signedText(choice.value);
        } else {
            sentences << sentence;
            values.emplace_back(briefly(sum, choice));
        }
    }
    QStringList lines;
    for (qsizetype index = 0; index < sentences.size(); ++index)
        lines << Tr::tr("With %1: %2").arg(anyOf(values[index]), sentences[index]);
    return lines;
}

QString exampleLine(const Sum& sum, Assignment choice, const Finding& failure) {
    return Tr::tr("With %1, for example: %2")
        .arg(briefly(sum, choice),
             std::accumulate(failure.evidence.begin(), failure.evidence.end(), QString(), joined));
}

Conclusion explainExhaustion(const Sum& sum, const Machine<Model>& machine) {
    Descent node(sum, machine);
    QStringList forced;
    SmallSet forcedLetters;
    for (std::vector<Choice> open = node.survivors(); open.size() == 1; open = node.survivors()) {
        const Assignment only = Assignment::of(open.front());
        QString phrase = wordsOf(sum, only).phrase;
        if (only.unknown.kind == Unknown::Kind::Letter) {
            forcedLetters |= SmallSet::of(only.unknown.index);
            if (const SmallSet columns =
                    examineLetter(sum, node.position(), only.unknown.index).finding.marks.columns;
                !columns.isEmpty())
                phrase = Tr::tr("%1 (by column %2)").arg(phrase).arg(columns.lowest() + 1);
        }
        forced << phrase;
        node.enter(open.front());
    }

    Conclusion found{node.position(),
                     {},
                     forced.isEmpty() ? QString() : Tr::tr("That leaves only %1.").arg(allOf(forced))};
    found.position.deducedLetters |= forcedLetters;
    std::vector<Choice> unexplained = node.choices();
    if (const auto [kind, index] = node.state().next.unknown; kind == Unknown::Kind::Letter) {
        const LetterCase letter = examineLetter(sum, found.position, index);
        found.finding = letter.finding;
        found.finding.sentence =
            Tr::tr("Then every digit that is left for %1 has been tried, and has failed.")
                .arg(letterText(sum, index));
        found.finding.emptied = SmallSet::of(index);
        std::erase_if(unexplained,
                      [&](Choice choice) { return !letter.possible.contains(Assignment::of(choice).value); });
    } else {
        found.finding = {
            Tr::tr("Then every carry into column %1 has been tried, and has failed.").arg(index + 1),
            {},
            {.carries = SmallSet::of(index)}};
    }
    found.finding.marks.tone = Marks::Tone::Fault;
    // A search that does not check as it goes may have failed for a reason that is already in plain view.
    for (int column = 0; column < sum.width(); ++column) {
        if (const Arithmetic known(sum, found.position, column);
            known.isFull() && known.carryOut().isEmpty()) {
            found.finding.evidence =
                QStringList(Tr::tr("None could help, since column %1 is already wrong.").arg(column + 1))
                << known.comparison();
            found.finding.marks.columns = SmallSet::of(column);
            return found;
        }
    }
    const bool isBare = found.finding.evidence.isEmpty();
    found.finding.evidence << fateLines(sum, fatesOf(node, unexplained));
    // Where all fail at once in the same words, one of them is worked out.
    if (isBare && found.finding.evidence.size() == 1 && node.survivors().empty() && !unexplained.empty()) {
        for (const Choice choice : unexplained)
            found.finding.marks.columns |= node.failureOf(choice).marks.columns;
        const Choice first = unexplained.front();
        found.finding.evidence << exampleLine(sum, Assignment::of(first), node.failureOf(first));
    }
    return found;
}

} // namespace huisu::cryptarithm
