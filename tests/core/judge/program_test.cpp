#include "core/judge/stress.h"
#include "core/platform/toolchain.h"
#include "tests/core/judge/support.h"
#include "tests/support/system.h"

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
    const auto program = judge::Program::prepare({{CONTESTANT, "mayan", "files-once"}}, kNeverStop);
    EXPECT_EQ(program->run(caseOf(kMayanSample), kNeverStop)->judgement.grade, judge::Grade::Right);
    EXPECT_EQ(program->run(caseOf(kMayanSample), kNeverStop)->judgement.grade, judge::Grade::Malformed);
}

TEST(Program, ItsChildrenEndWithIt) {
    for (const bool endsByItself : {true, false}) {
        const QTemporaryDir folder;
        const QString ids = folder.filePath("ids");
        Stop stop;
        const std::jthread stopper = endsByItself ? std::jthread() : stopOnceThereIs(ids, stop);
        const auto program = judge::Program::prepare(
            {{CONTESTANT, "mayan", endsByItself ? "fork" : "fork-and-hang", ids}, {}, 1000}, stop);
        EXPECT_EQ(program->run(caseOf(kMayanSample), stop).has_value(), endsByItself);
        const QByteArrayList children = readFile(ids).value().split(' ');
        ASSERT_EQ(children.size(), 2);
        for (const QByteArray& child : children)
            EXPECT_FALSE(isRunning(child.toLongLong()));
    }
}

TEST(Program, StopEndsARun) {
    const QTemporaryDir folder;
    const QString sign = folder.filePath("started");
    Stop stop;
    const std::jthread stopper = stopOnceThereIs(sign, stop);
    const auto program =
        judge::Program::prepare({{CONTESTANT, "mayan", "fork-and-hang", sign}, {}, 1000}, stop);
    const auto report = judge::stress(examinerNamed("mayan"), program->contestant(stop), {}, stop).value();
    EXPECT_EQ(report.passed, 0);
    EXPECT_TRUE(report.bugs.empty());
}

TEST(Program, ArgumentsReachNoShell) {
    EXPECT_EQ(runOnSample({{CONTESTANT, "mayan", "echo", "$HOME;", "%PATH%", "`id`", "*", ">", R"(a \"b\)"}})
                  .output,
              R"($HOME; %PATH% `id` * > a \"b\ )");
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

judge::Program compiled(const QString& name, const QByteArray& source) {
    const QTemporaryDir folder;
    EXPECT_TRUE(writeFile(folder.filePath(name),
                          "#include <stdio.h>\n#define SAY puts(\"2 1 1 3 1 1 3 0 1\")\n" + source));
    return judge::Program::prepare({{folder.filePath(name)}, {}, 60}, kNeverStop).value();
}

TEST(Program, IsCompiledAndRunAsByAJudge) {
    for (const auto& [name, source] : std::initializer_list<std::pair<const char*, const char*>>{
             {"judged.cpp", "int main() {\n#ifdef ONLINE_JUDGE\nSAY;\n#endif\n}"},
             {"fourteen.cpp", "#include <string>\nusing namespace std; struct data {}; data x; auto y = 1; "
                              "int main() { SAY; }"},
             {"older.cpp",
              "#include <string>\nusing namespace std; int is_empty; int main() { SAY; return is_empty; }"},
             {"plain.c", "int main(void) { int new = 0; SAY; return new; }"},
             {"plain-cpp.c", "int main() { delete new int; SAY; }"},
             {"deep.cpp",
              "int down(int n) { volatile char a[1 << 20]; a[0] = 0; return n ? down(n - 1) + a[0] : 0; }\n"
              "int main() { SAY; return down(60); }"}}) {
        const judge::Judgement judgement =
            compiled(name, source).run(caseOf(kMayanSample), kNeverStop).value().judgement;
        EXPECT_TRUE(judgement.isRight()) << name << ": " << judgement.reason.toStdString();
    }
}

TEST(Program, ItsMemoryIsMeasuredAgainstTheContestsLimit) {
    const judge::Case test = caseOf(kMayanSample);
    const auto usageWith = [&](const QByteArray& megabytes) {
        return compiled("large.cpp",
                        "volatile char a[" + megabytes +
                            " << 20];\n"
                            "int main() { for (unsigned i = 0; i < sizeof a; i += 1024) a[i] = 1; SAY; }")
            .run(test, kNeverStop)
            .value()
            .usage;
    };
    EXPECT_LT(usageWith("1").peakBytes, 32 * qint64{kMegabyte});
    const judge::Usage large = usageWith("300");
    EXPECT_GT(large.peakBytes, judge::kContestMemory);
    EXPECT_TRUE(large.exceedsLimitsOf(test.examiner()));
}

TEST(Program, GraveWarningsAndStrayFilesHaveTheirLines) {
    const judge::Build build =
        *compiled("careless.cpp",
                  "int f(int x) { int unused; if (x) return 1; }\n"
                  "int main() { freopen(\"mayan.in\", \"r\", stdin); // freopen(\"a.txt\", \"r\", stdin);\n"
                  "freopen(\"1312.txt\", \"w\", stdout);\n"
                  "#ifndef ONLINE_JUDGE\nfreopen(\"local.txt\", \"r\", stdin);\n#endif\n}")
             .build();
    ASSERT_EQ(build.warnings().size(), 1U);
    EXPECT_EQ(build.warnings().front().line, 3);
    const auto stray = build.strayFiles(examinerNamed("mayan"));
    ASSERT_EQ(stray.size(), 1U);
    EXPECT_EQ(std::pair(stray.front().name, stray.front().line), std::pair(QString("1312.txt"), 5));
}

TEST(Program, AnotherLanguageOrTwoSourcesAreToldWhatToDo) {
    const QTemporaryDir folder;
    ASSERT_TRUE(writeFile(folder.filePath("solver.py"), "print(-1)\n"));
    EXPECT_TRUE(judge::Program::prepare({{folder.filePath("solver.py")}}, kNeverStop)
                    .error()
                    .message.contains("give the command"));
    EXPECT_TRUE(judge::Program::prepare({{"a.cpp", "b.cpp"}}, kNeverStop)
                    .error()
                    .message.contains("one source file"));
}

TEST(Program, AMissingCompilerIsNotTakenForAMissingProgram) {
    const QTemporaryDir folder;
    const QString source = folder.filePath("solver.cpp");
    ASSERT_TRUE(writeFile(source, "int main() {}\n"));
    const auto program = judge::Program::prepare({{source}, {"no-such-compiler", "-O2"}}, kNeverStop);
    ASSERT_FALSE(program);
    EXPECT_TRUE(program.error().message.startsWith("the compiler \"no-such-compiler\" was not found"));
}

TEST(Program, WhatCannotRunIsAnErrorAndNoVerdict) {
    EXPECT_FALSE(judge::Program::prepare({{"./no-such-program"}}, kNeverStop));
    EXPECT_FALSE(judge::Program::prepare({{"no-such-source.cpp"}}, kNeverStop));
    const QTemporaryDir folder;
    const QString script = folder.filePath(executableName("script"));
    ASSERT_TRUE(writeFile(script, "#!/no/such/interpreter\n"));
    ASSERT_TRUE(QFile::setPermissions(script, QFile::ReadOwner | QFile::ExeOwner));
    EXPECT_FALSE(judge::Program::prepare({{script}}, kNeverStop)->run(caseOf(kMayanSample), kNeverStop));
}

} // namespace
} // namespace huisu::test
