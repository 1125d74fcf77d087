#include "app/cli/commands.h"
#include "app/common/console.h"
#include "app/common/inputs.h"
#include "app/common/search_options.h"
#include "app/judge/tested_program.h"
#include "core/documents/source.h"
#include "core/language/tr.h"
#include "core/runner/batch.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace huisu {

namespace {

constexpr int kNotFollowed = 4;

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
    for (const QString& line : QStringList(departure.scene.tried) + departure.scene.evidence) {
        if (!line.isEmpty())
            printOut("  " + line + '\n');
    }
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
        if (arguments.options().value("format") == "json") {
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
                               "search.\nExit status: 0 right and by the rules, 1 a wrong answer or a broken "
                               "rule, 2 bad usage or no compilation, 3 stopped, 4 right but not followed."));
    arguments.add(OptionSpec{"format", "text|json", Tr::tr("text is the default; json is one object")});
    addPuzzleOptions(arguments);
    return runOnProgram(arguments, commandLine, "trace mayan.in -- solver.cpp", traceProgram);
}

} // namespace huisu
