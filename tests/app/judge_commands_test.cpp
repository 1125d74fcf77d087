#include "tests/core/judge/support.h"

#include <QDir>
#include <QProcess>
#include <gtest/gtest.h>

namespace huisu::test {
namespace {

class JudgeCommands : public testing::Test {
protected:
    /// Returns the exit status. The word SOLVER stands for the independent solver.
    int cli(const QString& line) {
        QProcess process;
        process.setWorkingDirectory(folder_.path());
        process.start(HUISU_PROGRAMS "/huisu-cli", line.split(' ').replaceInStrings("SOLVER", CONTESTANT));
        process.waitForFinished(-1);
        out = process.readAllStandardOutput();
        err = process.readAllStandardError();
        return process.exitCode();
    }

    void write(const QString& name, QByteArray text) const {
        ASSERT_TRUE(writeFile(folder_.filePath(name), text.replace('/', '\n')));
    }
    [[nodiscard]] QByteArray read(const QString& name) const {
        return readFile(folder_.filePath(name)).value_or("missing");
    }

    QByteArray out;
    QByteArray err;

private:
    QTemporaryDir folder_;
};

TEST_F(JudgeCommands, CheckFollowsTestlibInAnyLanguage) {
    write("in", kMayanSample);
    write("right", "2 1 1/3 1 1/3 0 1/");
    write("wrong", "-1/");
    write("junk", "yes/");
    write("two", kMayanSample + QByteArray("//") + kMayanSample);
    const std::vector<std::tuple<QString, int, QByteArray>> calls{{"in right", 0, "ok "},
                                                                  {"in right right", 0, "ok "},
                                                                  {"in wrong right", 1, "wrong answer "},
                                                                  {"in junk", 2, "wrong output format "},
                                                                  {"in absent", 2, "wrong output format "},
                                                                  {"in right wrong", 3, "FAIL "},
                                                                  {"junk right", 3, "FAIL "},
                                                                  {"two right", 3, "FAIL "},
                                                                  {"in", 3, "FAIL "},
                                                                  {"in right --bogus", 3, "FAIL "}};
    for (const QString language : {"en", "zh_CN"}) {
        for (const auto& [files, status, prefix] : calls) {
            EXPECT_EQ(cli("check --language " + language + ' ' + files), status) << files.toStdString();
            EXPECT_TRUE(err.startsWith(prefix)) << err.toStdString();
        }
    }
}

TEST_F(JudgeCommands, StressSavesTheFailure) {
    EXPECT_EQ(cli("stress mayan --runs 20 --out a/b -- SOLVER mayan"), 0);
    EXPECT_EQ(read("a/b/failing.in"), "missing");
    EXPECT_EQ(cli("stress mayan --out a/b -- SOLVER mayan equal-swaps"), 1);
    EXPECT_TRUE(out.contains("as if swapping equal colours were not a move"));
    EXPECT_EQ(cli("check a/b/failing.in a/b/failing.ans"), 0);
    EXPECT_EQ(cli("check a/b/failing.in a/b/failing.out a/b/failing.ans"), 1);
    for (const char* misuse : {"stress mayan", "stress chess -- SOLVER", "stress mayan --runs 0 -- SOLVER",
                               "stress mayan -- ./absent"})
        EXPECT_EQ(cli(misuse), 2) << misuse;
}

TEST_F(JudgeCommands, AScriptIsFoundFromTheScratchFolder) {
    write("solver.sh", "exec \"$1\" sudoku/");
    EXPECT_EQ(cli("stress sudoku --runs 3 -- sh solver.sh SOLVER"), 0) << out.toStdString();
}

TEST_F(JudgeCommands, AGeneratedFolderIsRun) {
    ASSERT_EQ(cli("generate sudoku --seed 4 --tests 10 --max-nodes 50000 --out t"), 0);
    EXPECT_EQ(cli("check t/sudoku10.in t/sudoku10.out"), 0);
    EXPECT_EQ(cli("test t -- SOLVER sudoku"), 0);
    EXPECT_TRUE(out.startsWith("sudoku01") && out.contains("10 of 10"));
    EXPECT_EQ(cli("test t -- SOLVER sudoku zero-for-none"), 1);
    EXPECT_TRUE(out.contains("wrong answer") && out.contains("as if 0"));
    write("t/sudoku02.out", "1/");
    EXPECT_EQ(cli("test t -- SOLVER sudoku"), 2);
    EXPECT_TRUE(out.contains("sudoku02.out is not a right answer"));
}

TEST_F(JudgeCommands, GenerateFollowsTheSeedAndRefusesForeignWishes) {
    ASSERT_EQ(cli("generate mayan --seed 8"), 0);
    const QByteArray first = out;
    ASSERT_EQ(cli("generate mayan --seed 8 --language zh_CN"), 0);
    EXPECT_EQ(out, first);
    ASSERT_EQ(cli("generate mayan --seed 9"), 0);
    EXPECT_NE(out, first);
    EXPECT_EQ(cli("generate mayan --seed 8 --givens 30"), 2);
    EXPECT_EQ(cli("generate mayan --seed x"), 2);
}

} // namespace
} // namespace huisu::test
