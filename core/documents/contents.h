#pragma once

#include "core/documents/lesson.h"

namespace huisu {

/// What a .huisu document holds: the puzzle that was on the board, and perhaps a lesson.
struct Contents {
    PuzzlePtr puzzle;
    QString title;
    TechniqueSet techniques;
    bool counting = false;
    std::optional<Waypoint> waypoint; ///< where the search stood, if it was being watched
    QString description;
    std::optional<Lesson> lesson;

    /// A stop's puzzle and techniques, with no place in their search.
    static Contents of(const LessonStop& stop);
    /// A stop at this place of this search.
    [[nodiscard]] LessonStop stopAt(const Waypoint& place, Task task = Task::Look,
                                    const QString& note = {}) const;
};

/// The newest. A document is written in the oldest version that holds it, for older releases to open.
inline constexpr int kDocumentVersion = 2;

/// Also true of a damaged document, so that readDocument() can say what is wrong with it.
bool isDocument(const QString& text);
Result<Contents> readDocument(const QString& text);
QByteArray writeDocument(const Contents& contents);

} // namespace huisu
