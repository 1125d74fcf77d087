#include "app/judge/tested_program.h"

#include "app/common/console.h"
#include "core/language/tr.h"
#include "core/platform/terminal.h"

#include <QProcess>

namespace huisu {

namespace {

Result<judge::Invocation> invocationOf(const Arguments& arguments, const QString& example) {
    const Options options = arguments.options();
    const QStringList words = arguments.positional().mid(1);
    if (words.isEmpty())
        return failure(
            Tr::tr("an argument is missing; write the command as in \"huisu-cli %1\"").arg(example));
    return secondsOption(options, "time-limit").map([&](std::optional<double> seconds) {
        return judge::Invocation{words, QProcess::splitCommand(options.value("compiler")),
                                 seconds.value_or(judge::kDefaultTimeLimit)};
    });
}

} // namespace

int runOnProgram(Arguments& arguments, const QStringList& commandLine, const QString& example,
                 ProgramTest test) {
    arguments.add(
        {{"time-limit", "SECONDS", Tr::tr("for each run; by default %1").arg(judge::kDefaultTimeLimit)},
         {"compiler", "COMMAND", Tr::tr("compiles a source file; by default $CXX or g++, with -O2")}});
    return arguments.run(commandLine, [&](const Arguments& given) -> Result<int> {
        const Stop& stop = stopOnInterrupt();
        const auto prepare = [&](const judge::Invocation& command) {
            return judge::Program::prepare(command, stop);
        };
        Result<int> status =
            invocationOf(given, example).and_then(prepare).and_then([&](const judge::Program& program) {
                trace::Inspector inspector(program);
                return test(given, inspector, stop);
            });
        if (!stop.requested() || status == kProgramFailed)
            return status;
        printOut("stopped\n");
        return StoppedByLimit;
    });
}

void printVerdict(const judge::Judgement& judgement) {
    printOut(nameOf(judgement.grade) + ": " + judgement.reason + '\n');
}

void printRemarks(const std::vector<judge::Remark>& remarks) {
    for (const judge::Remark& remark : remarks)
        printOut(remark.text + '\n');
}

} // namespace huisu
