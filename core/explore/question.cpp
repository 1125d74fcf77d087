#include "core/explore/question.h"

#include "core/contract/phrases.h"
#include "core/explore/telling.h"
#include "core/language/tr.h"

#include <set>

namespace huisu {

namespace {

/// One place is always the end's, or its being offered would give it away.
constexpr int kMostNodes = Question::kMostOptions - 1;

void offer(Question& question, Question::Option option, bool isRight) {
    if (isRight)
        question.right = question.options.size();
    question.options.push_back(std::move(option));
}

/// The search from a step up to its next choice, or to its end.
class Turn {
public:
    Turn(const Puzzle& puzzle, const Cursor& cursor)
        : puzzle_(puzzle), now_(cursor), path_(cursor.search().path()), ahead_(cursor.clone()) {
        do {
            if (const Step& step = ahead_.step(); step.kind == StepKind::Backtrack)
                takenBack_ << phraseOf(step.choice, step.depth);
            ahead_.advance();
        } while (ahead_.step().kind != StepKind::Try && !ahead_.atEnd());
    }

    [[nodiscard]] Question whichChoice() const {
        Question question = asking(Tr::tr("Which choice does the search try next?"));
        const std::vector<Path> rivals = rivalChoices();
        // What a beginner expects, where the search leaves too little to choose from.
        if (rivals.size() < 2 && !path_.empty())
            offer(question, {Tr::tr("%1, once more").arg(phraseOf(path_)), path_}, false);
        else if (rivals.empty())
            offer(question, {Tr::tr("a first guess")}, false);
        for (const Path& node : rivals)
            offer(question, {phraseOf(node), node}, node == nextNode());
        return withTheEnd(std::move(question));
    }

    [[nodiscard]] Question whereBack() const {
        Question question = asking(Tr::tr(
            "The search can go no deeper here. Which choice, if any, does it replace with a new one?"));
        const int nearest = std::max(0, now_.step().depth - kMostNodes);
        const int first = ahead_.atEnd() ? nearest : std::clamp(chooser() - 1, 0, nearest);
        for (int depth = first; depth < std::min(first + kMostNodes, now_.step().depth); ++depth)
            offer(question, {phraseOf(pathUpTo(depth + 1)), pathUpTo(depth + 1)}, depth == chooser());
        return withTheEnd(std::move(question));
    }

private:
    /// The depth at which the next choice is made, or -1.
    [[nodiscard]] int chooser() const { return ahead_.atEnd() ? -1 : ahead_.step().depth - 1; }
    [[nodiscard]] Path pathUpTo(int depth) const { return {path_.begin(), path_.begin() + depth}; }
    /// With its row, where the same choice could stand in another.
    [[nodiscard]] QString phraseOf(Choice choice, int depth) const {
        const ChoiceWords words = puzzle_.wordsFor(choice, depth);
        const bool namesItsRow = words.subject == puzzle_.wordsFor(choice, depth + 1).subject;
        return namesItsRow ? words.phrase : Tr::tr("%1 (%2)").arg(words.phrase, words.subject);
    }
    [[nodiscard]] QString phraseOf(const Path& node) const {
        return phraseOf(node.back(), static_cast<int>(node.size()));
    }

    [[nodiscard]] Path nextNode() const { return ahead_.atEnd() ? Path() : ahead_.search().path(); }
    /// The first and the last untried choice of the nearest rows, from the top down. The search may skip the
    /// first, so the one that it makes is added.
    [[nodiscard]] std::vector<Path> rivalChoices() const {
        const int nearest = now_.step().depth - (now_.step().kind == StepKind::Backtrack ? 1 : 0);
        std::vector<Path> rivals;
        const auto add = [&](int depth, Choice choice) {
            Path node = pathUpTo(depth);
            node.push_back(choice);
            if (rivals.size() < kMostNodes && std::ranges::count(rivals, node) == 0)
                rivals.insert(std::ranges::upper_bound(rivals, node.size(), {}, &Path::size), node);
        };
        if (!ahead_.atEnd())
            add(chooser(), ahead_.step().choice);
        for (int depth = nearest; depth >= 0; --depth) {
            if (const std::vector<Choice> untried = now_.search().untriedAt(depth); !untried.empty()) {
                add(depth, untried.front());
                add(depth, untried.back());
            }
        }
        return rivals;
    }

    [[nodiscard]] Question asking(const QString& text) const {
        return {.text = text, .explanation = explanation(), .shownBy = ahead_.step().number};
    }

    [[nodiscard]] Question withTheEnd(Question question) const {
        offer(question, {Tr::tr("none: the search ends")}, ahead_.atEnd());
        return question;
    }

    [[nodiscard]] QString explanation() const {
        if (ahead_.atEnd())
            return takenBack_.isEmpty() && ahead_.search().bestSolution()
                       ? Tr::tr("The search has found its solution, and ends.")
                       : Tr::tr("No position on the path has a choice left to try, so the search ends.");
        const QString next = phraseOf(ahead_.step().choice, ahead_.step().depth);
        if (takenBack_.isEmpty())
            return Tr::tr("Nothing has failed, so the search goes one level deeper in the tree. It takes the "
                          "choices there from left to right, and the first is %1.")
                .arg(next);
        if (takenBack_.size() == 1)
            return Tr::tr("The search takes back only %1. The next choice at that level of the tree is %2.")
                .arg(takenBack_.front(), next);
        return Tr::tr("The search takes back %1, and no choice is left at that level of the tree. It goes on "
                      "up to the nearest level that has one: it takes back %2 too, and tries %3.")
            .arg(takenBack_.front(), allOf(takenBack_.sliced(1)), next);
    }

    const Puzzle& puzzle_;
    const Cursor& now_;
    Path path_;
    Cursor ahead_;
    QStringList takenBack_;
};

/// Those of a puzzle's techniques that are on and can end a branch, as its code shows them.
std::vector<TechniqueId> cuttersOf(const Kind& kind, TechniqueSet techniques) {
    std::vector<TechniqueId> cutters;
    for (const CodeLine& line : kind.pseudoCode()) {
        if (line.litBy == StepKind::Cut && line.technique && techniques.has(*line.technique))
            cutters.push_back(*line.technique);
    }
    return cutters;
}

Question whetherCut(const Puzzle& puzzle, TechniqueSet techniques, const Cursor& cursor,
                    const std::function<Path(std::uint64_t)>& pathTo) {
    Cursor ahead = cursor.clone();
    ahead.advance();
    const Step next = ahead.step();
    Question question{.text = Tr::tr("Does the search give up this branch now? If so, why?"),
                      .explanation = Tr::tr("Nothing that the search checks rules this position out, so it "
                                            "goes on, even if it must come back later."),
                      .shownBy = cursor.step().number};
    if (next.kind != StepKind::Try) {
        const Scene scene = tell(puzzle, ahead, pathTo);
        question = {question.text, {}, 0, scene.sentence, scene.evidence, next.number};
    }

    // A node that is open, but whose choices are all skipped, is left at once too.
    const bool isGivenUp = next.kind == StepKind::Cut || next.kind == StepKind::Backtrack;
    const TechniqueId cutter = next.kind == StepKind::Cut ? next.verdict.technique : kByTheRules;
    offer(question, {Tr::tr("no, nothing rules it out")}, !isGivenUp);
    offer(question, {Tr::tr("yes, it is a dead end: nothing can be tried next")},
          isGivenUp && cutter == kByTheRules);
    std::vector<TechniqueId> cutters = cuttersOf(puzzle.kind(), techniques);
    if (cutter != kByTheRules)
        cutters.insert(cutters.begin(), cutter);
    std::set<TechniqueId> offered;
    for (const TechniqueId id : cutters) {
        if (question.options.size() + offered.size() < Question::kMostOptions)
            offered.insert(id);
    }
    for (const TechniqueId id : offered)
        offer(question, {Tr::tr("yes, it is pruned by “%1”").arg(puzzle.kind().techniques()[id].title)},
              cutter == id);
    return question;
}

} // namespace

QString Question::verdictOn(std::optional<std::size_t> given) const {
    if (!given)
        return {};
    return given == right ? Tr::tr("Right!") : Tr::tr("Not quite. You chose: %1.").arg(options[*given].text);
}

QString Question::answer() const {
    return Tr::tr("The answer: %1.").arg(options[right].text);
}

bool canAsk(Ask ask, const Waypoint& place) {
    switch (ask) {
    case Ask::NextChoice: return place.kind != StepKind::End;
    case Ask::Cut: return !place.path.empty() && place.kind < StepKind::Backtrack;
    case Ask::Return: break;
    }
    return !place.path.empty() && place.kind > StepKind::Try && place.kind != StepKind::End;
}

Waypoint whereToAsk(Ask ask, Waypoint place) {
    if (ask == Ask::Cut)
        place.kind = StepKind::Try;
    return place;
}

Question questionAt(const Puzzle& puzzle, TechniqueSet techniques, const Cursor& cursor, Ask ask,
                    const std::function<Path(std::uint64_t)>& pathTo) {
    if (ask == Ask::Cut)
        return whetherCut(puzzle, techniques, cursor, pathTo);
    const Turn turn(puzzle, cursor);
    return ask == Ask::NextChoice ? turn.whichChoice() : turn.whereBack();
}

} // namespace huisu
