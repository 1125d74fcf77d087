#include "app/common/inputs.h"

#include "app/common/console.h"
#include "core/language/tr.h"
#include "core/platform/terminal.h"

#include <QFileInfo>

namespace huisu {

void printWarnings(const std::vector<Diagnostic>& warnings, const QString& name) {
    for (const Diagnostic& warning : warnings)
        complain({Tr::tr("warning: %1").arg(warning.message), warning.line, warning.column}, name);
}

std::vector<Diagnostic> printWarnings(const Source& source, std::size_t index, const QString& name) {
    std::vector<Diagnostic> doubts = source.warningsOf(index);
    printWarnings(doubts, name);
    const Entry& entry = source.entries[index];
    for (const Problem& problem : entry.puzzle ? (*entry.puzzle)->problems() : std::vector<Problem>()) {
        if (!problem.blocking)
            printWarnings({{problem.message, entry.lines.first, 1}}, name);
    }
    return doubts;
}

void printOtherRulesHint(const Report& report) {
    const QString hint =
        report.outcome.status == Status::Unsolvable ? report.puzzle->otherRulesHint() : QString();
    if (!hint.isEmpty())
        complain({Tr::tr("warning: %1").arg(hint)});
}

Result<void> protectInput(const QString& input, const QString& output) {
    const QFileInfo file(input == "-" ? standardInputPath() : input);
    if (file.isFile() && file == QFileInfo(output))
        return failure(Tr::tr("the output would replace the puzzle's own file"));
    return {};
}

} // namespace huisu
