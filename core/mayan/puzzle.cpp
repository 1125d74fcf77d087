#include "core/mayan/puzzle.h"

#include "core/mayan/game.h"
#include "core/mayan/json.h"
#include "core/mayan/kind.h"
#include "core/mayan/narrator.h"
#include "core/mayan/physics.h"
#include "core/mayan/scenes.h"
#include "core/mayan/words.h"
#include "core/puzzle/model_search.h"
#include "core/search/solve.h"

#include <QJsonArray>

namespace huisu::mayan {

namespace {

/// A move of a solution, with the board that it is made on.
struct Turn {
    Level level;
    Move move;
    int made = 0;
};

std::vector<Turn> turnsOf(Level level, const Solution& solution) {
    const std::vector<Move> moves = movesOf(solution.values);
    level.moves = static_cast<int>(moves.size());
    std::vector<Turn> turns;
    for (const Move& move : moves) {
        turns.push_back({level, move, static_cast<int>(turns.size())});
        level.board = afterMove(level.size, level.board, move);
    }
    return turns;
}

/// The rows that hold blocks, with axes, and the block to be dragged in brackets.
QString drawnInText(const Level& level, Move move) {
    QString text;
    for (int y = level.size.height - 1; y >= 0; --y) {
        if ((level.board.occupied() & Geometry(level.size).bottomRow << y) == 0)
            continue;
        QString row = QStringLiteral("  %1 |").arg(y);
        for (int x = 0; x < level.size.width; ++x) {
            const Colour colour = level.board.at(level.size.cell(x, y));
            const QString block = colour != 0 ? QString::number(colour) : QStringLiteral(".");
            row += (x == move.x && y == move.y ? u'[' + block + u']' : block + u' ').rightJustified(4);
        }
        row.chop(row.endsWith(u' ') ? 1 : 0);
        text += row + u'\n';
    }
    text += "    +" + QString(4 * level.size.width, u'-') + "\n    ";
    for (int x = 0; x < level.size.width; ++x)
        text += QStringLiteral("%1").arg(x, 4);
    return text + u'\n';
}

} // namespace

PuzzlePtr makePuzzle(const Level& level) {
    return std::make_shared<MayanPuzzle>(level);
}

const Level& levelOf(const Puzzle& puzzle) {
    return dynamic_cast<const MayanPuzzle&>(puzzle).level();
}

const Kind& MayanPuzzle::kind() const {
    return mayan::kind();
}

std::vector<Problem> MayanPuzzle::problems() const {
    if (level_.board.isEmpty())
        return {{Words::tr("The board has no blocks yet."), true}};
    std::vector<Problem> found;
    if (const Cells runs = runsOf(Geometry(level_.size), level_.board); runs != 0) {
        const int cell = firstOf(runs);
        found.push_back(
            {Words::tr("There is a run at %1 from the start; it stays until the first move is made.")
                 .arg(placeText(level_.size.columnOf(cell), level_.size.rowOf(cell)))});
    }
    for (const Colour colour : scarceColours(level_.board)) {
        found.push_back({Words::tr("Colour %1 has only %n block(s), so it can never be cleared.", nullptr,
                                   countOf(level_.board.cellsOf(colour)))
                             .arg(colour)});
    }
    return found;
}

QString MayanPuzzle::text() const {
    QString text = QString::number(level_.moves) + u'\n';
    for (const std::vector<Colour>& column : columnsOf(level_.size, level_.board)) {
        for (const Colour colour : column)
            text += QString::number(colour) + u' ';
        text += "0\n";
    }
    return text;
}

Options MayanPuzzle::options() const {
    Options options;
    if (level_.size != Size{})
        options["size"] = sizeText(level_.size);
    if (level_.vertical)
        options["vertical"] = {};
    if (level_.fewest)
        options["fewest"] = {};
    return options;
}

QJsonObject MayanPuzzle::toJson() const {
    return jsonOf(level_);
}

Scene MayanPuzzle::scene() const {
    const Cells faults = runsOf(Geometry(level_.size), level_.board) | level_.board.scarce();
    const QString task = level_.fewest
                             ? Words::tr("Clear the board in the fewest moves, at most %1.").arg(level_.moves)
                             : Words::tr("Clear the board in exactly %n move(s).", nullptr, level_.moves);
    return stillScene(level_, 0, task, faults, Tone::Warning);
}

Outcome MayanPuzzle::solve(const Settings& settings, const Limits& limits) const {
    return solveModel(Model(level_, settings), limits);
}

std::unique_ptr<Search> MayanPuzzle::search(const Settings& settings) const {
    return std::make_unique<ModelSearch<Model>>(std::make_shared<const Model>(level_, settings), narrate);
}

QString MayanPuzzle::label(Choice choice) const {
    if (const std::optional<int> length = lengthOf(choice))
        return QStringLiteral("n = %1").arg(*length);
    const Move move = moveOf(choice);
    const QChar sideways = move.direction == Direction::Right ? u'→' : u'←';
    return QStringLiteral("%1,%2%3").arg(move.x).arg(move.y).arg(move.direction == Direction::Up ? u'↑'
                                                                                                 : sideways);
}

QString MayanPuzzle::contestAnswer(const Solution& solution) const {
    QString text;
    for (const Move& move : movesOf(solution.values))
        text += moveText(move) + u'\n';
    return text;
}

QString MayanPuzzle::readableAnswer(const Solution& solution) const {
    QString text;
    for (const Turn& turn : turnsOf(level_, solution)) {
        text += QStringLiteral("%1  [%2]\n%3\n")
                    .arg(moveSentence(turn.level, turn.move, turn.made), moveText(turn.move),
                         drawnInText(turn.level, turn.move));
    }
    return text + Words::tr("The board is empty.") + u'\n';
}

QJsonObject MayanPuzzle::jsonAnswer(const Solution& solution) const {
    QJsonArray moves;
    for (const Move& move : movesOf(solution.values))
        moves.append(QJsonArray{move.x, move.y, static_cast<int>(move.direction)});
    return {{"moves", moves}};
}

std::vector<Scene> MayanPuzzle::replay(const Solution& solution) const {
    std::vector<Scene> scenes;
    for (const Turn& turn : turnsOf(level_, solution)) {
        Scene scene = moveScene(turn.level, turn.move, turn.made);
        const Phase arrow = arrowScene(turn.level, turn.move, turn.made, {}).phases.front();
        scene.phases.insert(scene.phases.begin(), {"arrow", arrow.picture, 1.2});
        scenes.push_back(std::move(scene));
    }
    return scenes;
}

std::vector<Scene> MayanPuzzle::storyboard(const Solution& solution) const {
    std::vector<Scene> scenes;
    for (const Turn& turn : turnsOf(level_, solution)) {
        const QString caption = Words::tr("Move %1: %2").arg(turn.made + 1).arg(moveText(turn.move));
        scenes.push_back(arrowScene(turn.level, turn.move, turn.made, caption));
    }
    const Level cleared{.size = level_.size, .moves = static_cast<int>(scenes.size())};
    scenes.push_back(stillScene(cleared, cleared.moves, Words::tr("The board is empty."), 0, Tone::Solved));
    return scenes;
}

std::shared_ptr<const Game> MayanPuzzle::play() const {
    return std::make_shared<MayanGame>(level_);
}

} // namespace huisu::mayan
