#pragma once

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

private:
    void arrange();
    void connectControls();
    void setTexts();
    void showDraft();
    void applyRules();

    SumEditor& editor_;
    QLabel* formLabel_;
    QComboBox* form_;
    QLabel* baseLabel_;
    QSpinBox* base_;
    QCheckBox* leadingZeros_;
    QPushButton* addWord_;
    QPushButton* removeWord_;
    QPushButton* addWorm_;
    QLabel* help_;
};

} // namespace huisu::cryptarithm
