#pragma once

#include "core/io/files.h"
#include "core/judge/generator.h"
#include "core/judge/program.h"
#include "core/puzzles/puzzles.h"
#include "tests/support/samples.h"

namespace huisu::test {

inline const Stop kNeverStop;
/// The clock must not decide a test, however slow the build or the machine.
inline constexpr int kAnHour = 3600;

/// A slash stands for a line break.
inline judge::Case caseOf(QString text, const Options& options = {}) {
    return judge::Case::solve(puzzleFrom(text.replace('/', '\n'), options)).value();
}

inline const judge::Examiner& examinerNamed(const QString& id) {
    return findKind(id).value()->examiner();
}

/// The independent solver of tests/core/judge/contestant, with a flaw or without.
inline judge::Program contestantWith(const QString& puzzle, const QString& flaw, double timeLimit = 60) {
    return judge::Program::prepare({{CONTESTANT, puzzle, flaw}, {}, timeLimit}, kNeverStop).value();
}

inline judge::Generator patientGenerator(const judge::Examiner& examiner, const Options& wishes = {}) {
    return judge::Generator::create(examiner, wishes, kNeverStop, kAnHour).value();
}

} // namespace huisu::test
