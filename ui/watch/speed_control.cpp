#include "ui/watch/speed_control.h"

#include "core/workspace/watch_session.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/drawing.h"

#include <QBoxLayout>
#include <QLabel>
#include <QSlider>

#include <cmath>

namespace huisu {

namespace {

constexpr double kSlowest = 0.5;
constexpr int kNotchesPerDoubling = 4;
constexpr int kDoublings = 18;

} // namespace

SpeedControl::SpeedControl(QWidget* parent)
    : QWidget(parent), slider_(new QSlider(Qt::Horizontal, this)), label_(plainLabel(this, "muted")) {
    slider_->setObjectName("speed");
    slider_->setFocusPolicy(Qt::TabFocus);
    slider_->setRange(0, kDoublings * kNotchesPerDoubling);
    slider_->setPageStep(kNotchesPerDoubling);
    slider_->setValue(qRound(std::log2(kUsualSpeed / kSlowest) * kNotchesPerDoubling));
    label_->setAlignment(Qt::AlignCenter);
    label_->setWordWrap(false);
    setFixedWidth(150);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(slider_);
    layout->addWidget(label_);
    connect(slider_, &QSlider::valueChanged, this, [this] {
        describe();
        emit speedChanged(speed());
    });
    keepTranslated(this, [this] { describe(); });
}

double SpeedControl::speed() const {
    if (slider_->value() == slider_->maximum())
        return kUnthrottled;
    return kSlowest * std::exp2(static_cast<double>(slider_->value()) / kNotchesPerDoubling);
}

void SpeedControl::shift(int doublings) {
    slider_->setValue(slider_->value() + doublings * kNotchesPerDoubling);
}

void SpeedControl::describe() {
    slider_->setAccessibleName(tr("Speed"));
    if (speed() == kUnthrottled)
        label_->setText(tr("Full speed"));
    else
        label_->setText(
            tr("Steps a second: %1")
                .arg(speed() < 10 ? QString::number(speed(), 'g', 2) : shortCount(qRound(speed()))));
}

} // namespace huisu

#include "moc_speed_control.cpp"
