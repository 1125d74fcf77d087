#pragma once

#include "core/explore/question.h"

namespace huisu {

/// What a learner does at a stop.
enum class Task { Look, AskNext, AskCut, AskReturn, Compare, Play };
inline constexpr std::array kTasks{Task::Look,      Task::AskNext, Task::AskCut,
                                   Task::AskReturn, Task::Compare, Task::Play};

/// One stop of a lesson. It holds all that it needs, so that stops can be put in any order.
struct LessonStop {
    PuzzlePtr puzzle;
    TechniqueSet techniques;
    bool counting = false;
    Waypoint place; ///< a game keeps it, and makes no use of it
    Task task = Task::Look;
    QString note;

    [[nodiscard]] bool allows(Task other) const;
    [[nodiscard]] bool isInSearch() const { return task != Task::Play; }
    [[nodiscard]] bool searches(const Puzzle& other, const Settings& settings) const;
    [[nodiscard]] Settings settings() const { return {techniques, counting}; }
    /// The step that the board shows.
    [[nodiscard]] Waypoint shownPlace() const;
    [[nodiscard]] std::optional<Prompt> prompt() const;
    bool operator==(const LessonStop&) const = default;
};

/// A stop's note as it is shown: a short first line above more text is a heading.
struct Note {
    QString heading;
    QString text;

    static Note of(const QString& written);
};

struct Lesson {
    QString title;
    std::vector<LessonStop> stops;

    /// The title, or a word that stands for one.
    [[nodiscard]] QString heading() const;
    [[nodiscard]] bool holds(const Puzzle& puzzle) const;
    bool operator==(const Lesson&) const = default;
};

/// Names the stop, which is counted from 0.
tl::unexpected<Diagnostic> failureAtStop(std::size_t index, const QString& message);

/// With the same rules too.
bool areSame(const Puzzle& first, const Puzzle& second);

} // namespace huisu
