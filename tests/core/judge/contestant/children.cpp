#include "tests/core/judge/contestant/contestant.h"

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <fstream>

#ifdef _WIN32
#include <windows.h>
#else
#include <array>
#include <unistd.h>
#endif

namespace {

#ifdef _WIN32

DWORD startSleeper(bool escapes) {
    std::wstring program(MAX_PATH, 0);
    GetModuleFileNameW(nullptr, program.data(), MAX_PATH);
    std::wstring words = L"contestant mayan hang";
    STARTUPINFOW startup{.cb = sizeof startup};
    PROCESS_INFORMATION started{};
    if (!CreateProcessW(program.c_str(), words.data(), nullptr, nullptr, TRUE,
                        escapes ? DETACHED_PROCESS | CREATE_NEW_PROCESS_GROUP : 0, nullptr, nullptr, &startup,
                        &started))
        std::abort();
    return started.dwProcessId;
}

#else

pid_t forkSleeper() {
    const pid_t child = fork();
    if (child == 0) {
        sleep(300);
        std::_Exit(0);
    }
    return child;
}

pid_t startSleeper(bool escapes) {
    if (!escapes)
        return forkSleeper();
    std::array<int, 2> ends{};
    pid_t orphan = 0;
    if (pipe(ends.data()) == 0 && fork() == 0) {
        setsid();
        orphan = forkSleeper();
        std::_Exit(write(ends[1], &orphan, sizeof orphan) > 0 ? 0 : 1);
    }
    if (read(ends[0], &orphan, sizeof orphan) <= 0)
        std::abort();
    return orphan;
}

#endif

} // namespace

void startChildren(const std::string& file) {
    std::signal(SIGTERM, SIG_IGN);
    const auto child = startSleeper(false);
    const auto runaway = startSleeper(true);
    std::ofstream(file + ".part") << child << ' ' << runaway;
    std::rename((file + ".part").c_str(), file.c_str());
}
