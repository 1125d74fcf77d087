#pragma once

#include <QWidget>

namespace huisu {

class Player;

/// The search tree with its legend, its zoom buttons, and the small board that appears over a node.
class TreePanel : public QWidget {
    Q_OBJECT

public:
    explicit TreePanel(Player& player, QWidget* parent = nullptr);
};

} // namespace huisu
