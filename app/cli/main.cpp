#include "app/cli/commands.h"
#include "app/common/arguments.h"
#include "app/common/console.h"
#include "app/common/words.h"

namespace huisu {

namespace {

struct Command {
    QString name;
    int (*run)(const QStringList&);
    QString summary;
};

std::vector<Command> commands() {
    return {
        {"solve", runSolve, AppWords::tr("solve puzzles from files or standard input")},
        {"techniques", runTechniques, AppWords::tr("list a puzzle's techniques")},
        {"check", runCheck, AppWords::tr("judge an answer, and say where it goes wrong")},
        {"stress", runStress, AppWords::tr("find the smallest puzzle that your program gets wrong")},
        {"test", runTest, AppWords::tr("run your program on a folder of tests")},
        {"generate", runGenerate, AppWords::tr("make a random puzzle or a suite of tests")},
    };
}

int dispatch(QStringList words) {
    const qsizetype place = words.value(0) == "--language"             ? 2
                            : words.value(0).startsWith("--language=") ? 1
                                                                       : 0;
    QString overview = AppWords::tr("Commands, each with a --help of its own:");
    for (const Command& command : commands()) {
        if (command.name == words.value(place)) {
            words.removeAt(place);
            return command.run(words);
        }
        overview += "\n  " + command.name.leftJustified(12) + command.summary;
    }

    Arguments arguments("COMMAND [OPTION...]", overview);
    const auto proceed = arguments.parse(words);
    if (proceed && !*proceed)
        return Success;
    const QString name = words.value(place);
    const QString problem = name.isEmpty() || name.startsWith('-')
                                ? AppWords::tr("a command is needed.")
                                : AppWords::tr("there is no command \"%1\".").arg(name);
    return complain({problem + '\n' + overview});
}

} // namespace

} // namespace huisu

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const QStringList words = QCoreApplication::arguments().mid(1);
    huisu::startApplication("huisu-cli", words);
    return huisu::dispatch(words);
}
