#include "app/common/console.h"

#include "app/common/words.h"

#include <cstdio>

namespace huisu {

namespace {

void printTo(std::FILE* stream, const QString& text) {
    const QByteArray bytes = text.toUtf8();
    std::fwrite(bytes.constData(), 1, bytes.size(), stream);
    std::fflush(stream);
}

} // namespace

void printOut(const QString& text) {
    printTo(stdout, text);
}

void printError(const QString& text) {
    printTo(stderr, text);
}

Result<void> checkStandardOutput() {
    if (std::ferror(stdout) != 0)
        return failure(AppWords::tr("standard output cannot be written"));
    return {};
}

ExitCode complain(const Diagnostic& diagnostic, const QString& source) {
    printError(diagnostic.forTerminal(source.isEmpty() ? QCoreApplication::applicationName() : source) +
               '\n');
    return BadInput;
}

} // namespace huisu
