#include "core/puzzles/mayan/story/story.h"

#include "core/language/tr.h"
#include "core/puzzles/mayan/text/writer.h"

namespace huisu::mayan {

namespace {

Position positionAt(const Machine<Model>& machine, int depth) {
    Level level = machine.model().level();
    const int made = level.fewest ? std::max(0, depth - 1) : depth;
    level.board = machine.model().boardOf(machine.stateAt(depth));
    level.moves = made + machine.stateAt(depth).movesLeft;
    return {level, made};
}

Scene tryScene(const Machine<Model>& machine) {
    const Choice choice = machine.step().choice;
    if (const std::optional<int> length = lengthOf(choice)) {
        return positionAt(machine, machine.depth())
            .still(Tr::tr("Look for a solution of exactly %n move(s).", nullptr, *length));
    }
    const Position parent = positionAt(machine, machine.depth() - 1);
    return moveScene(parent.level, moveOf(choice), parent.made);
}

Scene backtrackScene(const Machine<Model>& machine) {
    const Choice choice = machine.step().choice;
    if (const std::optional<int> length = lengthOf(choice))
        return tryScene(machine).undone(Tr::tr("Every line of %n move(s) has been tried.", nullptr, *length));
    QString sentence = Tr::tr("Backtrack: take back move %1.");
    if (machine.step().verdict.kind == Verdict::Open) {
        const Model::Choices& choices = machine.state().choices;
        sentence =
            (choices.right | choices.left | choices.up) == 0
                ? Tr::tr("Backtrack: the techniques rule out every move after move %1, so take it back.")
                : Tr::tr("Backtrack: everything after move %1 has been tried, so take it back.");
    }
    return tryScene(machine).undone(sentence.arg(positionAt(machine, machine.depth()).made));
}

Scene endScene(const Machine<Model>& machine) {
    const Position position = positionAt(machine, machine.depth());
    if (!machine.bestSolution()) {
        return position.still(position.level.fewest
                                  ? Tr::tr("Impossible: no line of at most %n move(s) clears the board.",
                                           nullptr, position.level.moves)
                                  : Tr::tr("Impossible: no line of exactly %n move(s) clears the board.",
                                           nullptr, position.level.moves),
                              0, Tone::Cut);
    }
    QStringList moves;
    for (const Move& move : movesOf(machine.bestSolution()->values))
        moves << moveText(move);
    const QString sentence = machine.model().goal() == Goal::All
                                 ? Tr::tr("All solutions are counted. The first is %1.")
                                 : Tr::tr("Solved: the answer is %1.");
    return position.still(sentence.arg(moves.join(" / ")), 0, Tone::Solved);
}

} // namespace

Scene narrate(const Machine<Model>& machine) {
    const Position position = positionAt(machine, machine.depth());
    switch (machine.step().kind) {
    case StepKind::Start:
        return position.still(Tr::tr(
            "The search tries moves in answer order: from the left, from the bottom, right before left."));
    case StepKind::Try: return tryScene(machine);
    case StepKind::Cut: return cutScene(position, machine.step().verdict.technique);
    case StepKind::Solution:
        return position.still(
            Tr::tr("A solution: the board is empty after exactly %n move(s).", nullptr, position.made), 0,
            Tone::Solved);
    case StepKind::Backtrack: return backtrackScene(machine);
    case StepKind::End: break;
    }
    return endScene(machine);
}

QString labelOf(Choice choice) {
    if (const std::optional<int> length = lengthOf(choice))
        return QStringLiteral("n = %1").arg(*length);
    const Move move = moveOf(choice);
    const QChar sideways = move.direction == Direction::Right ? u'→' : u'←';
    return QStringLiteral("%1,%2%3").arg(move.x).arg(move.y).arg(move.direction == Direction::Up ? u'↑'
                                                                                                 : sideways);
}

} // namespace huisu::mayan
