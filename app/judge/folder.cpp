#include "core/judge/folder.h"
#include "app/cli/commands.h"
#include "app/common/console.h"
#include "app/common/inputs.h"
#include "app/common/search_options.h"
#include "app/judge/tested_program.h"
#include "core/documents/source.h"
#include "core/language/tr.h"

#include <algorithm>

namespace huisu {

namespace {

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

} // namespace

int runTest(const QStringList& commandLine) {
    Arguments arguments(
        "test DIR [OPTION...] -- COMMAND...",
        Tr::tr("Runs your program, or a .cpp file, on every .in file of a folder, with a verdict "
               "and a time for each.\nExit status: 0 all right, 1 the program failed a test, 2 a "
               "faulty test or bad usage, 3 stopped."));
    addPuzzleOptions(arguments);
    return runOnProgram(arguments, commandLine, "test tests -- solver.cpp", testProgram);
}

} // namespace huisu
