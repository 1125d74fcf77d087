#include "core/lessons/course.h"
#include "core/lessons/tour.h"
#include "core/puzzles/puzzles.h"

#include <gtest/gtest.h>

#include <set>

namespace huisu {

namespace {

std::vector<Visit> visitsOf(const Lesson& lesson, std::size_t mostSteps = 0) {
    const Stop never;
    return tourOf(lesson, mostSteps, never).value();
}

/// What a visit shows, in a line.
std::string gistOf(const Visit& visit) {
    if (const std::optional<Question>& question = visit.shown.question)
        return (visit.shown.scene.tried + " -> " + question->options[question->right].text + ": " +
                question->explanation)
            .toStdString();
    QStringList counts;
    for (const Trial& trial : visit.trials)
        counts << QString::number(trial.outcome->tally.nodes);
    if (visit.stop.task == Task::Play)
        return visit.solution.empty() ? "no solution" : "a game";
    return (counts.isEmpty() ? visit.shown.scene.caption() : counts.join(" > ")).toStdString();
}

} // namespace

TEST(Course, EachStopShowsWhatItsNoteSpeaksOf) {
    const std::vector<std::vector<const char*>> expected{
        {"a game"},
        {"Suppose A = 9"},
        {"Suppose B = 8", "-> B = 7"},
        {"Suppose B = 5", "does not add up"},
        {"Suppose B = 1", "-> A = 9"},
        {"5 + 5 + 5 = 15"},
        {"Suppose A = 9", "Check as you go"},
        {"511226 > 2224"},
        {"4 in row 1, column 5", "dead end", "row 1, column 7"},
        {"1659 > 119"},
        {"a game"},
        {"Move 2", "column 0, row 1"},
        {"Move 2", "column 0, row 0", "Remember failed boards"},
        {"scores 2852"},
        {"Suppose 9 in row 9", "-> no, nothing"},
        {"at most 2853", "best so far, 2860"},
        {"no grid beats 2860"}};
    const std::vector<Visit> visits = visitsOf(course());
    ASSERT_EQ(visits.size(), expected.size());
    for (std::size_t index = 0; index < visits.size(); ++index) {
        const std::string gist = gistOf(visits[index]);
        for (const char* words : expected[index])
            EXPECT_NE(gist.find(words), std::string::npos) << "stop " << index + 1 << ": " << gist;
    }
    EXPECT_TRUE(visits[9].shown.scene.tried.contains("4 in row 1, column 7"));
    EXPECT_EQ(visits[5].shown.tally.nodes, 46U);
    EXPECT_EQ(visits[6].stop.puzzle->solve(visits[6].stop.settings(), {}).tally.nodes, 14U);
}

TEST(Course, UsesEveryPuzzleAndAsksInEachOfItsSixParts) {
    std::set<const Kind*> kinds;
    std::vector<int> questions;
    for (const LessonStop& stop : course().stops) {
        kinds.insert(&stop.puzzle->kind());
        if (!Note::of(stop.note).heading.isEmpty())
            questions.push_back(0);
        questions.at(questions.size() - 1) += stop.prompt() ? 1 : 0;
    }
    EXPECT_EQ(kinds.size(), allKinds().size());
    EXPECT_EQ(questions.size(), 6U);
    EXPECT_GE(std::ranges::min(questions), 1);
}

TEST(Tour, ShowsEachStepBetweenTwoStopsOnceOrCountsItAsLeftOut) {
    Lesson lesson = course();
    lesson.stops = {lesson.stops.begin() + 1, lesson.stops.begin() + 6};
    StepNumber next = 1;
    for (const Visit& visit : visitsOf(lesson, 10)) {
        EXPECT_LE(visit.approach.size(), 10U);
        next += visit.leftOut;
        for (const std::vector<Snapshot>& steps : {visit.approach, {visit.shown}, visit.outcome}) {
            for (const Snapshot& step : steps)
                EXPECT_EQ(step.step.number, next++);
        }
    }
    EXPECT_EQ(next, 129U);
}

TEST(Tour, WithNoStepsOnTheWayItStillShowsEachAnswer) {
    const std::vector<LessonStop> stops = course().stops;
    const Visit visit = visitsOf({{}, {stops[1], stops[2]}}, 0).back();
    EXPECT_TRUE(visit.approach.empty());
    ASSERT_EQ(visit.outcome.size(), 1U);
    EXPECT_EQ(visit.outcome.front().step.number, 5U);
}

TEST(Tour, AStopThatIsPrunedAwayIsLostAndAsksNothing) {
    LessonStop stop = course().stops[2];
    EXPECT_FALSE(visitsOf({{}, {stop}}).front().isLost);
    stop.techniques = stop.puzzle->kind().techniquesOf(Strategy::Textbook);
    const Visit visit = visitsOf({{}, {stop}}).front();
    EXPECT_TRUE(visit.isLost && !visit.shown.question);
}

TEST(Tour, AnUnfinishedDrawingIsRefusedByItsNumber) {
    Lesson lesson = course();
    const Puzzle& puzzle = *lesson.stops[1].puzzle;
    lesson.stops[1].puzzle = puzzle.kind().cleared(puzzle);
    const Stop never;
    EXPECT_TRUE(tourOf(lesson, 0, never).error().message.startsWith("stop 2 of"));
}

} // namespace huisu
