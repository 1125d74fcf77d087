#pragma once

#include <QWidget>

namespace huisu {

class WatchSession;

/// The search tree with its legend, its zoom buttons, and the small board that appears over a node.
class TreePanel : public QWidget {
    Q_OBJECT

public:
    explicit TreePanel(WatchSession& watch, QWidget* parent = nullptr);
};

} // namespace huisu
