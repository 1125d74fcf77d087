#include "tests/core/puzzles/mayan/samples.h"
#include "tests/support/samples.h"

#include <QJsonArray>
#include <QJsonObject>
#include <gtest/gtest.h>

namespace huisu::mayan {

namespace {

/// The text of each puzzle, or its error with line and column.
std::string readingOf(const QString& text, const Options& options = {}) {
    QString reading;
    for (const Entry& entry : entriesOf(text, options))
        reading += entry.puzzle ? (*entry.puzzle)->text() : entry.puzzle.error().forTerminal("f") + '\n';
    return reading.toStdString();
}

TEST(MayanReader, ReadsTheSampleAsPeopleWriteIt) {
    for (const char* text : {
             "3 1 0 2 1 0 2 3 4 0 3 1 0 2 4 3 4 0",
             "3/1 0 2 1 0 2 3 4 0 3 1 0 2 4 3 4 0",
             "3\n\n1 0\n\n2 1 0\n\n2 3 4 0\n\n3 1 0\n\n2 4 3 4 0\n\n",
             "3/[1, 0],/[2, 1, 0],/[2, 3, 4, 0],/[3, 1, 0],/[2, 4, 3, 4, 0]",
             "mayan.in/3 # moves/1\t0/2;1;0/2 3 4 0/3 1 0/2 4 3 4 0 # tallest",
             "Level 12/```/3/1 0/2 1 0/2 3 4 0/3 1 0/2 4 3 4 0/```/Good luck!",
             "输入样例/3/1 0/2 1 0/2 3 4 0/3 1 0/2 4 3 4 0/输出样例/2 1 1/3 1 1/3 0 1",
             "3/....4/..4.3/.1314/12232",
             "Mayan/3/...../....4/..4.3/.1314/12232/Enjoy",
             "3/00004/00403/01314/12232",
             "3/. . . . 4/. . 4 . 3/. 1 3 1 4/1 2 2 3 2",
             "3\n\n....4\n\n..4.3\n\n.1314\n\n12232",
             "3/....D/..d.c/.acad/AbBcb",
             "3/....D/..D.C/.ACAD/ABBCB/Notes",
             "3/0 0 0 0 0/0 0 0 0 4/0 0 4 0 3/0 1 3 1 4/1 2 2 3 2",
             "3/    4/  4 3/ 1314/12232",
             "3/     /    S/  S R/ PRPS/PQQRQ",
             "Level/3//....4//..4.3//.1314//12232",
             "3/....4/..4.3//.1314/12232",
             "....4/..4.3/.1314/12232/3",
         }) {
        EXPECT_EQ(readingOf(text), kMayanSample.toStdString()) << text;
        EXPECT_EQ(kindOf(QString(text).replace('/', '\n')), &kind()) << text;
    }
}

TEST(MayanReader, RecognisesNoProse) {
    for (const char* text : {"hello", "hello\nworld", "Dear all,\nsee you at 5", "1 2 3", "notes.txt"})
        EXPECT_EQ(kindOf(text), nullptr) << text;
}

TEST(MayanReader, NamesThePlaceAndTheCauseOfAFault) {
    const std::vector<std::pair<const char*, const char*>> faults = {
        {"0/1 0/1 0/1 0/0/0", "f:1:1: the number of moves must be from 1 to 20"},
        {"100/1 0/1 0/1 0/0/0", "f:1:1: the number of moves must be from 1 to 20"},
        {"1 0/1 0/0/1 0/0", "f:1:1: the number of moves must come first"},
        {"1/1 0/1 16 0/1 0/0/0", "f:3:3: a colour is a number from 1 to 15, not \"16\""},
        {"1/1 0/1 x 0/1 0/0/0", "f:3:3: a colour is a number from 1 to 15, not \"x\""},
        {"1/1 0/-1 0/1 0/0/0", "f:3:1: a colour is a number from 1 to 15, not \"-1\""},
        {"1/1 0/1 2/1 0/0/0", "f:3:3: column 1 must end with 0"},
        {"1/1 0/1/1 0/0/0", "f:3:1: column 1 must end with 0"},
        {"1/1 2 1 2 1 2 1 2 0/0/0/0/0", "f:2:15: column 0 has more than 7 blocks"},
        {"1/1 0/1 0/1 0", "f:4:3: the puzzle ends after 3 of its 5 columns"},
        {"1/1 0/1 0/0/1 0/0/0", "f:7:1: there are more than 5 columns"},
        {"1/1 0/1 0/0/1 0/0/0/0", "f:7:1: these are the 7 columns of Move the Box"},
        {"1/1 2 0/1 2 0/2 1 0/2 1 0", "f:5:5: the puzzle ends after 4 of its 5 columns"},
        {"1/1 2 1/1 2 2/2 1 1/2 1 2/1 1 2", "f:2:5: column 0 must end with 0"},
        {"1/1 0 0/1 2 0/1 2 0/2 1 0/2 1 0", "f:6:1: there are more than 5 columns"},
        {"1/1 1 0 1 0/0 0 0 0 2", "f:2:1: this block floats"},
        {"-1 -1 -1/0 -1 1/0 0 1/1 1 0", "f:1:1: -1 is no colour"},
        {"0,1,1,2/0,2,2/0,1", "f:1:1: these rows are neither columns"},
        {"1/0/0/0/0/0", "f:1:1: the board has no blocks"},
        {"1/..1../1121", "f:3:1: this row has 4 cells, but the first has 5"},
        {"1/..1../11?1.", "f:3:3: \"?\" is no digit, letter or dot"},
        {"1/abcdefgh/ijklmnop", "f:3:8: the picture has more than 15 colours"},
        {"1/11.1.......", "f:2:1: a picture of 11x1 is too large"},
    };
    for (const auto& [text, fault] : faults) {
        EXPECT_EQ(entriesOf(text).size(), 1U) << text;
        EXPECT_TRUE(readingOf(text).starts_with(fault)) << text << " gave " << readingOf(text);
    }
}

TEST(MayanReader, ABadPuzzleLeavesItsNeighboursWhole) {
    const std::vector<Entry> entries =
        readSource(
            QString(kMayanSample + "2/1 0/1 0/" + kMayanSample + "Last one/1/11.1.").replace('/', '\n'))
            ->entries;
    ASSERT_EQ(entries.size(), 4U);
    EXPECT_EQ(entries[0].puzzle.value()->text(), kMayanSample);
    EXPECT_EQ(entries[1].puzzle.error().line, 9);
    EXPECT_EQ(entries[2].puzzle.value()->text(), kMayanSample);
    EXPECT_EQ(entries[3].title, "Last one");
    EXPECT_EQ(entries[3].puzzle.value()->text(), "1\n1 0\n1 0\n0\n1 0\n0\n");
}

TEST(MayanReader, FloatingBlocksFallWithAWarning) {
    const Entry entry = entriesOf("1/...1./11...").front();
    EXPECT_EQ(entry.puzzle.value()->text(), "1\n1 0\n1 0\n0\n1 0\n0\n");
    ASSERT_EQ(entry.doubts.size(), 1U);
    EXPECT_EQ(entry.doubts[0].warning.forTerminal("f"), "f:2:4: floating blocks have fallen into place");
}

TEST(MayanReader, APictureWithoutMovesAsksForTheFewest) {
    const QString picture = "Level/....4/..4.3/.1314/12232";
    const Entry entry = entriesOf(picture).front();
    EXPECT_EQ(entry.doubts.size(), 1U);
    EXPECT_TRUE(levelOf(*entry.puzzle.value()).fewest);
    EXPECT_EQ(readingOf(picture, {{"moves", "3"}}), kMayanSample.toStdString());
    EXPECT_FALSE(levelOf(*puzzleOf(picture, {{"moves", "3"}})).fewest);
}

TEST(MayanReader, OptionsSetTheRules) {
    EXPECT_EQ(levelOf(*puzzleOf("1/aa.a...")).size, (Size{7, 7}));
    EXPECT_FALSE(entriesOf("1/aa.a...", {{"size", "5x7"}}).front().puzzle);
    const Level level =
        levelOf(*puzzleOf("1/1 0/0/1 1 0", {{"size", "3X9"}, {"moves", "4"}, {"vertical", ""}}));
    EXPECT_EQ(level, (Level{boardOf({3, 9}, {{1}, {}, {1, 1}}), {3, 9}, 4, true, false}));
    for (const char* size : {"2x7", "9x9", "11x3", "5", "5x7x2", "axb"})
        EXPECT_FALSE(kind().read(Text::fromString(kMayanSample).value(), {{"size", size}})) << size;
}

TEST(MayanReader, RefusesADamagedDocument) {
    const std::vector<std::pair<const char*, QJsonValue>> damages = {
        {"width", 11},
        {"height", 0},
        {"moves", 21},
        {"fewest", "yes"},
        {"columns", QJsonArray{1, 2, 3, 4, 5}},
        {"columns", QJsonArray{QJsonArray{16}, QJsonArray{}, QJsonArray{}, QJsonArray{}, QJsonArray{}}},
    };
    for (const auto& [key, value] : damages) {
        QJsonObject json = puzzleOf(kMayanSample)->toJson();
        json[key] = value;
        const Result<PuzzlePtr> puzzle = kind().fromJson(json);
        ASSERT_FALSE(puzzle) << key;
        EXPECT_TRUE(puzzle.error().message.contains(key));
    }
}

} // namespace

} // namespace huisu::mayan
