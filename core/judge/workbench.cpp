#include "core/judge/workbench.h"

#include "core/contract/phrases.h"
#include "core/judge/lookup.h"
#include "core/language/tr.h"
#include "core/platform/confinement.h"
#include "core/platform/toolchain.h"

#include <QDir>
#include <QProcess>

#include <algorithm>

// The program's standard streams are files and not pipes, so nothing it does or fails to do can block Huisu.

namespace huisu::judge {

namespace {

constexpr qint64 kMostOutput = kMegabyte;
constexpr qint64 kLargestFile = 64 * kMegabyte;
constexpr qint64 kExcerpt = 16'384;
constexpr int kToolSeconds = 120;

constexpr auto kInputFile = ".stdin";
constexpr auto kOutputFile = ".stdout";
constexpr auto kErrorFile = ".stderr";

QByteArray headOf(const QString& path, qint64 bytes) {
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly)
               ? file.read(std::min(bytes, file.size()))
               : QByteArray();
}

QString textOf(const QByteArray& written) {
    return QString::fromLocal8Bit(written).remove(u'\r');
}

} // namespace

QStringList contestFiles(const Examiner& examiner, const QString& extension) {
    QStringList names{examiner.contestName + extension, examiner.kind.id() + extension};
    names.removeDuplicates();
    return names;
}

Result<Workbench> Workbench::create() {
    Workbench bench;
    bench.folder_ =
        std::make_shared<QTemporaryDir>(pathForTools(QDir::temp().absolutePath()) + "/huisu-XXXXXX");
    if (!bench.folder_->isValid())
        return failure(Tr::tr("no scratch folder can be made: %1").arg(bench.folder_->errorString()));
    return bench;
}

Result<void> Workbench::write(const QString& name, const QByteArray& bytes) const {
    // Not writeFile(), which waits for the disk.
    QFile file(path(name));
    file.remove();
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush())
        return failure(Tr::tr("the scratch folder cannot be written: %1").arg(file.errorString()));
    return {};
}

Result<Attempt> Workbench::attempt(const Task& task, const Case& test, const Stop& stop) const {
    const QStringList answers = (contestFiles(test.examiner(), ".out") + task.outputFiles) << kOutputFile;
    for (const QString& name : answers)
        QFile::remove(path(name));
    for (const QString& name :
         contestFiles(test.examiner(), ".in") + task.inputFiles + QStringList(kInputFile)) {
        if (const auto written = write(name, test.puzzle->text().toUtf8()); !written)
            return failure(written.error());
    }
    const auto ending = execute(task, path(kInputFile), answers, stop);
    for (const QString& name : task.inputFiles)
        QFile::remove(path(name));
    if (!ending)
        return failure(ending.error());

    Attempt attempt{test, ending->fault, {}, ending->usage};
    for (const QString& name : answers) {
        if (attempt.output.isEmpty())
            attempt.output =
                headOf(path(name), ending->fault.grade == Grade::Flooded ? kExcerpt : kMostOutput);
    }
    if (ending->fault.isRight()) {
        attempt.judgement = test.check(decodeBytes(attempt.output));
    } else if (ending->fault.grade == Grade::Crashed) {
        if (const QString lastWords = errors().trimmed().section('\n', -1).left(200); !lastWords.isEmpty())
            attempt.judgement.reason = joined(ending->fault.reason, Tr::tr("It wrote: %1").arg(lastWords));
    }
    return attempt;
}

Result<QString> Workbench::runTool(const QStringList& words, const QString& complaint,
                                   const Stop& stop) const {
    // What compilers say is read by its English words.
    const auto ending = resolveCommand(words).and_then([&](const QStringList& resolved) {
        return execute({resolved, kToolSeconds, {"LANGUAGE=en", "TMP=" + folder_->path()}},
                       QProcess::nullDevice(), {}, stop);
    });
    if (!ending)
        return failure(ending.error());
    if (ending->fault.isRight())
        return textOf(headOf(path(kOutputFile), kLargestFile));
    const QString messages = errors().left(kExcerpt).trimmed();
    return failure(complaint + '\n' + (messages.isEmpty() ? ending->fault.reason : messages));
}

QString Workbench::errors() const {
    return textOf(headOf(path(kErrorFile), 4 * kExcerpt));
}

Result<Workbench::Ending> Workbench::execute(const Task& task, const QString& input,
                                             const QStringList& answers, const Stop& stop) const {
    const auto floods = [&] {
        return QFileInfo(path(kErrorFile)).size() >= kLargestFile ||
               std::ranges::any_of(
                   answers, [&](const QString& name) { return QFileInfo(path(name)).size() > kMostOutput; });
    };
    // Truncating a file makes some file systems write it out first.
    QFile::remove(path(kOutputFile));
    QFile::remove(path(kErrorFile));

    const Launch launch{task.words,       folder_->path(), input,          path(kOutputFile),
                        path(kErrorFile), kLargestFile,    kContestMemory, task.variables};
    const Stopwatch watch;
    const Exit exit =
        runConfined(launch, [&] { return stop.requested() || watch.seconds() > task.timeLimit || floods(); });
    if (!exit.startError.isEmpty())
        return failure(Tr::tr("\"%1\" cannot be started: %2").arg(task.words.front(), exit.startError));
    Ending ending{{}, {watch.seconds(), exit.cpuSeconds, exit.peakBytes}};
    if (stop.requested())
        return failure(Tr::tr("stopped"));
    if (floods())
        ending.fault = {Grade::Flooded, Tr::tr("The program wrote far more than any answer needs.")};
    else if (ending.usage.seconds > task.timeLimit)
        ending.fault = {Grade::TimedOut,
                        Tr::tr("The program had not ended after %1 s, and was stopped.").arg(task.timeLimit)};
    else if (!exit.crash.isEmpty())
        ending.fault = {Grade::Crashed, exit.crash};
    else if (exit.status != 0)
        ending.fault = {Grade::Crashed, Tr::tr("The program ended with exit status %1.").arg(exit.status)};
    return ending;
}

QString Usage::sentence(const Examiner& examiner) const {
    const QString form =
        exceedsLimitsOf(examiner)
            ? Tr::tr("It takes %1 ms of CPU time and %2 MB, which is over the contest's limits of %3 s and "
                     "%4 MB.")
            : Tr::tr("It takes %1 ms of CPU time and %2 MB; the contest allows %3 s and %4 MB.");
    return form.arg(fullCount(qRound64(1000 * cpuSeconds)))
        .arg(peakBytes / kMegabyte + 1)
        .arg(examiner.contestSeconds)
        .arg(kContestMemory / kMegabyte);
}

} // namespace huisu::judge
