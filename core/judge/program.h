#pragma once

#include "core/judge/build.h"

namespace huisu::judge {

inline constexpr double kDefaultTimeLimit = 3;

/// How to run the user's program. It is only ever chosen by the user, never read from a file.
struct Invocation {
    QStringList arguments; ///< a program and its arguments, or one C or C++ source file
    QStringList compiler;  ///< see Build::make()
    double timeLimit = kDefaultTimeLimit;

    [[nodiscard]] bool isSource() const { return arguments.size() == 1 && isSourceFile(arguments.front()); }
};

/// Runs the program under test on one puzzle.
using Contestant = std::function<Result<Attempt>(const Case&)>;

/// The user's program, on a workbench of its own.
class Program {
public:
    /// Compiles a source file; the failure then holds the compiler's messages.
    static Result<Program> prepare(const Invocation& command, const Stop& stop);

    [[nodiscard]] Result<Attempt> run(const Case& test, const Stop& stop) const {
        return bench_.attempt(task_, test, stop);
    }
    [[nodiscard]] Contestant contestant(const Stop& stop) const {
        return [this, &stop](const Case& test) { return run(test, stop); };
    }

    [[nodiscard]] const Workbench& bench() const { return bench_; }
    [[nodiscard]] const Task& task() const { return task_; }
    /// Nothing unless it was given as a source file.
    [[nodiscard]] const std::optional<Build>& build() const { return build_; }

private:
    explicit Program(Workbench bench) : bench_(std::move(bench)) {}

    Workbench bench_;
    Task task_;
    std::optional<Build> build_;
};

} // namespace huisu::judge
