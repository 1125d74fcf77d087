#include "app/cli/commands.h"
#include "app/common/arguments.h"
#include "app/common/console.h"
#include "core/language/tr.h"
#include "core/platform/terminal.h"

namespace huisu {

namespace {

struct Subcommand {
    QString name;
    int (*run)(const QStringList&);
    QString summary;
};

std::vector<Subcommand> commands() {
    return {
        {"solve", runSolve, Tr::tr("solve puzzles from files or standard input")},
        {"techniques", runTechniques, Tr::tr("list a puzzle's techniques")},
        {"check", runCheck, Tr::tr("judge an answer, and say where it goes wrong")},
        {"stress", runStress, Tr::tr("find the smallest puzzle that your program gets wrong")},
        {"test", runTest, Tr::tr("run your program on a folder of tests")},
        {"trace", runTrace, Tr::tr("follow your program's search, and say where it goes wrong")},
        {"generate", runGenerate, Tr::tr("make a random puzzle or a suite of tests")},
    };
}

int dispatch(QStringList commandLine) {
    const qsizetype place = commandLine.value(0) == "--language"             ? 2
                            : commandLine.value(0).startsWith("--language=") ? 1
                                                                             : 0;
    QString overview = Tr::tr("Commands, each with a --help of its own:");
    for (const Subcommand& command : commands()) {
        if (command.name == commandLine.value(place)) {
            commandLine.removeAt(place);
            return command.run(commandLine);
        }
        overview += "\n  " + command.name.leftJustified(12) + command.summary;
    }

    Arguments arguments("COMMAND [OPTION...]", overview);
    const auto proceed = arguments.parse(commandLine);
    if (proceed && !*proceed)
        return Success;
    const QString name = commandLine.value(place);
    const QString problem = name.isEmpty() || name.startsWith('-')
                                ? Tr::tr("a command is needed.")
                                : Tr::tr("there is no command \"%1\".").arg(name);
    return complain({problem + '\n' + overview});
}

} // namespace

} // namespace huisu

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const QStringList commandLine = huisu::argumentsOf(argc, argv);
    huisu::startApplication("huisu-cli", commandLine);
    return huisu::dispatch(commandLine);
}
