#include "tests/core/trace/support.h"
#include "tests/support/system.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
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

    void write(const QString& name, QString text) const {
        ASSERT_TRUE(writeFile(folder_.filePath(name), text.replace('/', '\n').toUtf8()));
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
    write("two", kMayanSample + '\n' + kMayanSample);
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

TEST_F(JudgeCommands, CheckWarnsOfItsInputOnlyAfterTheVerdict) {
    write("in", "TO + GO = OUT/3 1 4/");
    write("right", "21 + 81 = 102/");
    EXPECT_EQ(cli("check in right"), 0);
    EXPECT_TRUE(err.startsWith("ok ") && err.contains("\nin:2:1: warning: ")) << err.toStdString();
}

TEST_F(JudgeCommands, CheckTakesTestlibsOptionalArguments) {
    write("in", kMayanSample);
    write("right", "2 1 1/3 1 1/3 0 1/");
    write("junk", "<yes>/");
    EXPECT_EQ(cli("check --testset tests --group 1 in right right report"), 0);
    EXPECT_TRUE(err.endsWith(read("report") + '\n'));
    EXPECT_EQ(cli("check in junk right report -appes"), 2);
    EXPECT_TRUE(read("report").contains(R"(<result outcome="presentation-error">)") &&
                read("report").contains("&lt;yes&gt;"));
    EXPECT_EQ(cli("check in right right right"), 3);
    EXPECT_EQ(read("right"), "2 1 1\n3 1 1\n3 0 1\n");
}

TEST_F(JudgeCommands, TraceHasItsStatusesAndKeys) {
    write("in", kMayanSample);
    const auto trace = [this](const QString& source) {
        const int status = cli("trace in --format json -- " + source);
        return std::pair(status, QJsonDocument::fromJson(out).object());
    };
    const auto [status, right] = trace(OwnProgram("mayan_global", "None").path());
    EXPECT_EQ(status, 0);
    EXPECT_TRUE(right["traced"].toBool() && right["departure"].isNull());
    EXPECT_EQ(right["function"], "search");
    EXPECT_EQ(right["answer"], "right");
    EXPECT_EQ(right["nodes"].toInt(), static_cast<int>(caseOf(kMayanSample).textbookNodes(1000, {})));

    const OwnProgram slipping("mayan_global", "PrunesWrongly");
    const auto [wrongStatus, wrong] = trace(slipping.path());
    EXPECT_EQ(wrongStatus, 1);
    EXPECT_EQ(wrong["answer"], "wrong");
    EXPECT_EQ(wrong["departure"].toObject().keys(),
              QStringList({"depth", "function", "kind", "line", "text"}));
    EXPECT_EQ(wrong["departure"]["line"], slipping.lineWith("// hopeless"));

    write("knows.c", "#include <stdio.h>/int main(void) { puts(\"2 1 1 3 1 1 3 0 1\"); }/");
    const auto [unfollowedStatus, unfollowed] = trace("knows.c");
    EXPECT_EQ(unfollowedStatus, 4);
    EXPECT_TRUE(unfollowed["traced"] == false && unfollowed["reason"].toString().contains("recursive"));
    write("broken.cpp", "oops");
    EXPECT_EQ(trace("broken.cpp").first, 2);
}

TEST_F(JudgeCommands, GenerateNamesOlderTests) {
    ASSERT_EQ(cli("generate sudoku --seed 4 --tests 3 --contest --out t"), 0);
    EXPECT_FALSE(err.contains("older"));
    ASSERT_EQ(cli("generate sudoku --seed 5 --tests 2 --contest --out t"), 0);
    EXPECT_TRUE(err.contains("1 older test") && err.contains("sudoku03.in"));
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

TEST_F(JudgeCommands, AMissingArgumentGetsAnExample) {
    for (const QByteArray command : {"stress", "test", "trace"}) {
        EXPECT_EQ(cli(command + " -- SOLVER"), 2);
        EXPECT_TRUE(err.contains("as in \"huisu-cli " + command)) << err.toStdString();
    }
}

TEST_F(JudgeCommands, AScriptIsFoundFromTheScratchFolder) {
    write("solver.sh", "exec \"$1\" sudoku/");
    write("solver.bat", "@\"%~1\" sudoku/");
    const QString script = kOnWindows ? "cmd /c solver.bat" : "sh solver.sh";
    EXPECT_EQ(cli("stress sudoku --runs 3 -- " + script + " SOLVER"), 0) << out.toStdString();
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
