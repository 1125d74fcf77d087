#pragma once

#include "core/runner/comparison.h"
#include "core/runner/job.h"

#include <QDialog>

class QComboBox;
class QDoubleSpinBox;
class QLabel;
class QProgressBar;
class QTableWidget;

namespace huisu {

/// Runs a puzzle with one technique more at a time, or with each off in turn, and shows what each one buys.
class CompareDialog : public QDialog {
    Q_OBJECT

public:
    CompareDialog(PuzzlePtr puzzle, const Settings& settings, QWidget* parent = nullptr);

private:
    void layOut();
    void run();
    [[nodiscard]] bool isLadder() const;
    void showTrials();
    void showTrial(int row, const Outcome& largest);
    void saveCsv();

    PuzzlePtr puzzle_;
    Settings settings_;
    std::vector<Trial> trials_;
    QComboBox* way_;
    QTableWidget* table_;
    QDoubleSpinBox* limit_;
    QProgressBar* progress_;
    QLabel* note_;
    Job job_;
};

} // namespace huisu
