#include "core/platform/confinement.h"

#include <QFile>

#include <array>
#include <csignal>
#include <cstring>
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
};

/// A launch in the form that posix_spawn takes, made before the fork.
class SpawnPlan {
public:
    explicit SpawnPlan(const Launch& launch) {
        for (const QString& word : launch.words)
            words_ << QFile::encodeName(word);
        for (QByteArray& word : words_)
            arguments_.push_back(word.data());
        arguments_.push_back(nullptr);

        constexpr int kWriting = O_WRONLY | O_CREAT | O_TRUNC;
        posix_spawn_file_actions_init(&actions_);
        posix_spawn_file_actions_addchdir_np(&actions_, QFile::encodeName(launch.folder));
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

    /// Returns the error number.
    int spawn(pid_t& program) const {
        return posix_spawn(&program, arguments_.front(), &actions_, &attributes_, arguments_.data(), environ);
    }

private:
    QByteArrayList words_;
    std::vector<char*> arguments_;
    posix_spawn_file_actions_t actions_{};
    posix_spawnattr_t attributes_{};
};

void setLimit(int resource, rlim_t most) {
    const rlimit limit{most, most};
    setrlimit(resource, &limit);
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

[[noreturn]] void actAsWarden(const SpawnPlan& plan, qint64 largestFile, int pipe) {
    constexpr int kReportFile = STDERR_FILENO + 1;
    dup2(pipe, kReportFile);
    fcntl(kReportFile, F_SETFD, FD_CLOEXEC);
    closefrom(kReportFile + 1);

    sigset_t awaited;
    sigemptyset(&awaited);
    sigaddset(&awaited, SIGCHLD);
    sigaddset(&awaited, SIGTERM);
    pthread_sigmask(SIG_BLOCK, &awaited, nullptr);
    signal(SIGCHLD, SIG_DFL);
    setsid(); // Ctrl-C is for Huisu, which must not mistake it for a crash
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    prctl(PR_SET_PDEATHSIG, SIGTERM);
    setLimit(RLIMIT_CORE, 0);
    setLimit(RLIMIT_FSIZE, largestFile);

    pid_t program = 0;
    WardenReport report{plan.spawn(program)};
    if (report.startError == 0) {
        while (!hasEnded(program) && sigwaitinfo(&awaited, nullptr) != SIGTERM) {
        }
        kill(-program, SIGKILL);
        kill(program, SIGKILL);
        waitpid(program, &report.waitStatus, 0);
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

} // namespace

Exit runConfined(const Launch& launch, const std::function<bool()>& mustEnd) {
    const SpawnPlan plan(launch);
    std::array<int, 2> pipe{};
    if (pipe2(pipe.data(), O_CLOEXEC) != 0)
        return {qt_error_string(errno)};
    const pid_t warden = fork();
    if (warden == 0)
        actAsWarden(plan, launch.largestFile, pipe[1]);
    WardenReport report{errno};
    close(pipe[1]);
    if (warden > 0)
        report = awaitReport(warden, pipe[0], mustEnd);
    close(pipe[0]);

    if (report.startError != 0)
        return {qt_error_string(report.startError)};
    if (WIFSIGNALED(report.waitStatus))
        return {.signal = WTERMSIG(report.waitStatus),
                .signalName = QString::fromLocal8Bit(strsignal(WTERMSIG(report.waitStatus)))};
    return {.status = WEXITSTATUS(report.waitStatus)};
}

} // namespace huisu
