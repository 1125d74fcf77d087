#include "ui/tree/icicle_view.h"

#include "core/workspace/watch_session.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/drawing.h"

#include <QMouseEvent>
#include <QPainter>

namespace huisu {

namespace {

QColor barColour(bool holdsNow, const Theme& theme) {
    return holdsNow ? theme.accent : mixed(theme.surface, theme.muted, 0.5);
}

QColor crowdColour(const Theme& theme) {
    return mixed(theme.surface, theme.muted, 0.2);
}

/// The overview's spans, merged until each is at least a pixel wide.
class Icicle {
public:
    Icicle(const Overview& overview, StepNumber now, const QRectF& plot)
        : plot_(plot),
          rows_(overview.deepest() + 1),
          steps_(static_cast<double>(overview.lastStep() + 1)),
          now_(xOf(static_cast<double>(now) + 0.5)) {
        Column column{qRound(plot.left())};
        StepNumber step = 0;
        for (const Overview::Span& span : overview.spans()) {
            column.span += span;
            step += span.steps;
            column.right = qRound(xOf(static_cast<double>(step)));
            if (column.right > column.left || &span == &overview.spans().back())
                columns_.push_back(std::exchange(column, {column.right}));
        }
    }

    void paintRow(QPainter& painter, int depth, const Theme& theme) const {
        const int top = topOf(depth);
        const int pitch = topOf(depth + 1) - top;
        const int height = qMax(1, pitch - (pitch > 4 ? 1 : 0));
        // 0 where the search is above this depth, 1 where it comes and goes, 2 where it stays in one node.
        const auto presence = [depth](const Column& column) {
            return (column.span.deepest >= depth ? 1 : 0) + (column.span.shallowest >= depth ? 1 : 0);
        };
        for (auto first = columns_.begin(); first != columns_.end();) {
            const int kind = presence(*first);
            const auto end = std::find_if(first, columns_.end(),
                                          [&](const Column& column) { return presence(column) != kind; });
            const QRect bar(first->left, top, (end - 1)->right - first->left, height);
            const bool holdsNow = bar.left() <= now_ && now_ <= bar.right() + 1;
            if (kind > 0)
                painter.fillRect(bar, kind == 1 ? crowdColour(theme) : barColour(holdsNow, theme));
            std::uint64_t nodes = 0;
            for (; first != end; ++first)
                nodes += first->span.nodes;
            if (kind == 2 && height >= 13 && bar.width() >= 36)
                drawLabel(painter, bar, shortCount(nodes), pictureFont(11),
                          holdsNow ? theme.surface : theme.text);
        }
    }

    void paintTitles(QPainter& painter, const Theme& theme) const {
        for (int depth = 0, free = 0; depth < rows_; ++depth) {
            const int top = topOf(depth);
            const int height = topOf(depth + 1) - top;
            if (top < free)
                continue;
            free = top + 16;

            drawLabel(painter, QRectF(0, top, plot_.left() - 8, height),
                      depth == 0 ? IcicleView::tr("Start") : IcicleView::tr("Level %1").arg(depth),
                      pictureFont(12), theme.muted, Qt::AlignRight | Qt::AlignVCenter);
        }
    }

    void paintMarks(QPainter& painter, const Theme& theme) const {
        for (const Column& column : columns_) {
            if (column.span.holdsSolution)
                painter.fillRect(
                    QRectF((column.left + column.right) / 2.0 - 2, topOf(column.span.deepest + 1), 4, 7),
                    theme.solved);
        }
        painter.fillRect(QRectF(now_ - 1, plot_.top() - 4, 2, plot_.height() + 8), theme.text);
    }

private:
    struct Column {
        int left = 0;
        int right = 0;
        Overview::Span span;
    };

    /// Of a deep search, the upper rows get more height, since only their bars are wide enough to read.
    [[nodiscard]] int topOf(int depth) const {
        constexpr double kTallestRow = 80;
        constexpr int kFewRows = 16;
        const double share = std::pow(static_cast<double>(depth) / rows_, rows_ > kFewRows ? 0.7 : 1);
        return qRound(plot_.top() + share * qMin(plot_.height(), kTallestRow * rows_));
    }

    [[nodiscard]] double xOf(double step) const { return plot_.left() + plot_.width() * step / steps_; }

    QRectF plot_;
    int rows_;
    double steps_;
    double now_;
    std::vector<Column> columns_;
};

} // namespace

IcicleView::IcicleView(WatchSession& watch, QWidget* parent) : QWidget(parent), watch_(watch) {
    setObjectName("icicle");
    setCursor(Qt::PointingHandCursor);
    setAttribute(Qt::WA_OpaquePaintEvent);
    connect(&watch, &WatchSession::stepped, this, qOverload<>(&QWidget::update));
    connect(&watch, &WatchSession::overviewChanged, this, qOverload<>(&QWidget::update));
    connect(&watch, &WatchSession::cleared, this, qOverload<>(&QWidget::update));
    keepTranslated(this, [this] { setAccessibleName(tr("Whole search")); });
}

void IcicleView::setScale(double factor) {
    scale_ = factor;
    update();
}

std::vector<Key> IcicleView::keys() {
    const auto bar = [](double width, const std::function<QColor(const Theme&)>& colour) {
        return [=](QPainter& painter, const QRectF& box, const Theme& theme) {
            painter.fillRect(QRectF(box.center() - QPointF(width / 2, 6), QSizeF(width, 12)), colour(theme));
        };
    };
    return {{tr("a choice, as wide as the positions under it"), bar(18, std::bind_front(barColour, false))},
            {tr("current path"), bar(18, std::bind_front(barColour, true))},
            {tr("many choices, too narrow to draw"), bar(18, crowdColour)},
            {tr("a solution"), bar(4, &Theme::solved)},
            {tr("this step"), bar(2, &Theme::text)}};
}

QRectF IcicleView::plot() const {
    return QRectF({}, QSizeF(size()) / scale_).adjusted(84, 10, -14, -12);
}

void IcicleView::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = Theme::current();
    const Overview& overview = watch_.overview();
    QPainter painter(this);
    painter.fillRect(rect(), theme.surface);
    if (overview.spans().empty())
        return;
    painter.scale(scale_, scale_);
    const Icicle icicle(overview, watch_.step().number, plot());
    for (int depth = 0; depth <= overview.deepest(); ++depth)
        icicle.paintRow(painter, depth, theme);
    icicle.paintTitles(painter, theme);
    icicle.paintMarks(painter, theme);
}

void IcicleView::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
}

void IcicleView::mouseMoveEvent(QMouseEvent* event) {
    const double share =
        std::clamp((event->position().x() / scale_ - plot().left()) / plot().width(), 0.0, 1.0);
    watch_.go(toStep(qRound64(share * static_cast<double>(watch_.overview().lastStep()))));
}

} // namespace huisu

#include "moc_icicle_view.cpp"
