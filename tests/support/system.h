#pragma once

// What the tests need that differs between systems.

#include <QFileInfo>
#include <QProcess>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#else
#include <csignal>
#endif

namespace huisu::test {

#ifdef Q_OS_WIN

inline constexpr bool kOnWindows = true;

inline bool isRunning(qint64 process) {
    HANDLE handle = OpenProcess(SYNCHRONIZE, FALSE, static_cast<DWORD>(process));
    const bool running = handle != nullptr && WaitForSingleObject(handle, 0) == WAIT_TIMEOUT;
    CloseHandle(handle);
    return running;
}

/// Ctrl-C reaches every process of a console, so the program gets one of its own, which the test then joins.
inline void startInterruptible(QProcess& process) {
    process.setCreateProcessArgumentsModifier([](auto* arguments) { arguments->flags |= CREATE_NO_WINDOW; });
    SetConsoleCtrlHandler(nullptr, FALSE);
    process.start();
}

inline void interrupt(const QProcess& process) {
    FreeConsole();
    AttachConsole(static_cast<DWORD>(process.processId()));
    SetConsoleCtrlHandler(nullptr, TRUE);
    GenerateConsoleCtrlEvent(CTRL_C_EVENT, 0);
}

#else

inline constexpr bool kOnWindows = false;

inline bool isRunning(qint64 process) {
    return QFileInfo::exists("/proc/" + QString::number(process));
}

inline void startInterruptible(QProcess& process) {
    process.start();
}

inline void interrupt(const QProcess& process) {
    kill(static_cast<pid_t>(process.processId()), SIGINT);
}

#endif

} // namespace huisu::test
