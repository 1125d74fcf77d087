#include "app/cli/commands.h"
#include "app/common/console.h"
#include "app/common/progress_line.h"
#include "app/common/search_options.h"
#include "app/judge/judge_options.h"
#include "core/documents/source.h"
#include "core/judge/folder.h"
#include "core/judge/stress.h"
#include "core/language/tr.h"
#include "core/platform/terminal.h"
#include "core/puzzles/puzzles.h"

#include <QDir>

namespace huisu {

namespace {

constexpr int kProgramFailed = 1;

/// Parses a command's arguments, prepares the user's program, and returns the exit status of `test`.
int withProgram(Arguments& arguments, const QStringList& commandLine,
                const std::function<Result<int>(const judge::Contestant&, const Stop&)>& test) {
    addCommandOptions(arguments);
    const auto proceed = arguments.parse(commandLine);
    if (!proceed || !*proceed)
        return proceed ? Success : complain(proceed.error());
    const Stop& stop = stopOnInterrupt();
    const auto status =
        commandOf(arguments)
            .and_then(
                [&](const judge::Invocation& command) { return judge::Program::prepare(command, stop); })
            .and_then([&](const judge::Program& program) { return test(program.contestant(stop), stop); });
    if (stop.requested() && status != kProgramFailed) {
        printOut("stopped\n");
        return StoppedByLimit;
    }
    return status ? *status : complain(status.error());
}

QString excerpt(const QString& heading, const QString& text) {
    constexpr int kLines = 20;
    constexpr int kCharacters = 1000;
    const QString shown = text.left(kCharacters).section('\n', 0, kLines - 1).trimmed();
    return '\n' + heading + '\n' + shown + (shown.size() < text.trimmed().size() ? "\n…\n" : "\n");
}

void printSuspicions(const std::vector<judge::Suspicion>& suspicions) {
    for (const judge::Suspicion& suspicion : suspicions)
        printOut(suspicion.sentence() + '\n');
}

Result<int> tellStress(const judge::StressReport& report, const QString& folder, bool stopped) {
    if (!report.counterExample) {
        printOut((stopped ? "" : "ok: ") + report.summary() + '\n');
        return Success;
    }
    const judge::Attempt& attempt = report.counterExample->failure;
    const QDir out(folder);
    printOut(nameOf(attempt.judgement.grade) + ": " + attempt.judgement.reason + '\n' + report.summary() +
             '\n');
    printSuspicions(report.suspicions);
    printOut(excerpt(Tr::tr("Input (%1):").arg(out.filePath("failing.in")), attempt.test.puzzle->text()) +
             excerpt(Tr::tr("Right answer (%1):").arg(out.filePath("failing.ans")), attempt.test.answer()) +
             excerpt(Tr::tr("The program's output (%1):").arg(out.filePath("failing.out")),
                     decodeBytes(attempt.output)));
    return judge::saveFailure(attempt, folder).map([] { return kProgramFailed; });
}

Result<int> stressProgram(const Arguments& arguments, const judge::Contestant& contestant, const Stop& stop) {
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
    plan.progress = [&](int passed, bool shrinking) { line.show(plan.status(passed, shrinking)); };
    const auto report = judge::stress(**examiner, contestant, plan, stop);
    line.clear();
    return report.and_then([&](const judge::StressReport& done) {
        return tellStress(done, options.value("out", "."), stop.requested());
    });
}

void printFolderTest(const judge::FolderTest& test) {
    constexpr int kNameWidth = 16;
    QString verdict = "FAIL: " + (test.attempt ? QString() : test.attempt.error().message);
    if (test.attempt) {
        const judge::Judgement& judgement = test.attempt->judgement;
        verdict = QString("%1 s  ").arg(test.attempt->seconds, 0, 'f', 3) + nameOf(judgement.grade) +
                  (test.passed() ? "" : ": " + judgement.reason);
    }
    printOut(test.name.leftJustified(kNameWidth) + ' ' + verdict + '\n');
}

Result<int> testProgram(const Arguments& arguments, const judge::Contestant& contestant, const Stop& stop) {
    return readOptionsOf(arguments)
        .and_then([&](const ReadOptions& how) {
            const auto read = [&](const QString& path) { return readCase(path, how, {.stop = &stop}); };
            return judge::runFolder(arguments.positional().front(), read, contestant, printFolderTest, stop);
        })
        .map([](const judge::FolderReport& report) -> int {
            printOut(report.summary() + '\n');
            printSuspicions(report.suspicions);
            if (std::ranges::any_of(report.tests, [](const judge::FolderTest& test) {
                    return test.attempt && !test.passed();
                }))
                return kProgramFailed;
            return std::ranges::all_of(report.tests, &judge::FolderTest::passed) ? Success : BadInput;
        });
}

} // namespace

int runStress(const QStringList& commandLine) {
    Arguments arguments(
        "stress PUZZLE [OPTION...] -- COMMAND...",
        Tr::tr("Runs your program, or a .cpp file, on random puzzles, and shrinks the first that it gets "
               "wrong.\nExit status: 0 all right, 1 a failure was found and saved, 2 bad usage, 3 stopped."));
    arguments.add({{"seed", "S", Tr::tr("chooses the puzzles; by default 1")},
                   {"runs", "K", Tr::tr("how many puzzles; by default %1").arg(judge::kDefaultRuns)},
                   {"out", "DIR", Tr::tr("the folder for the failure; by default the current one")}});
    return withProgram(arguments, commandLine, std::bind_front(stressProgram, std::cref(arguments)));
}

int runTest(const QStringList& commandLine) {
    Arguments arguments(
        "test DIR [OPTION...] -- COMMAND...",
        Tr::tr("Runs your program, or a .cpp file, on every .in file of a folder, with a verdict "
               "and a time for each.\nExit status: 0 all right, 1 the program failed a test, 2 a "
               "faulty test or bad usage, 3 stopped."));
    addPuzzleOptions(arguments);
    return withProgram(arguments, commandLine, std::bind_front(testProgram, std::cref(arguments)));
}

} // namespace huisu
