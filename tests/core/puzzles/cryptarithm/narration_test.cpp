#include "core/contract/search.h"
#include "core/puzzles/cryptarithm/cryptarithm.h"
#include "core/puzzles/cryptarithm/story/game.h"
#include "core/puzzles/cryptarithm/text/spelling.h"
#include "tests/core/puzzles/cryptarithm/sums.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <gtest/gtest.h>

namespace huisu::test {

namespace {

using cryptarithm::Place;
using cryptarithm::SumGame;
using SumGamePtr = std::shared_ptr<const SumGame>;

std::vector<std::string> storyOf(const QString& text, Strategy strategy, std::size_t steps) {
    const auto search = readSum(text)->search({cryptarithm::kind().techniquesOf(strategy)});
    std::vector<std::string> story;
    for (; story.size() < steps; search->advance())
        story.push_back(search->scene().sentence.toStdString());
    return story;
}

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
    EXPECT_EQ(storyOf("SEND + MORE = MONEY", Strategy::Textbook, 8),
              (std::vector<std::string>{"Give each letter its own digit so that the sum is right.",
                                        "Try D = 9.", "Try E = 8.", "Try Y = 7.", "Try N = 6.", "Try R = 5.",
                                        "Cut: column 2 gives 6 + 5 + 1 = 12, but must give 8 or 18.",
                                        "Backtrack: take back R = 5."}));
}

TEST(SumNarration, TellsWhatIsDeduced) {
    EXPECT_EQ(storyOf("SEND + MORE = MONEY", Strategy::Fast, 1).front(),
              "Before any guess, the columns rule out some digits. It follows that S = 9, M = 1, O = 0.");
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
    EXPECT_EQ(replay[1].sentence.toStdString(), "Column 2: with G = 8, U = 0, it gives 2 + 8 = 10.");
}

TEST(SumGame, ChecksTheRulesAsDigitsAreWritten) {
    const SumGamePtr start = gameOf("SEND + MORE = MONEY");
    const auto sentenceAfter = [&](const QString& moves) {
        return played(start, moves)->scene().sentence.toStdString();
    };
    EXPECT_EQ(sentenceAfter("D7 E7"), "E and D cannot both be 7.");
    EXPECT_EQ(sentenceAfter("M0"), "A word cannot start with 0.");
    EXPECT_EQ(sentenceAfter("D7 E5 Y3"), "Column 1 gives 7 + 5 = 12, but must give 3 or 13.");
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
