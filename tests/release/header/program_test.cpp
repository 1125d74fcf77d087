// A program written against release 1.0.0. It is built with that release's header and with today's, and both
// times run with today's library.
#include <gtest/gtest.h>
#include <huisu.h>

namespace {

using Status = huisu::Answer::Status;

TEST(ReleasedHeader, EveryFieldKeepsItsPlaceAndMeaning) {
    const huisu::v1::SolveOptions options{"cryptarithm", {{"base", "16"}}, true, 1000.0, 2};
    const auto [status, contest, json, error, nodes] = huisu::v1::solve("SEND + MORE = MONEY", options).at(0);
    EXPECT_EQ(status, Status::Solved);
    EXPECT_EQ(contest, "28\n");
    EXPECT_NE(json.find(R"("count":28)"), std::string::npos);
    EXPECT_EQ(error, "");
    EXPECT_NE(json.find("\"nodes\":" + std::to_string(nodes) + ','), std::string::npos);
}

TEST(ReleasedHeader, EveryStatusKeepsItsMeaning) {
    const std::vector<huisu::Answer> answers = huisu::solve("A + A = A1\nSEND + MORE = MONEY\nA + + = B\n");
    ASSERT_EQ(answers.size(), 3U);
    EXPECT_EQ(answers[0].status, Status::Unsolvable);
    EXPECT_EQ(answers[0].contest, "-1\n");
    EXPECT_EQ(answers[1].status, Status::Solved);
    EXPECT_EQ(answers[1].contest, "9567 + 1085 = 10652\n");
    EXPECT_EQ(answers[2].status, Status::Invalid);
    EXPECT_EQ(answers[2].error.rfind("input:3:", 0), 0U);

    huisu::SolveOptions endless;
    endless.count = true;
    endless.timeLimit = 0.01;
    EXPECT_EQ(huisu::solve(std::string(81, '.'), endless).at(0).status, Status::Stopped);
}

TEST(ReleasedHeader, TheMajorVersionStays) {
    EXPECT_EQ(huisu::version().rfind("1.", 0), 0U);
}

} // namespace
