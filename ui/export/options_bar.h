#pragma once

#include "ui/export/formats.h"

#include <QWidget>

class QCheckBox;
class QDoubleSpinBox;
class QLabel;
class QLineEdit;
class QSpinBox;

namespace huisu {

/// The export dialog's controls for what a format lets the user choose.
class OptionsBar : public QWidget {
    Q_OBJECT

public:
    OptionsBar(const ExportSubject& subject, QWidget* parent);

    void setFormat(const Format& format);
    [[nodiscard]] ExportRequest appliedTo(ExportRequest request) const;

signals:
    void changed();

private:
    ExportSubject subject_;
    QLineEdit* title_;
    QCheckBox* dark_;
    QDoubleSpinBox* firstStep_; ///< a search may have more steps than an int holds
    QLabel* firstStepLabel_;
    QSpinBox* cap_;
    QLabel* capLabel_;
};

} // namespace huisu
