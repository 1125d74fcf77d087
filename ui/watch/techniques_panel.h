#pragma once

#include "core/explore/explorer.h"

#include <QWidget>

class QCheckBox;

namespace huisu {

class Actions;

/// The sets of techniques, and a switch for each that the puzzle can use. All are in view at once, and those
/// that acted at the current step are lit.
class TechniquesPanel : public QWidget {
    Q_OBJECT

public:
    TechniquesPanel(const Actions& actions, QWidget* parent);

    void showSettings(const PuzzlePtr& puzzle, const Settings& settings);
    /// Null for no step.
    void showStep(const Snapshot* snapshot, std::optional<int> shownReason);

signals:
    void chosen(huisu::TechniqueSet techniques, bool counting);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    class Chip;

    void listTechniques();
    void arrange();

    PuzzlePtr puzzle_;
    Settings settings_;
    QList<QAction*> sets_; ///< in the order of kStrategies
    QCheckBox* counting_;
    QWidget* chipArea_;
    std::vector<Chip*> chips_; ///< by id
    QList<Chip*> flow_;        ///< in the order in which the sets add them
};

} // namespace huisu
