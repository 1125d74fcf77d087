#include "core/platform/terminal.h"

#include <csignal>
#include <unistd.h>

namespace huisu {

namespace {

Stop interrupted;

} // namespace

bool standardErrorIsTerminal() {
    return isatty(STDERR_FILENO) != 0;
}

const Stop& stopOnInterrupt() {
    struct sigaction action = {};
    action.sa_handler = [](int) { interrupted.request(); };
    action.sa_flags = SA_RESTART;
    sigaction(SIGINT, &action, nullptr);
    return interrupted;
}

} // namespace huisu
