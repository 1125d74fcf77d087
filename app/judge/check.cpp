#include "app/cli/commands.h"
#include "app/common/console.h"
#include "app/common/inputs.h"
#include "app/common/search_options.h"
#include "core/documents/source.h"
#include "core/io/files.h"
#include "core/judge/folder.h"
#include "core/language/tr.h"
#include "core/runner/batch.h"

#include <QRegularExpression>
#include <QXmlStreamWriter>

namespace huisu {

namespace {

Result<judge::Judgement> judgeFiles(const Arguments& arguments, std::vector<Diagnostic>& warnings) {
    const QStringList files = arguments.positional();
    if (files.size() < 2 || files.size() > 4)
        return failure(Tr::tr("check takes the files INPUT, OUTPUT and perhaps ANSWER and REPORT"));
    const auto how = readOptionsOf(arguments);
    if (!how)
        return failure(how.error());
    SpareCores cores(coreCount() - 1);
    const auto test = readCase(files[0], *how, {.cores = &cores});
    if (!test)
        return failure(test.error().forTerminal(files[0]));
    warnings = test->warnings;
    if (const auto sound = files.size() >= 3 ? judge::checkAnswerFile(*test, files[2]) : Result<void>();
        !sound)
        return failure(sound.error());
    // As in testlib, an output that cannot be read is the contestant's fault.
    const auto output = readFile(files[1]);
    return output ? test->check(decodeBytes(*output))
                  : judge::Judgement{judge::Grade::Malformed, output.error().forTerminal(files[1])};
}

constexpr int kFail = 3;

int failCheck(const Diagnostic& error) {
    printError("FAIL " + error.message + '\n');
    return kFail;
}

/// As testlib writes it: the message alone, or for -appes with the verdict, in XML.
QByteArray reportOf(int status, const QString& message, bool asXml) {
    if (!asXml)
        return message.toUtf8();
    constexpr std::array kOutcomes{"accepted", "wrong-answer", "presentation-error", "fail"};
    QByteArray report;
    QXmlStreamWriter xml(&report);
    xml.writeStartDocument();
    xml.writeStartElement("result");
    xml.writeAttribute("outcome", kOutcomes[status]);
    xml.writeCharacters(QString(message).replace(QRegularExpression("\\p{Cc}"), " "));
    xml.writeEndDocument();
    return report;
}

} // namespace

int runCheck(const QStringList& commandLine) {
    Arguments arguments(
        "check [OPTION...] INPUT OUTPUT [ANSWER [REPORT [-appes]]]",
        Tr::tr("Judges OUTPUT as an answer to the puzzle in INPUT, by testlib's protocol, and says where it "
               "goes wrong.\nExit status: 0 right, 1 wrong, 2 malformed, 3 bad INPUT, ANSWER or usage."));
    addPuzzleOptions(arguments);
    arguments.add({{"testset", "NAME", Tr::tr("is accepted, as by testlib, and ignored")},
                   {"group", "NAME", Tr::tr("is accepted, as by testlib, and ignored")}});
    QStringList words = commandLine;
    const bool asXml = words.removeAll("-appes") + words.removeAll("-APPES") > 0;
    const auto proceed = arguments.parse(words);
    if (!proceed || !*proceed)
        return proceed ? Success : failCheck(proceed.error());

    std::vector<Diagnostic> warnings;
    const auto judgement = withinMemory([&] { return judgeFiles(arguments, warnings); });
    const int status = judgement ? static_cast<int>(judgement->grade) : kFail;
    const QString message = judgement ? judgement->reason : judgement.error().message;
    if (const QStringList files = arguments.positional(); files.size() == 4) {
        for (const QString& input : files.first(3)) {
            if (const auto safe = protectInput(input, files[3]); !safe)
                return failCheck(safe.error());
        }
        if (const auto written = writeFile(files[3], reportOf(status, message, asXml)); !written)
            return failCheck({written.error().forTerminal(files[3])});
    }
    printError((judgement ? nameOf(judgement->grade) : "FAIL") + ' ' + message + '\n');
    // Judges read the verdict from the start of standard error.
    printWarnings(warnings, arguments.positional().value(0));
    return status;
}

} // namespace huisu
