#pragma once

#include "core/contract/options.h"
#include "core/puzzles/mayan/rules/level.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QSpinBox;

namespace huisu::mayan {

/// The number of moves, the board's size and the rules, with presets for the contest and for Move the Box.
class RulesForm final : public QWidget {
    Q_OBJECT

public:
    explicit RulesForm(QWidget* parent = nullptr);

    void setLevel(const Level& level);

    static QStringList ruleNames(const Options& rules);

signals:
    void edited(const huisu::mayan::Level& level);

private:
    QSpinBox* addNumber(const char* name, int lowest, int highest);
    void connectControls();
    void retranslate();
    /// Keeps the blocks that still fit.
    void propose(Size size, bool vertical, bool fewest);

    Level level_;
    QFormLayout* form_;
    QSpinBox* moves_ = nullptr;
    QComboBox* preset_;
    QSpinBox* columns_ = nullptr;
    QSpinBox* rows_ = nullptr;
    QCheckBox* vertical_;
    QCheckBox* fewest_;
};

} // namespace huisu::mayan
