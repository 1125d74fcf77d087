#include "core/platform/confinement.h"

#include "core/language/tr.h"

#include <QFile>

#include <array>
#include <cerrno>
#include <charconv>
#include <csignal>
#include <cstring>
#include <deque>
#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

// QProcess ends one process, and loses those that it started. Here a warden process stands between Huisu and
// the program and adopts the program's orphans, so even those that left its process group are found. The
// warden is a fork of a program with threads: it allocates nothing and calls nothing of Qt.

namespace huisu {

namespace {

/// What the warden sends back once everything has ended.
struct WardenReport {
    int startError = 0;
    int waitStatus = SIGKILL;
    rusage usage{};
};

/// A launch in the form that posix_spawn takes, made before the fork.
class SpawnPlan {
public:
    explicit SpawnPlan(const Launch& launch) : folder_(QFile::encodeName(launch.folder)) {
        for (const QString& word : launch.words)
            arguments_.push_back(texts_.emplace_back(QFile::encodeName(word)).data());
        arguments_.push_back(nullptr);
        for (const QString& variable : launch.variables)
            variables_.push_back(texts_.emplace_back(QFile::encodeName(variable)).data());
        for (char** variable = environ; *variable != nullptr; ++variable)
            variables_.push_back(*variable);
        variables_.push_back(nullptr);

        constexpr int kWriting = O_WRONLY | O_CREAT | O_TRUNC;
        posix_spawn_file_actions_init(&actions_);
        posix_spawn_file_actions_addopen(&actions_, STDIN_FILENO, QFile::encodeName(launch.input), O_RDONLY,
                                         0);
        posix_spawn_file_actions_addopen(&actions_, STDOUT_FILENO, QFile::encodeName(launch.output), kWriting,
                                         0600);
        posix_spawn_file_actions_addopen(&actions_, STDERR_FILENO, QFile::encodeName(launch.errors), kWriting,
                                         0600);

        sigset_t none;
        sigemptyset(&none);
        posix_spawnattr_init(&attributes_);
        posix_spawnattr_setsigmask(&attributes_, &none);
        posix_spawnattr_setflags(&attributes_, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK);
    }
    ~SpawnPlan() {
        posix_spawnattr_destroy(&attributes_);
        posix_spawn_file_actions_destroy(&actions_);
    }
    Q_DISABLE_COPY_MOVE(SpawnPlan)

    /// Moves the caller to the launch's folder too. Returns the error number.
    int spawn(pid_t& program) const {
        if (chdir(folder_) != 0)
            return errno;
        return posix_spawn(&program, arguments_.front(), &actions_, &attributes_, arguments_.data(),
                           variables_.data());
    }

private:
    QByteArray folder_;
    std::deque<QByteArray> texts_;
    std::vector<char*> arguments_;
    std::vector<char*> variables_;
    posix_spawn_file_actions_t actions_{};
    posix_spawnattr_t attributes_{};
};

void setLimit(int resource, rlim_t most) {
    const rlimit limit{most, most};
    setrlimit(resource, &limit);
}

void allowStack(rlim_t bytes) {
    rlimit limit{};
    getrlimit(RLIMIT_STACK, &limit);
    limit.rlim_cur = std::min(std::max(limit.rlim_cur, bytes), limit.rlim_max);
    setrlimit(RLIMIT_STACK, &limit);
}

/// glibc has closefrom() only from 2.34 on, and Linux the call behind it from 5.9 on.
void closeFilesAbove(int last) {
    constexpr int kCloseRange = 436;
    if (syscall(kCloseRange, last + 1, ~0U, 0) == 0)
        return;
    for (int file = getdtablesize(); file > last; --file)
        close(file);
}

/// The most memory that a running process has held so far, or 0.
long peakKilobytesOf(pid_t process) {
    std::array<char, 32> path{"/proc/"};
    std::ranges::copy(std::string_view("/status"),
                      std::to_chars(path.data() + std::strlen(path.data()), &path.back(), process).ptr);
    std::array<char, 4096> status{};
    const int file = open(path.data(), O_RDONLY);
    const bool isRead = read(file, status.data(), status.size() - 1) > 0;
    close(file);
    const char* line = isRead ? std::strstr(status.data(), "VmHWM:") : nullptr;
    return line != nullptr ? std::strtol(std::strchr(line, ':') + 1, nullptr, 10) : 0;
}

/// False once no child is left.
bool killChildren() {
    std::array<char, 4096> list{};
    const int file = open("/proc/thread-self/children", O_RDONLY);
    const ssize_t length = read(file, list.data(), list.size());
    close(file);
    pid_t child = 0;
    for (ssize_t i = 0; i < length; ++i) {
        if (list[i] != ' ') {
            child = child * 10 + (list[i] - '0');
        } else if (child > 0) {
            kill(child, SIGKILL);
            waitpid(std::exchange(child, 0), nullptr, 0);
        }
    }
    return length > 0;
}

/// Leaves the program unreaped, so that its number cannot pass to a stranger before its group is killed.
bool hasEnded(pid_t program) {
    siginfo_t info = {};
    return waitid(P_PID, program, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid != 0;
}

sigset_t wardensSignals() {
    sigset_t signalSet;
    sigemptyset(&signalSet);
    sigaddset(&signalSet, SIGCHLD);
    sigaddset(&signalSet, SIGTERM);
    return signalSet;
}

/// Its signals are blocked from its first moment, or an early request to end would run a handler of Huisu's.
pid_t forkWarden() {
    const sigset_t awaited = wardensSignals();
    sigset_t before;
    pthread_sigmask(SIG_BLOCK, &awaited, &before);
    const pid_t warden = fork();
    if (warden != 0)
        pthread_sigmask(SIG_SETMASK, &before, nullptr);
    return warden;
}

[[noreturn]] void actAsWarden(const SpawnPlan& plan, const Launch& launch, int pipe) {
    constexpr int kReportFile = STDERR_FILENO + 1;
    dup2(pipe, kReportFile);
    fcntl(kReportFile, F_SETFD, FD_CLOEXEC);
    closeFilesAbove(kReportFile);

    const sigset_t awaited = wardensSignals();
    signal(SIGCHLD, SIG_DFL);
    setsid(); // Ctrl-C is for Huisu, which must not mistake it for a crash
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    prctl(PR_SET_PDEATHSIG, SIGTERM);
    setLimit(RLIMIT_CORE, 0);
    setLimit(RLIMIT_FSIZE, launch.largestFile);
    allowStack(launch.stackBytes);

    pid_t program = 0;
    WardenReport report{plan.spawn(program)};
    if (report.startError == 0) {
        constexpr timespec kGlance{0, 2'000'000};
        const long inherited = peakKilobytesOf(getpid());
        long seen = 0;
        do
            seen = std::max(seen, peakKilobytesOf(program));
        while (!hasEnded(program) && sigtimedwait(&awaited, nullptr, &kGlance) != SIGTERM);
        kill(-program, SIGKILL);
        kill(program, SIGKILL);
        wait4(program, &report.waitStatus, 0, &report.usage);
        // The kernel's figure starts from the size of the warden, so up to about that only the glances tell.
        if (report.usage.ru_maxrss < inherited + inherited / 8)
            report.usage.ru_maxrss = seen;
        while (killChildren()) {
        }
    }
    _exit(write(kReportFile, &report, sizeof report) < 0 ? 1 : 0);
}

WardenReport awaitReport(pid_t warden, int pipe, const std::function<bool()>& mustEnd) {
    constexpr int kGlanceMilliseconds = 10;
    for (pollfd ready{pipe, POLLIN, 0}; poll(&ready, 1, kGlanceMilliseconds) <= 0;) {
        if (mustEnd())
            kill(warden, SIGTERM);
    }
    WardenReport report;
    const bool heard = read(pipe, &report, sizeof report) == sizeof report;
    waitpid(warden, nullptr, 0);
    return heard ? report : WardenReport{};
}

double secondsOf(timeval time) {
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
}

} // namespace

Exit runConfined(const Launch& launch, const std::function<bool()>& mustEnd) {
    const SpawnPlan plan(launch);
    std::array<int, 2> pipe{};
    if (pipe2(pipe.data(), O_CLOEXEC) != 0)
        return {qt_error_string(errno)};
    const pid_t warden = forkWarden();
    if (warden == 0)
        actAsWarden(plan, launch, pipe[1]);
    WardenReport report{errno};
    close(pipe[1]);
    if (warden > 0)
        report = awaitReport(warden, pipe[0], mustEnd);
    close(pipe[0]);

    if (report.startError != 0)
        return {qt_error_string(report.startError)};
    Exit exit{.cpuSeconds = secondsOf(report.usage.ru_utime) + secondsOf(report.usage.ru_stime),
              .peakBytes = report.usage.ru_maxrss * 1024};
    if (WIFSIGNALED(report.waitStatus)) {
        const int number = WTERMSIG(report.waitStatus);
        exit.crash = Tr::tr("The program was ended by signal %1 (%2).")
                         .arg(number)
                         .arg(QString::fromLocal8Bit(strsignal(number)));
    } else {
        exit.status = WEXITSTATUS(report.waitStatus);
    }
    return exit;
}

} // namespace huisu
