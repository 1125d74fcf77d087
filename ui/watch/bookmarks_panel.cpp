#include "ui/watch/bookmarks_panel.h"

#include "core/workspace/watch_session.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/appearance.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/drawing.h"

#include <QBoxLayout>
#include <QListWidget>
#include <QToolButton>

namespace huisu {

BookmarksPanel::BookmarksPanel(WatchSession& watch, const Actions& actions, QWidget* parent)
    : QWidget(parent),
      watch_(watch),
      list_(new QListWidget(this)),
      remove_(new QAction(iconNamed("clear"), {}, this)) {
    makePanel(this);
    makePanel(list_);
    list_->setObjectName("bookmarks");
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    remove_->setShortcut(QKeySequence::Delete);
    remove_->setShortcutContext(Qt::WidgetShortcut);
    list_->addAction(remove_);

    auto* buttons = new QHBoxLayout;
    buttons->addWidget(buttonFor(actions[Command::Bookmark], this, Qt::ToolButtonTextBesideIcon));
    buttons->addStretch();
    buttons->addWidget(buttonFor(remove_, this));
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(list_, 1);
    layout->addLayout(buttons);

    connect(remove_, &QAction::triggered, this, &BookmarksPanel::removeCurrent);
    for (const auto signal : {&QListWidget::itemClicked, &QListWidget::itemActivated})
        connect(list_, signal, this, [this](QListWidgetItem* item) { open(list_->row(item)); });
    connect(list_, &QListWidget::itemChanged, this,
            [this](QListWidgetItem* item) { rename(list_->row(item)); });
    for (const auto signal : {&WatchSession::overviewChanged, &WatchSession::cleared}) {
        connect(&watch, signal, this, [this] {
            if (list_->count() != std::ssize(bookmarks_) + std::ssize(watch_.overview().records()))
                fill();
        });
    }
    list_->setEditTriggers(QAbstractItemView::DoubleClicked | QAbstractItemView::AnyKeyPressed);
    keepTranslated(this, [this] {
        list_->setAccessibleName(tr("Bookmarks and new bests"));
        list_->setToolTip(tr("Click to go there. Type to rename a bookmark."));
        labelAction(remove_, tr("Remove the bookmark"));
        fill();
    });
}

void BookmarksPanel::showBookmarks(const std::vector<Bookmark>& bookmarks) {
    if (std::exchange(bookmarks_, bookmarks) != bookmarks)
        fill();
}

void BookmarksPanel::removeCurrent() {
    const int row = list_->currentRow();
    if (row < 0 || row >= std::ssize(bookmarks_))
        return;
    bookmarks_.erase(bookmarks_.begin() + row);
    fill();
    emit edited(bookmarks_);
}

void BookmarksPanel::rename(int row) {
    bookmarks_[row].name = list_->item(row)->text();
    emit edited(bookmarks_);
}

void BookmarksPanel::open(int row) {
    if (row < std::ssize(bookmarks_))
        emit chosen(Waypoint(bookmarks_[row].waypoint));
    else
        watch_.go(toStep(watch_.overview().records()[row - bookmarks_.size()].step));
}

void BookmarksPanel::fill() {
    constexpr int kLongestName = 1000;
    const QSignalBlocker quiet(list_);
    list_->clear();
    for (const Bookmark& bookmark : bookmarks_) {
        auto* item = new QListWidgetItem(iconNamed("bookmark", &Theme::accent),
                                         shortened(bookmark.name, kLongestName), list_);
        item->setFlags(item->flags() | Qt::ItemIsEditable);
    }
    for (const Overview::Record& record : watch_.overview().records()) {
        const QString text =
            record.score == 0 ? tr("First solution, at step %1").arg(fullCount(record.step))
                              : tr("New best %1, at step %2").arg(record.score).arg(fullCount(record.step));
        new QListWidgetItem(iconNamed("star", &Theme::solved), text, list_);
    }
    remove_->setEnabled(!bookmarks_.empty());
}

} // namespace huisu

#include "moc_bookmarks_panel.cpp"
