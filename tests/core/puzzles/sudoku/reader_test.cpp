#include "core/puzzles/sudoku/text/writer.h"
#include "tests/core/puzzles/sudoku/samples.h"
#include "tests/support/samples.h"

#include <QRegularExpression>
#include <gtest/gtest.h>

namespace huisu::sudoku {

namespace {

/// Has a row with no givens, and blanks in every corner, which are the easiest to misread.
constexpr std::string_view kSample =
    "..2................93...4...86..........7..6..7..361.8.6734...2..89......4...837.";

QString oneLine() {
    return QString::fromStdString(std::string(kSample));
}

/// The sample's rows in a layout: each # is a cell, and each @ the row's number.
QStringList rowsAs(const QString& layout, const QString& blank) {
    QStringList rows;
    const auto* cell = kSample.begin();
    for (int number = 1; number <= kSide; ++number) {
        QString row;
        for (const QChar c : layout) {
            if (c == u'#')
                row += *cell++ == '.' ? blank : QString(cell[-1]);
            else
                row += c == u'@' ? QString::number(number) : QString(c);
        }
        rows << row;
    }
    return rows;
}

QString plain(const QString& layout, const QString& blank) {
    return rowsAs(layout, blank).join(u'\n') + u'\n';
}

QString banded(const QString& layout, const QString& blank, const QString& border) {
    QStringList rows = rowsAs(layout, blank);
    for (const int place : {9, 6, 3, 0})
        rows.insert(place, border);
    return rows.join(u'\n') + u'\n';
}

QString contest() {
    return plain("# # # # # # # # #", "0");
}

std::vector<Entry> entriesOf(const QString& text) {
    return kind().read(Text::fromString(text).value(), {}).value();
}

bool isRecognised(const QString& text) {
    return kindOf(text) == &kind();
}

/// One letter a puzzle: S for the sample, O for another grid, X for a refusal.
std::string summaryOf(const QString& text) {
    std::string summary;
    for (const Entry& entry : entriesOf(text)) {
        const bool isSample = entry.puzzle && givensOf(**entry.puzzle) == gridFrom(kSample);
        summary += entry.puzzle ? (isSample ? 'S' : 'O') : 'X';
    }
    return summary;
}

void expectSample(const QStringList& forms) {
    for (const QString& form : forms) {
        EXPECT_TRUE(isRecognised(form)) << form.toStdString();
        EXPECT_EQ(summaryOf(form), "S") << form.toStdString();
    }
}

QString withRow(int index, const QString& row) {
    QStringList rows = contest().split(u'\n');
    rows[index] = row;
    return rows.join(u'\n');
}

std::string errorOf(const QString& text) {
    const std::vector<Entry> entries = entriesOf(text);
    return entries.size() == 1 && !entries[0].puzzle
               ? entries[0].puzzle.error().forTerminal("f").toStdString()
               : "no single error";
}

} // namespace

TEST(SudokuReader, ReadsEveryUsualBlankMark) {
    for (const char* blank : {"0", ".", "_", "*", "-", "x", "X", "?", "□", "·", "０", "。"})
        expectSample(
            {plain("#########", blank), plain("# # # # # # # # #", blank), oneLine().replace(".", blank)});
}

TEST(SudokuReader, ReadsDrawnGridsAndTables) {
    const QString markdownRule = "|---|---|---|---|---|---|---|---|---|\n";
    const QString table = "| # | # | # | # | # | # | # | # | # |";
    expectSample(
        {drawnText(gridFrom(kSample)), banded("###|###|###", ".", "-----------"),
         banded("###|###|###", ".", "---|---|---"), banded("###|###|###", "-", "---+---+---"),
         banded("|###|###|###|", ".", "*-----------*"), banded("### ### ###", "0", ""),
         banded("| # # # | # # # | # # # |", " ", "+-------+-------+-------+"),
         banded("| # # # | # # # | # # # |", ".", "|       |       |       |"),
         banded("| # # # | # # # | # # # |", ".", ".-------.-------.-------."),
         banded("║ # │ # │ # ║ # │ # │ # ║ # │ # │ # ║", " ", "╠═══╪═══╪═══╬═══╪═══╪═══╬═══╪═══╪═══╣"),
         "| A | B | C | D | E | F | G | H | I |\n" + markdownRule + plain(table, " "),
         "| | | | | | | | | |\n" + markdownRule + plain(table, ""),
         "  1 2 3 4 5 6 7 8 9\n" + plain("@ # # # # # # # # #", "."),
         plain("r@ | # # # | # # # | # # #", "."), plain("Row @: # # # # # # # # #", "0")});
}

TEST(SudokuReader, ReadsSpreadsheetsAndSourceCode) {
    expectSample({plain("#,#,#,#,#,#,#,#,#", ""), plain("#;#;#;#;#;#;#;#;#", " "),
                  plain("#\t#\t#\t#\t#\t#\t#\t#\t#", ""), plain(R"("#","#","#","#","#","#","#","#","#")", ""),
                  "Sudoku,,,,,,,,\n" + plain("#,#,#,#,#,#,#,#,#", ""), plain(",#,#,#,#,#,#,#,#,#", ""),
                  plain("#,#,#,#,#,#,#,#,#", "").replace(QRegularExpression(R"((\d))"), R"(\1.0)"),
                  rowsAs("#,#,#,#,#,#,#,#,#", "").join(u','),
                  "int a[9][9] = {\n" + plain("\t{#, #, #, #, #, #, #, #, #}, // row @", "0") + "};",
                  "board = [" + rowsAs("[#,#,#,#,#,#,#,#,#]", "0").join(", ") + "]",
                  rowsAs("# # # # # # # # #", "0").join(u' ')});
}

TEST(SudokuReader, ReadsLinksAndTheExportsOfOtherPrograms) {
    const QString zeros = oneLine().replace(u'.', u'0');
    // A player's 5 stands in each blank.
    const auto game = [&](const QString& notes) {
        return oneLine()
            .replace(QRegularExpression(R"((\d))"), "\\1|" + notes + "|g|")
            .replace(".", "5|" + notes + "|1|")
            .replace(u'g', u'0');
    };
    expectSample({"https://example.org/play?bd=" + zeros + "&lang=en", "https://example.org/sudoku-" + zeros,
                  "See https://example.org/#" + oneLine(), oneLine() + " https://example.org/?" + zeros,
                  "# https://example.org/?" + zeros + u'\n' + contest(),
                  ":0100:4:" + oneLine().replace("8", "+8") + ":317 828 554:125::",
                  "<folder name=\"Easy\" created=\"1524068867988\">\n<game data=\"version: 1&#10;" +
                      game("-") + "\" />",
                  "<game data=\"version: 2\n" + game("").replace("||", "|y||").replace("y", "28") +
                      "\" command_stack=\"0|\" />",
                  "<game cells_data=\"version: 5&#10;" + game("x|x|x").replace(u'x', u'0') + "\" />",
                  "3x3:b2p9_3c4c8_6j7b6b7b3_6_1a8a6_7_3_4c2b8_9f4c8_3_7a",
                  "{\"board\": \"" + oneLine() + "\"}",
                  "X = [" + rowsAs("[#,#,#,#,#,#,#,#,#]", "_").join(",\n") + "]."});
}

TEST(SudokuReader, DropsEmptyRowsAndColumnsOnlyWhereThatIsCertain) {
    const QString empty = ",,,,,,,,\n";
    const QString full = contestText(gridFrom(kTwoEndings)).replace(u' ', u',');
    EXPECT_EQ(summaryOf(empty + full + empty + full), "OO");
    EXPECT_EQ(summaryOf(empty + plain("#,#,#,#,#,#,#,#,#", "")), "X");
    EXPECT_EQ(summaryOf(QString(full).replace(u'0', "").replace("\n", ",\n")), "O");
    // The sample's first column is blank too, so either end could be the margin.
    EXPECT_EQ(summaryOf(plain("#,#,#,#,#,#,#,#,#,", "")), "X");
}

TEST(SudokuReader, LooksPastTitlesCommentsAndNotes) {
    expectSample({"Puzzle 12 (hard)\n2024-05-17\n" + contest() + "\nAnswer:\n2869\n", "1\n" + contest(),
                  "#Aauthor\n#Dnine 123456789\n[Puzzle]\n" + plain("#########", ".") + "[State]\n" +
                      plain("#########", "1"),
                  "```text\n" + contest() + "```\n", rowsAs("# # # # # # # # #", "0").join("\n\n"),
                  oneLine() + ":9637", "0a1b2c3d4e5f " + oneLine() + " 3.4",
                  "quizzes,solutions\n" + oneLine() + u',' + oneLine().replace(u'.', u'1'),
                  "<opensudoku>\n<created>2009-09-16</created>\n<game data='" +
                      oneLine().replace(u'.', u'0') + "' />\n</opensudoku>"});
}

TEST(SudokuReader, ReadsCollectionsWithTheirTitles) {
    EXPECT_EQ(summaryOf(contest() + contest() + u'\n' + contest()), "SSS");
    EXPECT_EQ(summaryOf(oneLine() + u' ' + oneLine() + u'\n' + oneLine()), "SSS");
    const std::vector<Entry> entries = readSource("Grid 01\n" + contest() + "Grid 02\n" + contest())->entries;
    ASSERT_EQ(entries.size(), 2U);
    EXPECT_EQ(entries[1].title, "Grid 02");
    EXPECT_EQ(entries[1].lines.first, 12);
    EXPECT_EQ(summaryOf((oneLine() + u'\n').repeated(100'000)), std::string(100'000, 'S'));
}

TEST(SudokuReader, NamesThePlaceAndCauseOfAFault) {
    EXPECT_EQ(errorOf(withRow(3, "0 8 6 0 O 0 0 0 0")),
              R"(f:4:9: "O" is neither a digit from 1 to 9 nor a blank)");
    EXPECT_EQ(errorOf(withRow(3, "0 8 6 10 0 0 0 0")),
              R"(f:4:7: "10" is neither a digit from 1 to 9 nor a blank)");
    EXPECT_EQ(errorOf(withRow(3, "0 8 6 0 0 0 0 0")), "f:4:1: this row has 8 cell(s), and needs 9");
    EXPECT_EQ(errorOf(withRow(0, ",,2,,N/A,,,,")),
              R"(f:1:6: "N/A" is neither a digit from 1 to 9 nor a blank)");
    EXPECT_EQ(errorOf(withRow(0, ",,2,,,,,,#N/A")),
              R"(f:1:10: "#N/A" is neither a digit from 1 to 9 nor a blank)");
    EXPECT_EQ(errorOf(withRow(3, "0 8 6")), "f:4:1: this row has 3 cell(s), and needs 9");
    EXPECT_EQ(errorOf(withRow(8, "")), "f:1:1: the grid that starts here has 8 row(s), and needs 9");
    EXPECT_EQ(errorOf(withRow(9, "123456789")),
              "f:1:1: the grid that starts here has 10 row(s), and needs 9");
    EXPECT_EQ(errorOf(oneLine().chopped(1)), "f:1:1: this line has 80 cell(s), and a grid needs 81");
    EXPECT_EQ(errorOf(oneLine().replace(40, 1, u'o')),
              R"(f:1:41: "o" is neither a digit from 1 to 9 nor a blank)");
}

TEST(SudokuReader, ABadGridLeavesItsNeighboursAlone) {
    EXPECT_EQ(summaryOf(contest() + u'\n' + withRow(8, "") + contest()), "SXS");
    EXPECT_EQ(summaryOf(contest() + withRow(2, "0 9 3 0 0 0 4 0") + contest()), "SXS");
    EXPECT_EQ(summaryOf(oneLine() + u'\n' + oneLine() + "1\n" + oneLine()), "SXS");
}

TEST(SudokuReader, AMisspeltGridIsNoTitle) {
    const QString scattered = oneLine().replace(10, 1, u'O').replace(40, 1, u'O').replace(70, 1, u'l');
    const QString solution = oneLine().replace(u'.', u'1');
    for (const QString& bad :
         QStringList{scattered, oneLine().replace(u'.', u'o'), oneLine().replace(39, 3, "abc"),
                     QString(kCells, u'o'), "name " + scattered + " 3.4", scattered + ":1:" + solution,
                     rowsAs("# # # # # # # # #", "o").join(u' '), plain("#########", "o"),
                     plain("# # # # # # # # #", "O"), plain("Row @: ### ### ###", "o"),
                     plain("#,#,#,#,#,#,#,#,#", "NA")}) {
        EXPECT_EQ(summaryOf(oneLine() + u'\n' + bad + u'\n' + oneLine()), "SXS") << bad.toStdString();
        EXPECT_TRUE(errorOf(bad).ends_with("neither a digit from 1 to 9 nor a blank")) << bad.toStdString();
        EXPECT_TRUE(isRecognised(bad)) << bad.toStdString();
    }
}

TEST(SudokuReader, ATitleAsLongAsARowOrAGridIsStillATitle) {
    for (const QString& title : QStringList{
             "Puzzle 123", "Day 123456", "数独第 00001 题", QString(80, u'~'),
             QString(36, u'-') + " Puzzle 12 " + QString(36, u'-'), "Sudoku,,,,,,,,", "A,B,C,D,E,F,G,H,I",
             "https://example.org/puzzles/sudoku/2024/05/17/the-hardest-one-that-we-know-of?page=12"})
        expectSample({title + u'\n' + contest(), title + u'\n' + oneLine()});
}

TEST(SudokuReader, LeavesTallBoardsAloneHoweverTheyFollowEachOther) {
    const QString column = "1 2 3 1 2 3 1 0\n";
    for (const QString& board :
         QStringList{"1\n" + column.repeated(5), "12\n" + column.repeated(9),
                     "3\n" + QString("1 2 3 1 2 3 1 2 3 0\n").repeated(7), "2\n1 0\n" + column.repeated(8),
                     "3\n" + QString("12312312\n").repeated(8),
                     "2 # moves\n" + QString("10 11 12 10 0\n").repeated(5)}) {
        for (int boards = 1; boards <= 10; ++boards)
            EXPECT_FALSE(isRecognised(board.repeated(boards))) << boards << " of " << board.toStdString();
    }
    EXPECT_TRUE(isRecognised(QString("1 2 3 4 5 6 7 8 0\n").repeated(9)));
}

TEST(SudokuReader, DamageIsNeverReadAsAnotherGrid) {
    Random random(7);
    for (int round = 0; round < 2000; ++round) {
        const std::array forms{contest(), plain("#########", "."), plain("[### ### ###]", "0")};
        QString text = (forms[round % forms.size()] + u'\n').repeated(3);
        text.remove(random.below(static_cast<int>(text.size())), random.between(1, 12));
        ASSERT_EQ(summaryOf(text).find('O'), std::string::npos) << text.toStdString();
    }
}

TEST(SudokuReader, WarnsOfAClash) {
    const std::vector<Problem> problems =
        entriesOf(withRow(1, "0 0 0 0 0 0 0 0 2")).at(0).puzzle.value()->problems();
    ASSERT_EQ(problems.size(), 1U);
    EXPECT_TRUE(problems[0].message.startsWith("Column 9 has the digit 2 twice."));
}

TEST(SudokuReader, RecognisesFaultyGridsButNoOtherPuzzle) {
    EXPECT_TRUE(isRecognised(withRow(8, "")));
    EXPECT_TRUE(isRecognised(plain("#########4", ".")));
    EXPECT_TRUE(isRecognised(oneLine().chopped(1)));
    EXPECT_FALSE(isRecognised(kMayanSample));
    EXPECT_FALSE(isRecognised("5\n" + QString("1 2 1 2 1 2 1 2 0\n").repeated(8)));
    EXPECT_FALSE(isRecognised("5\n" + QString("1 2 1 2 1 2 1 0\n").repeated(9)));
    EXPECT_FALSE(isRecognised(QString("..1..2.\n").repeated(9)));
    EXPECT_FALSE(isRecognised(QString("..1..2.1\n").repeated(8)));
}

} // namespace huisu::sudoku
