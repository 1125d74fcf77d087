#pragma once

#include "core/documents/source.h"
#include "core/io/files.h"
#include "core/judge/generator.h"
#include "core/judge/program.h"
#include "core/puzzles/puzzles.h"

namespace huisu::test {

inline constexpr auto kMayanSample = "3/1 0/2 1 0/2 3 4 0/3 1 0/2 4 3 4 0";
inline const Stop kNeverStop;
/// The clock must not decide a test, however slow the build or the machine.
inline constexpr int kAnHour = 3600;

/// A slash stands for a line break.
inline PuzzlePtr puzzleOf(QString text, const Options& options = {}) {
    return readSource(text.replace('/', '\n'), {nullptr, options}).value().entries.front().puzzle.value();
}

inline judge::Case caseOf(const QString& text, const Options& options = {}) {
    const PuzzlePtr puzzle = puzzleOf(text, options);
    return judge::Case::solve(puzzle).value();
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
