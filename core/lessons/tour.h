#pragma once

#include "core/documents/lesson.h"
#include "core/explore/explorer.h"
#include "core/runner/comparison.h"

namespace huisu {

/// All that a stop shows, worked out beforehand for paper or a web page.
struct Visit {
    LessonStop stop;
    std::vector<Snapshot> approach; ///< the steps since the stop before, where that is in the same search
    StepNumber leftOut = 0;         ///< how many more of them came first
    Snapshot shown;
    bool isLost = false;           ///< the search no longer visits the stop's place
    std::vector<Snapshot> outcome; ///< of a question: the steps up to the one that answers it
    std::vector<Trial> trials;     ///< of a comparison
    std::vector<Scene> solution;   ///< of a game: its storyboard, if it has one
    QString verdict;               ///< of a game

    /// In place of the tree, which the steps on the way still have.
    [[nodiscard]] bool showsComparisonAt(const Snapshot& step) const {
        return stop.task == Task::Compare && step.step.number == shown.step.number;
    }
};

/// Walks through a lesson, with at most `mostSteps` on the way to each stop or answer; the step that answers
/// is never left out. It fails for an unfinished drawing, and gives what it has once `stop` is requested.
Result<std::vector<Visit>> tourOf(const Lesson& lesson, std::size_t mostSteps, const Stop& stop);

/// The stop's techniques, added one at a time. The runs are cut off by their size and not by the clock, so
/// every machine shows the same.
std::vector<Trial> comparisonAt(const LessonStop& stop, const Stop& abandoned);

/// What a stop is, for where it has no note: "Mayan: a cut at depth 3".
QString summaryOf(const LessonStop& stop);
/// What is said of a stop that the search no longer visits.
QString lostStopRemark();

} // namespace huisu
