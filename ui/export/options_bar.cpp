#include "ui/export/options_bar.h"

#include "core/contract/puzzle.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>

namespace huisu {

OptionsBar::OptionsBar(const ExportSubject& subject, QWidget* parent)
    : QWidget(parent),
      subject_(subject),
      title_(new QLineEdit(subject.title, this)),
      dark_(new QCheckBox(tr("&Dark colours"), this)),
      firstStep_(new QDoubleSpinBox(this)),
      firstStepLabel_(labelFor(firstStep_, tr("From &step:"))),
      cap_(numberField("exportCap", 1, 1, 1, this)),
      capLabel_(labelFor(cap_, {})) {
    title_->setObjectName("exportTitle");
    title_->setPlaceholderText(subject.puzzle->kind().title());
    dark_->setObjectName("exportDark");
    firstStep_->setObjectName("exportFirstStep");
    firstStep_->setDecimals(0);
    firstStep_->setMaximum(1e12 - 1);

    auto* look = new QHBoxLayout;
    look->addWidget(labelFor(title_, tr("&Title:")));
    look->addWidget(title_, 1);
    look->addWidget(dark_);
    auto* extent = new QHBoxLayout;
    for (QWidget* widget : QWidgetList{firstStepLabel_, firstStep_, capLabel_, cap_})
        extent->addWidget(widget);
    extent->addStretch();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(extent);
    layout->addLayout(look);

    connect(title_, &QLineEdit::textChanged, this, &OptionsBar::changed);
    connect(dark_, &QCheckBox::toggled, this, &OptionsBar::changed);
    connect(firstStep_, &QDoubleSpinBox::valueChanged, this, &OptionsBar::changed);
    connect(cap_, &QSpinBox::valueChanged, this, &OptionsBar::changed);
}

void OptionsBar::setFormat(const Format& format) {
    const QSignalBlocker quiet(this);
    if (!title_->isModified())
        title_->setText(format.content == Content::Lesson ? subject_.lesson.heading() : subject_.title);
    dark_->setEnabled(format.themed);
    firstStepLabel_->setVisible(format.content == Content::Search);
    firstStep_->setVisible(format.content == Content::Search);
    // A picture is of what the user is looking at; data is wanted whole.
    firstStep_->setValue(format.themed ? static_cast<double>(subject_.step) : 0);
    capLabel_->setText(format.content == Content::Tree ? tr("&Most nodes:") : tr("&Most steps:"));
    capLabel_->setVisible(format.usualCap > 0);
    cap_->setVisible(format.usualCap > 0);
    cap_->setRange(1, qMax(1, format.highestCap));
    cap_->setValue(format.usualCap);
}

ExportRequest OptionsBar::appliedTo(ExportRequest request) const {
    request.title = title_->text();
    request.theme = dark_->isChecked() ? Theme::dark() : Theme::light();
    request.firstStep = static_cast<StepNumber>(firstStep_->value());
    request.cap = cap_->value();
    return request;
}

} // namespace huisu

#include "moc_options_bar.cpp"
