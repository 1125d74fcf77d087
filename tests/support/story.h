#pragma once

#include "core/explore/explorer.h"

namespace huisu::test {

/// The first step of a search that passes a test, or else its end.
inline Snapshot firstStep(const PuzzlePtr& puzzle, TechniqueSet techniques,
                          const std::function<bool(const Step&)>& wanted) {
    Cursor cursor(puzzle->search({techniques}));
    while (!cursor.atEnd() && !wanted(cursor.step()))
        cursor.advance();
    Explorer explorer(puzzle, {techniques});
    explorer.travel(toStep(cursor.step().number), 60);
    return explorer.snapshot();
}

inline Snapshot firstCutBy(const PuzzlePtr& puzzle, TechniqueSet techniques, TechniqueId cutter) {
    return firstStep(puzzle, techniques, [cutter](const Step& step) {
        return step.kind == StepKind::Cut && step.verdict.technique == cutter;
    });
}

/// The first backtrack from a node that was not cut or solved at once.
inline Snapshot firstExhaustion(const PuzzlePtr& puzzle, TechniqueSet techniques) {
    return firstStep(puzzle, techniques, [](const Step& step) {
        return step.kind == StepKind::Backtrack && step.verdict.kind == Verdict::Open;
    });
}

/// All that a scene says, a line for each part.
inline std::string wordsIn(const Scene& scene) {
    return (QStringList{scene.tried, scene.sentence} << scene.evidence << scene.next)
        .join(u'\n')
        .trimmed()
        .toStdString();
}

} // namespace huisu::test
