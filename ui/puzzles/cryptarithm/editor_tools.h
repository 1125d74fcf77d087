#pragma once

#include "core/contract/options.h"
#include "core/puzzles/cryptarithm/rules/sum.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;
class QPushButton;
class QSpinBox;

namespace huisu::cryptarithm {

class SumEditor;

/// The form, the base and the buttons beside the editor.
class EditorTools final : public QWidget {
    Q_OBJECT

public:
    EditorTools(SumEditor& editor, QWidget* parent);

    static QStringList ruleNames(const Options& rules);

private:
    static QString helpFor(Form form);
    void arrange();
    void connectControls();
    void setTexts();
    void showDraft();
    void applyRules();

    SumEditor& editor_;
    QComboBox* form_;
    QLabel* formLabel_;
    QSpinBox* base_;
    QLabel* baseLabel_;
    QCheckBox* leadingZeros_;
    QPushButton* addWord_;
    QPushButton* removeWord_;
    QPushButton* addWorm_;
    QLabel* help_;
};

} // namespace huisu::cryptarithm
