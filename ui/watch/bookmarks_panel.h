#pragma once

#include "core/documents/lesson.h"

#include <QWidget>

class QListWidget;

namespace huisu {

class Actions;
class WatchSession;

/// The steps worth going back to: the user's bookmarks, and each new best that the search has reached.
class BookmarksPanel : public QWidget {
    Q_OBJECT

public:
    BookmarksPanel(WatchSession& watch, const Actions& actions, QWidget* parent = nullptr);

    void showBookmarks(const std::vector<Bookmark>& bookmarks);

signals:
    void edited(const std::vector<huisu::Bookmark>& bookmarks);
    void chosen(const huisu::Waypoint& waypoint);

private:
    void removeCurrent();
    void rename(int row);
    void open(int row);
    void fill();

    WatchSession& watch_;
    QListWidget* list_;
    QAction* remove_;
    std::vector<Bookmark> bookmarks_;
};

} // namespace huisu
