#include "core/judge/lookup.h"

#include "core/language/tr.h"
#include "core/platform/toolchain.h"

#include <QDir>
#include <QFileInfo>
#include <QProcess>
#include <QStandardPaths>

#include <algorithm>

namespace huisu::judge {

namespace {

bool namesFolder(const QString& path) {
    return QDir::fromNativeSeparators(path).contains('/');
}

/// Empty where it is not there. No folders stand for none, and not for the PATH.
QString executableIn(const QStringList& folders, const QString& name) {
    return folders.isEmpty() ? QString() : QStandardPaths::findExecutable(name, folders);
}

Result<QString> locate(const QString& program) {
    const QFileInfo file(program);
    if (!namesFolder(program)) {
        if (QString found = QStandardPaths::findExecutable(program); !found.isEmpty())
            return found;
        if (QString found = executableIn(toolFolders(), program); !found.isEmpty())
            return found;
    }
    if (QString found = executableIn({file.absolutePath()}, file.fileName()); !found.isEmpty())
        return found;
    if (!file.exists())
        return failure(Tr::tr("the program \"%1\" was not found").arg(program));
    return failure(
        Tr::tr("\"%1\" cannot be run, and Huisu compiles only C and C++. For another language, give the "
               "command that runs your program, as in \"python3 solver.py\": it is then tested, but its "
               "search is not followed")
            .arg(file.fileName()));
}

/// The program runs elsewhere, so an argument that names a script or a folder here gets its full path.
QString anchored(const QString& argument) {
    const QFileInfo file(argument);
    const bool looksLikePath = namesFolder(argument) || argument.contains('.');
    const bool isContestFile = !namesFolder(argument) && (file.suffix() == "in" || file.suffix() == "out");
    return file.exists() && looksLikePath && !isContestFile ? file.absoluteFilePath() : argument;
}

QStringList compilerFrom(const char* variable, const QStringList& names) {
    QStringList command = QProcess::splitCommand(qEnvironmentVariable(variable));
    if (command.isEmpty()) {
        const auto installed =
            std::ranges::find_if(names, [](const QString& name) { return locate(name).has_value(); });
        command << (installed != names.end() ? *installed : names.front());
    }
    return command << "-O2";
}

} // namespace

Result<QStringList> resolveCommand(QStringList arguments) {
    if (arguments.isEmpty())
        return failure(Tr::tr("no program was named"));
    return locate(arguments.front()).map([&](const QString& program) {
        std::ranges::transform(arguments, arguments.begin(), anchored);
        arguments.front() = program;
        return arguments;
    });
}

QString toolBeside(const QString& compiler, const QString& name) {
    const QString found = executableIn({QFileInfo(locate(compiler).value_or(compiler)).path()}, name);
    return found.isEmpty() ? name : found;
}

QStringList usualCompiler() {
    return compilerFrom("CXX", {"g++", "clang++", "c++"});
}

QStringList usualCCompiler() {
    return compilerFrom("CC", {"gcc", "clang", "cc"});
}

} // namespace huisu::judge
