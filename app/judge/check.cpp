#include "app/cli/commands.h"
#include "app/common/console.h"
#include "app/common/search_options.h"
#include "core/documents/source.h"
#include "core/io/files.h"
#include "core/judge/folder.h"
#include "core/language/tr.h"
#include "core/puzzles/puzzles.h"
#include "core/runner/batch.h"

namespace huisu {

namespace {

Result<judge::Judgement> judgeFiles(const Arguments& arguments) {
    const QStringList files = arguments.positional();
    if (files.size() < 2 || files.size() > 3)
        return failure(Tr::tr("check takes the files INPUT, OUTPUT and perhaps ANSWER"));
    const auto how = readOptionsOf(arguments);
    if (!how)
        return failure(how.error());
    SpareCores cores(coreCount() - 1);
    const auto test = readCase(files[0], *how, {.cores = &cores});
    if (!test)
        return failure(test.error().forTerminal(files[0]));
    if (const auto sound = files.size() == 3 ? judge::checkAnswerFile(*test, files[2]) : Result<void>();
        !sound)
        return failure(sound.error());
    // As in testlib, an output that cannot be read is the contestant's fault.
    const auto output = readFile(files[1]);
    return output ? test->check(decodeBytes(*output))
                  : judge::Judgement{judge::Grade::Malformed, output.error().forTerminal(files[1])};
}

int failCheck(const Diagnostic& error) {
    constexpr int kFail = 3;
    printError("FAIL " + error.message + '\n');
    return kFail;
}

} // namespace

int runCheck(const QStringList& commandLine) {
    Arguments arguments(
        "check [OPTION...] INPUT OUTPUT [ANSWER]",
        Tr::tr("Judges OUTPUT as an answer to the puzzle in INPUT, by testlib's protocol, and says where it "
               "goes wrong.\nExit status: 0 right, 1 wrong, 2 malformed, 3 bad INPUT, ANSWER or usage."));
    addPuzzleOptions(arguments);
    const auto proceed = arguments.parse(commandLine);
    if (!proceed || !*proceed)
        return proceed ? Success : failCheck(proceed.error());
    const auto judgement = withinMemory([&] { return judgeFiles(arguments); });
    if (!judgement)
        return failCheck(judgement.error());
    printError(nameOf(judgement->grade) + ' ' + judgement->reason + '\n');
    return static_cast<int>(judgement->grade);
}

} // namespace huisu
