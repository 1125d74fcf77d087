#include "core/judge/program.h"

#include "core/contract/examination.h"
#include "core/judge/lookup.h"
#include "core/language/tr.h"
#include "core/platform/confinement.h"
#include "core/search/slicer.h"

#include <QDir>
#include <QProcess>

#include <algorithm>

// The program's standard streams are files and not pipes, so nothing it does or fails to do can block Huisu.

namespace huisu::judge {

namespace {

constexpr qint64 kMostOutput = kMegabyte;
constexpr qint64 kLargestFile = 64 * kMegabyte;
constexpr qint64 kExcerpt = 16'384;
constexpr int kCompileSeconds = 120;

constexpr auto kInputFile = ".stdin";
constexpr auto kOutputFile = ".stdout";
constexpr auto kErrorFile = ".stderr";

QByteArray headOf(const QString& path, qint64 bytes) {
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly)
               ? file.read(std::min(bytes, file.size()))
               : QByteArray();
}

QStringList contestFiles(const Case& test, const QString& extension) {
    QStringList names{test.examiner().contestName + extension, test.puzzle->kind().id() + extension};
    names.removeDuplicates();
    return names;
}

} // namespace

struct Program::Ending {
    Judgement fault; ///< right where the program ended well
    double seconds = 0;
};

bool Invocation::isSource() const {
    return arguments.size() == 1 && QStringList({"cpp", "cc", "cxx", "c++", "c"})
                                        .contains(QFileInfo(arguments.front()).suffix().toLower());
}

Result<Program> Program::prepare(const Invocation& command, const Stop& stop) {
    Program program;
    program.timeLimit_ = command.timeLimit;
    program.scratch_ = std::make_unique<QTemporaryDir>(QDir::temp().absoluteFilePath("huisu-XXXXXX"));
    if (!program.scratch_->isValid())
        return failure(Tr::tr("no scratch folder can be made: %1").arg(program.scratch_->errorString()));
    const auto ready = command.isSource()
                           ? program.compile(command, stop)
                           : resolveCommand(command.arguments).map([&](const QStringList& arguments) {
                                 program.arguments_ = arguments;
                             });
    return ready.map([&] { return std::move(program); });
}

Result<void> Program::compile(const Invocation& command, const Stop& stop) {
    const QFileInfo source(command.arguments.front());
    if (!source.isFile())
        return failure(Tr::tr("the source file \"%1\" was not found").arg(source.filePath()));
    arguments_ = QStringList(path("program"));
    const auto ending =
        resolveCommand(command.compiler.isEmpty() ? usualCompiler() : command.compiler)
            .and_then([&](QStringList arguments) {
                // Before the user's options, since libraries must follow the code that uses
                // them.
                const auto firstOption = std::ranges::find_if(
                    arguments, [](const QString& argument) { return argument.startsWith('-'); });
                arguments.insert(firstOption, source.absoluteFilePath());
                return execute(arguments << "-o" << arguments_, kCompileSeconds, {}, stop);
            });
    if (!ending)
        return failure(ending.error());
    if (ending->fault.isRight())
        return {};
    const QString messages = QString::fromLocal8Bit(headOf(path(kErrorFile), kExcerpt)).trimmed();
    return failure(Tr::tr("%1 does not compile:").arg(source.fileName()) + '\n' +
                   (messages.isEmpty() ? ending->fault.reason : messages));
}

Result<Attempt> Program::run(const Case& test, const Stop& stop) const {
    const QStringList outputs = contestFiles(test, ".out") << kOutputFile;
    return layOut(test)
        .and_then([&] { return execute(arguments_, timeLimit_, outputs, stop); })
        .map([&](const Ending& ending) {
            Attempt attempt{test, ending.fault, {}, ending.seconds};
            for (const QString& name : outputs) {
                if (attempt.output.isEmpty())
                    attempt.output =
                        headOf(path(name), ending.fault.grade == Grade::Flooded ? kExcerpt : kMostOutput);
            }
            if (ending.fault.isRight()) {
                attempt.judgement = test.check(decodeBytes(attempt.output));
            } else if (ending.fault.grade == Grade::Crashed) {
                const QString lastWords = QString::fromLocal8Bit(headOf(path(kErrorFile), kExcerpt))
                                              .trimmed()
                                              .section('\n', -1)
                                              .left(200);
                if (!lastWords.isEmpty())
                    attempt.judgement.reason += ' ' + Tr::tr("It wrote: %1").arg(lastWords);
            }
            return attempt;
        });
}

Result<void> Program::layOut(const Case& test) const {
    for (const QString& name : contestFiles(test, ".out"))
        QFile::remove(path(name));
    const QByteArray input = test.puzzle->text().toUtf8();
    for (const QString& name : contestFiles(test, ".in") + QStringList(kInputFile)) {
        // Not writeFile(), which waits for the disk.
        QFile file(path(name));
        file.remove();
        if (!file.open(QIODevice::WriteOnly) || file.write(input) != input.size() || !file.flush())
            return failure(Tr::tr("the scratch folder cannot be written: %1").arg(file.errorString()));
    }
    return {};
}

Result<Program::Ending> Program::execute(const QStringList& arguments, double timeLimit,
                                         const QStringList& outputs, const Stop& stop) const {
    const auto floods = [&] {
        return QFileInfo(path(kErrorFile)).size() >= kLargestFile ||
               std::ranges::any_of(
                   outputs, [&](const QString& name) { return QFileInfo(path(name)).size() > kMostOutput; });
    };
    // Truncating a file makes some file systems write it out first.
    QFile::remove(path(kOutputFile));
    QFile::remove(path(kErrorFile));

    const Launch launch{
        arguments,         scratch_->path(), outputs.isEmpty() ? QProcess::nullDevice() : path(kInputFile),
        path(kOutputFile), path(kErrorFile), kLargestFile};
    const Stopwatch watch;
    const Exit exit =
        runConfined(launch, [&] { return stop.requested() || watch.seconds() > timeLimit || floods(); });
    if (!exit.startError.isEmpty())
        return failure(Tr::tr("\"%1\" cannot be started: %2").arg(arguments.front(), exit.startError));
    Ending ending{{}, watch.seconds()};
    if (stop.requested())
        return failure(Tr::tr("stopped"));
    if (floods())
        ending.fault = {Grade::Flooded, Tr::tr("The program wrote far more than any answer needs.")};
    else if (ending.seconds > timeLimit)
        ending.fault = {Grade::TimedOut, Tr::tr("The program was still running after %1 s.").arg(timeLimit)};
    else if (exit.signal != 0)
        ending.fault = {
            Grade::Crashed,
            Tr::tr("The program was ended by signal %1 (%2).").arg(exit.signal).arg(exit.signalName)};
    else if (exit.status != 0)
        ending.fault = {Grade::Crashed, Tr::tr("The program ended with exit status %1.").arg(exit.status)};
    return ending;
}

} // namespace huisu::judge
