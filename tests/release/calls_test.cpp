// Replays the recorded calls. README.md has their notation.

#include "tests/support/system.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <gtest/gtest.h>
#include <span>

namespace huisu::test {
namespace {

const QString kAnything = "…";
const QDir kRecords(HUISU_SOURCE_DIR "/tests/release");

struct Call {
    QString commandLine;
    int status = -1;
    QMap<QString, QStringList> outputs; ///< patterns, by stream or file
};

QStringList linesOf(const QByteArray& bytes) {
    QStringList lines = QString::fromUtf8(bytes).split('\n');
    if (lines.back().isEmpty())
        lines.pop_back();
    return lines;
}

QByteArray bytesOf(const QString& path) {
    QFile file(path);
    EXPECT_TRUE(file.open(QIODevice::ReadOnly)) << path.toStdString();
    return file.readAll();
}

std::vector<Call> callsIn(const QString& path) {
    std::vector<Call> calls;
    for (const QString& line : linesOf(bytesOf(path))) {
        if (line.isEmpty() || line.startsWith('#'))
            continue;
        if (line.startsWith("$ "))
            calls.push_back({line.mid(2)});
        else if (line.contains('|'))
            calls.back().outputs[line.section('|', 0, 0)] << line.section('|', 1).mid(1);
        else if (line.endsWith(" is empty"))
            calls.back().outputs[line.section(' ', 0, 0)] = {};
        else
            calls.back().status = line.section("exit ", 1).toInt();
    }
    return calls;
}

bool textFits(const QString& pattern, const QString& text) {
    QStringList pieces = pattern.split(kAnything);
    for (QString& piece : pieces)
        piece = QRegularExpression::escape(piece);
    return QRegularExpression(QRegularExpression::anchoredPattern(pieces.join(".*"))).match(text).hasMatch();
}

bool lineFits(const QString& pattern, const QString& line) {
    const QJsonObject wanted = QJsonDocument::fromJson(pattern.toUtf8()).object();
    if (wanted.isEmpty())
        return textFits(pattern, line);
    const QJsonObject found = QJsonDocument::fromJson(line.toUtf8()).object();
    return std::ranges::all_of(wanted.keys(), [&](const QString& key) {
        if (wanted[key] == kAnything)
            return found.contains(key);
        return wanted[key].isString() ? textFits(wanted[key].toString(), found[key].toString())
                                      : wanted[key] == found[key];
    });
}

bool linesFit(std::span<const QString> patterns, std::span<const QString> lines) {
    if (patterns.empty())
        return lines.empty();
    if (patterns.front() != kAnything) {
        return !lines.empty() && lineFits(patterns.front(), lines.front()) &&
               linesFit(patterns.subspan(1), lines.subspan(1));
    }
    for (std::size_t skipped = 0; skipped <= lines.size(); ++skipped) {
        if (linesFit(patterns.subspan(1), lines.subspan(skipped)))
            return true;
    }
    return false;
}

bool outputFits(const QStringList& patterns, const QByteArray& output) {
    const QStringList lines = linesOf(output);
    const bool endsWell = output.isEmpty() || output.endsWith('\n') || patterns.endsWith(kAnything);
    return endsWell && linesFit({patterns.begin(), patterns.end()}, {lines.begin(), lines.end()});
}

void replay(const Call& call, const QDir& folder) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
        environment.remove(name);
    environment.insert("PATH", HUISU_PROGRAMS + (QDir::listSeparator() + environment.value("PATH")));
    const QStringList arguments = QProcess::splitCommand(call.commandLine.section(" < ", 0, 0));
    const QString input = call.commandLine.section(" < ", 1);
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(folder.path());
    process.setStandardInputFile(input.isEmpty() ? QProcess::nullDevice() : folder.filePath(input));
    process.start(HUISU_PROGRAMS "/" + arguments.front(), arguments.mid(1));
    ASSERT_TRUE(process.waitForFinished(-1));
    ASSERT_EQ(process.exitStatus(), QProcess::NormalExit);
    const QMap<QString, QByteArray> streams{{"stdout", process.readAllStandardOutput()},
                                            {"stderr", process.readAllStandardError()}};
    EXPECT_EQ(process.exitCode(), call.status) << streams["stderr"].toStdString();
    for (const auto& [name, patterns] : call.outputs.asKeyValueRange()) {
        const QByteArray output = streams.contains(name) ? streams[name] : bytesOf(folder.filePath(name));
        EXPECT_TRUE(outputFits(patterns, output)) << name.toStdString() << " was released as\n"
                                                  << patterns.join('\n').toStdString() << "\nand is now\n"
                                                  << output.left(4000).toStdString();
    }
}

class Released : public testing::TestWithParam<const char*> {};

TEST_P(Released, CallsStillGiveWhatTheyGave) {
    const QTemporaryDir folder;
    for (const char* inputs : {"files", "version-1"}) {
        for (const QFileInfo& file : QDir(kRecords.filePath(inputs)).entryInfoList(QDir::Files))
            ASSERT_TRUE(QFile::copy(file.filePath(), folder.filePath(file.fileName())));
    }
    const std::vector<Call> calls = callsIn(kRecords.filePath(QString("calls/%1.txt").arg(GetParam())));
    ASSERT_FALSE(calls.empty());
    for (const Call& call : calls) {
        // Windows always has a display.
        if (kOnWindows && call.outputs["stderr"].join("").contains("no display"))
            continue;
        SCOPED_TRACE(call.commandLine.toStdString());
        replay(call, folder.path());
    }
}

INSTANTIATE_TEST_SUITE_P(Calls, Released,
                         testing::Values("solve", "techniques", "check", "generate", "export", "documents"),
                         [](const auto& test) { return test.param; });

TEST(Patterns, LeaveFreeOnlyWhatTheySay) {
    EXPECT_TRUE(outputFits({"a…", "…", "d"}, "ab\nb\nc\nd\n"));
    EXPECT_FALSE(outputFits({"a"}, "a\nb\n"));
    EXPECT_FALSE(outputFits({"a"}, "ab\n"));
    EXPECT_FALSE(outputFits({"a"}, "a"));
    EXPECT_FALSE(outputFits({}, "a\n"));
    EXPECT_TRUE(outputFits({R"({"a":[1],"b":"…"})"}, "{\"a\":[1],\"b\":2,\"new\":3}\n"));
    EXPECT_FALSE(outputFits({R"({"a":[1],"b":"…"})"}, "{\"a\":[2],\"b\":2}\n"));
    EXPECT_FALSE(outputFits({R"({"a":[1],"b":"…"})"}, "{\"a\":[1]}\n"));
}

} // namespace
} // namespace huisu::test
