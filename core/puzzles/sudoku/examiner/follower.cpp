#include "core/contract/following.h"
#include "core/language/tr.h"
#include "core/puzzles/sudoku/examiner/encodings.h"
#include "core/puzzles/sudoku/examiner/examiner.h"
#include "core/puzzles/sudoku/story/phrases.h"
#include "core/puzzles/sudoku/story/story.h"

namespace huisu::sudoku {

namespace {

using judge::Departure;

Grid gridIn(const judge::Values& values) {
    Grid grid{};
    std::ranges::transform(values, grid.begin(), [](int value) { return std::max(value, 0); });
    return grid;
}

class GridFollower final : public judge::FillingFollower {
public:
    explicit GridFollower(const judge::Case& test) : FillingFollower(test), givens_(givensOf(*test.puzzle)) {}

    [[nodiscard]] std::vector<judge::Encoding> encodings() const override { return encodingsOf(start()); }
    [[nodiscard]] QString namingAdvice() const override {
        return Tr::tr("Add the line “// huisu: grid[x][y]” at the top of your search function, with your own "
                      "expression for the digit in row x and column y, both from 0, or 0 for a blank.");
    }
    [[nodiscard]] judge::Values start() const override {
        judge::Values values(givens_.begin(), givens_.end());
        std::ranges::replace(values, 0, judge::kNoValue);
        return values;
    }

    [[nodiscard]] Choice choiceOf(int cell, int value) const override {
        return Move{Move::Kind::Place, static_cast<std::uint8_t>(cell), static_cast<std::uint8_t>(value)}
            .encode();
    }
    [[nodiscard]] Verdict verdictOf(const judge::Values& values) const override {
        const Grid grid = gridIn(values);
        return filledCount(grid) == kCells && clashes(grid).empty() ? Verdict::solved(score(grid))
                                                                    : Verdict::open();
    }
    [[nodiscard]] bool fits(const judge::Values& values, int cell) const override {
        return (freeDigits(gridIn(values), cell) & only(values[cell])) != 0;
    }
    [[nodiscard]] std::optional<Departure> breachAt(const judge::Record& record, int node) const override {
        const std::vector<Clash> found = clashes(gridIn(record.valuesAt(node)));
        const int cell = cellOf(record, node);
        return clashAt(record, node, *std::ranges::find_if(found, [cell](Clash clash) {
                           return clash.first == cell || clash.second == cell;
                       }));
    }

    [[nodiscard]] std::optional<Departure> wronglyAccepted(const judge::Record& record,
                                                           const std::vector<int>& output) const override {
        for (int node = 0; node < record.size() && output.size() == 1; ++node) {
            const Grid grid = gridIn(record.valuesAt(node));
            if (!record[node].isCalled || score(grid) != output[0])
                continue;
            // Where there are full grids, an unfinished one may have the score of one by chance.
            if (filledCount(grid) < kCells && !test().solution && record.isLeaf(node))
                return unfinishedAt(record, node);
            if (filledCount(grid) < kCells || clashes(grid).empty())
                continue;
            for (const int above : record.pathTo(node)) {
                if (const std::vector<Clash> found = clashes(gridIn(record.valuesAt(above))); !found.empty())
                    return clashAt(record, above, found.front());
            }
        }
        return std::nullopt;
    }

    [[nodiscard]] Scene sceneOf(const judge::Record& record, int node, StepKind kind) const override {
        GridPicture picture = pictureOf(record.valuesAt(node));
        if (node > 0)
            picture.chosen.set(cellOf(record, node));
        if (node > 0 && kind == StepKind::Try)
            picture.before = pictureOf(record.valuesAt(record[node].parent)).after;
        picture.takesBack = kind == StepKind::Backtrack;
        const Grid& grid = picture.after.digits;
        picture.culprits =
            cellsWhere([&](int cell) { return grid[cell] == 0 && freeDigits(grid, cell) == 0; });
        Scene scene{{}, {picture.phase("guess")}};
        if (record[node].verdict.kind == Verdict::Solved)
            scene.evidence << Tr::tr("The grid scores %1.").arg(record[node].verdict.score);
        return scene;
    }
    [[nodiscard]] Scene missedScene(const judge::Record& record, int node, Choice missed) const override {
        const Move move = Move::decode(missed);
        GridPicture picture = pictureOf(record.valuesAt(node));
        picture.culprits.set(move.cell);
        picture.before.marks[move.cell] = picture.after.marks[move.cell] =
            freeDigits(picture.after.digits, move.cell) | only(move.digit);
        Scene scene = picture.still({});
        scene.evidence << Tr::tr("That leads to the best grid, which scores %1.").arg(test().solution->score);
        return scene;
    }
    [[nodiscard]] Scene faultScene(const judge::Values& values, int cell) const override {
        GridPicture picture = pictureOf(values);
        picture.culprits.set(cell);
        return picture.still({});
    }

    [[nodiscard]] std::vector<TechniqueId> prunings() const override {
        return {kFewestCandidates, kNakedSingles, kHomelessDigit, kScoreBound};
    }
    [[nodiscard]] bool wouldCut(TechniqueId technique, const judge::Spot& spot) const override {
        if (technique == kNakedSingles || technique == kHomelessDigit)
            return cutsRest(technique, spot);
        const std::optional<Candidates> candidates = candidatesOf(gridIn(spot.values));
        if (!candidates)
            return false;
        if (technique == kScoreBound)
            return ScoreBound(*candidates).bound() <= spot.best;
        return cellsWhere([&](int cell) { return candidates->at(cell) == 0; }).any();
    }
    [[nodiscard]] PuzzlePtr restOf(const judge::Spot& spot) const override {
        return makePuzzle(gridIn(spot.values));
    }

private:
    [[nodiscard]] GridPicture pictureOf(const judge::Values& values) const {
        GridPicture picture = GridPicture::of(positionOf(givens_, gridIn(values)));
        picture.scoreboard.use = Scoreboard::Use::Program;
        return picture;
    }

    [[nodiscard]] Departure unfinishedAt(const judge::Record& record, int node) const {
        GridPicture picture = pictureOf(record.valuesAt(node));
        picture.culprits = cellsWhere([&](int cell) { return picture.after.digits[cell] == 0; });
        return {"accepted", node,
                picture.still(
                    Tr::tr("Your program prints the score of this grid, but %n cell(s) are still blank.",
                           nullptr, static_cast<int>(picture.culprits.count())))};
    }

    [[nodiscard]] Departure clashAt(const judge::Record& record, int node, Clash clash) const {
        GridPicture picture = pictureOf(record.valuesAt(node));
        picture.culprits.set(clash.first).set(clash.second);
        return {"clash", node,
                picture.still(joined(describeClash(picture.after.digits, clash),
                                     Tr::tr("And yet your program goes on from here.")))};
    }

    Grid givens_;
};

} // namespace

/// Each has a few completions.
std::vector<PuzzlePtr> sampleGrids() {
    return {makePuzzle(gridFrom(
                "029360700478900300630780095060000500084050000157608030846000003093016800705032409")),
            makePuzzle(gridFrom(
                "307068150259000000100002940706520410024100500030406000472601095805290630600005001"))};
}

std::unique_ptr<judge::Follower> followerOf(const judge::Case& test) {
    return std::make_unique<GridFollower>(test);
}

} // namespace huisu::sudoku
