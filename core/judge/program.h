#pragma once

#include "core/contract/examination.h"

#include <QStringList>
#include <QTemporaryDir>

namespace huisu::judge {

inline constexpr double kDefaultTimeLimit = 3;

/// How to run the user's program. It is only ever typed by the user, never read from a file.
struct Invocation {
    QStringList arguments; ///< a program and its arguments, or one C++ source file
    QStringList compiler;  ///< with its options; by default $CXX, or else the first that is installed
    double timeLimit = kDefaultTimeLimit;

    [[nodiscard]] bool isSource() const;
};

/// One run of a program on one puzzle.
struct Attempt {
    Case test;
    Judgement judgement;
    QByteArray output; ///< cut short where it flooded
    double seconds = 0;
};

/// Runs the program under test on one puzzle.
using Contestant = std::function<Result<Attempt>(const Case&)>;

/// The user's program, in a scratch folder of its own. It gets each puzzle both on standard input and as the
/// contest's input file, and may answer either way.
class Program {
public:
    /// Compiles a source file; the failure then holds the compiler's messages.
    static Result<Program> prepare(const Invocation& command, const Stop& stop);

    /// Fails only where it cannot be started, or is stopped.
    [[nodiscard]] Result<Attempt> run(const Case& test, const Stop& stop) const;
    [[nodiscard]] Contestant contestant(const Stop& stop) const {
        return [this, &stop](const Case& test) { return run(test, stop); };
    }

private:
    struct Ending;

    [[nodiscard]] Result<void> compile(const Invocation& command, const Stop& stop);
    [[nodiscard]] Result<void> layOut(const Case& test) const;
    [[nodiscard]] Result<Ending> execute(const QStringList& arguments, double timeLimit,
                                         const QStringList& outputs, const Stop& stop) const;
    [[nodiscard]] QString path(const QString& name) const { return scratch_->filePath(name); }

    std::unique_ptr<QTemporaryDir> scratch_;
    QStringList arguments_;
    double timeLimit_ = 0;
};

} // namespace huisu::judge
