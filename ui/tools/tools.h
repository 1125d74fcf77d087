#pragma once

#include "core/contract/puzzle.h"

class QDialog;
class QWidget;

// Each returns a dialog that is not yet shown. `open` puts a puzzle into the main window.
namespace huisu {

/// Takes a pasted output, and replays it to its first fault.
QDialog* createCheckDialog(PuzzlePtr puzzle, std::size_t memoryCap, QWidget* parent);
/// Makes a random puzzle, or writes a suite of tests.
QDialog* createGenerateDialog(PuzzlePtr current, std::function<void(PuzzlePtr)> open, QWidget* parent);

} // namespace huisu
