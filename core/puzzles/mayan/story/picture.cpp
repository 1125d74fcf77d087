#include "core/puzzles/mayan/story/picture.h"

#include "core/language/tr.h"
#include "core/puzzles/mayan/rules/physics.h"
#include "core/puzzles/mayan/text/writer.h"

namespace huisu::mayan {

namespace {

using Change = BoardPicture::Change;

/// Strings changes together, each starting from the board that the last one left.
class PhaseChain {
public:
    explicit PhaseChain(BoardPicture first) : next_(std::move(first)) {}

    void swap(Move move) {
        next_.move = move;
        add("swap", Change::Swap, 1);
        next_.move.reset();
    }

    void fall() {
        if (landed(next_.size, next_.board) != next_.board)
            add("fall", Change::Fall, 0.9);
    }

    void cascade() {
        while ((next_.runs = runsOf(Geometry(next_.size), next_.board)) != 0) {
            ++next_.round;
            add("match", Change::Match, 0.9);
            add("vanish", Change::Vanish, 0.7);
            fall();
        }
    }

    [[nodiscard]] const std::vector<Phase>& phases() const { return phases_; }
    [[nodiscard]] const BoardPicture& last() const { return next_; }

private:
    void add(const char* name, Change change, double length) {
        next_.change = change;
        phases_.push_back({name, std::make_shared<BoardPicture>(next_), length});
        next_.board = next_.after();
    }

    BoardPicture next_;
    std::vector<Phase> phases_;
};

PhaseChain chainOf(const Level& level, Move move, int made) {
    PhaseChain chain(pictureOf(level, made + 1));
    chain.swap(move);
    chain.fall();
    chain.cascade();
    return chain;
}

QString dragClause(const Level& level, Move move) {
    const Colour colour = level.board.at(level.size.cell(move.x, move.y));
    const bool intoGap = level.board.at(level.size.cell(move.targetX(), move.targetY())) == 0;
    QString clause = Tr::tr("swap the %1 at %2 up");
    if (move.direction == Direction::Right)
        clause = intoGap ? Tr::tr("push the %1 at %2 right") : Tr::tr("swap the %1 at %2 right");
    else if (move.direction == Direction::Left)
        clause = intoGap ? Tr::tr("push the %1 at %2 left") : Tr::tr("swap the %1 at %2 left");
    return clause.arg(colour).arg(placeText(move.x, move.y));
}

QString effectClause(const Board& before, const BoardPicture& end) {
    const int vanished = countOf(before.occupied()) - countOf(end.board.occupied());
    if (end.round > 1)
        return Tr::tr("%n block(s) vanish in a cascade of %1 rounds", nullptr, vanished).arg(end.round);
    if (end.round == 1)
        return Tr::tr("%n block(s) vanish", nullptr, vanished);
    return end.board == before ? Tr::tr("the colours are equal, so nothing changes")
                               : Tr::tr("nothing matches");
}

} // namespace

Board BoardPicture::after() const {
    Board result = board;
    if (change == Change::Swap)
        result.swap(size.cell(move->x, move->y), size.cell(move->targetX(), move->targetY()));
    else if (change == Change::Vanish)
        result.remove(runs);
    return change == Change::Fall ? landed(size, result) : result;
}

BoardPicture pictureOf(const Level& level, int made) {
    BoardPicture picture;
    picture.size = level.size;
    picture.board = level.board;
    picture.moves = level.moves;
    picture.movesMade = made;
    return picture;
}

Scene sceneOf(const BoardPicture& picture, QString sentence) {
    return Scene::still(std::make_shared<BoardPicture>(picture), std::move(sentence));
}

Scene stillScene(const Level& level, int made, QString sentence, Cells marked, Tone tone) {
    BoardPicture picture = pictureOf(level, made);
    picture.marked = marked;
    picture.tone = tone;
    return sceneOf(picture, std::move(sentence));
}

Scene moveScene(const Level& level, Move move, int made) {
    return {moveSentence(level, move, made), chainOf(level, move, made).phases()};
}

Scene arrowScene(const Level& level, Move move, int made, QString sentence) {
    BoardPicture picture = pictureOf(level, made);
    picture.move = move;
    return sceneOf(picture, std::move(sentence));
}

Scene dropScene(const Level& level) {
    PhaseChain chain(pictureOf(level, 0));
    chain.fall();
    return {{}, chain.phases()};
}

QString moveSentence(const Level& level, Move move, int made) {
    return Tr::tr("Move %1: %2; %3.")
        .arg(QString::number(made + 1), dragClause(level, move),
             effectClause(level.board, chainOf(level, move, made).last()));
}

} // namespace huisu::mayan
