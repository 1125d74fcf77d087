#include "core/mayan/narrator.h"

#include "core/mayan/column_survey.h"
#include "core/mayan/scenes.h"
#include "core/mayan/words.h"

namespace huisu::mayan {

namespace {

/// A node of the search, as the scenes take it.
struct Position {
    Level level;
    int made = 0;

    [[nodiscard]] int movesLeft() const { return level.moves - made; }
    [[nodiscard]] Scene still(QString sentence, Cells marked = 0, Tone tone = Tone::Accent) const {
        return stillScene(level, made, std::move(sentence), marked, tone);
    }
};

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
            .still(Words::tr("Look for a solution of exactly %n move(s).", nullptr, *length));
    }
    const Position parent = positionAt(machine, machine.depth() - 1);
    return moveScene(parent.level, moveOf(choice), parent.made);
}

Scene backtrackScene(const Machine<Model>& machine) {
    const Choice choice = machine.step().choice;
    if (const std::optional<int> length = lengthOf(choice))
        return tryScene(machine).undone(
            Words::tr("Every line of %n move(s) has been tried.", nullptr, *length));
    QString sentence = Words::tr("Backtrack: take back move %1.");
    if (machine.step().verdict.kind == Verdict::Open) {
        const Model::Choices& choices = machine.state().choices;
        sentence =
            (choices.right | choices.left | choices.up) == 0
                ? Words::tr("Backtrack: the techniques rule out every move after move %1, so take it back.")
                : Words::tr("Backtrack: everything after move %1 has been tried, so take it back.");
    }
    return tryScene(machine).undone(sentence.arg(positionAt(machine, machine.depth()).made));
}

Scene deadEndScene(const Position& position) {
    const Cells blocks = position.level.board.occupied();
    if (blocks == 0) {
        return position.still(Words::tr("Dead end: the board is empty with %n move(s) still to make.",
                                        nullptr, position.movesLeft()),
                              0, Tone::Cut);
    }
    return position.still(
        Words::tr("Dead end: the moves are used up, with %n block(s) left.", nullptr, countOf(blocks)),
        blocks, Tone::Cut);
}

Scene fewLeftScene(const Position& position) {
    const Colour colour = scarceColours(position.level.board).front();
    const Cells blocks = position.level.board.cellsOf(colour);
    return position.still(Words::tr("Cut: colour %1 has %n block(s) left, so it can never be cleared.",
                                    nullptr, countOf(blocks))
                              .arg(colour),
                          blocks, Tone::Cut);
}

/// A cut by the column bound or by shared moves.
Scene columnScene(const Position& position, TechniqueId technique) {
    const Geometry geometry(position.level.size);
    const Board& board = position.level.board;
    const ColumnSurvey<kMaxColour> survey(Prospects::ofThisThread(geometry.size()), SpreadCounter(geometry),
                                          board);
    const int left = position.movesLeft();
    BoardPicture picture = pictureOf(position.level, position.made);
    picture.tone = Tone::Cut;
    QStringList colours;
    for (Colour colour = 1; colour <= kMaxColour; ++colour) {
        if (survey.distance(colour) > left) {
            picture.marked = board.cellsOf(colour);
            picture.countsMarked = true;
            return sceneOf(picture,
                           Words::tr("Cut: colour %1 needs at least %2 sideways moves to reach columns "
                                     "where it can vanish, with %n move(s) left.",
                                     nullptr, left)
                               .arg(colour)
                               .arg(survey.distance(colour)));
        }
        if (survey.distance(colour) > 0) {
            picture.marked |= board.cellsOf(colour);
            colours << QString::number(colour);
        }
    }
    const QString sentence =
        technique == ColumnBound
            ? Words::tr("Cut: colours %1 need at least %2 sideways steps in all, and a move makes only two, "
                        "with %n move(s) left.",
                        nullptr, left)
            : Words::tr("Cut: colours %1 need %2 sideways steps, and too few of them can share a move, with "
                        "%n move(s) left.",
                        nullptr, left);
    return sceneOf(picture, sentence.arg(colours.join(Words::tr(", "))).arg(survey.totalDistance()));
}

Scene cutScene(const Machine<Model>& machine) {
    const Position position = positionAt(machine, machine.depth());
    switch (const TechniqueId technique = machine.step().verdict.technique) {
    case FewLeft: return fewLeftScene(position);
    case ColumnBound:
    case SharedMoves: return columnScene(position, technique);
    case FailedPositions:
        return position.still(Words::tr("Cut: this board has failed before with %n move(s) left.", nullptr,
                                        position.movesLeft()),
                              position.level.board.occupied(), Tone::Cut);
    default: return deadEndScene(position);
    }
}

Scene endScene(const Machine<Model>& machine) {
    const Position position = positionAt(machine, machine.depth());
    if (!machine.bestSolution()) {
        return position.still(position.level.fewest
                                  ? Words::tr("Impossible: no line of at most %n move(s) clears the board.",
                                              nullptr, position.level.moves)
                                  : Words::tr("Impossible: no line of exactly %n move(s) clears the board.",
                                              nullptr, position.level.moves),
                              0, Tone::Cut);
    }
    QStringList moves;
    for (const Move& move : movesOf(machine.bestSolution()->values))
        moves << moveText(move);
    const QString sentence = machine.model().goal() == Goal::All
                                 ? Words::tr("All solutions are counted. The first is %1.")
                                 : Words::tr("Solved: the answer is %1.");
    return position.still(sentence.arg(moves.join(" / ")), 0, Tone::Solved);
}

} // namespace

Scene narrate(const Machine<Model>& machine) {
    const Position position = positionAt(machine, machine.depth());
    switch (machine.step().kind) {
    case StepKind::Start:
        return position.still(Words::tr(
            "The search tries moves in answer order: from the left, from the bottom, right before left."));
    case StepKind::Try: return tryScene(machine);
    case StepKind::Cut: return cutScene(machine);
    case StepKind::Solution:
        return position.still(
            Words::tr("A solution: the board is empty after exactly %n move(s).", nullptr, position.made), 0,
            Tone::Solved);
    case StepKind::Backtrack: return backtrackScene(machine);
    case StepKind::End: break;
    }
    return endScene(machine);
}

} // namespace huisu::mayan
