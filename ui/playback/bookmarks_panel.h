#pragma once

#include "core/catalogue/lesson.h"

#include <QWidget>

class QListWidget;

namespace huisu {

class Actions;
class Player;

/// The steps worth going back to: the user's bookmarks, and each new best that the search has reached.
class BookmarksPanel : public QWidget {
    Q_OBJECT

public:
    BookmarksPanel(Player& player, const Actions& actions, QWidget* parent = nullptr);

    void showBookmarks(const std::vector<Bookmark>& bookmarks);

signals:
    void edited(const std::vector<huisu::Bookmark>& bookmarks);
    void chosen(const huisu::Position& position);

private:
    void add();
    void removeCurrent();
    void rename(int row);
    void open(int row);
    void fill();

    Player& player_;
    QListWidget* list_;
    QAction* remove_;
    std::vector<Bookmark> bookmarks_;
};

} // namespace huisu
