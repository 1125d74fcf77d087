#include "core/puzzles/mayan/story/story.h"

#include "core/contract/phrases.h"
#include "core/language/tr.h"

#include <ranges>

namespace huisu::mayan {

namespace {

/// A route as arrows on the blocks. A block that has just come into a column is the first to go on.
void markRoute(const Level& level, Cells blocks, std::uint64_t loads, Direction way,
               std::vector<MoveMark>& marks) {
    const Geometry geometry(level.size);
    const bool right = way == Direction::Right;
    std::vector<int> arrived;
    for (int turn = 0; turn + 1 < geometry.width; ++turn) {
        const int boundary = right ? turn : geometry.width - 2 - turn;
        const int x = right ? boundary : boundary + 1;
        for (const int cell : eachOf(blocks & geometry.column(x)))
            arrived.push_back(geometry.rowOf(cell));
        arrived.resize(loads >> (boundary * Traffic::kBits) & before(Traffic::kBits));
        for (const int y : arrived)
            marks.push_back({{x, y, way}, MoveMark::Kind::Needed});
    }
}

QString routeLine(Colour colour, int distance) {
    return distance > Prospect::kHorizon
               ? Tr::tr("The %1 blocks need more than %2 sideways steps to line up.")
                     .arg(colourName(colour))
                     .arg(Prospect::kHorizon)
               : Tr::tr("The %1 blocks need at least %n sideways step(s) to line up.", nullptr, distance)
                     .arg(colourName(colour));
}

void showRoute(const Position& position, const Prospect& prospect, Colour colour, Finding& finding) {
    const auto distance = static_cast<int>(prospect.distance);
    const Cells blocks = position.level.board.cellsOf(colour);
    finding.picture.marked |= blocks;
    finding.evidence << routeLine(colour, distance);
    if (distance > Prospect::kHorizon)
        return;
    const Traffic& route = prospect.routesUpTo(distance).front();
    markRoute(position.level, blocks, route.rightward, Direction::Right, finding.picture.moveMarks);
    markRoute(position.level, blocks, route.leftward, Direction::Left, finding.picture.moveMarks);
}

/// A cut by the column bound or by shared moves.
void blameDistance(const Position& position, TechniqueId technique, Finding& finding) {
    const ColumnSurvey<kMaxColour> survey = surveyOf(position.level);
    const int left = position.movesLeft();
    for (Colour colour = 1; colour <= kMaxColour; ++colour) {
        if (survey.distance(colour) > left) {
            finding.sentence = Tr::tr(
                "A move takes a colour only one step nearer to lining up, and only %n move(s) are left.",
                nullptr, left);
            return showRoute(position, *survey.prospects()[colour - 1], colour, finding);
        }
    }
    const QString form = technique == kColumnBound
                             ? Tr::tr("The colours need %1 sideways steps in all. A move makes two at most, "
                                      "and only %n move(s) are left.",
                                      nullptr, left)
                             : Tr::tr("The colours need %1 sideways steps in all. Two steps share a move "
                                      "only where they cross each other, so %n move(s) are too few.",
                                      nullptr, left);
    finding.sentence = form.arg(survey.totalDistance());
    showRoutes(position, finding);
}

void blameRules(const Position& position, Finding& finding) {
    const int blocks = countOf(position.level.board.occupied());
    finding.sentence =
        blocks == 0
            ? Tr::tr(
                  "The board is empty too early: %n more move(s) must be made, and there is nothing to move.",
                  nullptr, position.movesLeft())
            : Tr::tr("That was the last move, and %n block(s) are still on the board.", nullptr, blocks);
}

void blameScarcity(const Position& position, Finding& finding) {
    const Colour colour = scarceColours(position.level.board).front();
    finding.picture.marked = position.level.board.cellsOf(colour);
    finding.sentence =
        Tr::tr(
            "The %1 has only %n block(s) left. It takes three to vanish, so the board can never be emptied.",
            nullptr, countOf(finding.picture.marked))
            .arg(colourName(colour));
}

/// The choices that first led to the machine's board, or none where they cannot be looked up.
Path earlierPath(const Machine<Model>& machine, const Hindsight& past) {
    if (!past.pathTo)
        return {};
    // The table marks a failure with the number of the last node below it.
    const FailedTable::Key key = keyOf(machine.state().board, machine.state().movesLeft);
    const auto stamps = std::views::iota(std::uint64_t{0}, machine.context().stamp + 1);
    Path path = past.pathTo(*std::ranges::partition_point(
        stamps, [&](std::uint64_t stamp) { return !machine.model().table().contains(key, stamp); }));
    const int movesAtFirst = lengthOf(path.front()).value_or(machine.model().level().moves);
    path.resize(movesAtFirst - machine.state().movesLeft + (lengthOf(path.front()) ? 1 : 0));
    return path;
}

void blameRepetition(const Machine<Model>& machine, const Hindsight& past, const Position& position,
                     Finding& finding) {
    finding.sentence = Tr::tr("The search has had this very board before, also with %n move(s) left. "
                              "Everything failed from it then, and would fail again.",
                              nullptr, position.movesLeft());
    BoardPicture earlier = finding.picture;
    earlier.caption = Tr::tr("Seen before: failed");
    finding.picture.onRight = {earlier};

    const Path path = earlierPath(machine, past);
    if (const std::vector<Move> moves = movesOf(Model::values(machine.state(), path)); !moves.empty())
        finding.evidence << Tr::tr("It got there then by moving: %1.").arg(moveLabels(moves));
    else if (!path.empty())
        finding.evidence << Tr::tr(
            "It is the starting board, and every shorter solution has been ruled out.");
}

} // namespace

ColumnSurvey<kMaxColour> surveyOf(const Level& level) {
    return {Prospects::ofThisThread(level.size), ColumnCounter(Geometry(level.size)), level.board};
}

void showRoutes(const Position& position, Finding& finding) {
    const ColumnSurvey<kMaxColour> survey = surveyOf(position.level);
    for (Colour colour = 1; colour <= kMaxColour; ++colour) {
        if (survey.distance(colour) > 0)
            showRoute(position, *survey.prospects()[colour - 1], colour, finding);
    }
}

Finding explainCut(const Machine<Model>& machine, const Hindsight& past) {
    const Position position = Position::of(machine.model(), machine.state(), machine.depth());
    Finding finding{position.picture()};
    finding.picture.tone = Tone::Cut;
    switch (const TechniqueId technique = machine.step().verdict.technique) {
    case kFewLeft: blameScarcity(position, finding); break;
    case kColumnBound:
    case kSharedMoves: blameDistance(position, technique, finding); break;
    case kFailedPositions: blameRepetition(machine, past, position, finding); break;
    default: blameRules(position, finding);
    }
    return finding;
}

} // namespace huisu::mayan
