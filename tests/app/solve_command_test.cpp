#include "core/io/files.h"
#include "tests/support/samples.h"
#include "tests/support/system.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QStringEncoder>
#include <QTemporaryDir>

#include <gtest/gtest.h>

#ifdef Q_OS_LINUX
#include <sys/resource.h>
#endif

namespace huisu {

namespace {

const QByteArray kSample = kMayanSample.toUtf8();
const QByteArray kSampleAnswer = "2 1 1\n3 1 1\n3 0 1\n";
const QByteArray kImpossible = kImpossibleMayan.toUtf8();
const QByteArray kEmptyGrid = QByteArray(81, '.') + '\n';

struct Ran {
    int status;
    QByteArray out;
    QByteArray error;
};

Ran runProgram(const QString& commandLine, const QByteArray& input = {},
               const std::function<void(QProcess&)>& prepare = {}) {
    const QStringList arguments = QProcess::splitCommand(commandLine);
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
        environment.remove(name);
    QProcess process;
    process.setProcessEnvironment(environment);
    if (prepare)
        prepare(process);
    process.start(HUISU_PROGRAMS "/" + arguments.front(), arguments.mid(1));
    process.write(input);
    process.closeWriteChannel();
    EXPECT_TRUE(process.waitForFinished(120'000));
    return {process.exitCode(), process.readAllStandardOutput(), process.readAllStandardError()};
}

} // namespace

TEST(SolveCommand, StandsInForAContestSolution) {
    const Ran ran = runProgram("huisu-cli solve", kSample + '\n' + kImpossible + kSample);
    EXPECT_EQ(ran.out, kSampleAnswer + "-1\n" + kSampleAnswer);
    EXPECT_EQ(ran.error, "");
    EXPECT_EQ(ran.status, 0);
    EXPECT_EQ(runProgram("huisu-cli solve", kEmptyGrid).out, "2906\n");
    EXPECT_EQ(runProgram("huisu-cli solve --count --base 16", "SEND + MORE = MONEY").out, "28\n");
}

TEST(SolveCommand, WritesOneJsonObjectALineToAFile) {
    const QTemporaryDir folder;
    const QString path = folder.filePath("out.json");
    EXPECT_EQ(runProgram("huisu-cli solve --format json -o " + path, kSample + kImpossible).out, "");
    const QByteArrayList lines = readFile(path).value().split('\n');
    ASSERT_EQ(lines.size(), 3);
    const QJsonObject first = QJsonDocument::fromJson(lines[0]).object();
    EXPECT_EQ(first["puzzle"], "mayan");
    EXPECT_EQ(first["status"], "solved");
    EXPECT_EQ(first["moves"][0], (QJsonArray{2, 1, 1}));
    EXPECT_GT(first["nodes"].toInt(), 3);
    EXPECT_EQ(QJsonDocument::fromJson(lines[1])["status"], "unsolvable");
}

TEST(SolveCommand, WarnsOfADoubtfulReadingInTextAndInJson) {
    const Ran ran = runProgram("huisu-cli solve --format json", "A + A = B\nTO + GO = OUT?\n");
    EXPECT_EQ(ran.status, 0);
    EXPECT_TRUE(ran.error.startsWith("<stdin>:2:14: warning: the last")) << ran.error.toStdString();
    const QByteArrayList lines = ran.out.split('\n');
    EXPECT_TRUE(QJsonDocument::fromJson(lines[0])["warnings"].isUndefined());
    const QJsonValue warning = QJsonDocument::fromJson(lines[1])["warnings"][0];
    EXPECT_EQ(warning["line"], 2);
    EXPECT_EQ(warning["column"], 14);
    EXPECT_TRUE(ran.error.contains(warning["text"].toString().toUtf8() + '\n'));
}

TEST(SolveCommand, NamesMoveTheBoxWhereOnlyItsRulesMaySolveABoard) {
    const QByteArray board = "1\n..2....\n221....\n112....\n";
    for (const QString format : {"contest", "text"}) {
        const Ran ran = runProgram("huisu-cli solve --format " + format, board);
        EXPECT_EQ((ran.out + ran.error).count("--vertical --fewest"), 1) << format.toStdString();
    }
    EXPECT_EQ(runProgram("huisu-cli solve --vertical --fewest", board).error, "");
    EXPECT_EQ(runProgram("huisu-cli solve", "1\n11.1...").error, "");
}

TEST(SolveCommand, AnswersTheRestAroundABadPuzzle) {
    const Ran ran = runProgram("huisu-cli solve", kSample + "\n1\n1 0\n1 99 0\n0\n0\n0\n\n" + kImpossible);
    EXPECT_EQ(ran.out, kSampleAnswer + "invalid\n-1\n");
    EXPECT_TRUE(ran.error.startsWith("<stdin>:10:3: ")) << ran.error.data();
    EXPECT_EQ(ran.status, 2);
}

TEST(SolveCommand, WarnsOnceOfWhatIsUnusualInAnyKindOfPuzzle) {
    const std::vector<std::pair<QByteArray, QByteArray>> cases = {
        {"1\n1 1 1 0\n2 0\n2 0\n0\n2 0\n", "There is a run at (0, 0)"},
        {"0A + B = C", "A word starts with 0"},
        {"11" + QByteArray(79, '.'), "Row 1 has the digit 1 twice"}};
    for (const auto& [input, warning] : cases) {
        const Ran ran = runProgram("huisu-cli solve", input);
        EXPECT_TRUE(ran.error.startsWith("<stdin>:1:1: warning: " + warning)) << ran.error.data();
        EXPECT_EQ(ran.error.count('\n'), 1);
        EXPECT_EQ(ran.status, 0);
    }
}

TEST(SolveCommand, NeverWritesOverItsInput) {
    const QTemporaryDir folder;
    const QString path = folder.filePath("a.in");
    const QString otherName = folder.filePath(test::kOnWindows ? "A.IN" : "link");
    ASSERT_TRUE(writeFile(path, kSample));
    ASSERT_TRUE(test::kOnWindows || QFile::link(path, otherName));
    for (const QString& output : {path, folder.filePath("./a.in"), otherName}) {
        const Ran ran = runProgram("huisu-cli solve - " + path + " -o " + output, kSample);
        EXPECT_EQ(ran.status, 2);
        EXPECT_TRUE(ran.error.contains("own file")) << ran.error.data();
    }
    QProcess redirected;
    redirected.setStandardInputFile(path);
    redirected.start(HUISU_PROGRAMS "/huisu-cli", {"solve", "-o", path});
    ASSERT_TRUE(redirected.waitForFinished(60'000));
    EXPECT_EQ(redirected.exitCode(), 2);
    EXPECT_EQ(readFile(path).value(), kSample);
}

TEST(SolveCommand, TakesAnyLettersInAPathAndAnyBytesFromAPipe) {
    const QTemporaryDir folder;
    const QString path = folder.filePath("题目ąß.in");
    ASSERT_TRUE(writeFile(path, kSample));
    EXPECT_EQ(runProgram("huisu-cli solve " + path + " -o " + path + ".答案").status, 0);
    EXPECT_EQ(readFile(path + ".答案").value(), kSampleAnswer);
    // In UTF-16, 通 holds the byte at which a stream of text ends on Windows.
    QStringEncoder utf16(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom);
    EXPECT_EQ(runProgram("huisu-cli solve", utf16.encode(QString("# 通关\n" + kSample))).out, kSampleAnswer);
}

TEST(SolveCommand, SaysThatALimitStoppedIt) {
    const Ran stopped = runProgram("huisu-cli solve --strategy textbook --time-limit 0.05", kEmptyGrid);
    EXPECT_EQ(stopped.out, "stopped\n");
    EXPECT_EQ(stopped.status, 3);
    EXPECT_TRUE(
        runProgram("huisu-cli solve --count --time-limit 0.05", kEmptyGrid).out.startsWith("at least "));
}

TEST(SolveCommand, EndsWithStoppedOnCtrlC) {
    QProcess process;
    process.setProgram(HUISU_PROGRAMS "/huisu-cli");
    process.setArguments({"solve", "--strategy", "textbook"});
    test::startInterruptible(process);
    process.write("11" + QByteArray(79, '.') + '\n' + kEmptyGrid);
    process.closeWriteChannel();
    // The first answer shows that the second search is under way.
    ASSERT_TRUE(process.waitForReadyRead(60'000));
    test::interrupt(process);
    ASSERT_TRUE(process.waitForFinished(60'000));
    EXPECT_EQ(process.readAll(), "-1\nstopped\n");
    EXPECT_EQ(process.exitCode(), 3);
}

// The sanitizers reserve more address space than any limit leaves.
#if defined(Q_OS_LINUX) && !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__)
namespace {

/// Room for the program and its libraries, and for little more.
constexpr rlim_t kTightBytes = 100 << 20;

Ran solveInLittleMemory(const QString& options, const QByteArray& input) {
    const auto limit = [] {
        const rlimit addressSpace{kTightBytes, kTightBytes};
        setrlimit(RLIMIT_AS, &addressSpace);
    };
    return runProgram("huisu-cli solve " + options, input,
                      [&](QProcess& process) { process.setChildProcessModifier(limit); });
}

} // namespace

TEST(SolveCommand, IsOnlySlowerWhereItsTableFindsNoMemory) {
    const QByteArray board =
        "8/1 2 1 1 3 4 2 0/1 1 2 1 3 1 2 0/3 1 2 2 4 2 3 0/4 3 3 1 3 3 0/2 3 2 1 3 1 3 0/";
    const QByteArray input = QByteArray(board).replace('/', '\n');
    const QString options = "--format json --without last-moves --threads 1";
    const auto answerOf = [](const Ran& ran) { return QJsonDocument::fromJson(ran.out).object(); };
    const QJsonObject roomy = answerOf(runProgram("huisu-cli solve " + options, input));
    const QJsonObject cramped = answerOf(solveInLittleMemory(options, input));
    EXPECT_EQ(cramped["status"], "solved");
    EXPECT_EQ(cramped["moves"], roomy["moves"]);
    EXPECT_GT(cramped["nodes"].toInteger(), roomy["nodes"].toInteger());
}

TEST(SolveCommand, SaysSoWhereOtherMemoryRunsOut) {
    const Ran ran = solveInLittleMemory({}, kEmptyGrid.repeated(700'000));
    EXPECT_EQ(ran.error, "huisu-cli: there is not enough memory\n");
    EXPECT_EQ(ran.status, 3);
}
#endif

TEST(SolveCommand, RefusesBadUsage) {
    for (const char* options :
         {"--format xml", "--threads 0", "--time-limit soon", "--with magic", "--puzzle chess", "--size 2x2",
          "--frobnicate", "--language fr", "no-such-file"}) {
        const Ran ran = runProgram(QString("huisu-cli solve ") + options, kSample);
        EXPECT_EQ(ran.status, 2) << options;
        EXPECT_EQ(ran.out, "") << options;
        EXPECT_NE(ran.error, "") << options;
    }
    EXPECT_EQ(runProgram("huisu-cli").status, 2);
}

TEST(SolveCommand, TakesEveryTechniqueThatIsListed) {
    const QByteArrayList lines = runProgram("huisu-cli techniques mayan").out.trimmed().split('\n');
    ASSERT_GT(lines.size(), 3);
    for (const QByteArray& line : lines) {
        const QByteArray name = line.left(line.indexOf(' '));
        const Ran ran = runProgram("huisu-cli solve --stats --without " + name, kSample);
        EXPECT_EQ(ran.out, kSampleAnswer);
        EXPECT_TRUE(ran.error.startsWith("nodes: ") && !ran.error.contains('\n' + name + ':'))
            << ran.error.data();
    }
}

TEST(Programs, SpeakChineseToPeopleAndNotToScripts) {
    EXPECT_EQ(runProgram("huisu-cli solve --language zh_CN", kSample).out, kSampleAnswer);
    EXPECT_TRUE(runProgram("huisu-cli solve --language zh_CN").error.contains("输入为空"));
}

TEST(Programs, AnswerHelpAndVersionWithoutADisplay) {
    for (const QString program : {"huisu", "huisu-cli"}) {
        EXPECT_TRUE(runProgram(program + " --help").out.startsWith("Usage: " + program.toUtf8()));
        EXPECT_TRUE(runProgram(program + " --version").out.startsWith(program.toUtf8() + " 1."));
    }
    EXPECT_TRUE(test::kOnWindows || runProgram("huisu").error.contains("no display"));
}

TEST(Programs, TheWindowRefusesOptionsThatItWouldIgnore) {
    const auto expectRefusal = [](const QString& options, const QByteArray& reason) {
        const Ran ran = runProgram("huisu " + options);
        EXPECT_EQ(ran.status, 2);
        EXPECT_TRUE(ran.error.contains(reason)) << ran.error.toStdString();
    };
    for (const char* option : {"--size 7x9", "--vertical", "--base 16"})
        expectRefusal(option, "needs a puzzle file");
    for (const QString option : {"--portable", "--time-limit 1", "--threads 2", "--title x", "--pick 2"})
        expectRefusal("a.in " + option, "needs --export");
    expectRefusal("a.in --watch --export a.png", "--watch opens the window");
    expectRefusal("a.in --step 3 --export a.png", "--step opens the window");
    expectRefusal("a.in --step 3 --watch", "--step opens the search at rest");
    expectRefusal("a.in --step -3", "whole number from 0 up, not \"-3\"");
    // What is right gets as far as the display, which Windows always has.
    if (test::kOnWindows)
        return;
    expectRefusal("a.in --step 5000000000 --strategy skilled", "no display");
    expectRefusal("a.in --size 7x9 --watch --count --memory 9 --strategy fast --language en", "no display");
}

} // namespace huisu
