#pragma once

#include "core/trace/method.h"

namespace huisu::trace {

/// The reading of a program that makes most sense of its searches of the sample puzzles.
struct Discovery {
    Method method;
    int understood = 0;
    int puzzling = 0;
    int solved = 0;        ///< the samples whose solution it reaches by the rules
    int hidden = 0;        ///< those that it answers rightly, though their solution is not seen
    bool isUntidy = false; ///< it comes out right on one, with old values lying about

    /// Enough to say that a search keeps to the rules, or to doubt one that gives the right answer.
    [[nodiscard]] bool isSure() const { return 9 * puzzling <= understood; }
};

/// Fails with the reason why the program cannot be followed.
Result<Discovery> discover(const Instrumented& program, const judge::Examiner& examiner, const Stop& stop);

} // namespace huisu::trace
