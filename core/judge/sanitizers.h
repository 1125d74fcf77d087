#pragma once

#include "core/judge/program.h"

namespace huisu::judge {

/// Runs a program again under AddressSanitizer and UndefinedBehaviorSanitizer.
class Sanitized {
public:
    /// The program has a build.
    static Result<Sanitized> prepare(const Program& program, const Stop& stop);

    /// What they find, where that has a line in the source.
    [[nodiscard]] std::optional<Remark> examine(const Case& test, const Stop& stop) const;

private:
    explicit Sanitized(Program program) : program_(std::move(program)) {}

    Program program_;
    Task task_;
};

} // namespace huisu::judge
