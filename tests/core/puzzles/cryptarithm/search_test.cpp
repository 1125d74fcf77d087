#include "core/puzzles/cryptarithm/cryptarithm.h"
#include "core/puzzles/cryptarithm/search/model.h"
#include "tests/core/contract/contract.h"
#include "tests/core/puzzles/cryptarithm/subjects.h"
#include "tests/core/puzzles/cryptarithm/sums.h"

namespace huisu::test {

namespace {

using cryptarithm::kCombineColumns;
using cryptarithm::kSpread;
using cryptarithm::kWholeSum;

std::uint64_t countOf(const QString& text, const Options& options = {}) {
    return readSum(text, options)->solve({setOf(Strategy::Fast), true}, {}).tally.solutions;
}

/// Two or three addends and a total, of about so many places, in random ones of the first letters.
PuzzlePtr randomWords(Random& random, int base, int letters, int places) {
    const auto word = [&](int length) {
        QString text;
        while (text.size() < length)
            text += QChar('A' + random.below(letters));
        return text;
    };
    QStringList addends{word(places)};
    for (const int count = random.between(2, 3); addends.size() < count;)
        addends << word(places - random.below(2));
    const QString total = word(random.percent(30) ? places + 1 : places);
    return readSum(addends.join('+') + '=' + total, {{"base", QString::number(base)}});
}

} // namespace

INSTANTIATE_TEST_SUITE_P(Cryptarithm, Contract, testing::ValuesIn(cryptarithmSubjects()));

TEST(SumSearch, EverySetOfTechniquesFindsExactlyTheNaiveSolutions) {
    const auto count = static_cast<TechniqueId>(cryptarithm::kind().techniques().size());
    Tally total;
    for (int seed = 0; seed < 6 << count; ++seed) {
        Random random(seed);
        const PuzzlePtr puzzle = smallSum(random);
        TechniqueSet techniques;
        for (TechniqueId id = 0; id < count; ++id)
            techniques = techniques.with(id, (seed >> id & 1) != 0);
        const std::set<std::string> expected = naiveAnswersOf(*puzzle);
        ASSERT_EQ(allAnswers(*puzzle, techniques), std::multiset(expected.begin(), expected.end()))
            << "seed " << seed << "\n"
            << puzzle->text().toStdString();
        total += puzzle->solve({techniques, true}, {}).tally;
    }
    for (TechniqueId id = 0; id < count; ++id)
        EXPECT_EQ(total.uses[id] > 0, id != cryptarithm::kFewestDigits) << "technique " << int{id};
}

TEST(SumSearch, TheSpreadKeepsThePlantedSolutionOfLargeContestSums) {
    Random random(1);
    for (int round = 0; round < 200; ++round) {
        const auto [puzzle, answer] = plantedContest(random, random.between(20, 26));
        ASSERT_EQ(allAnswers(*puzzle, setOf(Strategy::Fast)).count(answer.toStdString()), 1U)
            << puzzle->text().toStdString();
    }
}

TEST(SumSearch, BothBoundsLoseNoSolutionOfMiddlingSums) {
    Random random(2);
    for (int round = 0; round < 60; ++round) {
        const PuzzlePtr puzzle = plantedContest(random, random.between(8, 12)).puzzle;
        const auto expected = allAnswers(*puzzle, setOf(Strategy::Fast).without(kSpread).without(kWholeSum));
        ASSERT_EQ(allAnswers(*puzzle, setOf(Strategy::Textbook).with(kSpread)), expected)
            << puzzle->text().toStdString();
        ASSERT_EQ(allAnswers(*puzzle, setOf(Strategy::Textbook).with(kWholeSum)), expected)
            << puzzle->text().toStdString();
    }
}

TEST(SumSearch, WordsInALargeBaseHaveExactlyTheNaiveSolutions) {
    Random random(5);
    Tally total;
    for (int round = 0; round < 150; ++round) {
        const PuzzlePtr puzzle = randomWords(random, 11, 5, 2 + round % 2);
        const std::set<std::string> naive = naiveAnswersOf(*puzzle);
        for (const TechniqueSet techniques : {setOf(Strategy::Fast), TechniqueSet().with(kCombineColumns)}) {
            ASSERT_EQ(allAnswers(*puzzle, techniques), std::multiset(naive.begin(), naive.end()))
                << puzzle->text().toStdString();
            total += puzzle->solve({techniques, true}, {}).tally;
        }
    }
    EXPECT_GT(total.uses[kSpread], 0U);
    EXPECT_GT(total.uses[kCombineColumns], 0U);
}

TEST(SumSearch, LongerWordsInALargeBaseKeepTheirCounts) {
    const TechniqueSet skilled = setOf(Strategy::Skilled);
    Random random(6);
    for (int round = 0; round < 200; ++round) {
        const PuzzlePtr puzzle = randomWords(random, 12 + round % 5, 9, 4 + round % 3);
        const std::uint64_t expected = puzzle->solve({skilled, true}, {}).tally.solutions;
        for (const TechniqueSet techniques : {setOf(Strategy::Fast), skilled.with(kCombineColumns)}) {
            ASSERT_EQ(puzzle->solve({techniques, true}, {}).tally.solutions, expected)
                << puzzle->text().toStdString();
        }
    }
}

TEST(SumSearch, WordsInBase36TakeFewNodes) {
    Random random(7);
    for (int round = 0; round < 1000; ++round) {
        const PuzzlePtr puzzle = randomWords(random, 36, 18, 5 + round % 5);
        ASSERT_NE(puzzle->solve({setOf(Strategy::Fast)}, {.nodes = 20'000}).status, Status::Stopped)
            << puzzle->text().toStdString();
    }
}

TEST(SumSearch, NeitherRoundingNorOverflowLosesASolutionAtTheLimits) {
    Random random(3);
    for (const int words : {2, 3, 10, 199, 999}) {
        for (const int base : {2, 10, 36}) {
            const auto [puzzle, answer] = plantedEquation(
                random, {.base = base, .letters = base, .left = words, .places = 54, .given = base - 6});
            for (const TechniqueId bound : {kSpread, kWholeSum, kCombineColumns}) {
                EXPECT_EQ(
                    allAnswers(*puzzle, setOf(Strategy::Textbook).with(bound)).count(answer.toStdString()),
                    1U)
                    << words << " words in base " << base;
            }
        }
    }
}

TEST(SumSearch, KnownSumsHaveTheirAnswers) {
    EXPECT_EQ(solved(readSum("5 ABCED BDACE EBBAA")), "1 0 3 4 2");
    EXPECT_EQ(solved(readSum("4 BBBD DCDA ADCB")), "3 1 0 2");
    EXPECT_EQ(solved(readSum("1 A A A")), "0");
    EXPECT_EQ(solved(readSum("SEND + MORE = MONEY")), "9567 + 1085 = 10652");
    EXPECT_EQ(solved(readSum("43?9865?045 + 8468?6633 = 44445509678")),
              "43598653045 + 846856633 = 44445509678");
    EXPECT_EQ(solved(readSum("9 + 9 = 1A", {{"base", "12"}})), "9 + 9 = 16");
    EXPECT_EQ(solved(readSum("9 + 9 = A", {{"base", "36"}})), "9 + 9 = i");
    EXPECT_EQ(solved(readSum("01 + 1 = A")), "none");
    EXPECT_EQ(solved(readSum("ABCDEF + GHIJK = ABCDEF")), "none");
}

TEST(SumSearch, KnownSumsHaveTheirCounts) {
    EXPECT_EQ(countOf("SEND + MORE = MONEY"), 1U);
    EXPECT_EQ(countOf("SEND + MORE = MONEY", {{"leading-zeros", ""}}), 25U);
    EXPECT_EQ(countOf("SEND + MORE = MONEY", {{"base", "16"}}), 28U);
    EXPECT_EQ(countOf("TWO + TWO = FOUR"), 7U);
    EXPECT_EQ(countOf("TWO + TWO = FOUR", {{"given", "t=7"}}), 2U);
    EXPECT_EQ(countOf("TWO + TWO = FOUR", {{"given", "T=7,W=7"}}), 0U);
    EXPECT_EQ(countOf("?? + ?? = ??"), 3240U);
}

TEST(SumSearch, FillsManyWormEatenPlacesWithoutADeadEnd) {
    const QString word(20, '?');
    const Outcome outcome =
        readSum(QStringList(300, word).join('+') + "=9234567890123456789012")->solveFast();
    EXPECT_EQ(outcome.status, Status::Solved);
    EXPECT_LE(outcome.tally.nodes, 300U * 20 + 100);
}

TEST(SumSearch, ExamplesAreWhatTheirLessonsSay) {
    std::vector<std::uint64_t> counts;
    for (const Example& example : cryptarithm::kind().examples())
        counts.push_back(example.puzzle->solve({setOf(Strategy::Fast), true}, {}).tally.solutions);
    EXPECT_EQ(counts, (std::vector<std::uint64_t>{1, 1, 1, 1, 7, 1, 0, 1, 4, 1, 1, 1, 1, 1, 1, 1}));
}

/// A change here means that the search has changed; if that was meant, say why in the commit.
TEST(SumSearch, NodeCountsArePinned) {
    const auto nodes = [](const PuzzlePtr& puzzle, TechniqueSet techniques) {
        return puzzle->solve({techniques}, {}).tally.nodes;
    };
    EXPECT_EQ(nodes(readSum("5 ABCED BDACE EBBAA"), setOf(Strategy::Textbook)), 13U);
    EXPECT_EQ(nodes(readSum("SEND + MORE = MONEY"), setOf(Strategy::Textbook)), 2224U);
    EXPECT_EQ(nodes(readSum("SEND + MORE = MONEY"), setOf(Strategy::Fast)), 2U);
    Random random(4);
    std::uint64_t contest = 0;
    std::uint64_t equations = 0;
    for (int round = 0; round < 20; ++round) {
        contest += nodes(plantedContest(random, 26).puzzle, setOf(Strategy::Fast));
        equations += nodes(plantedEquation(random, {.left = 12, .places = 5}).puzzle, setOf(Strategy::Fast));
    }
    EXPECT_EQ(contest, 8164U);
    EXPECT_EQ(equations, 79577U);
}

} // namespace huisu::test
