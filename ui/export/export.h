#pragma once

#include "core/contract/puzzle.h"

class QDialog;
class QWidget;

namespace huisu {

/// What the window has to export.
struct ExportSubject {
    PuzzlePtr puzzle;
    QString title;
    Settings settings;              ///< of the watched search
    std::optional<Outcome> outcome; ///< without one, the puzzle is solved with the fast techniques
    StepNumber step = 0;            ///< where the user is watching
};

/// The dialog belongs to `parent` and is not yet shown. It is accepted once the file has been written.
QDialog* createExportDialog(const ExportSubject& subject, QWidget* parent);

/// Asks for a printer and prints in the background. It returns at once.
void printHandout(const ExportSubject& subject, QWidget* parent);

} // namespace huisu
