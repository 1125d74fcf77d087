#pragma once

#include "core/contract/puzzle.h"
#include "core/search/step.h"

namespace huisu {

struct Bookmark {
    QString name;
    Waypoint waypoint;

    bool operator==(const Bookmark&) const = default;
};

/// What a .huisu document holds.
struct Lesson {
    PuzzlePtr puzzle;
    QString title;
    TechniqueSet techniques;
    bool counting = false;
    std::optional<Waypoint> waypoint; ///< where the search stood, if it was being watched
    std::vector<Bookmark> bookmarks;
};

/// The newest. A document is written in the oldest version that holds it, for older releases to open.
inline constexpr int kDocumentVersion = 2;

/// Also true of a damaged document, so that readLesson() can say what is wrong with it.
bool isDocument(const QString& text);
Result<Lesson> readLesson(const QString& text);
QByteArray writeLesson(const Lesson& lesson);

} // namespace huisu
