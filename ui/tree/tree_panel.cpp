#include "ui/tree/tree_panel.h"

#include "core/workspace/watch_session.h"
#include "ui/board/board_view.h"
#include "ui/puzzles/puzzles.h"
#include "ui/tree/tree_view.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/appearance.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/drawing.h"

#include <QBoxLayout>
#include <QLabel>
#include <QScreen>
#include <QToolButton>

namespace huisu {

namespace {

class Legend : public QWidget {
public:
    explicit Legend(QWidget* parent) : QWidget(parent) {
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    }

private:
    void paintEvent(QPaintEvent* /*event*/) override {
        const Theme& theme = Theme::current();
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const QFont small = pictureFont(10);
        double x = 2;
        for (const auto& [fate, name] :
             {std::pair(Fate::OnPath, TreePanel::tr("open")), std::pair(Fate::Cut, TreePanel::tr("cut")),
              std::pair(Fate::Exhausted, TreePanel::tr("exhausted")),
              std::pair(Fate::Solved, TreePanel::tr("solved"))}) {
            const QRectF box(x, height() / 2.0 - 8, QFontMetricsF(small).horizontalAdvance(name) + 14, 16);
            TreePicture::paintShape(painter, box, fate,
                                    mixed(theme.surface, TreePicture::colourOf(fate, theme), 0.12), theme);
            drawLabel(painter, box.adjusted(0, 0, -2, 0), name, small, theme.text);
            x = box.right() + 4;
        }
    }
};

/// A node's board, floating beside the node.
class NodePreview : public QFrame {
public:
    NodePreview(WatchSession& watch, TreeView* view)
        : QFrame(view, Qt::ToolTip), board_(new BoardView(this)) {
        setFrameShape(QFrame::StyledPanel);
        setBackgroundRole(QPalette::Base);
        setAutoFillBackground(true);
        setFixedWidth(300);
        board_->setFixedSize(280, 260);
        QLabel* caption = plainLabel(this, "heading");
        auto* layout = new QVBoxLayout(this);
        layout->addWidget(board_);
        layout->addWidget(caption);

        connect(view, &TreeView::pointedAt, this,
                [this, &watch, caption](StepNumber step, const QString& description, const QRect& place) {
                    node_ = place;
                    caption->setText(description);
                    watch.runner().peek(step);
                });
        connect(view, &TreeView::pointedAway, this, [this] {
            node_ = {};
            hide();
        });
        connect(&watch.runner(), &SearchRunner::peeked, this, [this, &watch](StepNumber, const Scene& scene) {
            if (node_.isNull())
                return;
            board_->setPainter(painterOf(*watch.puzzle()));
            board_->animator().show(scene);
            appear();
        });
    }

private:
    void appear() {
        constexpr int kGap = 14;
        adjustSize();
        const QRect room = parentWidget()->screen()->availableGeometry();
        const int left = node_.left() - width() - kGap;
        move(left >= room.left() ? left : node_.right() + kGap,
             qMax(room.top(), qMin(node_.center().y() - height() / 2, room.bottom() - height())));
        show();
    }

    BoardView* board_;
    QRect node_;
};

} // namespace

TreePanel::TreePanel(WatchSession& watch, QWidget* parent) : QWidget(parent) {
    makePanel(this);
    auto* view = new TreeView(watch, this);
    new NodePreview(watch, view);

    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(8, 0, 4, 3);
    bar->addWidget(new Legend(this), 1);
    const auto addButton = [&](const char* icon, const auto& handler) {
        auto* action = new QAction(iconNamed(icon), {}, this);
        connect(action, &QAction::triggered, view, handler);
        QToolButton* button = buttonFor(action, this);
        button->setIconSize({14, 14});
        bar->addWidget(button);
        return action;
    };
    constexpr double kZoomStep = 1.25;
    QAction* zoomOut = addButton("minus", [view] { view->zoomBy(1 / kZoomStep); });
    QAction* zoomIn = addButton("plus", [view] { view->zoomBy(kZoomStep); });
    QAction* fit = addButton("fit", &TreeView::fit);
    QAction* follow = addButton("follow", &TreeView::setFollowing);
    follow->setCheckable(true);
    follow->setChecked(true);
    connect(view, &TreeView::followingChanged, follow, &QAction::setChecked);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(view, 1);
    layout->addLayout(bar);
    keepTranslated(this, [=] {
        labelAction(zoomOut, tr("Zoom out"));
        labelAction(zoomIn, tr("Zoom in"));
        labelAction(fit, tr("Show the whole tree"));
        labelAction(follow, tr("Follow the search"));
    });
}

} // namespace huisu

#include "moc_tree_panel.cpp"
