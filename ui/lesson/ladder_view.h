#pragma once

#include <QWidget>

namespace huisu {

class LessonSession;

/// Shows the comparison of a lesson's stop.
class LadderView : public QWidget {
public:
    explicit LadderView(const LessonSession& lesson, QWidget* parent = nullptr);

    void setScale(double factor);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const LessonSession& lesson_;
    double scale_ = 1;
};

} // namespace huisu
