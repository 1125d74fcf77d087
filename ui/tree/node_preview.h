#pragma once

#include <QFrame>

namespace huisu {

class BoardView;
class TreeView;
class WatchSession;

/// The board of the node that is pointed at, floating beside it.
class NodePreview : public QFrame {
public:
    NodePreview(WatchSession& watch, TreeView* view);

private:
    void appear();

    BoardView* board_;
    QRect node_;
};

} // namespace huisu
