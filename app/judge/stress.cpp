#include "core/judge/stress.h"
#include "app/cli/commands.h"
#include "app/common/console.h"
#include "app/common/progress_line.h"
#include "app/judge/judge_options.h"
#include "app/judge/tested_program.h"
#include "core/language/tr.h"

#include <QDir>

namespace huisu {

namespace {

QString excerpt(const QString& heading, const QString& text) {
    constexpr int kLines = 20;
    constexpr int kCharacters = 1000;
    const QString shown = text.left(kCharacters).section('\n', 0, kLines - 1).trimmed();
    return '\n' + heading + '\n' + shown + (shown.size() < text.trimmed().size() ? "\n…\n" : "\n");
}

/// The first is saved as failing.in, the second as failing-2.in, and so on.
Result<void> tellBug(const judge::Bug& bug, int number, const std::vector<judge::Remark>& remarks,
                     const QDir& out) {
    const judge::Attempt& attempt = bug.shrunk.failure;
    const QString name = number == 1 ? QString("failing") : QString("failing-%1").arg(number);
    printOut(number == 1 ? "" : "\n");
    printVerdict(attempt.judgement);
    printOut(bug.summary() + '\n' + (bug.cause ? bug.cause->sentence() + '\n' : QString()));
    printRemarks(remarks);
    printOut(excerpt(Tr::tr("Input (%1):").arg(out.filePath(name + ".in")), attempt.test.puzzle->text()) +
             excerpt(Tr::tr("Right answer (%1):").arg(out.filePath(name + ".ans")), attempt.test.answer()) +
             excerpt(Tr::tr("The program's output (%1):").arg(out.filePath(name + ".out")),
                     decodeBytes(attempt.output)));
    return judge::saveFailure(attempt, out.path(), name);
}

Result<int> stressProgram(const Arguments& arguments, trace::Inspector& inspector, const Stop& stop) {
    const Options options = arguments.options();
    const auto examiner = namedExaminer(arguments.positional().mid(0, 1));
    if (!examiner)
        return failure(examiner.error());
    const auto seed = seedOption(options);
    const auto runs = numberOption(options, "runs", 1, judge::kMostRuns);
    if (!seed || !runs)
        return failure(seed ? runs.error() : seed.error());

    ProgressLine line;
    judge::StressPlan plan{.seed = seed->value_or(1), .runs = runs->value_or(judge::kDefaultRuns)};
    Result<void> saved;
    plan.progress = [&](const QString& status) { line.show(status); };
    plan.symptomOf = [&](const judge::Attempt& attempt) { return inspector.symptomOf(attempt, stop); };
    plan.found = [&, number = 0](const judge::Bug& bug) mutable {
        const auto remarks = inspector.program().build() ? inspector.inspect(bug.shrunk.failure, stop).remarks
                                                         : std::vector<judge::Remark>();
        line.clear();
        if (const auto told = tellBug(bug, ++number, remarks, options.value("out", ".")); !told)
            saved = told;
    };
    const auto report = judge::stress(**examiner, inspector.program().contestant(stop), plan, stop);
    line.clear();
    if (!report || !saved)
        return failure(report ? saved.error() : report.error());
    const bool passed = report->bugs.empty();
    printOut((!passed ? "\n" : stop.requested() ? "" : "ok: ") + report->summary() + '\n');
    if (passed && report->slowest)
        printOut(Tr::tr("On the slowest of them: %1").arg(report->slowest->usage.sentence(**examiner)) +
                 '\n');
    printRemarks(inspector.remarksOnSource(**examiner));
    return passed ? Success : kProgramFailed;
}

} // namespace

int runStress(const QStringList& commandLine) {
    Arguments arguments(
        "stress PUZZLE [OPTION...] -- COMMAND...",
        Tr::tr("Runs your program, or a .cpp file, on random puzzles, and shrinks those that it gets "
               "wrong.\nExit status: 0 all right, 1 a failure was found and saved, 2 bad usage, 3 stopped."));
    arguments.add({{"seed", "S", Tr::tr("chooses the puzzles; by default 1")},
                   {"runs", "K", Tr::tr("how many puzzles; by default %1").arg(judge::kDefaultRuns)},
                   {"out", "DIR", Tr::tr("the folder for the failure; by default the current one")}});
    return runOnProgram(arguments, commandLine, "stress mayan -- solver.cpp", stressProgram);
}

} // namespace huisu
