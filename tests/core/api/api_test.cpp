#include "core/api/huisu.h"

#include <gtest/gtest.h>

namespace huisu {
namespace {

using Status = Answer::Status;

const std::string kMayanSample = "3\n1 0\n2 1 0\n2 3 4 0\n3 1 0\n2 4 3 4 0\n";
const std::string kClearsEarly = "2\n0\n0\n1 0\n0\n1 2 1 2 2 0\n";

Answer onlyAnswer(const std::string& text, const SolveOptions& options = {}) {
    const std::vector<Answer> answers = solve(text, options);
    EXPECT_EQ(answers.size(), 1U);
    return answers.at(0);
}

std::string emptySudoku() {
    return std::string(81, '.') + '\n';
}

TEST(Api, SolvesEachKindOfPuzzle) {
    const Answer mayan = onlyAnswer(kMayanSample);
    EXPECT_EQ(mayan.status, Status::Solved);
    EXPECT_EQ(mayan.contest, "2 1 1\n3 1 1\n3 0 1\n");
    EXPECT_NE(mayan.json.find(R"("moves":[[2,1,1],[3,1,1],[3,0,1]])"), std::string::npos);
    EXPECT_GE(mayan.nodes, 4U);
    EXPECT_EQ(onlyAnswer("5\nABCED\nBDACE\nEBBAA\n").contest, "1 0 3 4 2\n");
    EXPECT_EQ(onlyAnswer(emptySudoku()).contest, "2906\n");
}

TEST(Api, AnswersManyPuzzlesInOrderOnAnyNumberOfThreads) {
    const std::string badColour = "1\n99 0\n0\n0\n0\n0\n";
    const std::string text = kClearsEarly + '\n' + badColour + '\n' + kMayanSample;
    for (const int threads : {0, 1, 3}) {
        const std::vector<Answer> answers = solve(text, {.threads = threads});
        ASSERT_EQ(answers.size(), 3U);
        EXPECT_EQ(answers[0].status, Status::Unsolvable);
        EXPECT_EQ(answers[0].contest, "-1\n");
        EXPECT_EQ(answers[1].status, Status::Invalid);
        EXPECT_TRUE(answers[1].error.starts_with("input:9:1: ")) << answers[1].error;
        EXPECT_EQ(answers[2].status, Status::Solved);
    }
}

TEST(Api, TakesRulesAndCounts) {
    EXPECT_EQ(onlyAnswer(kClearsEarly, {.rules = {{"fewest", ""}}}).contest, "4 2 -1\n");
    EXPECT_EQ(onlyAnswer("SEND + MORE = MONEY", {.rules = {{"base", "16"}}, .count = true}).contest, "28\n");
}

TEST(Api, StopsAtTheTimeLimit) {
    EXPECT_EQ(onlyAnswer(emptySudoku(), {.count = true, .timeLimit = 0.01}).status, Status::Stopped);
}

TEST(Api, TellsWhatIsWrongWithoutThrowing) {
    EXPECT_EQ(onlyAnswer("").status, Status::Invalid);
    EXPECT_EQ(onlyAnswer(kMayanSample, {.puzzle = "sudoku"}).status, Status::Invalid);
    EXPECT_NE(onlyAnswer(kMayanSample, {.puzzle = "chess"}).error.find("chess"), std::string::npos);
    EXPECT_NE(onlyAnswer(kMayanSample, {.rules = {{"fewset", ""}}}).error.find("fewset"), std::string::npos);
}

TEST(Api, HasTheVersionThatItsNamespacePromises) {
    EXPECT_TRUE(version().starts_with("1."));
}

} // namespace
} // namespace huisu
