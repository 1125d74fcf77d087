#pragma once

#include "core/judge/program.h"
#include "core/platform/recorder/format.h"

#include <QHash>
#include <QSet>

namespace huisu::trace {

struct Symbol {
    QString name; ///< without parameters
    recorder::Offset begin = 0;
    recorder::Offset end = 0;
};

/// What nm and addr2line know of an executable that holds the recorder.
class Symbols {
public:
    struct Files {
        QString source;
        QString object; ///< of the source alone
        QString executable;
    };

    /// The program has a build, whose compiler's tools are used.
    static Result<Symbols> read(const judge::Program& program, const Files& files, const Stop& stop);

    /// Those that are written in the source.
    [[nodiscard]] const std::vector<Symbol>& functions() const { return functions_; }
    [[nodiscard]] const std::vector<Symbol>& variables() const { return variables_; }
    /// Of the recorder's array for a board that the source names.
    [[nodiscard]] recorder::Offset namedBoard() const { return namedBoard_; }

    /// Looks up those that are new.
    [[nodiscard]] Result<void> learnLines(const QSet<recorder::Offset>& code, const Stop& stop);
    /// 0 for code that was not looked up, or is not of the source.
    [[nodiscard]] int lineOf(recorder::Offset code) const { return lines_.value(code); }

private:
    explicit Symbols(judge::Workbench bench) : bench_(std::move(bench)) {}

    judge::Workbench bench_;
    QString addr2line_;
    QString executable_;
    QString source_;
    qint64 origin_ = 0;
    recorder::Offset namedBoard_ = 0;
    std::vector<Symbol> functions_;
    std::vector<Symbol> variables_;
    QHash<recorder::Offset, int> lines_;
};

} // namespace huisu::trace
