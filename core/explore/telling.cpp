#include "core/explore/telling.h"

#include "core/contract/phrases.h"
#include "core/language/tr.h"

namespace huisu {

namespace {

QString tryNext(const Puzzle& puzzle, const std::vector<Choice>& untried, int depth) {
    const QString phrase = puzzle.wordsFor(untried.front(), depth).phrase;
    return untried.size() == 1
               ? Tr::tr("Try %1.").arg(phrase)
               : Tr::tr("Try %1, the first of %2 choices that are left.").arg(phrase).arg(untried.size());
}

/// Where the search turns once it has left the cursor's node.
QString afterLeaving(const Puzzle& puzzle, const Cursor& cursor) {
    const int depth = cursor.step().depth;
    if (const std::vector<Choice> untried = cursor.search().untriedAt(depth - 1); !untried.empty())
        return tryNext(puzzle, untried, depth);
    if (depth == 1)
        return Tr::tr("No other choice is left, so the search ends.");
    return Tr::tr("No other choice is left here, so go back one more level.");
}

QString whatComesNext(const Puzzle& puzzle, const Cursor& cursor) {
    const Step& step = cursor.step();
    if (step.kind == StepKind::End)
        return {};
    if (step.kind == StepKind::Backtrack)
        return joined(Tr::tr("Take back %1.").arg(puzzle.wordsFor(step.choice, step.depth).phrase),
                      afterLeaving(puzzle, cursor));

    const std::unique_ptr<Search> ahead = cursor.search().clone();
    switch (ahead->advance().kind) {
    case StepKind::Try: return tryNext(puzzle, cursor.search().untriedAt(step.depth), step.depth + 1);
    case StepKind::Backtrack: return joined(Tr::tr("Take it back."), afterLeaving(puzzle, cursor));
    case StepKind::End:
        return ahead->bestSolution() ? Tr::tr("The search ends.")
                                     : Tr::tr("So this puzzle has no solution, and the search ends.");
    default: return Tr::tr("Check whether this can still work.");
    }
}

} // namespace

Scene tell(const Puzzle& puzzle, const Cursor& cursor, std::function<Path(std::uint64_t)> pathTo) {
    Hindsight past = cursor.hindsight();
    past.pathTo = std::move(pathTo);
    Scene scene = cursor.search().scene(past);
    scene.undoing = cursor.step().kind == StepKind::Backtrack;
    if (scene.next.isEmpty())
        scene.next = whatComesNext(puzzle, cursor);
    return scene;
}

QString Saving::sentence(const QString& technique) const {
    if (nodes == 0)
        return Tr::tr("The technique “%1” found this.").arg(technique);
    return (nodes < kCap ? Tr::tr("Without “%1”, the search would try %2 more position(s) here.", nullptr,
                                  static_cast<int>(nodes))
                         : Tr::tr("Without “%1”, the search would try over %2 more positions here."))
        .arg(technique, fullCount(nodes));
}

bool showsPruning(const Step& step) {
    return (step.kind == StepKind::Cut || step.kind == StepKind::Backtrack) &&
           step.verdict.kind == Verdict::Cut && step.verdict.technique != kByTheRules;
}

} // namespace huisu
