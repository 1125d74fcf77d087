#include "app/cli/commands.h"
#include "app/common/console.h"
#include "app/common/inputs.h"
#include "app/common/progress_line.h"
#include "app/common/search_options.h"
#include "app/judge/judge_options.h"
#include "core/documents/source.h"
#include "core/judge/folder.h"
#include "core/judge/stress.h"
#include "core/language/tr.h"
#include "core/platform/terminal.h"
#include "core/puzzles/puzzles.h"
#include "core/runner/batch.h"
#include "core/trace/inspector.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace huisu {

namespace {

constexpr int kProgramFailed = 1;
constexpr int kNotFollowed = 4;

/// Parses a command's arguments, prepares the user's program, and returns the exit status of `test`.
int withProgram(Arguments& arguments, const QStringList& commandLine,
                const std::function<Result<int>(trace::Inspector&, const Stop&)>& test) {
    addCommandOptions(arguments);
    const auto proceed = arguments.parse(commandLine);
    if (!proceed || !*proceed)
        return proceed ? Success : complain(proceed.error());
    const Stop& stop = stopOnInterrupt();
    const auto status = commandOf(arguments)
                            .and_then([&](const judge::Invocation& command) {
                                return judge::Program::prepare(command, stop);
                            })
                            .and_then([&](const judge::Program& program) {
                                trace::Inspector inspector(program);
                                return test(inspector, stop);
                            });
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

void printRemarks(const std::vector<judge::Remark>& remarks) {
    for (const judge::Remark& remark : remarks)
        printOut(remark.text + '\n');
}

void printVerdict(const judge::Judgement& judgement) {
    printOut(nameOf(judgement.grade) + ": " + judgement.reason + '\n');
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

void printFolderTest(const judge::FolderTest& test) {
    constexpr int kNameWidth = 16;
    QString verdict = "FAIL: " + (test.attempt ? QString() : test.attempt.error().message);
    if (test.attempt) {
        const judge::Judgement& judgement = test.attempt->judgement;
        const judge::Usage& usage = test.attempt->usage;
        verdict = QString("%1 s  ").arg(usage.cpuSeconds, 0, 'f', 3) + nameOf(judgement.grade);
        if (!test.passed())
            verdict += ": " + judgement.reason;
        else if (usage.exceedsLimitsOf(test.attempt->test.examiner()))
            verdict += ": " + usage.sentence(test.attempt->test.examiner());
    }
    printOut(test.name.leftJustified(kNameWidth) + ' ' + verdict + '\n');
    if (test.attempt)
        printWarnings(test.attempt->test.warnings, test.name);
}

/// Each cause once, with the tests that it explains.
void printCauses(const judge::FolderReport& report, const trace::Inspector& inspector) {
    QMap<QString, std::pair<QStringList, QString>> causes;
    for (const judge::FolderTest& test : report.tests) {
        if (test.cause) {
            causes[test.cause->mistake.name].first << test.name;
            causes[test.cause->mistake.name].second = test.cause->sentence();
        }
    }
    for (const auto& [names, sentence] : causes)
        printOut(names.join(", ") + ": " + sentence + '\n');
    const auto run = std::ranges::find_if(
        report.tests, [](const judge::FolderTest& test) { return test.attempt.has_value(); });
    if (run != report.tests.end())
        printRemarks(inspector.remarksOnSource(run->attempt->test.examiner()));
}

Result<int> testProgram(const Arguments& arguments, trace::Inspector& inspector, const Stop& stop) {
    return readOptionsOf(arguments)
        .and_then([&](const ReadOptions& how) {
            const auto read = [&](const QString& path) { return readCase(path, how, {.stop = &stop}); };
            return judge::runFolder(arguments.positional().front(), read,
                                    inspector.program().contestant(stop), printFolderTest, stop);
        })
        .map([&](const judge::FolderReport& report) -> int {
            printOut(report.summary() + '\n');
            printCauses(report, inspector);
            if (std::ranges::any_of(report.tests, [](const judge::FolderTest& test) {
                    return test.attempt && !test.passed();
                }))
                return kProgramFailed;
            return std::ranges::all_of(report.tests, &judge::FolderTest::passed) ? Success : BadInput;
        });
}

QJsonObject jsonOf(const trace::Inspection& inspection, const std::vector<judge::Remark>& remarks) {
    const judge::Attempt& attempt = inspection.attempt;
    QJsonArray texts;
    for (const judge::Remark& remark : remarks)
        texts << remark.text;
    QJsonObject json{{"traced", inspection.followed.has_value()},
                     {"answer", attempt.judgement.isRight() ? "right" : "wrong"},
                     {"verdict", nameOf(attempt.judgement.grade)},
                     {"seconds", attempt.usage.cpuSeconds},
                     {"bytes", attempt.usage.peakBytes},
                     {"remarks", texts},
                     {"function", {}},
                     {"nodes", {}},
                     {"departure", {}}};
    if (!inspection.followed) {
        json["reason"] = inspection.followed.error().message;
        return json;
    }
    const trace::Followed& followed = **inspection.followed;
    json["function"] = followed.functions.front();
    json["nodes"] = static_cast<qint64>(followed.calls);
    if (const std::optional<judge::Departure>& departure = followed.departure) {
        const judge::Record::Node& node = followed.record[departure->node];
        json["departure"] = QJsonObject{{"kind", departure->kind},
                                        {"depth", node.depth},
                                        {"function", followed.functions[node.function]},
                                        {"line", followed.lineOf(departure->node, departure->atExit)},
                                        {"text", departure->scene.caption()}};
    }
    return json;
}

void printWayTo(const judge::Departure& departure, const trace::Followed& followed) {
    const Puzzle& puzzle = *followed.follower->test().puzzle;
    QStringList labels;
    for (const int node : followed.record.pathTo(departure.node))
        labels << (node == 0 ? Tr::tr("start") : puzzle.label(followed.record[node].choice));
    printOut(Tr::tr("The way there, to line %1: %2")
                 .arg(followed.lineOf(departure.node, departure.atExit))
                 .arg(labels.join(" > ")) +
             '\n');
    for (const QString& line :
         (QStringList(departure.scene.tried) + departure.scene.evidence).filter(QRegularExpression(".")))
        printOut("  " + line + '\n');
}

Result<int> traceProgram(const Arguments& arguments, trace::Inspector& inspector, const Stop& stop) {
    const auto format = choiceOption(arguments.options(), "format", {"text", "json"});
    const auto how = readOptionsOf(arguments);
    if (!format || !how)
        return failure(format ? how.error() : format.error());
    const QString input = arguments.positional().front();
    SpareCores cores(coreCount() - 1);
    const auto test = readCase(input, *how, {.stop = &stop, .cores = &cores});
    if (!test)
        return complain(test.error(), input);
    printWarnings(test->warnings, input);
    return inspector.program().run(*test, stop).map([&](const judge::Attempt& attempt) -> int {
        const trace::Inspection inspection = inspector.inspect(attempt, stop);
        const auto remarks = inspector.remarksOnSource(test->examiner(), inspection.remarks);
        const bool departs = inspection.followed && (*inspection.followed)->departure;
        if (*format == 1) {
            printOut(
                QString::fromUtf8(QJsonDocument(jsonOf(inspection, remarks)).toJson(QJsonDocument::Compact)) +
                '\n');
        } else {
            printVerdict(attempt.judgement);
            printRemarks(remarks);
            if (departs)
                printWayTo(*(*inspection.followed)->departure, **inspection.followed);
        }
        if (departs || !attempt.judgement.isRight())
            return kProgramFailed;
        return inspection.followed ? Success : kNotFollowed;
    });
}

} // namespace

int runTrace(const QStringList& commandLine) {
    Arguments arguments("trace INPUT [OPTION...] -- SOURCE",
                        Tr::tr("Compiles your C or C++ file, runs it on the puzzle in INPUT, and follows its "
                               "search.\nExit status: 0 "
                               "right and by the rules, 1 a wrong answer or a broken rule, 2 bad usage or no "
                               "compilation, 3 stopped, "
                               "4 right but not followed."));
    arguments.add(OptionSpec{"format", "text|json", Tr::tr("text is the default; json is one object")});
    addPuzzleOptions(arguments);
    return withProgram(arguments, commandLine, std::bind_front(traceProgram, std::cref(arguments)));
}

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
