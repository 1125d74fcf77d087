#include "app/judge/judge_options.h"

#include "core/documents/source.h"
#include "core/language/tr.h"
#include "core/puzzles/puzzles.h"

#include <QProcess>

namespace huisu {

Result<const judge::Examiner*> namedExaminer(const QStringList& positional) {
    if (positional.size() != 1)
        return failure(Tr::tr("name one puzzle: %1").arg(kindIds().join(", ")));
    return findKind(positional.front()).map([](const Kind* kind) { return &kind->examiner(); });
}

Result<std::optional<std::uint64_t>> seedOption(const Options& options) {
    if (!options.contains("seed"))
        return std::nullopt;
    bool isNumber = false;
    if (const std::uint64_t seed = options["seed"].toULongLong(&isNumber); isNumber)
        return seed;
    return failure(Tr::tr("--seed takes a whole number from 0 up, not \"%1\"").arg(options["seed"]));
}

void addCommandOptions(Arguments& arguments) {
    arguments.add(
        {{"time-limit", "SECONDS", Tr::tr("for each run; by default %1").arg(judge::kDefaultTimeLimit)},
         {"compiler", "COMMAND", Tr::tr("compiles a source file; by default $CXX or g++, with -O2")}});
}

Result<judge::Invocation> commandOf(const Arguments& arguments) {
    const Options options = arguments.options();
    const QStringList commandLine = arguments.positional().mid(1);
    if (commandLine.isEmpty())
        return failure(Tr::tr("name the program after \"--\", as in \"-- ./solver\" or \"-- solver.cpp\""));
    return secondsOption(options, "time-limit").map([&](std::optional<double> seconds) {
        return judge::Invocation{commandLine, QProcess::splitCommand(options.value("compiler")),
                                 seconds.value_or(judge::kDefaultTimeLimit)};
    });
}

} // namespace huisu
