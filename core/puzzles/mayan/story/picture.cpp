#include "core/puzzles/mayan/story/picture.h"

#include "core/contract/phrases.h"
#include "core/language/tr.h"
#include "core/puzzles/mayan/rules/physics.h"

#include <numeric>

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

} // namespace

Board BoardPicture::after() const {
    Board result = board;
    if (change == Change::Swap)
        result.swap(move->from(size), move->to(size));
    else if (change == Change::Vanish)
        result.remove(runs);
    return change == Change::Fall ? landed(size, result) : result;
}

int BoardPicture::dropOf(int cell) const {
    return countOf(~board.occupied() & Geometry(size).column(size.columnOf(cell)) & before(cell));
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

std::vector<Phase> framed(std::vector<Phase> phases, const std::function<void(BoardPicture&)>& frame) {
    for (Phase& phase : phases) {
        auto picture = std::make_shared<BoardPicture>(static_cast<const BoardPicture&>(*phase.picture));
        frame(*picture);
        phase.picture = picture;
    }
    return phases;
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

Cells doomedBy(const Level& level, Move move) {
    // For each cell, where the block in it stood at first.
    const Size size = level.size;
    std::vector<int> origins(size.width * size.height);
    std::iota(origins.begin(), origins.end(), 0);
    Cells doomed = 0;
    const PhaseChain chain = chainOf(level, move, 0);
    for (const Phase& phase : chain.phases()) {
        const auto& picture = static_cast<const BoardPicture&>(*phase.picture);
        if (picture.change == Change::Swap)
            std::swap(origins[move.from(size)], origins[move.to(size)]);
        for (const int cell : eachOf(picture.change == Change::Vanish ? picture.runs : 0))
            doomed |= only(origins[cell]);
        for (const int cell : eachOf(picture.change == Change::Fall ? picture.board.occupied() : 0))
            origins[cell - picture.dropOf(cell)] = origins[cell];
    }
    return doomed;
}

QString colourName(Colour colour) {
    static constexpr std::array<const char*, kMaxColour> kNames{
        QT_TRANSLATE_NOOP("huisu::Tr", "red %1"),    QT_TRANSLATE_NOOP("huisu::Tr", "blue %1"),
        QT_TRANSLATE_NOOP("huisu::Tr", "yellow %1"), QT_TRANSLATE_NOOP("huisu::Tr", "green %1"),
        QT_TRANSLATE_NOOP("huisu::Tr", "pink %1"),   QT_TRANSLATE_NOOP("huisu::Tr", "sky-blue %1"),
        QT_TRANSLATE_NOOP("huisu::Tr", "purple %1"), QT_TRANSLATE_NOOP("huisu::Tr", "orange %1"),
        QT_TRANSLATE_NOOP("huisu::Tr", "grey %1"),   QT_TRANSLATE_NOOP("huisu::Tr", "maroon %1"),
        QT_TRANSLATE_NOOP("huisu::Tr", "lime %1"),   QT_TRANSLATE_NOOP("huisu::Tr", "teal %1"),
        QT_TRANSLATE_NOOP("huisu::Tr", "brown %1"),  QT_TRANSLATE_NOOP("huisu::Tr", "lilac %1"),
        QT_TRANSLATE_NOOP("huisu::Tr", "cream %1")};
    return Tr::tr(kNames[colour - 1]).arg(colour);
}

QString moveLabel(Move move) {
    const QString form = move.direction == Direction::Up      ? Tr::tr("column %1, row %2 ↑")
                         : move.direction == Direction::Right ? Tr::tr("column %1, row %2 →")
                                                              : Tr::tr("column %1, row %2 ←");
    return form.arg(move.x).arg(move.y);
}

QString moveLabels(const std::vector<Move>& moves) {
    QStringList labels;
    for (const Move& move : moves)
        labels << moveLabel(move);
    return labels.join(Tr::tr("; then "));
}

QString dragSentence(const Level& level, Move move, int made) {
    const Colour other = level.board.at(move.to(level.size));
    const bool right = move.direction == Direction::Right;
    QString form = Tr::tr("Move %1: swap the %2 in column %3, row %4 with the %5 above it.");
    if (other == 0)
        form = right ? Tr::tr("Move %1: push the %2 in column %3, row %4 into the gap on its right.")
                     : Tr::tr("Move %1: push the %2 in column %3, row %4 into the gap on its left.");
    else if (move.direction != Direction::Up)
        form = right ? Tr::tr("Move %1: swap the %2 in column %3, row %4 with the %5 on its right.")
                     : Tr::tr("Move %1: swap the %2 in column %3, row %4 with the %5 on its left.");
    form = form.arg(made + 1).arg(colourName(level.board.at(move.from(level.size)))).arg(move.x).arg(move.y);
    return other == 0 ? form : form.arg(colourName(other));
}

QString effectSentence(const Level& level, Move move) {
    const BoardPicture end = chainOf(level, move, 0).last();
    const int vanished = countOf(level.board.occupied()) - countOf(end.board.occupied());
    if (end.round > 1)
        return Tr::tr("%n block(s) vanish in %1 rounds, as falling blocks make new lines.", nullptr, vanished)
            .arg(end.round);
    if (end.round == 1)
        return Tr::tr("%n block(s) line up and vanish.", nullptr, vanished);
    return end.board == level.board ? Tr::tr("They are alike, so this only uses up a move.")
                                    : Tr::tr("Nothing vanishes.");
}

QString moveSentence(const Level& level, Move move, int made) {
    return joined(dragSentence(level, move, made), effectSentence(level, move));
}

} // namespace huisu::mayan
