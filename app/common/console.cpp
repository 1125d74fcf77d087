#include "app/common/console.h"

#include "core/language/tr.h"
#include "core/platform/terminal.h"

#include <cstdio>

namespace huisu {

namespace {

void printTo(std::FILE* stream, const QString& text) {
    if (printOnWideConsole(stream, text))
        return;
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
        return failure(Tr::tr("standard output cannot be written"));
    return {};
}

ExitCode complain(const Diagnostic& diagnostic, const QString& source) {
    printError(diagnostic.forTerminal(source.isEmpty() ? QCoreApplication::applicationName() : source) +
               '\n');
    return BadInput;
}

void reportLackOfMemory() {
    // Made now, while there is memory for it. Nothing is unwound, so a window's copies of unsaved work stay.
    static const QByteArray message =
        (outOfMemory().forTerminal(QCoreApplication::applicationName()) + '\n').toUtf8();
    static const std::terminate_handler usual = std::set_terminate([] {
        try {
            if (const std::exception_ptr thrown = std::current_exception())
                std::rethrow_exception(thrown);
        } catch (const std::bad_alloc&) {
            std::fputs(message.data(), stderr);
            std::fflush(nullptr);
            std::_Exit(StoppedByLimit);
        } catch (...) {
            usual();
        }
        usual();
    });
}

} // namespace huisu
