#include "core/platform/terminal.h"

#include <csignal>
#include <span>
#include <unistd.h>

namespace huisu {

namespace {

Stop interrupted;

} // namespace

QStringList argumentsOf(int count, char** words) {
    QStringList arguments;
    for (const char* word : std::span(words, count))
        arguments << QString::fromLocal8Bit(word);
    return arguments.mid(1);
}

void prepareStandardStreams() {}

bool printOnWideConsole(std::FILE* /*stream*/, const QString& /*text*/) {
    return false;
}

bool standardErrorIsTerminal() {
    return isatty(STDERR_FILENO) != 0;
}

QString standardInputPath() {
    return "/dev/stdin";
}

const Stop& stopOnInterrupt() {
    struct sigaction action = {};
    action.sa_handler = [](int) { interrupted.request(); };
    action.sa_flags = SA_RESTART;
    sigaction(SIGINT, &action, nullptr);
    return interrupted;
}

} // namespace huisu
