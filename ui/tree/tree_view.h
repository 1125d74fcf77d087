#pragma once

#include "ui/tree/tree_painter.h"

#include <QWidget>

namespace huisu {

class WatchSession;

/// Shows a watched search's tree. It zooms, pans and follows the current node; a click goes to a node, and a
/// click on a subtree's size opens it. The arrow keys, Enter and + and - do the same.
class TreeView : public QWidget {
    Q_OBJECT

public:
    explicit TreeView(WatchSession& watch, QWidget* parent = nullptr);

    void setFollowing(bool following);
    void zoomBy(double factor);
    void fit();

    [[nodiscard]] const TreePicture& picture() const { return picture_; }
    /// From the picture's units to the widget's pixels.
    [[nodiscard]] QTransform pictureTransform() const;

signals:
    void followingChanged(bool following);
    /// The node under the mouse or the keyboard's cursor, with where it is on the screen.
    void pointedAt(huisu::StepNumber step, const QString& description, const QRect& place);
    void pointedAway();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void rebuild();
    void follow();
    void zoomAround(const QPointF& point, double factor);
    void pointAt(const PlacedNode* node);
    void moveCursor(int depthChange, int rowChange);
    void goTo(const PlacedNode& node);
    [[nodiscard]] const PlacedNode* nodeAt(const QPointF& point) const;
    [[nodiscard]] const PlacedNode* pointedNode() const;

    WatchSession& watch_;
    TreePicture picture_;
    QPointF origin_;
    double zoom_ = 1;
    bool zoomChosen_ = false;
    bool following_ = true;
    std::optional<StepNumber> pointed_; ///< the node's first step
    QPointF lastMouse_;
    bool dragged_ = false;
};

} // namespace huisu
