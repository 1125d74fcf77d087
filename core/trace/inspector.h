#pragma once

#include "core/judge/sanitizers.h"
#include "core/trace/discovery.h"
#include "core/trace/recorded_search.h"

#include <map>
#include <mutex>

namespace huisu::trace {

/// So many calls of a search are recorded. The rest are only counted.
inline constexpr std::uint32_t kMostRecordedCalls = 200'000;

/// All that is known of a program on one puzzle.
struct Inspection {
    judge::Attempt attempt;
    Result<std::shared_ptr<const Followed>> followed; ///< or why it cannot be
    std::vector<judge::Remark> remarks;               ///< the weightiest first

    /// That of the weightiest remark which has one, or else the first.
    [[nodiscard]] StepNumber tellingStep() const;
};

/// Judges a user's program, follows its search and explains what it finds. The other builds that this takes
/// are made when they are first needed. Threads take turns at it.
class Inspector {
public:
    explicit Inspector(judge::Program program) : program_(std::move(program)) {}

    [[nodiscard]] const judge::Program& program() const { return program_; }
    /// What is wrong with the source whatever the puzzle, around the remarks on one run: the weightiest
    /// first.
    [[nodiscard]] std::vector<judge::Remark>
    remarksOnSource(const judge::Examiner& examiner, const std::vector<judge::Remark>& onRun = {}) const;

    [[nodiscard]] judge::Contestant contestant(const Stop& stop);
    [[nodiscard]] Inspection inspect(const judge::Attempt& attempt, const Stop& stop);
    /// See judge::StressPlan::symptomOf.
    [[nodiscard]] QString symptomOf(const judge::Attempt& attempt, const Stop& stop);

private:
    struct Trace {
        Followed followed;
        judge::Attempt attempt; ///< of the instrumented build
        int lastLine = 0;       ///< where the last block of code that it ran begins, if that is in the source
    };

    [[nodiscard]] Result<Discovery> discoveryFor(const judge::Examiner& examiner, const Stop& stop);
    [[nodiscard]] Result<Trace> follow(const judge::Attempt& attempt, bool countsAll, const Stop& stop);
    [[nodiscard]] std::optional<judge::Remark> sanitize(const judge::Case& test, const Stop& stop);

    const judge::Program program_;
    std::mutex mutex_; ///< guards the rest, and the program's workbench
    std::optional<Result<Instrumented>> instrumented_;
    std::optional<Result<judge::Sanitized>> sanitized_;
    std::map<const judge::Examiner*, Result<Discovery>> discoveries_;
};

} // namespace huisu::trace
