#include "core/puzzles/mayan/examiner/reading.h"

#include "core/language/tr.h"
#include "core/puzzles/mayan/rules/physics.h"
#include "core/puzzles/mayan/story/picture.h"

#include <algorithm>

namespace huisu::mayan {

using judge::Departure;

namespace {

constexpr Size kContestSize{};
constexpr Geometry kContest{kContestSize};

Board swapped(Board board, Move move) {
    board.swap(move.from(kContestSize), move.to(kContestSize));
    return board;
}

bool passesThrough(const Board& start, Move move, const Board& stage) {
    for (Board board = swapped(start, move);;) {
        const Board fallen = landed(kContestSize, board);
        const Cells runs = runsOf(kContest, fallen);
        if (board == stage || fallen == stage || runs == 0)
            return board == stage || fallen == stage;
        board = fallen;
        board.remove(runs);
    }
}

Cells differences(const Board& one, const Board& other) {
    Cells cells = 0;
    for (Colour colour = 1; colour <= kMaxColour; ++colour)
        cells |= one.cellsOf(colour) ^ other.cellsOf(colour);
    return cells;
}

/// The blocks of `whole` that are missing from `part`, where that has no others and keeps their order.
std::optional<Cells> blocksLost(const Board& whole, const Board& part) {
    const Columns columns = columnsOf(kContestSize, landed(kContestSize, part));
    Cells lost = 0;
    for (int x = 0; x < kContest.width; ++x) {
        auto next = columns[x].begin();
        for (const int cell : eachOf(whole.occupied() & kContest.column(x))) {
            if (next != columns[x].end() && *next == whole.at(cell))
                ++next;
            else
                lost |= only(cell);
        }
        if (next != columns[x].end())
            return std::nullopt;
    }
    return lost;
}

struct Complaint {
    const char* kind;
    QString sentence;
    Cells theirs = 0; ///< the blocks to mark
    Cells right = 0;
};

Complaint complaintOf(Fault fault, const Board& theirs, const Board& right) {
    const Cells differing = differences(theirs, right);
    const int surplus = countOf(theirs.occupied()) - countOf(right.occupied());
    switch (fault) {
    case Fault::Fall:
        return {"fall", Tr::tr("After this move, the marked blocks should have fallen."),
                floatingOf(kContest, theirs.occupied())};
    case Fault::Clear: {
        const Cells runs = runsOf(kContest, theirs);
        const Cells marked =
            runs != 0 ? runs : blocksLost(theirs, right).value_or(differing & theirs.occupied());
        return {
            "clear",
            Tr::tr("After this move, the %n marked block(s) should have vanished.", nullptr, countOf(marked)),
            marked};
    }
    case Fault::Vanish:
        return {"vanish",
                surplus < 0 ? Tr::tr("After this move, %n block(s) have vanished that should have stayed.",
                                     nullptr, -surplus)
                            : Tr::tr("After this move, the wrong blocks have vanished."),
                0, blocksLost(right, theirs).value_or(differing & right.occupied())};
    case Fault::Restore:
        return {
            "restore",
            Tr::tr(
                "The board was not restored after the move before, so this move starts from the wrong one."),
            differing & theirs.occupied(), differing & right.occupied()};
    case Fault::Idle:
        return {"idle",
                Tr::tr("Your program counts a move here, but its board has not changed, and no swap of equal "
                       "blocks is possible.")};
    default:
        return {"move", Tr::tr("No legal move gives the board that your program searches here."),
                differing & theirs.occupied(), differing & right.occupied()};
    }
}

} // namespace

judge::Values valuesOf(const Board& board) {
    judge::Values values(std::size_t{1} * kContest.width * kContest.height, judge::kNoValue);
    for (const int cell : eachOf(board.occupied()))
        values[cell] = static_cast<std::int8_t>(board.at(cell));
    return values;
}

Board boardOf(const judge::Values& values) {
    Board board;
    for (int cell = 0; cell < std::ssize(values); ++cell) {
        if (values[cell] != judge::kNoValue)
            board.set(cell, values[cell]);
    }
    return board;
}

const std::vector<Outlook::Option>& Outlook::options() {
    if (options_)
        return *options_;
    options_.emplace();
    for (const int cell : eachOf(board_.occupied())) {
        for (const Direction direction : {Direction::Right, Direction::Left}) {
            const Move move = Move::of(kContestSize, cell, direction);
            if (kContest.has(move.targetX(), move.y))
                options_->push_back({move, afterMove(kContestSize, board_, move)});
        }
    }
    return *options_;
}

void Outlook::pass(Move move) {
    passed_ = move;
    if (const auto passed = std::ranges::find(options(), move, &Option::move); passed != options().end())
        std::ranges::rotate(*options_, options_->begin() + (passed - options().begin()) + 1);
}

std::optional<Move> Outlook::moveTo(const Board& child) {
    const auto found = std::ranges::find(options(), child, &Option::result);
    return found != options().end() ? std::optional(found->move) : std::nullopt;
}

int Outlook::unmirroredMovesTo(const Board& child) {
    return static_cast<int>(std::ranges::count_if(options(), [&](const Option& option) {
        const Move move = option.move;
        return option.result == child &&
               (move.direction == Direction::Right || board_.at(move.to(kContestSize)) == 0);
    }));
}

std::optional<Move> Outlook::moveThrough(const Board& child) {
    const auto found = std::ranges::find_if(
        options(), [&](const Option& option) { return passesThrough(board_, option.move, child); });
    return found != options().end() ? std::optional(found->move) : std::nullopt;
}

Outlook::Reading Outlook::read(const Board& child, const std::vector<Board>& between, bool mayBeUnrestored) {
    if (const std::optional<Move> move = moveTo(child))
        return {*move, Fault::None, board_};
    if (const std::optional<Move> move = moveThrough(child))
        return {*move, floatingOf(kContest, child.occupied()) != 0 ? Fault::Fall : Fault::Clear, board_};

    for (auto left = between.rbegin(); mayBeUnrestored && left != between.rend(); ++left) {
        if (const std::optional<Move> move =
                *left != child ? Outlook(*left).moveThrough(child) : std::nullopt)
            return {*move, Fault::Restore, *left};
    }
    const Move next = options().empty() ? Move() : options().front().move;
    if (child == board_)
        return {next, Fault::Idle, board_};
    if (const std::optional<Reading> reading = readAsWrongClear(child, between))
        return *reading;
    if (mayBeUnrestored)
        return {next, Fault::Restore, between.front()};
    const auto nearest = std::ranges::min_element(
        options(), {}, [&](const Option& option) { return countOf(differences(option.result, child)); });
    return {nearest != options().end() ? nearest->move : next, Fault::Move, board_};
}

/// The swap is right, and other blocks have vanished than should have.
std::optional<Outlook::Reading> Outlook::readAsWrongClear(const Board& child,
                                                          const std::vector<Board>& between) {
    std::optional<Reading> best;
    int bestDoubt = 0;
    for (const auto& [move, result] : options()) {
        const Board moved = swapped(board_, move);
        const std::optional<Cells> lost = blocksLost(landed(kContestSize, moved), child);
        if (!lost || *lost == 0 || move == passed_)
            continue;
        const bool makesRun = (runsOf(kContest, moved) | runsOf(kContest, landed(kContestSize, moved))) != 0;
        const bool wasSeen = moved != board_ && std::ranges::count(between, moved) > 0;
        if (const int doubt = wasSeen ? 0 : makesRun ? 1 : 2; !best || doubt < bestDoubt) {
            const bool hasTooMany = countOf(child.occupied()) > countOf(result.occupied());
            best = {move, hasTooMany ? Fault::Clear : Fault::Vanish, board_};
            bestDoubt = doubt;
        }
    }
    return best;
}

Departure departureOf(const Level& before, int made, const Outlook::Reading& reading, const Board& theirs) {
    const bool isRestore = reading.fault == Fault::Restore;
    const bool hasMove = !isRestore && reading.fault != Fault::Idle && isLegal(before, reading.move);
    BoardPicture shown = pictureOf(before, made);
    BoardPicture right = shown;
    shown.board = isRestore ? reading.from : theirs;
    shown.caption = Tr::tr("Your program");
    shown.tone = Tone::Cut;
    right.caption = hasMove ? Tr::tr("By the rules") : Tr::tr("Before move %1").arg(made + 1);
    if (hasMove) {
        shown.onLeft = {pictureOf(before, made)};
        shown.onLeft[0].caption = Tr::tr("Before move %1").arg(made + 1);
        shown.onLeft[0].move = reading.move;
        right.board = afterMove(kContestSize, before.board, reading.move);
    }
    const Complaint complaint = complaintOf(reading.fault, shown.board, right.board);
    shown.marked = complaint.theirs;
    right.marked = complaint.right;
    right.differs = true;
    (hasMove ? shown.onRight : shown.onLeft) = {right};

    Scene scene = sceneOf(shown, complaint.sentence);
    if (hasMove && reading.fault == Fault::Move) {
        scene.evidence
            << Tr::tr("The nearest legal one is shown. %1").arg(dragSentence(before, reading.move, made));
    } else if (hasMove) {
        scene.tried = dragSentence(before, reading.move, made);
        scene.evidence << Tr::tr("By the rules: %1").arg(effectSentence(before, reading.move));
    }
    return {complaint.kind, 0, scene};
}

} // namespace huisu::mayan
