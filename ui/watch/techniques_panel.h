#pragma once

#include "core/contract/puzzle.h"

#include <QWidget>

class QCheckBox;
class QLabel;
class QScrollArea;

namespace huisu {

/// A switch for each technique, with its reason and a live count of its uses.
class TechniquesPanel : public QWidget {
    Q_OBJECT

public:
    explicit TechniquesPanel(QWidget* parent = nullptr);

    void showSettings(const Kind& kind, const Settings& settings);
    void showTally(const Tally& tally);

signals:
    void chosen(huisu::TechniqueSet techniques, bool counting);

private:
    struct Row {
        TechniqueId technique;
        QCheckBox* toggle;
        QLabel* uses;
    };

    void listTechniques();

    const Kind* kind_ = nullptr;
    Settings settings_;
    Tally tally_;
    QAction* textbook_;
    QAction* fast_;
    QCheckBox* counting_;
    QScrollArea* scroller_;
    std::vector<Row> rows_;
};

} // namespace huisu
