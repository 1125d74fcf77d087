#include "core/language/tr.h"
#include "core/puzzles/mayan/story/story.h"

#include <QStringList>

namespace huisu::mayan {

namespace {

Scene deadEndScene(const Position& position) {
    const Cells blocks = position.level.board.occupied();
    if (blocks == 0) {
        return position.still(Tr::tr("Dead end: the board is empty with %n move(s) still to make.", nullptr,
                                     position.movesLeft()),
                              0, Tone::Cut);
    }
    return position.still(
        Tr::tr("Dead end: the moves are used up, with %n block(s) left.", nullptr, countOf(blocks)), blocks,
        Tone::Cut);
}

Scene fewLeftScene(const Position& position) {
    const Colour colour = scarceColours(position.level.board).front();
    const Cells blocks = position.level.board.cellsOf(colour);
    return position.still(
        Tr::tr("Cut: colour %1 has %n block(s) left, so it can never be cleared.", nullptr, countOf(blocks))
            .arg(colour),
        blocks, Tone::Cut);
}

/// A cut by the column bound or by shared moves.
Scene columnScene(const Position& position, TechniqueId technique) {
    const Geometry geometry(position.level.size);
    const Board& board = position.level.board;
    const ColumnSurvey<kMaxColour> survey(Prospects::ofThisThread(geometry.size()), ColumnCounter(geometry),
                                          board);
    const int left = position.movesLeft();
    BoardPicture picture = pictureOf(position.level, position.made);
    picture.tone = Tone::Cut;
    QStringList colours;
    for (Colour colour = 1; colour <= kMaxColour; ++colour) {
        if (survey.distance(colour) > left) {
            picture.marked = board.cellsOf(colour);
            picture.countsMarked = true;
            return sceneOf(picture, Tr::tr("Cut: colour %1 needs at least %2 sideways moves to reach columns "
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
        technique == kColumnBound
            ? Tr::tr("Cut: colours %1 need at least %2 sideways steps in all, and a move makes only two, "
                     "with %n move(s) left.",
                     nullptr, left)
            : Tr::tr("Cut: colours %1 need %2 sideways steps, and too few of them can share a move, with "
                     "%n move(s) left.",
                     nullptr, left);
    return sceneOf(picture,
                   sentence.arg(colours.join(Tr::tr(", ", "between numbers"))).arg(survey.totalDistance()));
}

} // namespace

Scene cutScene(const Position& position, TechniqueId technique) {
    switch (technique) {
    case kFewLeft: return fewLeftScene(position);
    case kColumnBound:
    case kSharedMoves: return columnScene(position, technique);
    case kFailedPositions:
        return position.still(
            Tr::tr("Cut: this board has failed before with %n move(s) left.", nullptr, position.movesLeft()),
            position.level.board.occupied(), Tone::Cut);
    default: return deadEndScene(position);
    }
}

} // namespace huisu::mayan
