#include "core/judge/build.h"

#include "core/io/files.h"
#include "core/io/text.h"
#include "core/judge/lookup.h"
#include "core/language/tr.h"
#include "core/platform/toolchain.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>

namespace huisu::judge {

namespace {

/// Each of these means that the program's behaviour is undefined.
QStringList graveWarnings() {
    return {"return-type", "uninitialized", "array-bounds", "aggressive-loop-optimizations",
            "sequence-point"};
}

qsizetype firstOptionOf(const QStringList& command) {
    return std::ranges::find_if(command, [](const QString& word) { return word.startsWith('-'); }) -
           command.begin();
}

/// The commands to try in turn. The last takes nothing for granted of the compiler.
std::vector<QStringList> commandsFor(const QString& source, const QStringList& compiler) {
    QStringList judging = linkOptions(kContestMemory) << "-DONLINE_JUDGE";
    for (const QString& warning : graveWarnings())
        judging << "-W" + warning;
    if (source.endsWith(".c"))
        return {compiler + judging + QStringList{"-lm"}, compiler};
    // Newer standards have taken names such as `data` and `is_empty`, which contest programs use.
    return {compiler + judging, compiler + judging + QStringList{"-std=c++14"},
            compiler + judging + QStringList{"-std=c++98"}, compiler};
}

std::vector<Remark> warningsIn(const QString& messages, const QString& source) {
    const QRegularExpression warning('^' + QRegularExpression::escape(source) +
                                         R"(:(\d+):\d+: warning: (.*) \[-W([a-z-]+)=?\]$)",
                                     QRegularExpression::MultilineOption);
    std::vector<Remark> found;
    for (const QRegularExpressionMatch& match : warning.globalMatch(messages)) {
        const int line = match.captured(1).toInt();
        if (!graveWarnings().contains(match.captured(3)) ||
            std::ranges::count(found, line, &Remark::line) > 0)
            continue;
        const QString text =
            match.captured(3) == "return-type"
                ? Tr::tr("A function ends at line %1 without returning its value, which can crash with -O2.")
                      .arg(line)
                : Tr::tr("The compiler warns of line %1: %2").arg(line).arg(shortened(match.captured(2)));
        found.push_back({text, line});
    }
    return found;
}

/// A name that stands in a comment, or that the preprocessor takes out, is not in the executable.
std::vector<Build::OpenedFile> filesOpenedBy(const QString& text, const QByteArray& executable) {
    static const QRegularExpression opening(
        R"re(\b(?:f(?:re)?open\s*\(\s*"([^"\n]+)"\s*,\s*"([rwa])|([io])fstream\s+\w+\s*[({]\s*"([^"\n]+)"))re");
    std::vector<Build::OpenedFile> files;
    for (const QRegularExpressionMatch& match : opening.globalMatch(text)) {
        const QString name = match.captured(1) + match.captured(4);
        const QStringView before = QStringView(text).first(match.capturedStart());
        if (executable.contains(name.toUtf8() + '\0') &&
            !before.sliced(before.lastIndexOf(u'\n') + 1).contains(u"//"))
            files.push_back({name, match.captured(2) == "r" || match.captured(3) == "i",
                             static_cast<int>(before.count(u'\n')) + 1});
    }
    return files;
}

} // namespace

bool isSourceFile(const QString& path) {
    return QStringList({"cpp", "cc", "cxx", "c++", "c"}).contains(QFileInfo(path).suffix().toLower());
}

Result<Build> Build::make(const Workbench& bench, const QString& source, const QStringList& compiler,
                          const Stop& stop) {
    const QFileInfo file(source);
    const auto bytes = readFile(source);
    if (!file.isFile() || !bytes)
        return failure(Tr::tr("the source file \"%1\" was not found").arg(source));
    Build build(bench, file.absoluteFilePath());
    build.bytes_ = *bytes;
    const QStringList cpp = compiler.isEmpty() ? usualCompiler() : compiler;
    build.cppCompiler_ = cpp.first(firstOptionOf(cpp));

    std::vector<QStringList> commands = commandsFor(source, cpp);
    if (source.endsWith(".c") && compiler.isEmpty())
        commands.insert(commands.begin(), commandsFor(source, usualCCompiler()).front());
    std::erase_if(commands, [](const QStringList& command) { return !resolveCommand(command); });
    if (commands.empty())
        return failure(Tr::tr("the compiler \"%1\" was not found. Install one, and start Huisu again; on "
                              "Windows, Red Panda C++ and MSYS2 come with one")
                           .arg(cpp.front()));
    std::optional<Diagnostic> firstFailure;
    for (const QStringList& command : commands) {
        build.command_ = command;
        const auto made = build.remake(executableName("program"), {}, stop);
        if (made) {
            build.executable_ = *made;
            build.warnings_ = warningsIn(bench.errors(), pathForTools(build.source_));
            build.opened_ = filesOpenedBy(build.text(), readFile(*made).value_or(QByteArray()));
            return build;
        }
        firstFailure = firstFailure.value_or(made.error());
    }
    return failure(*firstFailure);
}

Result<QString> Build::remake(const QString& name, const QStringList& options, const Stop& stop,
                              const QString& standIn) const {
    // The source comes before the user's options, since libraries must follow the code that uses them.
    QStringList words = command_;
    words.insert(firstOptionOf(words), standIn.isEmpty() ? pathForTools(source_) : standIn);
    const QString complaint = Tr::tr("%1 does not compile:").arg(QFileInfo(source_).fileName());
    return bench_.runTool(words << options << "-o" << bench_.path(name), complaint, stop)
        .map([&](const QString& /*output*/) { return bench_.path(name); });
}

QString Build::text() const {
    return decodeBytes(bytes_);
}

std::vector<Build::OpenedFile> Build::strayFiles(const Examiner& examiner) const {
    std::vector<OpenedFile> stray = opened_;
    std::erase_if(stray, [&](const OpenedFile& file) {
        return contestFiles(examiner, file.isInput ? ".in" : ".out").contains(file.name);
    });
    return stray;
}

} // namespace huisu::judge
