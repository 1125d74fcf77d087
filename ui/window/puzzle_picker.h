#pragma once

#include "core/contract/puzzle.h"

#include <QDialog>

namespace huisu {

/// Lists the puzzles of a file that holds many, with a preview of each or the reason why it cannot be read.
class PuzzlePicker : public QDialog {
    Q_OBJECT

public:
    PuzzlePicker(std::vector<Entry> entries, QWidget* parent);

signals:
    void chosen(std::size_t index);

private:
    std::vector<Entry> entries_;
};

} // namespace huisu
