#pragma once

#include <QWidget>

class QLabel;
class QSlider;

namespace huisu {

/// A logarithmic slider, from a step every two seconds to unthrottled.
class SpeedControl : public QWidget {
    Q_OBJECT

public:
    explicit SpeedControl(QWidget* parent = nullptr);

    [[nodiscard]] double speed() const;
    /// Doubles the speed so many times; a negative number halves it.
    void shift(int doublings);

signals:
    void speedChanged(double stepsPerSecond);

private:
    void describe();

    QSlider* slider_;
    QLabel* label_;
};

} // namespace huisu
