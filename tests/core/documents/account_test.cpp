#include "core/documents/source.h"
#include "core/puzzles/puzzles.h"

#include <gtest/gtest.h>

namespace huisu::test {

namespace {

// In these texts | ends a line.
const QString kBoardText = "2|1 0|1 0|0|1 0|0|";
const QString kSumText = "TO + GO = OUT|";
const QString kGridText = "12" + QString(79, u'.') + '|';

Source accountFor(QString text, const ReadOptions& how = {}) {
    return readSource(text.replace(u'|', u'\n'), how).value();
}

std::string flat(const PuzzlePtr& puzzle) {
    QString text = puzzle ? puzzle->text().replace(u'\n', u'|') : "none";
    for (const auto& [name, value] : (puzzle ? puzzle->options() : Options()).toStdMap())
        text += name + '=' + value;
    return text.toStdString();
}

/// A letter for each line: Puzzle, passed Over, or a dash.
std::string usesIn(const Source& source) {
    std::string uses;
    for (const LineUse use : source.uses)
        uses += "-PO"[static_cast<int>(use)];
    return uses.substr(0, uses.find_last_not_of('-') + 1);
}

std::string warningsAbout(const Source& source) {
    QStringList all;
    for (std::size_t index = 0; index < source.entries.size(); ++index) {
        for (const Diagnostic& warning : source.warningsOf(index))
            all << warning.forTerminal("f");
    }
    return all.join(u'\n').toStdString();
}

/// A doubtful text, what is read from it, how the one message starts, and what else is offered.
struct Doubtful {
    const char* text;
    const char* read;
    const char* message;
    const char* other;
};

void expectDoubt(const Doubtful& doubtful) {
    SCOPED_TRACE(doubtful.text);
    const Source source = accountFor(doubtful.text);
    const Entry& entry = source.entries.front();
    EXPECT_EQ(flat(entry.puzzle.value_or(nullptr)), doubtful.read);
    const std::string message =
        (entry.puzzle ? "" : entry.puzzle.error().forTerminal("f").toStdString()) + warningsAbout(source);
    EXPECT_TRUE(message.starts_with(doubtful.message) && message.find('\n') == std::string::npos) << message;
    EXPECT_EQ(flat(entry.doubts.empty() ? nullptr : entry.doubts.back().other), doubtful.other);
}

} // namespace

TEST(Account, TitlesCommentsFramesAndPrintedAnswersNeedNoWarning) {
    const Source source = accountFor("# checked|=======|2024-05-17|```|" + kBoardText +
                                     "```|Sample output|3 0 -1|0 0 1||Level 4|" + kBoardText + "<hr>");
    EXPECT_EQ(usesIn(source), "----PPPPPP------PPPPPP");
    EXPECT_EQ(warningsAbout(source), "");
    ASSERT_EQ(source.entries.size(), 2U);
    EXPECT_EQ(source.entries[0].title, "2024-05-17");
    EXPECT_EQ(source.entries[1].title, "Level 4");
}

TEST(Account, StrayDataGetsOneWarningForEachStretch) {
    const Source source = accountFor(kSumText + "3 1 4|1 5 9|" + kSumText + "|2 7 1");
    EXPECT_EQ(usesIn(source), "POOP-O");
    ASSERT_EQ(source.entries[0].doubts.size(), 1U) << "the first stretch touches its puzzle";
    ASSERT_EQ(source.passedOver.size(), 1U);
    EXPECT_TRUE(warningsAbout(source).starts_with("f:2:1: \"3 1 4\" is part of no puzzle"));
    EXPECT_EQ(source.passedOver[0].warning.line, 6);
    EXPECT_TRUE(source.warningsOf(1).empty());
}

TEST(Account, OfTwoKindsTheFirstInPrecedenceIsReadAndTheOtherOffered) {
    for (const auto& [text, kind, uses, other] :
         {std::tuple(kBoardText + kGridText, "sudoku", "OOOOOOP", "mayan"),
          std::tuple(kGridText + kGridText + kSumText, "cryptarithm", "OOP", "sudoku"),
          std::tuple(kSumText + kBoardText, "cryptarithm", "POOOOOO", "mayan")}) {
        const Source source = accountFor(text);
        EXPECT_EQ(source.kind->id(), kind);
        EXPECT_EQ(usesIn(source), uses);
        ASSERT_EQ(source.passedOver.size(), 1U);
        EXPECT_EQ(source.passedOver[0].other->kind().id(), other);
        EXPECT_TRUE(source.passedOver[0].warning.message.contains(QString("--puzzle ") + other));
    }
}

TEST(Account, APuzzleThatItsNeighboursHideOrShareRowsWithIsReported) {
    const QString grid =
        "97?1?6?8?|14?5??97?|58297?1??|?3?46?8?9|?6?8?9?31|829?31???|3??65?297|658297?1?|29?314658|";
    const QString starred = QString(grid).replace(u'?', u'*');
    for (const auto& [text, warning] : std::initializer_list<std::pair<QString, const char*>>{
             {starred + "  OMO|*  NY|-----| YSES", "f:10:1: \"OMO\" is part of no puzzle"},
             {"  △△◇△☆○|     ◇△△|--------|  ○☆◇◇○○|" + starred, "f:1:1: \"△△◇△☆○\" is part of no puzzle"},
             {"  △☆◇|  △○☆|-----|  112||" + kGridText, "f:1:1: \"△☆◇\" is part of no puzzle"},
             {"2|A A|A B|A B|4||.2...||.11..||.23..||" + kBoardText + kBoardText,
              "f:2:1: this row may belong to a Crypt"},
             {"1|20012|10021|4.223|31412|2||" + kBoardText,
              "f:6:1: this number may be the moves of a second"},
             {"1|20012|10021|4.223|31412|2|Easy||" + kBoardText,
              "f:6:1: this number may be the moves of a second"},
             {"5||2.11.||1.22.|" + QString(grid).replace(u'?', u'.'), "f:1:1: \"5\" is part of no puzzle"},
             {grid + "    ΓΒΔΖΖ|      ΘΓΖ +|---------|  ΒΕΒΕΒΕΘ", "f:1:1: these lines can also be read as"},
             {"1|1.1.1|" + grid, "f:1:1: \"1\" is part of no puzzle"},
             {"1|4 _ _ _ _|1 _ 5 _ 2|3 5 1 5 4|3 1 3 4 2||=====||第三题||AAH +|ATAT +|TG +|AAA|= HZDH",
              "f:11:1: \"AAH +\" is part of no puzzle"},
             {"1|4 _ _ _ _|1 _ 5 _ 2|3 5 1 5 4|3 1 3 4 2||=====||第三题||AAH -|ATAT|= HZDH",
              "f:11:1: \"AAH -\" is part of no puzzle"},
             {"5||..3..||3.2.3||312.1||12122|  223|   B2 +|-----|  23B",
              "f:9:1: this row may belong to a Mayan"},
             {"3|" + QString("_ _ _ _ _ _ _|").repeated(3) +
                  "_ _ _ _ 5 _ _|3 _ 3 2 4 4 4|1 4 1 1 3 5 5|2 2 2 1 4 5 2|"
                  "    ? B 1 2 1|  ? 3 ? A 1 3|+   2 B 2 A 1|-------------|  2 A B A 1 ?",
              "f:7:1: this row may belong to a Mayan"}}) {
        const std::string warnings = warningsAbout(accountFor(text));
        EXPECT_NE(warnings.find(warning), std::string::npos) << text.toStdString() << '\n' << warnings;
    }
}

TEST(Account, ATitleOrANeighbourThatFitsInIsNoPartOfAPuzzle) {
    const QString sheet = "1,,,,,,,,|" + QString(",,,,,,,,|").repeated(3) + QString(",2,,,,,,,|").repeated(5);
    const Source grids =
        accountFor(sheet + QString("3........|").repeated(3) + '|' + QString("4........|").repeated(6));
    EXPECT_FALSE(grids.entries.front().puzzle)
        << "its empty rows must not make room for three of the next grid";
    EXPECT_EQ(flat(accountFor("第三题|  喜爱|+ 喜数|----|  学学").entries[0].puzzle.value()),
              "喜爱 + 喜数 = 学学|");
    EXPECT_EQ(flat(accountFor("  1 A A A|      A 3|--------- +|  A 1 B 3").entries[0].puzzle.value()),
              "1AAA + A3 = A1B3|");
}

TEST(Account, ABoardWithSpacesKeepsItsOwnNumberOfMoves) {
    const Source source = accountFor("5|P P  |P P  |2||..3..||.33..");
    ASSERT_EQ(source.entries.size(), 2U);
    EXPECT_EQ(flat(source.entries[0].puzzle.value()), "5|1 1 0|0|1 1 0|0|0|");
    EXPECT_EQ(flat(source.entries[1].puzzle.value()), "2|0|3 0|3 3 0|0|0|");
}

TEST(Account, GridsInBandsNeedNoBlankLineBetweenThem) {
    const QString band = "1........|.........|.........|";
    const QString grid = band + '|' + band + '|' + band;
    const Source source = accountFor(grid + grid + grid);
    EXPECT_EQ(usesIn(source), std::string(33, 'P'));
    ASSERT_EQ(source.entries.size(), 3U);
    EXPECT_EQ(source.entries[1].lines.first, 12);
}

TEST(Account, ANamedKindIsReadAndTheRestStillReported) {
    const Source source = accountFor(kSumText + kBoardText, {findKind("mayan").value()});
    EXPECT_EQ(usesIn(source), "OPPPPPP");
    EXPECT_TRUE(warningsAbout(source).starts_with("f:1:1: a file holds one kind"));
    EXPECT_FALSE(readSource("TO + GO = OUT", {findKind("sudoku").value()}));
}

TEST(Account, SpacedLettersAreASumUnlessAMayanOptionIsGiven) {
    const QString text = "3|A B C|B C A|C A B";
    EXPECT_EQ(accountFor(text).kind->id(), "cryptarithm");
    EXPECT_EQ(accountFor(text, {nullptr, {{"fewest", ""}}}).kind->id(), "mayan");
}

TEST(Account, APrivateFormatGetsOneMessage) {
    const Source source = accountFor(QString("7 9|1,2,2|2|1,3,2,3||").repeated(5));
    ASSERT_EQ(source.entries.size(), 1U);
    EXPECT_FALSE(source.entries[0].puzzle);
    EXPECT_EQ(warningsAbout(source), "");
}

TEST(Account, APictureFileIsCalledAPicture) {
    for (const QByteArray& start : {QByteArray("\x89PNG\r\n\x1a\n\0\0\0\rIHDR", 16),
                                    QByteArray("\xff\xd8\xff\xe0\0\x10JFIF\0", 11), QByteArray("GIF89a")})
        EXPECT_EQ(readSourceBytes(start + QByteArray(40, '\0')).error().message, pictureRefusal().message);
    EXPECT_EQ(readSourceBytes("MM + A ^ B = CC").value().entries[0].puzzle.error().column, 8);
}

TEST(Account, ADoubtfulSumKeepsItsReadingAndOffersTheOther) {
    for (const Doubtful& doubtful : std::initializer_list<Doubtful>{
             {"求TO+GO=OUT", "求TO + GO = OUT|", "f:1:1: \"求\" is read as part", "TO + GO = OUT|"},
             {"TO+GО=OUT", "TO + GО = OUT|", "f:1:5: this \"О\" (U+041E)", "TO + GO = OUT|"},
             {"TO+G0=OUT", "TO + G0 = OUT|", "f:1:5: this \"0\"", "TO + GO = OUT|"},
             {"1口+A=BB", "1口 + A = BB|", "f:1:2: this \"口\"", "1? + A = BB|"},
             {"①TO+GO=OUT", "TO + GO = OUT|", "f:1:1: \"①\" is read as the number", "1TO + GO = OUT|"},
             {"TO+GO=OUT?", "TO + GO = OUT?|", "f:1:10: the last \"?\"", "TO + GO = OUT|"},
             {"Base 16:|TO+GO=OUT", "TO + GO = OUT|", "f:1:1: the text speaks of base 16",
              "TO + GO = OUT|base=16"},
             {"TO+GO=OUT|O=1", "TO + GO = OUT|", "f:2:1: O=1 is read as a sum", "TO + GO = OUT|given=O=1"},
             {"Iki+kır=on", "IKI + KıR = ON|", "f:1:", "none"},
             {"TOP|GOT|OUTS", "none", "f:1:1: these three words have no signs", "TOP + GOT = OUTS|"},
             {" HARD|   TO|+  GO|+   A|-----|  OUT", "none", "f:1:2: \"HARD\" may be a title",
              "TO + GO + A = OUT|"},
             {"HARD|  TO|+ GO|----|OUT", "none", "f:1:1: \"HARD\" may be a title", "TO + GO = OUT|"}})
        expectDoubt(doubtful);
}

TEST(Account, LettersThatStandOnlyWithinWordsAreOfTheSumsOwnScript) {
    EXPECT_EQ(warningsAbout(accountFor("1C? + 2J3 = ?S4")), "");
}

TEST(Account, ADoubtfulBoardKeepsItsReadingAndOffersTheOther) {
    for (const Doubtful& doubtful : std::initializer_list<Doubtful>{
             {"1|0 0 1 0|1 1 2 0|2 1 2 0", "1|0|0|1 0|1 1 2 0|2 1 2 0|", "f:2:1: each 0 is read",
              "1|2 1 0|1 1 0|2 2 1 0|0|size=4x7"},
             {"1|111  ", "1|1 0|1 0|1 0|size=3x7", "f:2:1: the spaces in", "1|1 0|1 0|1 0|0|0|"},
             {"2|P P P", "2|1 0|1 0|1 0|size=3x7", "f:2:1: the spaces in", "2|1 0|0|1 0|0|1 0|"},
             {"1|1 0|1 0|0|1 0|0|0|0", "none", "f:7:1: these are the 7 columns",
              "1|1 0|1 0|0|1 0|0|0|0|fewest=size=7x9vertical="}})
        expectDoubt(doubtful);
}

} // namespace huisu::test
