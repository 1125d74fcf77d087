#pragma once

#include "core/contract/examination.h"

#include <QStringList>
#include <QTemporaryDir>

namespace huisu::judge {

/// That of all three contest problems. A program's stack may grow as large.
inline constexpr qint64 kContestMemory = 128 * kMegabyte;

/// The names under which a puzzle's input or output is known, such as mayan.in.
QStringList contestFiles(const Examiner& examiner, const QString& extension);

struct Usage {
    double seconds = 0; ///< by the clock
    double cpuSeconds = 0;
    qint64 peakBytes = 0;

    [[nodiscard]] bool exceedsLimitsOf(const Examiner& examiner) const {
        return cpuSeconds > examiner.contestSeconds || peakBytes > kContestMemory;
    }
    /// Beside the contest's limits.
    [[nodiscard]] QString sentence(const Examiner& examiner) const;
};

/// One run of a program on one puzzle.
struct Attempt {
    Case test;
    Judgement judgement;
    QByteArray output; ///< cut short where it flooded
    Usage usage;

    /// Whether the program ended well, so that it was its output that was judged.
    [[nodiscard]] bool hasAnswered() const { return judgement.grade <= Grade::Malformed; }
};

/// A program with its arguments, and how to run it.
struct Task {
    QStringList words; ///< the first is a full path
    double timeLimit = 0;
    QStringList variables; ///< NAME=VALUE
    // Besides the contest's files, the puzzle is put into the first and the answer is sought in the second.
    QStringList inputFiles;
    QStringList outputFiles;
};

/// A scratch folder in which programs and compilers run, one at a time. An attempt fails only where it cannot
/// be started, or is stopped.
class Workbench {
public:
    static Result<Workbench> create();

    [[nodiscard]] QString path(const QString& name) const { return folder_->filePath(name); }
    [[nodiscard]] Result<void> write(const QString& name, const QByteArray& bytes) const;

    /// Gives the puzzle both on standard input and as the contest's input file, and takes an answer either
    /// way.
    [[nodiscard]] Result<Attempt> attempt(const Task& task, const Case& test, const Stop& stop) const;
    /// Runs a compiler or another tool, which is looked up by its name, and gives its output. Where the tool
    /// fails, its messages follow `complaint` on the next line.
    [[nodiscard]] Result<QString> runTool(const QStringList& words, const QString& complaint,
                                          const Stop& stop) const;
    /// The start of what the last run wrote to standard error.
    [[nodiscard]] QString errors() const;

private:
    struct Ending {
        Judgement fault; ///< right where the program ended well
        Usage usage;
    };

    [[nodiscard]] Result<Ending> execute(const Task& task, const QString& input, const QStringList& answers,
                                         const Stop& stop) const;

    std::shared_ptr<QTemporaryDir> folder_;
};

} // namespace huisu::judge
