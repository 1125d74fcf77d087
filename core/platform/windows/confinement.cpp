#include "core/platform/confinement.h"

#include "core/io/error.h"
#include "core/language/tr.h"
#include "core/platform/toolchain.h"

#include <QDir>
#include <QProcessEnvironment>
#include <QRegularExpression>
#include <qt_windows.h>

#include <algorithm>
#include <memory>
#include <mutex>
#include <psapi.h>

// The program starts suspended and is put into a job, which all that it starts joins too. Windows ends the
// job when its handle closes, so also where Huisu is killed. QProcess is not used, because under Wine its
// notifier can fire after it is gone.

namespace huisu {

namespace {

using Handle = std::unique_ptr<void, decltype([](HANDLE handle) { CloseHandle(handle); })>;

Handle makeJob() {
    Handle job(CreateJobObjectW(nullptr, nullptr));
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &limits, sizeof limits);
    return job;
}

/// Waits for its processes, since no file can be removed while one of them holds it.
void endJob(HANDLE job) {
    TerminateJobObject(job, 1);
    JOBOBJECT_BASIC_ACCOUNTING_INFORMATION account{};
    while (QueryInformationJobObject(job, JobObjectBasicAccountingInformation, &account, sizeof account,
                                     nullptr) &&
           account.ActiveProcesses > 0)
        Sleep(1);
}

/// The parts of a compiler, and the programs that it has made, find their libraries by the PATH.
std::wstring environmentOf(const Launch& launch) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    const QStringList path =
        QStringList{QFileInfo(launch.words.front()).path(), environment.value("PATH")} + toolFolders();
    environment.insert("PATH", QDir::toNativeSeparators(path.join(u';')));
    for (const QString& variable : launch.variables)
        environment.insert(variable.section(u'=', 0, 0), variable.section(u'=', 1));
    return (environment.toStringList().join(QChar::Null) + QChar(QChar::Null)).toStdWString();
}

/// So that the C library splits it into the same words.
std::wstring commandLineOf(QStringList words) {
    static const QRegularExpression special(R"(^$|[\s"*?])");
    static const QRegularExpression beforeQuote(R"((\\+)(?="|$))");
    words.front() = QDir::toNativeSeparators(words.front());
    for (QString& word : words) {
        if (word.contains(special))
            word = u'"' + word.replace(beforeQuote, R"(\1\1)").replace(u'"', R"(\")") + u'"';
    }
    return words.join(u' ').toStdWString();
}

Handle inheritableFile(const QString& path, DWORD access, DWORD disposition) {
    SECURITY_ATTRIBUTES inherited{sizeof inherited, nullptr, TRUE};
    return Handle(CreateFileW(qUtf16Printable(QDir::toNativeSeparators(path)), access,
                              FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, &inherited, disposition,
                              0, nullptr));
}

Result<Handle> startInJob(const Launch& launch, HANDLE job) {
    // A process inherits the files of any other that is being started.
    static std::mutex starting;
    const std::lock_guard lock(starting);
    // It inherits this too, and so opens no dialog for a missing library or a crash.
    SetErrorMode(GetErrorMode() | SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);

    const Handle input = inheritableFile(launch.input, GENERIC_READ, OPEN_EXISTING);
    const Handle output = inheritableFile(launch.output, GENERIC_WRITE, CREATE_ALWAYS);
    const Handle errors = inheritableFile(launch.errors, GENERIC_WRITE, CREATE_ALWAYS);
    for (HANDLE file : {input.get(), output.get(), errors.get()}) {
        if (file == INVALID_HANDLE_VALUE)
            return failure(qt_error_string(ERROR_OPEN_FAILED));
    }
    STARTUPINFOW startup{.cb = sizeof startup,
                         .dwFlags = STARTF_USESTDHANDLES,
                         .hStdInput = input.get(),
                         .hStdOutput = output.get(),
                         .hStdError = errors.get()};
    // With a hidden console of its own, it does not get Huisu's Ctrl-C.
    constexpr DWORD kFlags = CREATE_SUSPENDED | CREATE_NO_WINDOW | CREATE_UNICODE_ENVIRONMENT;
    std::wstring commandLine = commandLineOf(launch.words);
    std::wstring environment = environmentOf(launch);
    const std::wstring folder = QDir::toNativeSeparators(launch.folder).toStdWString();
    PROCESS_INFORMATION started{};
    if (!CreateProcessW(nullptr, commandLine.data(), nullptr, nullptr, TRUE, kFlags, environment.data(),
                        folder.c_str(), &startup, &started))
        return failure(qt_error_string());
    Handle program(started.hProcess);
    const Handle thread(started.hThread);
    if (!AssignProcessToJobObject(job, program.get())) {
        const QString cause = qt_error_string();
        TerminateProcess(program.get(), 1);
        return failure(cause);
    }
    ResumeThread(thread.get());
    return program;
}

QString crashOf(DWORD status) {
    constexpr DWORD kFirstError = 0xC000'0000;
    constexpr DWORD kLastError = 0xCFFF'FFFF;
    if (status < kFirstError || status > kLastError)
        return {};
    const QString code = "0x" + QString::number(status, 16).toUpper();
    const QString because = Tr::tr("The program has crashed with code %1: %2.").arg(code);
    switch (status) {
    case STATUS_ACCESS_VIOLATION: return because.arg(Tr::tr("it uses memory that is not its own"));
    case STATUS_INTEGER_DIVIDE_BY_ZERO: return because.arg(Tr::tr("it divides by zero"));
    case STATUS_STACK_OVERFLOW:
        return because.arg(Tr::tr("the stack overflows, as it does where a recursion never ends"));
    case STATUS_DLL_NOT_FOUND: return because.arg(Tr::tr("a DLL that it needs is missing"));
    default: return Tr::tr("The program has crashed with code %1.").arg(code);
    }
}

double secondsOf(FILETIME time) {
    return static_cast<double>(quint64{time.dwHighDateTime} << 32 | time.dwLowDateTime) / 1e7;
}

qint64 peakBytesOf(HANDLE program) {
    PROCESS_MEMORY_COUNTERS memory{};
    GetProcessMemoryInfo(program, &memory, sizeof memory);
    return static_cast<qint64>(memory.PeakWorkingSetSize);
}

Exit exitOf(HANDLE program, qint64 peakSeen) {
    DWORD status = 0;
    GetExitCodeProcess(program, &status);
    FILETIME began{}, ended{}, kernel{}, user{};
    GetProcessTimes(program, &began, &ended, &kernel, &user);
    return {.status = static_cast<int>(status),
            .crash = crashOf(status),
            .cpuSeconds = secondsOf(kernel) + secondsOf(user),
            .peakBytes = std::max(peakSeen, peakBytesOf(program))};
}

} // namespace

Exit runConfined(const Launch& launch, const std::function<bool()>& mustEnd) {
    constexpr int kGlanceMilliseconds = 10;
    const Handle job = makeJob();
    const Result<Handle> started = startInJob(launch, job.get());
    if (!started)
        return {started.error().message};
    const Handle& program = *started;
    // Wine forgets the memory of a process that has ended.
    qint64 peakSeen = 0;
    while (WaitForSingleObject(program.get(), kGlanceMilliseconds) == WAIT_TIMEOUT && !mustEnd())
        peakSeen = std::max(peakSeen, peakBytesOf(program.get()));
    endJob(job.get());
    return exitOf(program.get(), peakSeen);
}

} // namespace huisu
