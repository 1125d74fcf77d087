#pragma once

// The pictures of a lesson, for the worksheet and the web page alike.

#include "core/lessons/tour.h"
#include "ui/export/figure.h"
#include "ui/export/request.h"

namespace huisu {

/// Of the request's lesson: at least one. See tourOf().
Result<std::vector<Visit>> visitsOf(const ExportRequest& request, std::size_t mostSteps);

/// The board of a step with the key to its marks, or of a game as it starts.
Figure boardFigure(const LessonStop& stop, const Snapshot& step, const Theme& theme);
/// The tree of a step with its key and its question's options, or the comparison. Nothing for a game.
std::optional<Figure> sideFigure(const Visit& visit, const Snapshot& step, const Theme& theme);
/// The two side by side, at the stop itself.
Figure stopFigure(const Visit& visit, double width, const Theme& theme);

/// Empty for a game.
QString storyOf(const LessonStop& stop, const Snapshot& step);
/// Why its answer is right, with the evidence.
QString reasonsOf(const Question& question);
/// The goal and the rules.
QString briefOf(const Puzzle& puzzle);
/// As long as a note may be in an export.
Note noteOf(const LessonStop& stop);

} // namespace huisu
