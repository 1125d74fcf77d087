#include "core/io/text.h"
#include "tests/support/system.h"

#include <QStringEncoder>

#include <gtest/gtest.h>

namespace huisu {

namespace {

std::string tidied(const QByteArray& bytes) {
    const Text text = Text::fromString(decodeBytes(bytes)).value();
    QStringList lines;
    for (const Line& line : text.lines())
        lines << line.text.toString();
    return lines.join('|').toStdString();
}

} // namespace

TEST(Text, EveryEncodingReadsAlike) {
    const QString typed = "样例 1\n2 1 0";
    const auto marked = QStringConverter::Flag::WriteBom;
    for (const auto encoding :
         {QStringConverter::Utf8, QStringConverter::Utf16LE, QStringConverter::Utf16BE}) {
        EXPECT_EQ(tidied(QStringEncoder(encoding).encode(typed)), "样例 1|2 1 0");
        EXPECT_EQ(tidied(QStringEncoder(encoding, marked).encode(typed)), "样例 1|2 1 0");
    }
    EXPECT_EQ(tidied("2\xa0"
                     "1\xa0"
                     "0"),
              "2 1 0");
}

TEST(Text, GbkReadsAlikeToo) {
#ifdef Q_OS_WIN
    if (!QStringDecoder("GB18030").isValid() && GetACP() != 936)
        GTEST_SKIP() << "This Qt has no ICU, and this Windows is not Chinese.";
#endif
    EXPECT_EQ(tidied("\xd1\xf9\xc0\xfd 1\n2 1 0"), "样例 1|2 1 0");
}

TEST(Text, AccidentsOfSavingAndTypingVanish) {
    EXPECT_EQ(tidied("a\r\nb\rc\nd\r\n\x1a"), "a|b|c|d");
    EXPECT_EQ(tidied("１２\u3000Ａ＋Ｂ，\u200b\u00a0３、４"), "12 A+B, 3,4");
    EXPECT_EQ(tidied("```text\n1\t2\n```"), "|1\t2|");
}

TEST(Text, RaisedAndLoweredCharactersStayAsTheyAre) {
    EXPECT_EQ(tidied("²Ａ²³＋Ｂ₁"), "²A²³+B₁");
}

TEST(Text, TokensKnowTheirPlaces) {
    const Text text = Text::fromString("\n [12, \"x\"];99999999999 # note").value();
    const std::vector<Token> tokens = tokensOf(text.lines()[1].withoutComment());
    ASSERT_EQ(tokens.size(), 3U);
    EXPECT_EQ(tokens[0].number(), 12);
    EXPECT_EQ(tokens[1].number(), std::nullopt);
    EXPECT_EQ(tokens[2].number(), std::numeric_limits<int>::max());
    EXPECT_EQ(tokens[1].at("odd").forTerminal("f").toStdString(), "f:2:8: odd");
}

TEST(Text, BinaryAndOverlongInputAreRefusedWithAPlace) {
    const Diagnostic binary = Text::fromString(decodeBytes("ok\nab\x01")).error();
    EXPECT_EQ(std::pair(binary.line, binary.column), std::pair(2, 3));
    EXPECT_TRUE(Text::fromString(QString(kMaxLineLength, '1')));
    EXPECT_TRUE(Text::fromString(QString(kMaxLineLength + 1, '1')).error().message.contains("limit"));
}

} // namespace huisu
