#pragma once

#include "core/contract/puzzle.h"
#include "core/explore/explorer.h"

#include <QWidget>

class QListWidget;

namespace huisu {

/// The search as pseudo-code with the current line lit, and the stack of choices beside it.
class CodePanel : public QWidget {
    Q_OBJECT

public:
    explicit CodePanel(QWidget* parent = nullptr);

    void showSettings(const Kind& kind, const Settings& settings);
    void showStep(const Puzzle& puzzle, const Snapshot& snapshot);
    void clearStep();

private:
    void listCode();

    const Kind* kind_ = nullptr;
    TechniqueSet techniques_;
    std::vector<CodeLine> lines_;
    QListWidget* code_;
    QListWidget* stack_;
};

} // namespace huisu
