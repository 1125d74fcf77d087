#include "core/language/tr.h"
#include "core/puzzles/mayan/examiner/examiner.h"
#include "core/puzzles/mayan/examiner/reading.h"
#include "core/puzzles/mayan/story/story.h"

namespace huisu::mayan {

namespace {

class MoveFollower final : public judge::Follower {
public:
    explicit MoveFollower(const judge::Case& test)
        : Follower(test),
          level_(levelOf(*test.puzzle)),
          answer_(test.solution ? movesOf(test.solution->values) : std::vector<Move>()) {}

    [[nodiscard]] std::vector<judge::Encoding> encodings() const override {
        judge::Encoding colours = judge::tableEncoding(start(), level_.size.height, 1, 1, kMaxColour);
        // The first swap may be made before the first call.
        for (const int x : {0, 1})
            colours.tables[0].bytes[level_.size.cell(x, 0)] = judge::Table::kAny;
        return {colours};
    }
    [[nodiscard]] QString namingAdvice() const override {
        return Tr::tr(
            "Add the line “// huisu: board[x][y]” at the top of your search function, with your own "
            "expression for the colour in column x and row y, both from 0.");
    }
    [[nodiscard]] judge::Values start() const override { return valuesOf(level_.board); }
    [[nodiscard]] int habits() const override { return kHabits; }
    [[nodiscard]] std::unique_ptr<judge::Scribe> scribe(judge::Record& record, int habit) const override {
        return scribeOf(level_, record, habit);
    }

    [[nodiscard]] bool leadsToAnswer(const judge::Values& values, int depth) const override {
        return depth <= level_.moves && boardOf(values) == after(std::span(answer_).first(depth));
    }
    [[nodiscard]] Choice choiceMissedAt(const judge::Record& record, int node) const override {
        return choiceOf(answer_[record[node].depth]);
    }

    [[nodiscard]] std::optional<judge::Departure>
    wronglyAccepted(const judge::Record& record, const std::vector<int>& output) const override {
        const int last = record.size() - 1;
        const Position here = positionAt(record, last);
        const std::vector<Move> printed = movesOf(output);
        const bool isEarly = here.level.board.isEmpty() && here.movesLeft() > 0;
        const bool isUncleared = !here.level.board.isEmpty() && here.movesLeft() == 0 &&
                                 std::ssize(printed) == here.made && after(printed) == here.level.board;
        if (printed.empty() || (!isEarly && !isUncleared))
            return std::nullopt;
        BoardPicture picture = withMoveBefore(record, last);
        picture.tone = Tone::Cut;
        picture.marked = here.level.board.occupied();
        return judge::Departure{
            "accepted", last,
            mayan::sceneOf(
                picture,
                isEarly ? Tr::tr("Your program takes this for a solution, but the board is empty after "
                                 "move %1, and it must take exactly %2.")
                              .arg(here.made)
                              .arg(level_.moves)
                        : Tr::tr("Your program takes this for a solution, but the board is not empty."))};
    }

    [[nodiscard]] std::optional<judge::Departure> untidinessAt(const judge::Record& record,
                                                               int lost) const override {
        const auto leftover = std::ranges::find(record.leftovers, lost, &judge::Record::Leftover::node);
        if (leftover == record.leftovers.end())
            return std::nullopt;
        const Position here = positionAt(record, lost);
        const int child = record.childrenOf(lost).back();
        judge::Departure departure =
            departureOf(here.level, here.made, {{}, Fault::Restore, boardOf(leftover->memory)}, {});
        departure.node = child;
        departure.atExit = record.isLeaf(child);
        departure.scene.sentence =
            Tr::tr("The board is not restored after this move, so the moves that should follow it are lost.");
        return departure;
    }

    [[nodiscard]] Scene sceneOf(const judge::Record& record, int node, StepKind kind) const override {
        BoardPicture picture = withMoveBefore(record, node);
        if (record[node].verdict.kind == Verdict::Solved)
            picture.tone = Tone::Solved;
        if (picture.onLeft.empty() || !picture.onLeft[0].move)
            return mayan::sceneOf(picture);
        picture.onLeft[0].takesBack = kind == StepKind::Backtrack;
        const Position parent = positionAt(record, record[node].parent);
        const Move move = moveOf(record[node].choice);
        Scene scene = mayan::sceneOf(picture);
        if (kind == StepKind::Try)
            scene.phases =
                framed(moveScene(parent.level, move, parent.made).phases, [&](BoardPicture& phase) {
                    phase.caption = picture.caption;
                    phase.onLeft = picture.onLeft;
                });
        scene.tried = moveSentence(parent.level, move, parent.made);
        return scene;
    }

    [[nodiscard]] Scene missedScene(const judge::Record& record, int node, Choice missed) const override {
        const Position here = positionAt(record, node);
        BoardPicture picture = here.picture();
        picture.move = moveOf(missed);
        picture.doomed = doomedBy(here.level, *picture.move);
        for (const int child : record.childrenOf(node)) {
            if (record[child].end > 0 && isLegal(here.level, moveOf(record[child].choice)))
                picture.moveMarks.push_back({moveOf(record[child].choice)});
        }
        picture.onRight = {pictureOf(here.level, here.made + 1)};
        picture.onRight[0].board = afterMove(level_.size, here.level.board, *picture.move);
        picture.onRight[0].caption = Tr::tr("Never searched");
        Scene scene = mayan::sceneOf(picture);
        scene.evidence << moveSentence(here.level, *picture.move, here.made);
        return scene;
    }

    [[nodiscard]] PicturePtr thumbnailOf(const judge::Record& record, int node) const override {
        const Position here = positionAt(record, node);
        return std::make_shared<BoardPicture>(pictureOf(here.level, here.made));
    }

    [[nodiscard]] std::vector<TechniqueId> prunings() const override {
        return {kLeftIntoGap, kFewLeft, kOneEqualSwap, kFailedPositions, kColumnBound};
    }
    [[nodiscard]] bool wouldCut(TechniqueId technique, const judge::Spot& spot) const override {
        const Board board = boardOf(spot.values);
        if (technique == kOneEqualSwap)
            return spot.likeSiblings > 0 && spot.values == spot.before;
        if (technique == kLeftIntoGap)
            return spot.likeSiblings > 0 && spot.values != spot.before &&
                   spot.likeSiblings >= Outlook(boardOf(spot.before)).unmirroredMovesTo(board);
        if (technique == kFailedPositions)
            return spot.repeatsFailure && spot.likeSiblings == 0;
        // Huisu's own search takes only a board at rest.
        return spot.depth < level_.moves && landed(level_.size, board) == board && cutsRest(technique, spot);
    }
    [[nodiscard]] PuzzlePtr restOf(const judge::Spot& spot) const override {
        return makePuzzle({.board = landed(level_.size, boardOf(spot.values)),
                           .moves = std::max(1, level_.moves - spot.depth)});
    }

private:
    [[nodiscard]] Position positionAt(const judge::Record& record, int node) const {
        Position position{level_, record[node].depth};
        position.level.board = boardOf(record.valuesAt(node));
        return position;
    }

    /// As far as the moves are legal.
    [[nodiscard]] Board after(std::span<const Move> moves) const {
        Level level = level_;
        for (const Move move : moves) {
            if (!isLegal(level, move))
                break;
            level.board = afterMove(level.size, level.board, move);
        }
        return level.board;
    }

    /// The move is shown only where it gives the node's board.
    [[nodiscard]] BoardPicture withMoveBefore(const judge::Record& record, int node) const {
        BoardPicture picture = positionAt(record, node).picture();
        if (node == 0)
            return picture;
        const Position parent = positionAt(record, record[node].parent);
        BoardPicture& before = picture.onLeft.emplace_back(parent.picture());
        before.caption = Tr::tr("Before move %1").arg(record[node].depth);
        const Move move = moveOf(record[node].choice);
        if (isLegal(parent.level, move) && landed(level_.size, before.board) == before.board &&
            afterMove(level_.size, before.board, move) == picture.board)
            before.move = move;
        return picture;
    }

    Level level_;
    std::vector<Move> answer_;
};

} // namespace

/// They are solved early, and need none of the rules' corners. In the first, the first swap makes no run.
/// The last has six blocks of each colour, so that even too eager a pruning lets the search begin.
std::vector<PuzzlePtr> sampleBoards() {
    return {contestPuzzle(3, {{2}, {5, 2}, {2, 2, 5, 5}, {5, 3, 3, 2, 2}, {3, 5, 5}}),
            contestPuzzle(2, {{4}, {5, 1, 1, 4}, {1, 4, 1}, {5}, {5, 1, 2, 1, 2, 2}}),
            contestPuzzle(3, {{3}, {2, 3, 3}, {2, 1, 2, 3, 2, 2}, {1, 3}, {1, 3, 2}}),
            contestPuzzle(2, {{2, 2, 1}, {1, 1}, {2, 2, 1}, {2, 2, 1}, {1}})};
}

std::unique_ptr<judge::Follower> followerOf(const judge::Case& test) {
    const Level& level = levelOf(*test.puzzle);
    const bool isContest = level.size == Size() && !level.vertical && !level.fewest;
    return isContest ? std::make_unique<MoveFollower>(test) : nullptr;
}

} // namespace huisu::mayan
