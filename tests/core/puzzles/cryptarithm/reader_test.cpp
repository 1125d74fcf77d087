#include "core/puzzles/cryptarithm/cryptarithm.h"
#include "tests/core/puzzles/cryptarithm/sums.h"
#include "tests/support/samples.h"

#include <QJsonArray>
#include <QJsonObject>
#include <gtest/gtest.h>

namespace huisu::test {

namespace {

/// Each puzzle on one line, or its fault as "LINE:COLUMN message", joined by " | ".
std::string readingOf(const QString& input, const Options& options = {}) {
    QStringList results;
    const std::vector<Entry> entries =
        cryptarithm::kind().read(Text::fromString(input).value(), options).value();
    for (const Entry& entry : entries) {
        if (entry.puzzle) {
            results << (*entry.puzzle)->text().simplified();
        } else {
            const Diagnostic& fault = entry.puzzle.error();
            results << QString("%1:%2 %3").arg(fault.line).arg(fault.column).arg(fault.message);
        }
    }
    return results.join(" | ").toStdString();
}

bool isRecognised(const QString& input) {
    return kindOf(input) == &cryptarithm::kind();
}

void expectAllRead(const std::string& clean, std::initializer_list<const char*> inputs) {
    for (const char* input : inputs) {
        EXPECT_TRUE(isRecognised(input)) << input;
        EXPECT_EQ(readingOf(input), clean) << input;
    }
}

} // namespace

TEST(SumReader, ReadsTheContestFormAsPeopleSaveIt) {
    expectAllRead(
        "5 ABCED BDACE EBBAA",
        {"5\nABCED\nBDACE\nEBBAA\n", "5 \r\n\r\nabced \r\n\r\nbdace\r\n\r\nebbaa", "5 ABCED BDACE EBBAA",
         R"([5, "ABCED", "BDACE", "EBBAA"])", "５\nＡＢＣＥＤ\nBDACE\nEBBAA",
         "```text\n5\nABCED\nBDACE\nEBBAA\n```", "# sample\n5 # base\nABCED // first\nBDACE\nEBBAA",
         "2004 contest\n=====\n5\nABCED\nBDACE\nEBBAA", "Input:\n5\nABCED\nBDACE\nEBBAA\nOutput:\n1 0 3 4 2",
         "输入样例\n5\nABCED\nBDACE\nEBBAA\n输出样例\n1 0 3 4 2", "Input\n5\nABCED\nBDACE\nEBBAA\nNotes",
         "Sample: 5; ABCED; BDACE; EBBAA", "For C++ users\n5\nABCED\nBDACE\nEBBAA"});
}

TEST(SumReader, ReadsAnEquationAsPeopleWriteIt) {
    expectAllRead("SEND + MORE = MONEY",
                  {"send+more=money", "SEND + MORE == MONEY", "ＳＥＮＤ＋ＭＯＲＥ＝ＭＯＮＥＹ。",
                   "\"SEND + MORE = MONEY\",", "Puzzle 1: SEND + MORE = MONEY", "1. SEND + MORE = MONEY",
                   "A classic\nSEND + MORE = MONEY # by Dudeney",
                   "# TWO + TWO = FOUR\nSEND + MORE = MONEY // one solution", "SEND +\nMORE =\nMONEY",
                   "SEND\n+ MORE\n= MONEY", "  SEND\n+ MORE\n------\n MONEY",
                   "Title\n\n  SEND\n+ MORE\n======\n MONEY"});
}

TEST(SumReader, ReadsColumnsAsPeoplePrintThem) {
    expectAllRead("FORTY + TEN + TEN = SIXTY",
                  {"FORTY\n  TEN\n+ TEN\n-----\nSIXTY", "FORTY\n  TEN\n  TEN+\n-----\nSIXTY",
                   "FORTY\n  TEN\n  TEN\n----- +\nSIXTY", "forty\n  ten\n  ten\n_____\nsixty",
                   "F O R T Y\n    T E N\n+   T E N\n---------\nS I X T Y",
                   " Easy\nFORTY\n  TEN\n  TEN\n-----\nSIXTY\n=====\nGood luck",
                   "  FORTY\n    TEN\n+)  TEN\n  -----\n= SIXTY", "FORTY\n\n  TEN\n\n+ TEN\n\n-----\n\nSIXTY",
                   "EASY\n\nFORTY\n  TEN\n+ TEN\n-----\nSIXTY", "F O R T Y + T E N + T E N = S I X T Y",
                   "(3) FORTY + TEN + TEN = SIXTY", "③ FORTY + TEN + TEN = SIXTY"});
    expectAllRead("学 + 数学 + 数学 = 爱数学", {"    学\n  数学\n+ 数学\n------\n爱数学"});
    expectAllRead("3 ABC BCA CAB", {"3\nA B C\nB C A\nC A B"});
}

TEST(SumReader, TellsApartWhatOnlyLooksAlike) {
    expectAllRead("ALTı + IKI = SEKIZ", {"altı + iki = sekiz"});
    expectAllRead("△○ + ○☆ = ◇?1", {"△○ + ○☆ = ◇□1"});
    EXPECT_EQ(readSum("ı + ı = i", {{"given", "ı=1"}})->options().value("given"), "ı=1");
}

TEST(SumReader, ReadsAnyLetterAndEveryMarkOfAWorm) {
    expectAllRead("ΕΝΑ + ΣΣ = 数学", {"ενα + σς = 数学"});
    expectAllRead("𠀀 + A = B", {"𠀀+a=b"});
    expectAllRead("?1 + 2? = ?3", {"#1 + 2# = #3", "□1 + 2□ = □3", "？1 + 2? = #3 # three worms"});
}

TEST(SumReader, ReadsManySumsAndKeepsTheGoodOnes) {
    EXPECT_EQ(readingOf("A+A=B; B+B=C\n2 AB AB BA 1 A A A\n3\nABC\n\n1\nA\nA\nA\nA^B=C\nC+C=D"),
              "A + A = B | B + B = C | 2 AB AB BA | 1 A A A | 4:1 three words must follow N, but there are "
              "only 1 | "
              "1 A A A | 10:2 powers (^) are not supported | C + C = D");
    const auto entries = readSource("First\nA+A=B\nSecond: B+B=C\nC+C=D")->entries;
    ASSERT_EQ(entries.size(), 3U);
    EXPECT_EQ(entries[0].title, "First");
    EXPECT_EQ(entries[1].title, "Second");
    EXPECT_EQ(entries[2].title, "");
}

TEST(SumReader, NamesThePlaceAndCauseOfAFault) {
    const std::vector<std::pair<const char*, const char*>> faults = {
        {"5\nABCED\nBDAC\nEBBAA", "3:1 \"BDAC\" has 4"},
        {"5\nABCED\nBDAZE\nEBBAA", "3:4 \"Z\" is not one of the letters A to E"},
        {"5\nABCED\nBDA!E\nEBBAA", "3:4 \"!\" is not a letter"},
        {"5\nABCED\nBDACE\nEBBAA\nABCDE", "5:1 \"ABCDE\" is one word too many"},
        {"27\nA\nB\nC", "1:1 N must be from 1 to 26"},
        {"ABCED\nBDACE\nEBBAA", "1:1 the number N is missing"},
        {"A % B = C", "1:3 remainders"},
        {"A + (B) = D", "1:5 \"(\" has no partner, or holds only one word"},
        {"A B + C = D", "1:3 + or = is missing"},
        {"A + + B = C", "1:5 a word is missing before"},
        {"A + B =", "1:7 a word is missing after"},
        {"A + B = C = D", "1:11 a sum has only one ="},
        {"A + B", "1:5 the sum has no ="},
        {"FORTY\nTEN\n+ TEN\n-----\nSIXTY", "1:1 \"FORTY\" may be a title or an addend"},
        {"SEND\nMORE\n-----\nMONEY", "1:1 \"SEND\" may be a title or an addend"},
        {"  1\n AB\n+CD\n---\n EF", "1:3 \"1\" may be a title or an addend"},
        {"  AB\n  CD\n----\n EFG\nHIJ\n----\nABCD", "1:3 these columns have no sign"},
        {"SEND\nMORE\nMONEY", "1:1 these three words have no signs; for a sum, write SEND + MORE = MONEY"},
        {"कि + क = ख", "1:2 \"ि\" is a vowel sign"},
    };
    for (const auto& [input, start] : faults)
        EXPECT_TRUE(readingOf(input).starts_with(start)) << input << "\n" << readingOf(input);
    EXPECT_EQ(readingOf("A + 18 = B", {{"base", "8"}}), "1:6 there is no digit 8 in base 8");
    EXPECT_EQ(readingOf("A + A = B", {{"given", "C=1"}}),
              "1:1 \"C=1\" does not give a letter of the sum one of its digits");
    EXPECT_FALSE(cryptarithm::kind().read(Text::fromString("A+A=B").value(), {{"base", "37"}}));
}

TEST(SumReader, ReadsOrNamesEachOperationAndKeepsTheSumsAroundIt) {
    const std::vector<std::pair<QString, const char*>> operations = {
        {"A² + B² = CD", "powers (²)"},
        {"Aⁿ + B = CD", "powers (ⁿ)"},
        {"A₁ + A₂ = CD", "\"₁\" cannot stand"},
        {"ABC : DE = FG + H", ": may end a title or divide"},
        {"AB : C = D", ": may end a title or divide"},
        {"AB:C=D", ": may end a title or divide"},
        {"ab:c+d=e", ": may end a title or divide"},
        {"3. AB : C + D = E", ": may end a title or divide"},
        {"ABC\n* DE\n-----\nFGHI", "ABC * DE = FGHI"},
        {"ABC\nx DE\n-----\nFGHI", "ABC * DE = FGHI"},
        {"ABC ×\nDE\n-----\nFGHI", "ABC * DE = FGHI"},
        {"ABC\n* DE\n-----\nFGH\nIJA\n-----\nBCDE", "ABC × DE ------ FGH IJA ------ BCDE"},
        {"ABC\n* DE\n-----\nFGH\n+ IJA\n-----\nBCDE", "ABC × DE ------ FGH IJA ------ BCDE"},
        {"ABC\n- DE\n=====\nFGH", "ABC - DE = FGH"},
        {"ABC\n+ DE\n- F\n-----\nGHI", "ABC + DE - F = GHI"},
        {"ABC\n: DE\n-----\nF", ": may end a title or divide"},
        {"A²\n+ B²\n-----\nCD", "powers (²)"},
        {"ABC\n* DE\n= FGHI", "ABC * DE = FGHI"},
        {"ABC -\nDE = FGH", "ABC - DE = FGH"},
    };
    for (const auto& [input, name] : operations) {
        SCOPED_TRACE(input.toStdString());
        EXPECT_TRUE(isRecognised(input));
        const QStringList readings =
            QString::fromStdString(readingOf("A + B = C\n" + input + "\nA\n+ A\n---\nB")).split(" | ");
        ASSERT_EQ(readings.size(), 3) << readings.join('|').toStdString();
        EXPECT_EQ(readings[0], "A + B = C");
        EXPECT_TRUE(readings[1].contains(name)) << readings[1].toStdString();
        EXPECT_EQ(readings[2], "A + A = B");
    }
}

TEST(SumReader, TellsLabelsAndTitlesFromOperations) {
    expectAllRead("AB + C = DE",
                  {"Easy: AB + C = DE", "EASY: AB + C = DE", "Easy:AB+C=DE", "题目：AB+C=DE", "Q1:AB+C=DE",
                   "Puzzle 1 : AB + C = DE", "1. Easy: AB + C = DE", "Sums\n- easy\n- short\nAB + C = DE",
                   "Sums\n**Easy**\n-----\nAB\n+ C\n---\nDE", "Hard*\nAB + C = DE",
                   "m² and more\nAB + C = DE"});
}

TEST(SumReader, TakesSumsUpToTheLimitsAndRefusesLargerOnes) {
    const auto sumOfWords = [](int words, int places) {
        return QStringList(words - 1, QString(places, 'A')).join('+') + "=B";
    };
    EXPECT_TRUE(readSum(sumOfWords(1000, 64))->isSearchable());
    EXPECT_EQ(readingOf(sumOfWords(1001, 1)), "1:2001 a sum has at most 1000 words");
    EXPECT_EQ(readingOf("B+" + sumOfWords(2, 65)), "1:3 a word has at most 64 places");
    EXPECT_EQ(readingOf("ABCDEFGHIJKLMNOPQRSTUVWXYZ = ΓΔΘΛΞΠΣΦΨΩЖ"),
              "1:30 a sum has at most 36 different letters");
}

TEST(SumReader, LeavesOtherPuzzlesAlone) {
    for (const char* other :
         {"3\n1 0\n2 1 0\n2 3 4 0\n3 1 0\n2 4 3 4 0", "2\nAABCC\nBBACA\nCCABB\nABCAB",
          "2\n..A..\nBBACA\nCCABB", "level = 3\n530070000\n600195000",
          "1 very hard grid\n530070000\n600195000", "+---+---+\n|53.|.7.|\n=========",
          "<opensudoku>\n<game data=\"530070000\"/>\n</opensudoku>", "# a + b = c\n530070000"})
        EXPECT_FALSE(isRecognised(other)) << other;
}

TEST(SumReader, RefusesADamagedDocument) {
    const QJsonObject good = readSum("SEND + MORE = MONEY", {{"given", "M=1"}})->toJson();
    EXPECT_EQ(cryptarithm::kind().fromJson(good).value()->options().value("given"), "M=1");
    const QJsonObject damage{{"form", "product"},
                             {"base", 99},
                             {"left", QJsonArray()},
                             {"right", QJsonArray{"A-B"}},
                             {"given", "M=10"}};
    for (const QString& key : damage.keys()) {
        QJsonObject bad = good;
        bad[key] = damage[key];
        EXPECT_FALSE(cryptarithm::kind().fromJson(bad)) << key.toStdString();
    }
}

} // namespace huisu::test
