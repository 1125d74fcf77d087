#include "core/puzzles/mayan/story/replay.h"

#include "core/language/tr.h"
#include "core/puzzles/mayan/story/picture.h"
#include "core/puzzles/mayan/text/writer.h"

namespace huisu::mayan {

namespace {

/// A move of a solution, with the board that it is made on.
struct Turn {
    Level level;
    Move move;
    int made = 0;
};

std::vector<Turn> turnsOf(Level level, const std::vector<Move>& moves) {
    level.moves = static_cast<int>(moves.size());
    std::vector<Turn> turns;
    for (const Move& move : moves) {
        turns.push_back({level, move, static_cast<int>(turns.size())});
        level.board = afterMove(level.size, level.board, move);
    }
    return turns;
}

} // namespace

Scene taskScene(const Level& level) {
    const Cells faults = runsOf(level) | level.board.scarce();
    const QString task = level.fewest
                             ? Tr::tr("Clear the board in the fewest moves, at most %1.").arg(level.moves)
                             : Tr::tr("Clear the board in exactly %n move(s).", nullptr, level.moves);
    return stillScene(level, 0, task, faults, Tone::Warning);
}

std::vector<Problem> problemsOf(const Level& level) {
    if (level.board.isEmpty())
        return {
            {Tr::tr(
                 "The board has no blocks yet. Pick a colour and click the board, from the bottom row up."),
             true}};
    std::vector<Problem> found;
    if (const Cells runs = runsOf(level); runs != 0) {
        const int cell = firstOf(runs);
        found.push_back({Tr::tr("There is a run at %1 from the start; it stays until the first move is made.")
                             .arg(placeText(level.size.columnOf(cell), level.size.rowOf(cell)))});
    }
    for (const Colour colour : scarceColours(level.board)) {
        found.push_back({Tr::tr("The %1 has only %n block(s), and it takes three to vanish.", nullptr,
                                countOf(level.board.cellsOf(colour)))
                             .arg(colourName(colour))});
    }
    return found;
}

std::vector<Scene> replayOf(const Level& level, const std::vector<Move>& moves) {
    std::vector<Scene> scenes;
    for (const Turn& turn : turnsOf(level, moves)) {
        Scene scene = moveScene(turn.level, turn.move, turn.made);
        const Phase arrow = arrowScene(turn.level, turn.move, turn.made, {}).phases.front();
        scene.phases.insert(scene.phases.begin(), {"arrow", arrow.picture, 1.2});
        scenes.push_back(std::move(scene));
    }
    return scenes;
}

std::vector<Scene> storyboardOf(const Level& level, const std::vector<Move>& moves) {
    std::vector<Scene> scenes;
    for (const Turn& turn : turnsOf(level, moves)) {
        const QString caption = Tr::tr("Move %1: %2").arg(turn.made + 1).arg(moveLabel(turn.move));
        scenes.push_back(arrowScene(turn.level, turn.move, turn.made, caption));
    }
    const Level cleared{.size = level.size, .moves = static_cast<int>(scenes.size())};
    scenes.push_back(stillScene(cleared, cleared.moves, Tr::tr("The board is empty."), 0, Tone::Solved));
    return scenes;
}

QString readableText(const Level& level, const std::vector<Move>& moves) {
    QString text;
    for (const Turn& turn : turnsOf(level, moves)) {
        text += QStringLiteral("%1  [%2]\n%3\n")
                    .arg(moveSentence(turn.level, turn.move, turn.made), moveText(turn.move),
                         drawnInText(turn.level, turn.move));
    }
    return text + Tr::tr("The board is empty.") + u'\n';
}

} // namespace huisu::mayan
