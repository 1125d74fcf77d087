#include "ui/lesson/ladder_view.h"

#include "core/workspace/lesson_session.h"
#include "ui/compare/ladder_chart.h"

#include <QPainter>

namespace huisu {

LadderView::LadderView(const LessonSession& lesson, QWidget* parent) : QWidget(parent), lesson_(lesson) {
    setObjectName("ladder");
    connect(&lesson, &LessonSession::changed, this, [this] {
        setAccessibleName(ladderLines(lesson_.trials().value_or(std::vector<Trial>())).join(u'\n'));
        update();
    });
}

void LadderView::setScale(double factor) {
    scale_ = factor;
    update();
}

void LadderView::paintEvent(QPaintEvent* /*event*/) {
    constexpr double kMargin = 18;
    constexpr double kEnlarged = 1.15;
    const std::vector<Trial> trials = lesson_.trials().value_or(std::vector<Trial>());
    const double scale = qMin(kEnlarged * scale_, height() / (ladderHeight(trials.size()) + 2 * kMargin));
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(scale, scale);
    painter.translate(kMargin, kMargin);
    paintLadder(painter, width() / scale - 2 * kMargin, trials, Theme::current());
}

} // namespace huisu
