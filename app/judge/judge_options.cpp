#include "app/judge/judge_options.h"

#include "app/judge/words.h"
#include "core/catalogue/catalogue.h"
#include "core/catalogue/examiners.h"

#include <QProcess>

namespace huisu {

Result<const judge::Examiner*> namedExaminer(const QStringList& positional) {
    if (positional.size() != 1)
        return failure(JudgeAppWords::tr("name one puzzle: %1").arg(kindIds().join(", ")));
    return findKind(positional.front()).map([](const Kind* kind) { return &examinerOf(*kind); });
}

Result<std::optional<std::uint64_t>> seedOption(const Options& options) {
    if (!options.contains("seed"))
        return std::nullopt;
    bool isNumber = false;
    if (const std::uint64_t seed = options["seed"].toULongLong(&isNumber); isNumber)
        return seed;
    return failure(
        JudgeAppWords::tr("--seed takes a whole number from 0 up, not \"%1\"").arg(options["seed"]));
}

void addCommandOptions(Arguments& arguments) {
    arguments.add({{"time-limit", "SECONDS",
                    JudgeAppWords::tr("for each run; by default %1").arg(judge::kDefaultTimeLimit)},
                   {"compiler", "COMMAND",
                    JudgeAppWords::tr("compiles a .cpp file; by default $CXX or g++, with -O2")}});
}

Result<judge::Command> commandOf(const Arguments& arguments) {
    const Options options = arguments.options();
    const QStringList words = arguments.positional().mid(1);
    if (words.isEmpty())
        return failure(
            JudgeAppWords::tr("name the program after \"--\", as in \"-- ./solver\" or \"-- solver.cpp\""));
    return secondsOption(options, "time-limit").map([&](std::optional<double> seconds) {
        return judge::Command{words, QProcess::splitCommand(options.value("compiler")),
                              seconds.value_or(judge::kDefaultTimeLimit)};
    });
}

} // namespace huisu
