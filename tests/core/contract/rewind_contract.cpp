#include "core/contract/search.h"
#include "core/explore/explorer.h"
#include "tests/core/contract/contract.h"

namespace huisu::test {

namespace {

constexpr StepNumber kLongestWalk = 3000;
constexpr double kAmpleSeconds = 60;

struct Seen {
    Step step;
    Tally tally;
    Path path;
    Cursor cursor;
};

std::vector<Seen> walkStraight(const Puzzle& puzzle, const Settings& settings) {
    Cursor cursor(puzzle.search(settings));
    const Search& search = cursor.search();
    std::vector<Seen> seen;
    do {
        seen.push_back({search.step(), search.tally(), search.path(), cursor.clone()});
        cursor.advance();
    } while (seen.back().step.kind != StepKind::End && seen.size() < kLongestWalk);
    return seen;
}

void expectAt(Explorer& explorer, const Seen& expected) {
    const Snapshot snapshot = explorer.snapshot();
    ASSERT_EQ(snapshot.step.number, expected.step.number);
    EXPECT_EQ(snapshot.step, expected.step);
    EXPECT_EQ(snapshot.tally, expected.tally);
    EXPECT_EQ(snapshot.path, expected.path);
    EXPECT_EQ(snapshot.best, expected.cursor.search().bestSolution());
    EXPECT_EQ(snapshot.scene.sentence.toStdString(),
              expected.cursor.search().scene(expected.cursor.hindsight()).sentence.toStdString());
}

} // namespace

TEST_P(Contract, SeekingGivesWhatRunningStraightGives) {
    forRandomPuzzles(GetParam().rounds / 2, [](const PuzzlePtr& puzzle, Random& random) {
        // Textbook with some of fast's techniques searches long, and fills the tables.
        Settings settings =
            settingsOf(random.percent(30) ? Strategy::Fast : Strategy::Textbook, random.percent(50));
        for (const Technique& technique : kind().techniques())
            settings.techniques =
                settings.techniques.with(technique, settings.techniques.has(technique) || random.percent(50));
        const std::vector<Seen> straight = walkStraight(*puzzle, settings);

        Explorer explorer(puzzle, settings, 0);
        for (int seek = 0; seek < 20 && !HasFailure(); ++seek) {
            const Seen& target = straight[random.below(static_cast<int>(straight.size()))];
            const bool byNumber = random.percent(50);
            explorer.travel(byNumber ? toStep(target.step.number)
                                     : toWaypoint({target.path, target.step.kind}),
                            kAmpleSeconds);
            expectAt(explorer, target);
        }
    });
}

} // namespace huisu::test
