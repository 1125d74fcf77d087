#include "ui/watch/timeline.h"

#include "core/workspace/watch_session.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/drawing.h"
#include "ui/widgets/theme.h"

#include <QMouseEvent>

namespace huisu {

Timeline::Timeline(WatchSession& watch, QWidget* parent) : QWidget(parent), watch_(watch) {
    setObjectName("timeline");
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    connect(&watch, &WatchSession::stepped, this, qOverload<>(&QWidget::update));
    connect(&watch, &WatchSession::overviewChanged, this, qOverload<>(&QWidget::update));
    connect(&watch, &WatchSession::landmarksChanged, this, qOverload<>(&QWidget::update));
    connect(&watch, &WatchSession::cleared, this, qOverload<>(&QWidget::update));
    keepTranslated(this, [this] {
        setAccessibleName(tr("Timeline"));
        setToolTip(tr("Depth over the whole search. Ticks are solutions, diamonds new bests, and flags the "
                      "stops of the lesson. Drag to go to any step."));
    });
}

QSize Timeline::sizeHint() const {
    return {200, 30};
}

QRectF Timeline::plot() const {
    return QRectF(rect()).adjusted(7, 6, -7, -2);
}

double Timeline::xOf(StepNumber step) const {
    const auto last = static_cast<double>(qMax<StepNumber>(watch_.overview().lastStep(), 1));
    return plot().left() + plot().width() * qMin(1.0, static_cast<double>(step) / last);
}

void Timeline::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = Theme::current();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    drawRounded(painter, QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, theme.sunken,
                hasFocus() ? QPen(theme.accent) : Qt::NoPen);
    if (watch_.overview().spans().empty()) {
        drawLabel(painter, rect(), tr("Timeline"), font(), theme.muted);
        return;
    }
    painter.setRenderHint(QPainter::Antialiasing, false);
    paintDepths(painter);
    paintMarks(painter);
    const double x = xOf(watch_.step().number);
    // What comes next would give the answer away.
    if (watch_.question() != nullptr)
        painter.fillRect(QRectF(QPointF(x, 0), QPointF(width() - 3, height())), theme.sunken);
    paintStops(painter);
    drawRounded(painter, QRectF(x - 2, 1, 4, height() - 2), 2, theme.text, QPen(theme.surface));
}

/// For each column of pixels, ever stronger bars up to its deepest step, its mean depth and its shallowest
/// step.
void Timeline::paintDepths(QPainter& painter) const {
    const Theme& theme = Theme::current();
    const Overview& overview = watch_.overview();
    const std::vector<Overview::Span>& spans = overview.spans();
    const double unit = plot().height() / (std::ranges::max(spans, {}, &Overview::Span::deepest).deepest + 1);
    const int now = qRound(xOf(watch_.step().number));
    const int floor = qRound(plot().bottom());
    const auto shadesOf = [&](const QColor& colour) {
        return std::array{mixed(theme.sunken, colour, 0.14), mixed(theme.sunken, colour, 0.3),
                          mixed(theme.sunken, colour, 0.62)};
    };
    const std::array past = shadesOf(theme.accent);
    const std::array future = shadesOf(theme.muted);
    Overview::Span column;
    int left = qRound(xOf(0));
    for (std::size_t i = 0; i < spans.size(); ++i) {
        column += spans[i];
        const int right = qRound(xOf((i + 1) * overview.stepsPerSpan()));
        if (right == left)
            continue;
        const std::array<double, 3> depths{static_cast<double>(column.deepest),
                                           static_cast<double>(column.depthSum) /
                                               static_cast<double>(column.steps),
                                           static_cast<double>(column.shallowest)};
        for (std::size_t shade = 0; shade < depths.size(); ++shade) {
            const int rise = qRound(unit * (depths[shade] + 1));
            painter.fillRect(left, floor - rise, right - left, rise, (left < now ? past : future)[shade]);
        }
        column = {};
        left = right;
    }
}

void Timeline::paintMarks(QPainter& painter) const {
    const Theme& theme = Theme::current();
    const Overview& overview = watch_.overview();
    for (std::size_t i = 0; i < overview.spans().size(); ++i) {
        if (overview.spans()[i].holdsSolution)
            painter.fillRect(qRound(xOf(i * overview.stepsPerSpan())), 3, 2, 6, theme.solved);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme.surface, 1));
    painter.setBrush(theme.solved);
    for (const Overview::Record& record : overview.records()) {
        const double x = xOf(record.step);
        painter.drawPolygon(QPolygonF({{x, 0.5}, {x + 5.5, 6}, {x, 11.5}, {x - 5.5, 6}}));
    }
}

void Timeline::paintStops(QPainter& painter) const {
    const Theme& theme = Theme::current();
    QRegion taken;
    for (const Landmark& stop : watch_.landmarks()) {
        if (!stop.step)
            continue;
        const double x = xOf(*stop.step);
        QRect flag(qMin(qRound(x), width() - 22), 8, 21, 14);
        painter.fillRect(QRectF(x - 0.75, 2, 1.5, height() - 3), theme.text);
        while (taken.intersects(flag))
            flag.translate(1, 0);
        taken += flag;
        drawRounded(painter, flag, 3, theme.surface, QPen(theme.text));
        drawLabel(painter, flag, QString::number(stop.number), pictureFont(10, QFont::Bold), theme.text);
    }
}

void Timeline::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
}

void Timeline::mouseMoveEvent(QMouseEvent* event) {
    if (watch_.question() != nullptr)
        return;
    const double share = std::clamp((event->position().x() - plot().left()) / plot().width(), 0.0, 1.0);
    watch_.go(toStep(qRound64(share * static_cast<double>(watch_.overview().lastStep()))));
}

void Timeline::keyPressEvent(QKeyEvent* event) {
    const StepNumber now = watch_.step().number;
    const StepNumber stride = watch_.overview().lastStep() / 100 + 1;
    const int key = watch_.question() == nullptr ? event->key() : 0;
    if (key == Qt::Key_Left)
        watch_.go(toStep(now - qMin(now, stride)));
    else if (key == Qt::Key_Right)
        watch_.go(toStep(now + stride));
    else
        QWidget::keyPressEvent(event);
}

} // namespace huisu

#include "moc_timeline.cpp"
