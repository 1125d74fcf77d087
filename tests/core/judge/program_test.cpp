#include "core/judge/stress.h"
#include "tests/core/judge/support.h"

#include <QFileInfo>
#include <gtest/gtest.h>

#include <thread>

namespace huisu::test {
namespace {

judge::Attempt runOnSample(const judge::Invocation& command) {
    return judge::Program::prepare(command, kNeverStop).value().run(caseOf(kMayanSample), kNeverStop).value();
}

judge::Judgement judgementOf(const QString& flaw, double timeLimit = 60) {
    return runOnSample({{CONTESTANT, "mayan", flaw}, {}, timeLimit}).judgement;
}

std::jthread stopOnceThereIs(const QString& file, Stop& stop) {
    return std::jthread([file, &stop](const std::stop_token& abandoned) {
        while (!QFileInfo::exists(file) && !abandoned.stop_requested())
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
        stop.request();
    });
}

TEST(Program, FailuresAreToldApart) {
    EXPECT_EQ(judgementOf("none").grade, judge::Grade::Right);
    EXPECT_EQ(judgementOf("one-based").grade, judge::Grade::Wrong);
    EXPECT_EQ(judgementOf("silent").grade, judge::Grade::Malformed);
    EXPECT_EQ(judgementOf("hang", 0.1).grade, judge::Grade::TimedOut);
    for (const char* flaw : {"flood", "flood-file", "flood-errors"})
        EXPECT_EQ(judgementOf(flaw).grade, judge::Grade::Flooded) << flaw;
    for (const char* flaw : {"crash", "exit-status"})
        EXPECT_EQ(judgementOf(flaw).grade, judge::Grade::Crashed) << flaw;
    EXPECT_TRUE(judgementOf("crash").reason.contains("index out of range"));
    EXPECT_TRUE(judgementOf("exit-status").reason.contains("status 7"));
}

TEST(Program, MayUseTheContestsFiles) {
    for (const char* puzzle : {"mayan", "cryptarithm", "sudoku"}) {
        const judge::Program program = contestantWith(puzzle, "files");
        EXPECT_EQ(
            judge::stress(examinerNamed(puzzle), program.contestant(kNeverStop), {.runs = 5}, kNeverStop)
                ->passed,
            5);
    }
}

TEST(Program, AnEarlierRunsOutputFileDoesNotCount) {
    const auto program = judge::Program::prepare(
        {{"sh", "-c", "test -e seen || { touch seen; echo 2 1 1 3 1 1 3 0 1 > mayan.out; }"}}, kNeverStop);
    EXPECT_EQ(program->run(caseOf(kMayanSample), kNeverStop)->judgement.grade, judge::Grade::Right);
    EXPECT_EQ(program->run(caseOf(kMayanSample), kNeverStop)->judgement.grade, judge::Grade::Malformed);
}

TEST(Program, ItsChildrenEndWithIt) {
    // One child stays in the process group, and one leaves it and loses its parent.
    const QString forks =
        "sleep 300 & echo $! >ids; setsid sh -c 'sleep 300 & echo $!' >>ids; mv ids \"$0\";";
    for (const bool endsByItself : {true, false}) {
        const QTemporaryDir folder;
        const QString ids = folder.filePath("ids");
        Stop stop;
        const std::jthread stopper = endsByItself ? std::jthread() : stopOnceThereIs(ids, stop);
        const QString script = forks + (endsByItself ? "" : "trap '' TERM; wait");
        const auto program = judge::Program::prepare({{"sh", "-c", script, ids}, {}, 1000}, stop);
        EXPECT_EQ(program->run(caseOf(kMayanSample), stop).has_value(), endsByItself);
        const QByteArrayList children = readFile(ids).value().trimmed().split('\n');
        ASSERT_EQ(children.size(), 2);
        for (const QByteArray& child : children)
            EXPECT_FALSE(QFileInfo::exists("/proc/" + child));
    }
}

TEST(Program, StopEndsARun) {
    const QTemporaryDir folder;
    const QString sign = folder.filePath("started");
    Stop stop;
    const std::jthread stopper = stopOnceThereIs(sign, stop);
    const auto program =
        judge::Program::prepare({{"sh", "-c", "touch \"$0\"; sleep 300", sign}, {}, 1000}, stop);
    const auto report = judge::stress(examinerNamed("mayan"), program->contestant(stop), {}, stop).value();
    EXPECT_EQ(report.passed, 0);
    EXPECT_FALSE(report.counterExample);
}

TEST(Program, ArgumentsReachNoShell) {
    EXPECT_EQ(runOnSample({{"echo", "$HOME;", "`id`", "*", ">", "x"}}).output, "$HOME; `id` * > x\n");
}

TEST(Program, ASourceFileIsCompiled) {
    const QTemporaryDir folder;
    const QString source = folder.filePath("my solver.cpp");
    ASSERT_TRUE(writeFile(source, "#include <cstdio>\nint main() { std::puts(ANSWER); }\n"));
    const auto broken = judge::Program::prepare({{source}}, kNeverStop);
    ASSERT_FALSE(broken);
    EXPECT_TRUE(broken.error().message.contains("my solver.cpp:2"));
    EXPECT_TRUE(runOnSample({{source}, {"c++", "-DANSWER=\"2 1 1 3 1 1 3 0 1\""}}).judgement.isRight());
}

TEST(Program, WhatCannotRunIsAnErrorAndNoVerdict) {
    EXPECT_FALSE(judge::Program::prepare({{"./no-such-program"}}, kNeverStop));
    EXPECT_FALSE(judge::Program::prepare({{"no-such-source.cpp"}}, kNeverStop));
    const QTemporaryDir folder;
    const QString script = folder.filePath("script");
    ASSERT_TRUE(writeFile(script, "#!/no/such/interpreter\n"));
    ASSERT_TRUE(QFile::setPermissions(script, QFile::ReadOwner | QFile::ExeOwner));
    EXPECT_FALSE(judge::Program::prepare({{script}}, kNeverStop)->run(caseOf(kMayanSample), kNeverStop));
}

} // namespace
} // namespace huisu::test
