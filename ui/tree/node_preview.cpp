#include "ui/tree/node_preview.h"

#include "core/workspace/watch_session.h"
#include "ui/board/board_view.h"
#include "ui/puzzles/puzzles.h"
#include "ui/tree/tree_view.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QLabel>
#include <QScreen>

namespace huisu {

NodePreview::NodePreview(WatchSession& watch, TreeView* view)
    : QFrame(view, Qt::ToolTip), board_(new BoardView(this)) {
    setFrameShape(QFrame::StyledPanel);
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    setFixedWidth(420);
    board_->setFixedSize(400, 280);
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

void NodePreview::appear() {
    constexpr int kGap = 14;
    adjustSize();
    const QRect room = parentWidget()->screen()->availableGeometry();
    const int left = node_.left() - width() - kGap;
    move(left >= room.left() ? left : node_.right() + kGap,
         qMax(room.top(), qMin(node_.center().y() - height() / 2, room.bottom() - height())));
    show();
}

} // namespace huisu
