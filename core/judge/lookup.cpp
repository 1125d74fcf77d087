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
    return failure(file.exists()
                       ? Tr::tr("\"%1\" is neither an executable file nor a C++ source file").arg(program)
                       : Tr::tr("the program \"%1\" was not found").arg(program));
}

/// The program runs elsewhere, so an argument that names a script or a folder here gets its full path.
QString anchored(const QString& argument) {
    const QFileInfo file(argument);
    const bool looksLikePath = argument.contains('/') || argument.contains('.');
    const bool isContestFile = !argument.contains('/') && (file.suffix() == "in" || file.suffix() == "out");
    return file.exists() && looksLikePath && !isContestFile ? file.absoluteFilePath() : argument;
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
    const QStringList options{"-O2"};
    if (const QStringList chosen = QProcess::splitCommand(qEnvironmentVariable("CXX")); !chosen.isEmpty())
        return chosen + options;
    for (const char* name : {"g++", "clang++"}) {
        if (locate(name))
            return QStringList(name) + options;
    }
    return QStringList("c++") + options;
}

} // namespace huisu::judge
