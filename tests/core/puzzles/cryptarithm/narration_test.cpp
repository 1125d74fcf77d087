#include "core/contract/examination.h"
#include "core/contract/search.h"
#include "core/puzzles/cryptarithm/cryptarithm.h"
#include "core/puzzles/cryptarithm/search/model.h"
#include "core/puzzles/cryptarithm/story/game.h"
#include "core/puzzles/cryptarithm/story/story.h"
#include "core/puzzles/cryptarithm/text/spelling.h"
#include "tests/core/puzzles/cryptarithm/sums.h"
#include "tests/support/story.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <gtest/gtest.h>

namespace huisu::test {

namespace {

using cryptarithm::Place;
using cryptarithm::SumGame;
using SumGamePtr = std::shared_ptr<const SumGame>;

SumGamePtr gameOf(const QString& text) {
    return std::dynamic_pointer_cast<const SumGame>(readSum(text)->play());
}

/// Writes digits, as in "S9 M1".
SumGamePtr played(SumGamePtr game, const QString& moves) {
    for (const QString& move : moves.split(' ')) {
        const auto letter = static_cast<int>(game->sum().letters.find(move[0].unicode()));
        game = game->write({Place::Kind::Letter, letter}, move.sliced(1).toInt());
    }
    return game;
}

} // namespace

TEST(SumNarration, SpellsOutTheColumnThatFails) {
    EXPECT_EQ(wordsIn(firstCutBy(readSum("SEND + MORE = MONEY"), setOf(Strategy::Textbook),
                                 cryptarithm::kColumnCheck)
                          .scene),
              "Suppose R = 5.\nColumn 2 does not add up.\n6 + 5 + 1 (carry) = 12: write 2, carry 1\nBut the "
              "answer has E = 8 there.\n"
              "Take it back. Try R = 4, the first of 5 choices that are left.");
}

TEST(SumNarration, ABacktrackSaysInItsOwnBaseWhyAllBelowFailed) {
    const Scene scene = firstExhaustion(readSum("5 ABCED BDACE EBBAA"), setOf(Strategy::Textbook)).scene;
    EXPECT_EQ(wordsIn(scene),
              "Suppose A = 2.\nThen every digit that is left for C has been tried, and has failed.\n"
              "Column 2 adds 3 + C + 1 (carry), and the answer has A = 2 there.\n"
              "That works only with C = 3, as 3 + 3 + 1 (carry) = 7 = 1 × 5 + 2: write 2, "
              "carry 1.\nBut 3 is taken by E.\n"
              "Take back A = 2. Try A = 1, the first of 2 choices that are left.");
    EXPECT_EQ(dynamic_cast<const cryptarithm::SumPicture&>(*scene.phases.back().picture).struck[2],
              cryptarithm::SmallSet::below(2));
}

TEST(SumNarration, ABacktrackWithoutPruningBlamesAColumnThatWasAlreadyWrong) {
    EXPECT_EQ(firstExhaustion(readSum("A + A + A = BA"), {}).scene.evidence.join('\n').toStdString(),
              "None could help, since column 1 is already wrong.\n9 + 9 + 9 = 27: write 7, carry 2\n"
              "But the answer has A = 9 there.");
}

TEST(SumNarration, ADigitThatOnlyItsCarryRulesOutIsNamed) {
    const PuzzlePtr puzzle = readSum("8 + A = 7");
    const Scene scene = firstCutBy(puzzle, setOf(Strategy::Skilled), cryptarithm::kLastLetter).scene;
    EXPECT_EQ(
        scene.evidence.join('\n').toStdString(),
        "Column 1 adds 8 + A, and the answer has 7 there.\nWhatever digit A is, that does not add up.\n"
        "A = 9 would give the right last digit. But this is the leftmost column, so it may carry nothing.");
}

TEST(SumNarration, ChoicesThatFailedAlikeShareALine) {
    using cryptarithm::Unknown;
    const PuzzlePtr puzzle = readSum("TO + GO = OUT");
    const auto linesFor = [&](Unknown unknown) {
        return fateLines(cryptarithm::sumIn(*puzzle),
                         {{{unknown, 0}, "x"}, {{unknown, 1}, "y"}, {{unknown, 2}, "x"}})
            .join('|')
            .toStdString();
    };
    EXPECT_EQ(linesFor({Unknown::Kind::Letter, 1}), "With O = 0 or 2: x|With O = 1: y");
    EXPECT_EQ(linesFor({Unknown::Kind::Carry, 1}), "With 0 or 2: x|With 1: y");
}

TEST(SumNarration, EachDeductionHasItsCause) {
    const Snapshot start =
        firstStep(readSum("SEND + MORE = MONEY"), setOf(Strategy::Fast), [](const Step&) { return true; });
    ASSERT_GT(start.reasons.size(), 5U);
    EXPECT_EQ(wordsIn(start.reasons.front().scene),
              "M can only be 1.\nColumn 5 adds the carry (0 or 1), and the answer has M there.\n"
              "That makes at least 0, and at most 1.\nTo give 1 to 9 below the line, it must make 1 to 9 "
              "(carrying 0).");
    QStringList conclusions;
    for (const Reason& reason : start.reasons) {
        EXPECT_FALSE(reason.scene.evidence.isEmpty());
        if (reason.technique == cryptarithm::kSingles)
            conclusions << reason.scene.sentence;
    }
    conclusions.sort();
    EXPECT_EQ(conclusions.join(' ').toStdString(), "So M = 1. So O = 0. So S = 9.");
}

TEST(SumNarration, TheBoundsSayWhatTheyComputed) {
    const TechniqueSet textbook = setOf(Strategy::Textbook);
    EXPECT_EQ(
        wordsIn(firstCutBy(readSum("AB + A = C"), TechniqueSet().with(cryptarithm::kWholeSum),
                           cryptarithm::kWholeSum)
                    .scene),
        "Start from the puzzle as it is given.\nNo digit that is left for A lets the whole sum come out.\n"
        "By place value, the top less the bottom is 11×A + 1×B − 1×C, with any written digits. It must "
        "be 0.\n"
        "The known letters make 0, and all else but A can add from −9 to 9.\nSo 11×A must lie between "
        "−9 and 9.\nSo this puzzle has no solution, and the search ends.");
    Random random(1);
    const Scene spread = firstCutBy(plantedContest(random, 26).puzzle, textbook.with(cryptarithm::kSpread),
                                    cryptarithm::kSpread)
                             .scene;
    EXPECT_TRUE(spread.evidence.value(0).endsWith("This cannot be checked by eye."));
}

TEST(SumNarration, CombinedColumnsShowTheirEquation) {
    const auto firstClash = [](const QString& text) {
        const TechniqueId combining = cryptarithm::kCombineColumns;
        const Scene scene = firstCutBy(readSum(text), TechniqueSet().with(combining), combining).scene;
        return (QStringList{scene.sentence} << scene.evidence).join('\n').toStdString();
    };
    EXPECT_EQ(firstClash("A + 0 = B"),
              "Column 1 cannot add up with these carries.\nWith its carries and the known digits, the column "
              "comes down to A − B = 0.\nBut A and B cannot have the same digit.");
    EXPECT_TRUE(
        firstClash("A + A = 7").ends_with("2×A = 7.\nBut the left side is a multiple of 2, and 7 is not."));
    EXPECT_TRUE(firstClash("A + 9 = 3")
                    .ends_with("A = −6.\nBut with different digits from those that are left, the left side "
                               "is at least 0 and at most 9."));
    EXPECT_TRUE(firstClash("A + B = 9 + 9").ends_with("is at least 1 and at most 17."));
    EXPECT_TRUE(firstClash("A + 1 = A").ends_with("0 = −1.\nThat is false, whatever the letters are."));
    EXPECT_EQ(firstClash("AB + CC = 99"),
              "Columns 1 and 2 cannot all add up with these carries.\nWith its carries and the known digits, "
              "each column is an equation. Adding and subtracting them so that letters cancel leads to A − B "
              "= 0.\nBut A and B cannot have the same digit.");
}

TEST(SumNarration, CombinedColumnsNameTheLettersThatTheyCornered) {
    // Columns 2 and 4 hold only with U = 0 and H = 35, and then column 2 makes O and S equal.
    const PuzzlePtr puzzle = readSum("TWEOEON + NDHIUB = BTRSRSG", {{"base", "36"}});
    QStringList evidence;
    const auto search = puzzle->search({setOf(Strategy::Fast)});
    for (Step step; step.kind != StepKind::End; step = search->advance()) {
        if (step.kind == StepKind::Cut && step.verdict.technique == cryptarithm::kCombineColumns) {
            const auto isThisStep = [&](const Step& other) { return other.number == step.number; };
            evidence << firstStep(puzzle, setOf(Strategy::Fast), isThisStep).scene.evidence;
        }
    }
    EXPECT_FALSE(evidence.filter("only with the smallest or the largest digit left for").isEmpty());
}

TEST(SumAnswer, IsWrittenInEveryForm) {
    const PuzzlePtr puzzle = readSum("to + go = out");
    const Solution solution = puzzle->solveFast().solution.value();
    EXPECT_EQ(QJsonDocument(puzzle->jsonAnswer(solution)).toJson(QJsonDocument::Compact).toStdString(),
              R"({"digits":{"G":8,"O":1,"T":2,"U":0},"filled":"21 + 81 = 102"})");
    EXPECT_EQ(puzzle->readableAnswer(solution).toStdString(), "   21       TO\n"
                                                              "+  81    +  GO\n"
                                                              "-----    -----\n"
                                                              "  102      OUT\n"
                                                              "\n"
                                                              "T = 2, O = 1, G = 8, U = 0\n");
    const std::vector<Scene> replay = puzzle->replay(solution);
    ASSERT_EQ(replay.size(), 3U);
    EXPECT_EQ(replay[1].sentence.toStdString(), "Column 2, with G = 8, U = 0: 2 + 8 = 10: write 0, carry 1.");
}

TEST(SumPuzzle, WarnsOfAWrittenOrGivenZeroThatStartsAWord) {
    for (const PuzzlePtr& puzzle : {readSum("0A + B = CD"), readSum("AB * C = DE", {{"given", "D=0"}})})
        EXPECT_EQ(puzzle->problems().at(0).message,
                  "A word starts with 0, and leading zeros are not allowed.");
    EXPECT_TRUE(readSum("AB * C = DE", {{"given", "E=0"}})->problems().empty());
}

TEST(SumExaminer, ShrinksOnlyTheContestForm) {
    const auto stepsFrom = [](const PuzzlePtr& puzzle) {
        return cryptarithm::kind().examiner().simpler(judge::Case::solve(puzzle).value());
    };
    EXPECT_FALSE(stepsFrom(readSum("5 ABCED BDACE EBBAA")).empty());
    EXPECT_TRUE(stepsFrom(readSum("A + A = BC", {{"base", "5"}})).empty());
}

TEST(SumGame, ChecksTheRulesAsDigitsAreWritten) {
    const SumGamePtr start = gameOf("SEND + MORE = MONEY");
    const auto sentenceAfter = [&](const QString& moves) {
        return played(start, moves)->scene().sentence.toStdString();
    };
    EXPECT_EQ(sentenceAfter("D7 E7"), "E and D cannot both be 7.");
    EXPECT_EQ(sentenceAfter("M0"), "A word cannot start with 0.");
    EXPECT_EQ(wordsIn(played(start, "D7 E5 Y3")->scene()),
              "Column 1 does not add up.\n7 + 5 = 12: write 2, carry 1\nBut the answer has Y = 3 there.");
    EXPECT_EQ(played(start, "S9 E5 N6 D7 M1 O0 R8 Y3")->standing(), Game::Standing::Playing);
    EXPECT_EQ(played(start, "S9 E5 N6 D7 M1 O0 R8 Y3 Y2")->standing(), Game::Standing::Won);
    EXPECT_EQ(played(start, "S10"), nullptr);
}

TEST(SumGame, KnowsWhetherItCanStillBeWon) {
    const SumGamePtr start = gameOf("SEND + MORE = MONEY");
    EXPECT_TRUE(played(start, "S9 E5")->advise({}).value().canWin);
    EXPECT_FALSE(played(start, "S9 E4")->advise({}).value().canWin);
    EXPECT_FALSE(played(start, "S9 E9")->advise({}).value().canWin);
    EXPECT_EQ(played(start, "S9 E5")->rest()->options().value("given"), "S=9,E=5");
}

TEST(SumGame, AHintPrefersAForcedDigitAndGivesItsReason) {
    const auto lastHint = [](const GamePtr& game) { return wordsIn(game->advise({}).value().hints.back()); };
    const SumGamePtr start = gameOf("SEND + MORE = MONEY");
    EXPECT_TRUE(lastHint(start).starts_with("Give M the digit 1.\nColumn 5 adds")) << lastHint(start);
    EXPECT_EQ(lastHint(played(start, "M1 D7 E5")),
              "Give Y the digit 2.\nColumn 1 adds 7 + 5, and the answer has Y there.\n"
              "That works only with Y = 2, as 7 + 5 = 12: write 2, carry 1.");
}

TEST(SumGame, TheRestKeepsADigitAboveNineInAWormEatenPlace) {
    const auto start =
        std::dynamic_pointer_cast<const SumGame>(readSum("?? + A = 3?", {{"base", "16"}})->play());
    const PuzzlePtr rest = start->write({Place::Kind::Worm, 0}, 2)->write({Place::Kind::Worm, 1}, 15)->rest();
    EXPECT_EQ(rest->text().toStdString(), "2? + A = 3?\n");
    EXPECT_EQ(rest->options().value("given"), "?1=15");
    const cryptarithm::Sum& sum = cryptarithm::sumIn(*rest);
    EXPECT_EQ(cryptarithm::placeText(sum, sum.word(0)[1]), "15");
    EXPECT_TRUE(rest->contestAnswer(rest->solveFast().solution.value()).startsWith("2f + "));
    EXPECT_EQ(cryptarithm::sumIn(*readSum(rest->text(), rest->options())), sum);
    EXPECT_EQ(cryptarithm::sumIn(*cryptarithm::kind().fromJson(rest->toJson()).value()), sum);
}

TEST(SumGame, HintsKeepToTheDigitsThatThePlayerChose) {
    GamePtr game = played(gameOf("TWO + TWO = FOUR"), "T8 W3");
    while (game->standing() == Game::Standing::Playing)
        game = game->advise({}).value().next;
    EXPECT_EQ(game->scene().sentence.toStdString(), "Solved: 836 + 836 = 1672.");
}

} // namespace huisu::test
