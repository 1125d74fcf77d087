#include "tests/core/judge/support.h"

#include <gtest/gtest.h>

namespace huisu::test {
namespace {

using judge::Grade;

struct Marking {
    QString output;
    Grade grade;
    QString reason; ///< a part of it
    std::optional<std::size_t> scenes;
};

void expectMarkings(const judge::Case& test, const std::vector<Marking>& markings) {
    for (const Marking& marking : markings) {
        const judge::Judgement judgement = test.check(QString(marking.output).replace('/', '\n'));
        SCOPED_TRACE((marking.output + " -> " + judgement.reason).toStdString());
        EXPECT_EQ(judgement.grade, marking.grade);
        EXPECT_TRUE(judgement.reason.contains(marking.reason));
        EXPECT_EQ(judgement.scenes.size(), marking.scenes.value_or(judgement.scenes.size()));
    }
}

TEST(Checker, ReadsNumbersAsAJudgeDoes) {
    expectMarkings(caseOf(kMayanSample), {{"\uFEFF 2 1 1\r/3 1 1\t3 0 1 \r//", Grade::Right},
                                          {" /", Grade::Malformed, "empty"},
                                          {"2,1,1/3,1,1/3,0,1", Grade::Malformed, "integer"},
                                          {"2 1 1/3 01 1/3 0 1", Grade::Malformed, "Line 2, column 3"},
                                          {"2 1 +1/3 1 1/3 0 1", Grade::Malformed, "integer"},
                                          {"２ 1 1/3 1 1/3 0 1", Grade::Malformed, "integer"},
                                          {"4294967298 1 1/3 1 1/3 0 1", Grade::Malformed, "integer"},
                                          {"2 1 1/3 1 1/3 0 1/0", Grade::Malformed, "follows the end"},
                                          {"-1 -1", Grade::Malformed, "follows the end"}});
}

TEST(Checker, ReplaysMovesToTheFirstFault) {
    expectMarkings(caseOf(kMayanSample),
                   {{"2 1 1/3 1 1/3 0 1", Grade::Right, "", 3},
                    {"-1", Grade::Wrong, "there is a solution: 2 1 1"},
                    {"2 1 1/3 1 1", Grade::Malformed, "2 of its 3", 2},
                    {"2 1 1/3 1", Grade::Malformed, "within"},
                    {"2 1 1/0 5 1/3 0 1", Grade::Wrong, "cell is empty", 2},
                    {"2147483647 0 1/3 1 1/3 0 1", Grade::Wrong, "off the board", 1},
                    {"0 0 -1/3 1 1/3 0 1", Grade::Wrong, "drags the block off", 1},
                    {"1 0 2/3 1 1/3 0 1", Grade::Wrong, "direction", 1},
                    {"0 0 1/0 0 1/0 0 1", Grade::Wrong, "not cleared", 4},
                    {"2 1 1/4 1 -1/3 0 1", Grade::Wrong, "move 2 should be \"3 1 1\"", 2}});
    expectMarkings(caseOf("2/0/0/1 0/0/1 2 1 2 2 0"), {{"-1", Grade::Right},
                                                       {"4 2 -1", Grade::Wrong, "too early", 2},
                                                       {"4 2 -1/0 0 1", Grade::Wrong, "too early", 2}});
}

TEST(Checker, KnowsVerticalMovesAndFewest) {
    const Options rules{{"size", "3x4"}, {"vertical", {}}, {"fewest", {}}};
    expectMarkings(caseOf("3/2 1 0/1 2 0/1 2 0", rules), {{"0 0 2", Grade::Right},
                                                          {"0 1 2", Grade::Wrong, "no block above"},
                                                          {"0 0 1", Grade::Wrong, "not cleared"},
                                                          {"0 0 2/0 0 1", Grade::Wrong, "more moves follow"},
                                                          {"1 0 1/0 0 2", Grade::Wrong, "done in 1 move"}});
}

TEST(Checker, NamesTheColumnOrTheDigit) {
    expectMarkings(caseOf("5/ABCED/BDACE/EBBAA"),
                   {{"1 0 3 4 2", Grade::Right, "", 5},
                    {"1 0 3 4", Grade::Malformed, "4 of its 5"},
                    {"1 0 3 4 2 0", Grade::Malformed, "follows"},
                    {"1 0 3 4 5", Grade::Wrong, "no digit in base 5"},
                    {"1 0 3 4 1", Grade::Wrong, "1 is used twice, for A and for E"},
                    {"1 3 0 4 2", Grade::Wrong, "Column 2 from the right does not", 2}});
    expectMarkings(caseOf("3/ABA/AAB/CAA"), {{"2 0 1", Grade::Wrong, "leaves a carry", 3}});
}

TEST(Checker, AcceptsAnySolutionOfAnEquation) {
    expectMarkings(caseOf("TWO + TWO = FOUR"),
                   {{"734 + 734 = 1468", Grade::Right},
                    {"938+938==1876", Grade::Right},
                    {"734 + 735 = 1469", Grade::Wrong, "O is 4 in one place and 5"},
                    {"132 + 132 = 0264", Grade::Wrong, "Word 3 starts with 0"},
                    {"734 + 734 + 1468", Grade::Malformed, "\"=\" was expected"},
                    {"73 4 + 734 = 1468", Grade::Malformed, "3 digit"},
                    {"734 + 734 =", Grade::Malformed, "ends within"},
                    {"734 + 734 = 1468 ok", Grade::Malformed, "follows"}});
    expectMarkings(caseOf("TWO + TWO = FOUR", {{"leading-zeros", {}}}), {{"132 + 132 = 0264", Grade::Right}});
    expectMarkings(caseOf("1? + A = 20", {{"base", "16"}}),
                   {{"1a + 6 = 20", Grade::Right}, {"2a + 6 = 30", Grade::Wrong, "1 is changed to 2"}});
}

TEST(Checker, TellsLowScoresFromUnreachableOnes) {
    expectMarkings(caseOf(QString(81, '.')), {{"2906", Grade::Right, "", 1},
                                              {"2905", Grade::Wrong, "too low: this grid scores 2906"},
                                              {"2907", Grade::Wrong, "unreachable"},
                                              {"2906.0", Grade::Malformed},
                                              {"2906 1", Grade::Malformed}});
    expectMarkings(caseOf("55" + QString(79, '.')),
                   {{"-1", Grade::Right}, {"0", Grade::Wrong, "Row 1 has the digit 5 twice", 1}});
}

} // namespace
} // namespace huisu::test
