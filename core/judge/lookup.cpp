#include "core/judge/lookup.h"

#include "core/language/tr.h"

#include <QFileInfo>
#include <QProcess>
#include <QStandardPaths>

#include <algorithm>

namespace huisu::judge {

namespace {

Result<QString> locate(const QString& program) {
    const QFileInfo file(program);
    if (QString found = QStandardPaths::findExecutable(program); !program.contains('/') && !found.isEmpty())
        return found;
    if (file.isFile() && file.isExecutable())
        return file.absoluteFilePath();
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
    const bool looksLikePath = argument.contains('/') || argument.contains('.');
    const bool isContestFile = !argument.contains('/') && (file.suffix() == "in" || file.suffix() == "out");
    return file.exists() && looksLikePath && !isContestFile ? file.absoluteFilePath() : argument;
}

QStringList compilerFrom(const char* variable, const QStringList& names) {
    QStringList command = QProcess::splitCommand(qEnvironmentVariable(variable));
    if (command.isEmpty())
        command << *std::find_if(names.begin(), names.end() - 1,
                                 [](const QString& name) { return locate(name).has_value(); });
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

QStringList usualCompiler() {
    return compilerFrom("CXX", {"g++", "clang++", "c++"});
}

QStringList usualCCompiler() {
    return compilerFrom("CC", {"gcc", "clang", "cc"});
}

} // namespace huisu::judge
