#pragma once

#include "core/documents/lesson.h"

class QDialog;
class QWidget;

namespace huisu {

/// What the window has to export.
struct ExportSubject {
    PuzzlePtr puzzle;
    QString title;
    Settings settings;              ///< of the watched search
    std::optional<Outcome> outcome; ///< without one, the puzzle is solved with the fast techniques
    StepNumber step = 0;            ///< where an animation of the search starts
    Lesson lesson;
    bool offersOnlyLesson = false;
};

/// The dialog belongs to `parent` and is not yet shown. It calls `written` with the path of each file that it
/// writes.
QDialog* createExportDialog(const ExportSubject& subject, const std::function<void(const QString&)>& written,
                            QWidget* parent);

/// Asks for a printer and prints in the background. It returns at once.
void printHandout(const ExportSubject& subject, QWidget* parent);

} // namespace huisu
