#include "core/contract/examination.h"
#include "core/contract/search.h"
#include "core/documents/source.h"
#include "core/puzzles/cryptarithm/cryptarithm.h"
#include "core/puzzles/cryptarithm/search/model.h"
#include "core/puzzles/cryptarithm/story/formula/marking.h"
#include "core/puzzles/cryptarithm/story/game.h"
#include "tests/core/puzzles/cryptarithm/formulas.h"
#include "tests/core/puzzles/cryptarithm/subjects.h"
#include "tests/support/story.h"

#include <QJsonArray>
#include <QJsonObject>
#include <gtest/gtest.h>

namespace huisu::test {

namespace {

/// In these texts | ends a line.
PuzzlePtr formulaFrom(QString text, const Options& options = {}) {
    return readSum(text.replace(u'|', u'\n'), options);
}

/// All that the textbook search says of the first cut whose sentence is this.
std::string cutSaying(const QString& text, const QString& sentence) {
    Explorer explorer(formulaFrom(text), {setOf(Strategy::Textbook), true});
    for (StepNumber step = 0; explorer.snapshot().step.kind != StepKind::End; ++step) {
        explorer.travel(toStep(step), 60);
        if (Scene scene = explorer.snapshot().scene; scene.sentence == sentence) {
            scene.next.clear();
            return wordsIn(scene);
        }
    }
    return "no such cut";
}

const QString kSixteenTimes = "  ??|× ?3|----|  ??| ??|----|???8";

} // namespace

TEST(FormulaSearch, EverySetOfTechniquesFindsExactlyTheNaiveSolutions) {
    constexpr int kTechniques = 6;
    for (int seed = 0; seed < 30 << kTechniques; ++seed) {
        Random random(seed);
        const PuzzlePtr puzzle = random.percent(50) ? smallEquations(random) : smallLongForm(random);
        TechniqueSet techniques;
        for (TechniqueId id = 0; id < kTechniques; ++id)
            techniques = techniques.with(id, (seed >> id & 1) != 0);
        const std::set<std::string> expected = naiveAnswersOf(*puzzle);
        ASSERT_EQ(allAnswers(*puzzle, techniques), std::multiset(expected.begin(), expected.end()))
            << "seed " << seed << "\n"
            << puzzle->text().toStdString();
    }
}

TEST(FormulaSearch, SparseLongFormsGiveTheirPlantedAnswer) {
    Random random(5);
    for (int round = 0; round < 20; ++round) {
        const Worked worked = round % 2 == 0 ? workedMultiplication(random, 10, 3, 3)
                                             : workedDivision(random, 10, 2, 3, round % 4 == 1);
        const auto [puzzle, answer] = sparsePuzzleOf(worked, random, round % 3 * 3);
        const Outcome outcome = puzzle->solve({setOf(Strategy::Textbook), true}, {});
        ASSERT_EQ(outcome.tally.solutions, 1U) << puzzle->text().toStdString();
        EXPECT_EQ(puzzle->contestAnswer(*outcome.solution), answer);
    }
}

TEST(FormulaSearch, ProductsOfLongWordsDoNotOverflow) {
    const QString nines(32, u'9');
    const QString square = QString(31, u'9') + u'8' + QString(31, u'0') + u'1';
    const std::string answer = QString("%1 * %1 = %2").arg(nines, square).toStdString();
    EXPECT_EQ(solved(readSum(QString("%1 * %1 = %2").arg(nines, QString(64, u'?')))), answer);
    EXPECT_EQ(solved(readSum(QString("%1 * %2 = %3").arg(QString(32, u'?'), nines, square))), answer);
    EXPECT_EQ(
        solved(readSum(
            QString::fromStdString(answer).replace(u'9', u'N').replace(u'8', u'E').replace(u'0', u'Z'))),
        answer);
    // 2^64 and 2^32 × 2^32 are both 0 in a machine word.
    EXPECT_EQ(solved(readSum("4294967296 * 4294967296 = ?")), "none");
    EXPECT_EQ(solved(readSum("18446744073709551616 / 429496729? = 429496729?")),
              "18446744073709551616 / 4294967296 = 4294967296");
    EXPECT_EQ(solved(readSum("(1 - 100000000000000000000) * A + 900000000000000000000 = 9")),
              "(1 - 100000000000000000000) * 9 + 900000000000000000000 = 9");
}

TEST(FormulaSearch, FollowsTheRulesOfArithmetic) {
    for (const auto& [text, answer] : {std::pair("2 + 3 * 4 = AB", "2 + 3 * 4 = 14"),
                                       {"[2 + 3] × 4 = AB", "(2 + 3) * 4 = 20"},
                                       {"8 − 3 − 2 = A", "8 - 3 - 2 = 3"},
                                       {"8 ÷ 4 ÷ 2 = A", "8 / 4 / 2 = 1"},
                                       {"2 - 5 + 9 = A", "2 - 5 + 9 = 6"},
                                       {"3 / 2 * 4 = A", "none"},
                                       {"0 / 0 = A", "none"},
                                       {"A = 2 x 3 &&|A * B = 42", "6 = 2 * 3 && 6 * 7 = 42"},
                                       {"**Easy: 2 * A = 14**", "2 * 7 = 14"}})
        EXPECT_EQ(solved(formulaFrom(text)), answer) << text;
}

TEST(FormulaReader, ReadsLongFormsAsPeopleWriteThem) {
    for (const char* text :
         {"  1□□|× □□|-----| □2□□| □□□|-----|1066□", "  1??|x  ??|=====|?2??|???|=====|1066?",
          "    1 ? ?|×     ? ?|---------|  ? 2 ? ?|+ ? ? ?|---------|1 0 6 6 ?",
          "  1**|×  **|-----| *2**| ***|-----|1066*", "  1##|×  ##|-----| #2##| ###|-----|1066#",
          "  1??|*  ??|-----| ?2??| ???0|-----|1066?"})
        EXPECT_EQ(formulaFrom(text)->text().toStdString(),
                  "    1??\n×    ??\n-------\n   ?2??\n   ???\n-------\n  1066?\n")
            << text;
    for (const char* text :
         {"   12|× ???|-----|   36| 24|-----| ????", "   12|× ???|-----|   36|  00| 24|-----| ????"})
        EXPECT_EQ(solved(formulaFrom(text)), "12 * 203 = 2436") << text;
    for (const char* text :
         {"      ???|    -----|12 ) ????|     24|    -----|       39|       36|    -----|        ?",
          "    ???|   ____|12)????|  -24|  ---|     39|    -36|    ---|      3",
          "        ? ? ?|      -------|1 2 ) ? ? ? ?|      2 4|      -------|          3 9|          3 6|    "
          "  -------|            ?"})
        EXPECT_EQ(solved(formulaFrom(text)), "2439 / 12 = 203 r 3") << text;
    EXPECT_EQ(solved(formulaFrom(
                  "   1?4|  ┌───|7 )7?8|   7|   ---|    2|    0|   ---|    28|    28|   ---|     0")),
              "728 / 7 = 104");
    EXPECT_FALSE(
        readSource(QString(200'000, u'(') + "A+B" + QString(200'000, u')') + "*C=D")->entries[0].puzzle);
    for (const char* text : {" 95|-A8|---| 5B", " 95|A8 -|---| 5B"})
        EXPECT_EQ(solved(formulaFrom(text)), "95 - 38 = 57") << text;
}

TEST(FormulaReader, NamesThePlaceAndTheCauseOfAFault) {
    for (const auto& [text, fault] :
         {std::pair("A * (B + C = D", "f:1:5: \"(\" has no partner"),
          {"[ ]4 × 3 = 10[ ]", "f:1:1: write ? or □"},
          {"A**2 = BC", "f:1:2: powers"},
          {"A (B + C) = D", "f:1:3: + or = is missing"},
          {"A = B && C + D", "f:1:14: the sum has no ="},
          {"-A + B = C", "f:1:1: a word is missing before"},
          {"  12|× ??|----|  ??| ??|??|----|????", "f:6:1: there are more rows than"},
          {"   12|× ???|-----|   ??|   ??|-----| ????", "f:5:4: \"???\" has more digits than there are rows"},
          {"   12|× ?5?|-----|   ??| ??|-----| ????", "f:2:3: a row is missing"},
          {"   12|× ?0?|-----|   ??|  ??| ??|-----| ????", "f:5:3: a digit 0 has no row"},
          {"    ?|   --|3 ) ?|    ?|   --", "f:4:5: the remainder is missing"},
          {"    ???|    ---|3 ) ???|    ?|    ---|    ???|     ?|    ---|      ?",
           "f:6:5: this row must end in the same column"},
          {" 9|-A|--| B|-C|--| D", "f:4:2: these columns go on past one total"}}) {
        const std::string error =
            readSource(QString(text).replace(u'|', u'\n'))
                .value()
                .entries.at(0)
                .puzzle.map([](const PuzzlePtr&) { return QString("read"); })
                .or_else([](const Diagnostic& cause) -> Result<QString> { return cause.forTerminal("f"); })
                ->toStdString();
        EXPECT_TRUE(error.starts_with(fault)) << text << " gave " << error;
    }
}

TEST(FormulaReader, WarnsOfStarsAndOfASmallX) {
    const Source stars = readSource("1*4 + *2 = 2**").value();
    EXPECT_EQ(stars.entries[0].puzzle.value()->text(), "1?4 + ?2 = 2??\n");
    EXPECT_TRUE(stars.warningsOf(0).at(0).message.startsWith("every * is read as a worm-eaten place"));
    EXPECT_EQ(formulaFrom("**5 + *2 = 3**")->text(), "??5 + ?2 = 3??\n");
    EXPECT_EQ(readSource("ABxC=DE")->entries[0].doubts.at(0).other->text(), "AB * C = DE\n");
    EXPECT_TRUE(readSource("AB*C=DE")->warningsOf(0).empty());
}

TEST(FormulaReader, OffersWhatWasMoreLikelyMeant) {
    for (const auto& [text, other] : {std::pair("8□ー□7=25", "8? - ?7 = 25\n"),
                                      {"Easy - TO + GO = OUT", "TO + GO = OUT\n"},
                                      {"TO + GO = OUT - Dudeney", "TO + GO = OUT\n"},
                                      {"○+△=10\n○-△=2", "○ + △ = 10 && ○ - △ = 2\n"}}) {
        const Source source = readSource(text).value();
        ASSERT_EQ(source.warningsOf(0).size(), 1U) << text;
        EXPECT_EQ(source.entries[0].doubts[0].other->text(), other);
    }
}

TEST(FormulaReader, TellsTheMarksOfAListFromSigns) {
    for (const QString above : {"***", "* * *", "- Easy", "* 例题", "x 2"})
        EXPECT_EQ(formulaFrom(above + "|  TO|+ GO|----| OUT")->text(), "TO + GO = OUT\n")
            << above.toStdString();
    for (const QString before : {"(1)", "1、", "a) ", "(a) "})
        EXPECT_EQ(formulaFrom(before + "□5-2□=17")->text(), "?5 - 2? = 17\n") << before.toStdString();
    EXPECT_EQ(formulaFrom("  X Y|+ Y X|-----|Z Z W")->text(), "XY + YX = ZZW\n");
}

TEST(FormulaAnswer, OfNoSolutionNamesTheRuleThatMayHaveBeenMeantOtherwise) {
    for (const auto& [text, hint] :
         {std::pair("○○ × 7 = 9○", "Every ○ is one"),
          {"?? ÷ 7 = 5余3", "A division is read"},
          {"1*3 + 24 = 147", "A * is read"},
          {"  123|×  45|-----|  615|492?|-----| 5535", "Check the copy, box by box. Rows"}}) {
        EXPECT_EQ(solved(formulaFrom(text)), "none");
        EXPECT_TRUE(formulaFrom(text)->otherRulesHint().startsWith(hint)) << text;
    }
    EXPECT_EQ(formulaFrom("AB * C = A")->otherRulesHint(), "");
}

TEST(FormulaDocument, IsOfVersionTwoWhileASumStaysOfOne) {
    const auto versionOf = [](const QString& text) {
        return writeDocument({formulaFrom(text)}).contains("\"version\": 2") ? 2 : 1;
    };
    EXPECT_EQ(versionOf("TO + GO = OUT"), 1);
    EXPECT_EQ(versionOf("△ + △ = ○"), 2);
    EXPECT_EQ(versionOf("A * B = C"), 2);
    for (const auto& [name, answer] : {std::pair("formula", "(9 - 4) * 6 = 30 && 4 + 2 = 6"),
                                       {"multiplication", "16 * 63 = 1008"},
                                       {"division", "1121 / 59 = 19"}}) {
        const auto source =
            readSourceFile(QString(HUISU_SOURCE_DIR "/tests/release/version-2/%1.huisu").arg(name));
        EXPECT_EQ(solved(source.value().document->puzzle), answer);
    }
    QJsonObject damaged = formulaFrom("(A + B) * C = D")->toJson();
    for (const QJsonArray& marks :
         {QJsonArray{"(", "+", ")*", "=", "", ""}, QJsonArray{"(", "+", ")*", "+", ""},
          QJsonArray{"(", "+", "*)", "=", ""}}) {
        damaged["marks"] = marks;
        EXPECT_TRUE(cryptarithm::kind().fromJson(damaged).error().message.contains("\"marks\""));
    }
}

TEST(FormulaNarration, SaysThatTheLastDigitsDisagreeOrThatARowWouldBeTooLong) {
    EXPECT_EQ(cutSaying(kSixteenTimes, "The last digits disagree."),
              "Suppose that the last digit of the top number is 0.\nThe last digits disagree.\n?0 × ?3 ends "
              "in 0, since 0 × 3 = 0.\nBut the product "
              "must look like ???8.");
    EXPECT_EQ(cutSaying(kSixteenTimes, "Row 1 would be too long."),
              "Suppose that the first digit of the top number is 3.\nRow 1 would be too long.\n36 × 3 = "
              "108.\nBut row 1 has room for only 2 digit(s).");
    EXPECT_EQ(cutSaying("AB * C = D * EF", "The two sides cannot be equal."),
              "Suppose A = 3.\nThe two sides cannot be equal.\n30 × 1 = 30.\nBut 2 × E5 is at least 90.");
    EXPECT_EQ(cutSaying("    ?|   --|? ) 9|    ?|   --|    4", "Too much would be left over."),
              "Suppose that the divisor is 1.\nToo much would be left over.\nWhat is left must be less than "
              "the divisor. It is 4, and the divisor is 1.");
}

TEST(FormulaAnswer, IsCheckedAgainstTheRowsThatItLeavesOut) {
    const judge::Case test = judge::Case::solve(formulaFrom(kSixteenTimes)).value();
    EXPECT_TRUE(test.check("16*63=1008").isRight());
    EXPECT_EQ(test.check("26 * 43 = 1118").reason.toStdString(),
              "Row 2 would be too long. 26 × 4 = 104. But row 2 has room for only 2 digit(s).");
    EXPECT_EQ(test.check("16 * 63 = 1018").grade, judge::Grade::Wrong);
    EXPECT_EQ(test.check("16 + 63 = 1008").grade, judge::Grade::Malformed);
    const judge::Case division =
        judge::Case::solve(formulaFrom("    ?|   --|4 ) ?|    8|   --|    ?")).value();
    EXPECT_TRUE(division.check("9 / 4 = 2 r 1").isRight() && division.check("8 / 4 = 2").isRight());
    EXPECT_EQ(division.check("9 / 4 = 2").grade, judge::Grade::Wrong);
}

TEST(FormulaAnswer, IsReasonedBeforeItIsChecked) {
    const PuzzlePtr puzzle = formulaFrom("   ?7?|×   ?6|------|  ??4?| ???2|------| 3?1??");
    const std::vector<Scene> steps = puzzle->replay(puzzle->solveFast().solution.value());
    ASSERT_EQ(steps.size(), 6U);
    EXPECT_EQ(
        steps[0].sentence.toStdString(),
        "The last digit of the top number can only be 4. With 0, 1, 2, 3, 5, 6, 7, 8 or 9: The last digits "
        "disagree. With 0, for example: ?70 × 6 ends in 20, since 70 × 6 = 420. But row 1 must look like "
        "??40.");
    EXPECT_TRUE(steps[1].sentence.startsWith("The first digit of the multiplier can only be 8."));
    EXPECT_TRUE(
        steps[1].sentence.endsWith("With 3: No digit is left for the first digit of the top number."));
    EXPECT_EQ(steps[5].sentence.toStdString(), "The product: 374 × 86 = 32164.");
    EXPECT_TRUE(
        wordsIn(puzzle->play()->advise({}).value().hints.back()).starts_with("Write 4 there.\nWith 0, 1"));
}

TEST(FormulaGame, WhatALeadCallsCertainHoldsInEverySolution) {
    using namespace cryptarithm;
    int deduced = 0;
    for (int seed = 0; seed < 300; ++seed) {
        Random random(seed);
        const PuzzlePtr puzzle = seed % 2 == 0 ? smallEquations(random) : smallLongForm(random);
        const Sum& sum = sumIn(*puzzle);
        std::vector<Filling> solutions;
        const auto search = puzzle->search({setOf(Strategy::Textbook), true});
        for (Step step; step.kind != StepKind::End; step = search->advance()) {
            if (step.kind == StepKind::Solution)
                solutions.push_back(fillingOf(sum, search->solutionHere().values));
        }
        for (Filling filling = startingFilling(sum); !solutions.empty() && !filling.isComplete();) {
            const formula::Lead lead = formula::leadIn(sum, filling);
            const int digit = solutions.back().digitAt(lead.place);
            ASSERT_EQ(filling.digitAt(lead.place), kNoDigit) << "seed " << seed;
            filling.write(lead.place, digit);
            const auto lost = std::erase_if(
                solutions, [&](const Filling& each) { return each.digitAt(lead.place) != digit; });
            ASSERT_TRUE(lost == 0 || lead.kind == formula::Lead::Kind::Guessed) << "seed " << seed;
            deduced += lead.kind == formula::Lead::Kind::Deduced ? 1 : 0;
        }
    }
    EXPECT_GT(deduced, 0);
}

TEST(FormulaGame, MarksWhatIsPlainlyWrongAndHintsWithAReason) {
    const auto start =
        std::dynamic_pointer_cast<const cryptarithm::SumGame>(formulaFrom(kSixteenTimes)->play());
    const cryptarithm::Place lastOfTheTop{cryptarithm::Place::Kind::Worm, 1};
    EXPECT_EQ(start->write(lastOfTheTop, 5)->scene().sentence, "The last digits disagree.");
    EXPECT_TRUE(start->write(lastOfTheTop, 6)->scene().sentence.startsWith("No rule is broken"));
    EXPECT_EQ(wordsIn(start->advise({}).value().hints.back()),
              "Write 6 there.\n?? × ?3 and ???8 must end alike.\nWith 6, the last digits give 6 × 3 = "
              "18.\nThe last digit of the top number can only be 6.");
}

} // namespace huisu::test
