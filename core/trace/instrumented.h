#pragma once

#include "core/contract/record.h"
#include "core/judge/program.h"
#include "core/trace/recording.h"
#include "core/trace/symbols.h"

namespace huisu::trace {

/// What to record in one run.
struct Orders {
    std::vector<Symbol> functions;
    std::vector<recorder::Span> spans;
    std::uint32_t mostCalls = 0;
    bool looksInsideCalls = false;
    bool endsWhenFull = true;
    int namedLines = 0;
    int namedWidth = 0;
};

struct RecordedRun {
    judge::Attempt attempt;
    Recording recording;
};

/// A user's program, compiled once more without optimisation and with the recorder.
class Instrumented {
public:
    /// The program has a build.
    static Result<Instrumented> prepare(const judge::Program& program, const Stop& stop);

    [[nodiscard]] Symbols& symbols() { return symbols_; }
    [[nodiscard]] const Symbols& symbols() const { return symbols_; }
    /// Whether a comment in the source names the board.
    [[nodiscard]] bool namesBoard() const { return namesBoard_; }
    /// The line of a return statement or, with Exit::RanOut, the last one that was run.
    [[nodiscard]] std::pair<judge::Record::Exit, int> exitOf(const recorder::Event& event) const;

    /// Any file that the program opens by name stands in for the contest's.
    [[nodiscard]] Result<RecordedRun> run(const judge::Case& test, const Orders& orders,
                                          const Stop& stop) const;

private:
    Instrumented(judge::Program program, Symbols symbols)
        : program_(std::move(program)), symbols_(std::move(symbols)) {}

    judge::Program program_;
    Symbols symbols_;
    QString executable_;
    QStringList lines_;
    bool namesBoard_ = false;
};

} // namespace huisu::trace
