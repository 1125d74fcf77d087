#pragma once

#include "core/judge/stress.h"
#include "ui/tools/fields.h"

class QDoubleSpinBox;
class QSpinBox;
class QStackedWidget;

namespace huisu {

/// What to test, and on what.
class ProgramForm : public QWidget {
    Q_OBJECT

public:
    ProgramForm(const Kind& current, QWidget* parent);

    [[nodiscard]] judge::Invocation command() const;
    [[nodiscard]] bool usesFolder() const;
    [[nodiscard]] QString testsFolder() const { return testsFolder_->path(); }
    [[nodiscard]] const judge::Examiner& examiner() const { return chosenExaminer(puzzle_); }
    [[nodiscard]] judge::StressPlan plan() const;
    [[nodiscard]] QString failureFolder() const { return failureFolder_->path(); }

private:
    QWidget* makeRandomPage(const Kind& current);

    PathField* program_;
    QLineEdit* compiler_;
    QDoubleSpinBox* timeLimit_;
    QComboBox* source_;
    QStackedWidget* pages_;
    QComboBox* puzzle_ = nullptr;
    QSpinBox* runs_ = nullptr;
    QSpinBox* seed_ = nullptr;
    PathField* failureFolder_ = nullptr;
    PathField* testsFolder_ = nullptr;
};

} // namespace huisu
