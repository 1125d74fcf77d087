#include "core/explore/explorer.h"
#include "core/judge/probes.h"
#include "core/judge/stress.h"
#include "core/trace/inspector.h"
#include "tests/core/trace/support.h"

#include <gtest/gtest.h>

namespace huisu::test {
namespace {

class Subject : public OwnProgram {
public:
    Subject(const QString& name, const QString& slip)
        : OwnProgram(name, slip), examiner_(examinerNamed(name.section('_', 0, 0))) {}

    trace::Inspection on(const judge::Case& test) {
        return inspector().inspect(inspector().program().run(test, kNeverStop).value(), kNeverStop);
    }

    trace::Inspection onSmallestFailure() {
        const judge::Contestant contestant = inspector().contestant(kNeverStop);
        const auto fails = [](const judge::Attempt& attempt) { return !attempt.judgement.isRight(); };
        judge::Probes probes(examiner_, 1, kNeverStop);
        for (int run = 0; run < judge::kDefaultRuns; ++run) {
            if (const judge::Attempt attempt = probes.next().and_then(contestant).value(); fails(attempt))
                return on(judge::shrink(attempt, contestant, fails, kAnHour, kNeverStop).failure.test);
        }
        throw std::runtime_error("the slip never shows");
    }

    [[nodiscard]] const judge::Examiner& examiner() const { return examiner_; }

private:
    trace::Inspector& inspector() {
        if (!inspector_)
            inspector_.emplace(judge::Program::prepare({{path()}, {}, 60}, kNeverStop).value());
        return *inspector_;
    }

    const judge::Examiner& examiner_;
    std::optional<trace::Inspector> inspector_;
};

std::string remarksOf(const trace::Inspection& inspection) {
    QStringList texts(inspection.attempt.test.puzzle->text());
    for (const judge::Remark& remark : inspection.remarks)
        texts << remark.text;
    return texts.join('\n').toStdString();
}

/// Goes through the search as the window does, and returns the scenes that it calls faulty.
std::vector<std::pair<StepNumber, Scene>> faultsIn(const std::shared_ptr<const trace::Followed>& followed) {
    constexpr StepNumber kMostSteps = 400;
    std::vector<std::pair<StepNumber, Scene>> faults;
    Explorer explorer(followed->follower->test().puzzle, trace::searchOf(followed));
    for (StepNumber step = 0; step < kMostSteps; ++step) {
        explorer.travel(toStep(step), 60);
        const Snapshot snapshot = explorer.snapshot();
        EXPECT_FALSE(snapshot.scene.phases.empty() || snapshot.scene.sentence.isEmpty());
        if (snapshot.scene.isFaulty)
            faults.emplace_back(step, snapshot.scene);
        if (snapshot.step.kind == StepKind::End) {
            EXPECT_EQ(snapshot.tally.nodes, static_cast<std::uint64_t>(followed->record.size()));
            break;
        }
    }
    return faults;
}

class RightProgram : public testing::TestWithParam<const char*> {};

TEST_P(RightProgram, IsFollowedToTheAnswerAndRaisesNoAlarm) {
    Subject subject(GetParam(), "None");
    judge::Probes probes(subject.examiner(), 3, kNeverStop);
    for (int run = 0; run < 40; ++run) {
        const judge::Case test = probes.next().value();
        if (run % 4 != 3)
            continue;
        const trace::Inspection inspection = subject.on(test);
        SCOPED_TRACE(remarksOf(inspection));
        ASSERT_TRUE(inspection.attempt.judgement.isRight());
        ASSERT_TRUE(inspection.followed);
        const trace::Followed& followed = **inspection.followed;
        EXPECT_EQ(followed.functions, QStringList("search"));
        EXPECT_FALSE(followed.departure);
        EXPECT_EQ(followed.record.bestSolved().has_value(), test.solution.has_value());
        EXPECT_TRUE(faultsIn(*inspection.followed).empty());
    }
}

INSTANTIATE_TEST_SUITE_P(EachStyle, RightProgram,
                         testing::Values("mayan_global", "mayan_by_depth", "mayan_by_value", "mayan_vectors",
                                         "mayan_in_call", "cryptarithm_global", "sudoku_global",
                                         "sudoku_masks", "sudoku_links"));

/// "PROGRAM SLIP DEPARTURE"
class WrongProgram : public testing::TestWithParam<const char*> {};

TEST_P(WrongProgram, IsShownWhereItFirstGoesWrong) {
    const QStringList words = QString(GetParam()).split(' ');
    Subject subject(words[0], words[1]);
    const trace::Inspection inspection = subject.onSmallestFailure();
    SCOPED_TRACE(remarksOf(inspection));
    ASSERT_TRUE(inspection.followed);
    ASSERT_TRUE((*inspection.followed)->departure);
    EXPECT_EQ((*inspection.followed)->departure->kind.toStdString(), words[2].toStdString());
    const auto faults = faultsIn(*inspection.followed);
    ASSERT_EQ(faults.size(), 1U);
    EXPECT_EQ(faults.front().first, inspection.tellingStep());
    if (words[2] == "returned") {
        EXPECT_EQ(faults.front().second.line, subject.lineWith("// hopeless"));
    }
}

INSTANTIATE_TEST_SUITE_P(
    EachSlip, WrongProgram,
    testing::Values("mayan_global NoCascade clear", "mayan_global NoUndo restore",
                    "mayan_global NoUndoAfterClearing restore", "mayan_global ClearsEarly accepted",
                    "mayan_global PrunesWrongly returned", "mayan_by_depth NoCascade clear",
                    "mayan_by_depth SkipsEqualSwaps untried", "mayan_by_value NoFall fall",
                    "mayan_by_value NoCascade clear", "mayan_by_value PrunesWrongly returned",
                    "mayan_vectors ClearsPairs vanish", "mayan_in_call NoUndoAfterClearing restore",
                    "cryptarithm_global CarriesOut column", "cryptarithm_by_value CarriesOut column",
                    "cryptarithm_global PrunesWrongly returned", "sudoku_global NoUndo restore",
                    "sudoku_global StopsAtFirst untried", "sudoku_masks ForgetsBoxes clash",
                    "sudoku_masks SkipsStuckCells accepted", "sudoku_links StopsAtFirst untried"));

TEST(Following, ASearchIsNotBlamedForAWrongOutput) {
    for (const char* name : {"mayan_global", "cryptarithm_global"}) {
        const trace::Inspection inspection = Subject(name, "PrintsWrongly").onSmallestFailure();
        EXPECT_FALSE(inspection.followed.value()->departure) << remarksOf(inspection);
        EXPECT_TRUE(inspection.remarks.front().text.contains("reaches the answer")) << remarksOf(inspection);
    }
}

TEST(Following, ACrashGetsItsLine) {
    Subject subject("mayan_global", "Overruns");
    const trace::Inspection inspection = subject.onSmallestFailure();
    EXPECT_EQ(inspection.attempt.judgement.grade, judge::Grade::Crashed);
    EXPECT_EQ(inspection.remarks.front().line, subject.lineWith("// crashes")) << remarksOf(inspection);
    EXPECT_TRUE(inspection.followed);
}

TEST(Following, ASearchThatNeverBeganIsNotSaidToKeepToTheRules) {
    const std::string remarks =
        remarksOf(Subject("sudoku_masks", "CrashesAtOnce").on(caseOf("55" + QString(79, '.'))));
    EXPECT_NE(remarks.find("crashes before its search begins"), std::string::npos) << remarks;
}

TEST(Following, OneLineNamesABoardThatCannotBeFound) {
    const trace::Inspection unnamed = Subject("mayan_packed", "NoCascade").onSmallestFailure();
    ASSERT_FALSE(unnamed.followed);
    EXPECT_TRUE(unnamed.followed.error().message.contains("// huisu: board[x][y]"));

    Subject named("mayan_packed", "NoCascade");
    named.write(named.source().replace("NAME THE BOARD", "huisu: colourAt(packed, x, y)"));
    EXPECT_EQ(named.on(unnamed.attempt.test).followed.value()->departure.value().kind.toStdString(), "clear");
}

TEST(Following, APruningThatIsLackedSavesWhatItSays) {
    const judge::Case test = caseOf("3/1 1 0/1 2 0/2 1 0/0/2 0");
    const auto careless = Subject("mayan_global", "NeverPrunes").on(test).followed.value();
    const auto careful = Subject("mayan_global", "None").on(test).followed.value();
    const auto lackIn = [](const trace::Followed& followed, const QString& name) {
        return std::ranges::count(followed.lacks, name,
                                  [](const trace::Lack& lack) { return QString(lack.technique.name); });
    };
    for (const char* name : {"few-left", "left-into-gap"}) {
        EXPECT_EQ(lackIn(*careless, name), 1) << name;
        EXPECT_EQ(lackIn(*careful, name), 0) << name;
    }
    EXPECT_EQ(careful->calls, test.textbookNodes(10'000, {}));
    for (const trace::Lack& lack : careless->lacks)
        EXPECT_EQ(lack.savedThere, careless->record.endOf(lack.node) - lack.node - 1);
}

TEST(Following, ALackedPruningIsDrawnAsItIsTold) {
    const judge::Case test =
        caseOf("..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3..");
    const auto followed = Subject("sudoku_global", "None").on(test).followed.value();
    ASSERT_FALSE(followed->lacks.empty());
    const trace::Lack& lack = followed->lacks.front();
    ASSERT_FALSE(lack.evidence.phases.empty());
    Explorer explorer(followed->follower->test().puzzle, trace::searchOf(followed));
    explorer.travel(toStep(followed->stepOf(lack.node)), kAnHour);
    const Scene scene = explorer.snapshot().scene;
    EXPECT_EQ(scene.evidence.front(), lack.evidence.sentence);
    EXPECT_EQ(scene.phases.back().picture, lack.evidence.phases.back().picture);
}

TEST(Following, AProgramThatWasStoppedIsNotSaidToBeWithinTheLimits) {
    const judge::Program program = contestantWith("mayan", "hang", 0.1);
    trace::Inspector inspector(program);
    const trace::Inspection inspection =
        inspector.inspect(program.run(caseOf(kMayanSample), kNeverStop).value(), kNeverStop);
    EXPECT_EQ(inspection.attempt.judgement.grade, judge::Grade::TimedOut);
    EXPECT_EQ(remarksOf(inspection).find("the contest allows"), std::string::npos);
}

TEST(Following, ALongSearchIsRecordedUpToTheCapAndCountedBeyond) {
    const auto followed =
        Subject("mayan_global", "NeverPrunes").on(caseOf("5/1 2 0/3 4 0/5 6 0/7 8 0/9 0")).followed.value();
    EXPECT_EQ(followed->record.size(), int{trace::kMostRecordedCalls});
    EXPECT_GT(followed->calls, trace::kMostRecordedCalls);
    EXPECT_FALSE(followed->ending.isEmpty() || followed->departure);
}

} // namespace
} // namespace huisu::test
