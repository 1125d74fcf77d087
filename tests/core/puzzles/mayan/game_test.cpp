#include "core/puzzles/mayan/story/game.h"

#include "tests/core/puzzles/mayan/samples.h"

#include <gtest/gtest.h>

namespace huisu::mayan {

namespace {

TEST(MayanGame, ClearingWithMovesToSpareWins) {
    const MayanGame game(levelOf(*puzzleOf("2/0/0/1 0/0/1 2 1 2 2 0")));
    const Advice advice = game.advise({}).value();
    EXPECT_TRUE(advice.canWin);
    EXPECT_EQ(advice.hints.at(0).sentence, "Look at column 4.");
    EXPECT_EQ(advice.hints.at(1).sentence, "Move the red 1 in column 4, row 2.");
    EXPECT_EQ(advice.next->standing(), Game::Standing::Won);
}

TEST(MayanGame, AWastedMoveLoses) {
    const MayanGame game(levelOf(*puzzleOf(kMayanSample)));
    const GamePtr wasted = game.after({1, 0, Direction::Right});
    EXPECT_EQ(wasted->standing(), Game::Standing::Playing);
    EXPECT_FALSE(wasted->advise({})->canWin);
    EXPECT_EQ(levelOf(*wasted->rest()), (Level{.board = game.level().board, .moves = 2, .fewest = true}));

    const GamePtr lost = MayanGame(levelOf(*puzzleOf("1/1 0/1 0/0/1 0/0"))).after({3, 0, Direction::Right});
    EXPECT_EQ(lost->standing(), Game::Standing::Lost);
    EXPECT_EQ(dynamic_cast<const MayanGame&>(*lost).after({4, 0, Direction::Left}), nullptr);
}

TEST(MayanGame, ALevelWithTooFewMovesIsToldHowManyWouldDo) {
    const Advice advice = MayanGame(levelOf(*puzzleOf(kMayanSample, {{"moves", "2"}}))).advise({}).value();
    EXPECT_FALSE(advice.canWin);
    EXPECT_TRUE(advice.remark.endsWith("It can in 3: set Moves to that in Draw."))
        << advice.remark.toStdString();
}

TEST(MayanGame, RefusesIllegalMoves) {
    const MayanGame game(levelOf(*puzzleOf(kMayanSample)));
    for (const Move move : {Move{0, 0, Direction::Left}, Move{4, 0, Direction::Right},
                            Move{0, 1, Direction::Right}, Move{1, 0, Direction::Up}})
        EXPECT_EQ(game.after(move), nullptr);
    for (const int g : {0, -2, 3})
        EXPECT_EQ(game.after({2, 0, static_cast<Direction>(g)}), nullptr) << g;
    const MayanGame vertical(levelOf(*puzzleOf(kMayanSample, {{"vertical", ""}})));
    EXPECT_NE(vertical.after({1, 0, Direction::Up}), nullptr);
    EXPECT_EQ(vertical.after({1, 1, Direction::Up}), nullptr);
}

} // namespace

} // namespace huisu::mayan
