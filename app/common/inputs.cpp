#include "app/common/inputs.h"

#include "app/common/console.h"
#include "core/language/tr.h"

#include <QFileInfo>

namespace huisu {

void printWarnings(const Entry& entry, const QString& source) {
    const auto warn = [&](const Diagnostic& warning) {
        complain({Tr::tr("warning: %1").arg(warning.message), warning.line, warning.column}, source);
    };
    std::ranges::for_each(entry.warnings, warn);
    if (!entry.puzzle)
        return;
    for (const Problem& problem : (*entry.puzzle)->problems()) {
        if (!problem.blocking)
            warn({problem.message, entry.line, 1});
    }
}

Result<void> protectInput(const QString& input, const QString& output) {
    const QFileInfo file(input == "-" ? "/dev/stdin" : input);
    if (file.isFile() && file == QFileInfo(output))
        return failure(Tr::tr("the output would replace the puzzle's own file"));
    return {};
}

} // namespace huisu
