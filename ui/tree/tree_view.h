#pragma once

#include "ui/tree/option_marks.h"
#include "ui/tree/tree_painter.h"
#include "ui/widgets/back_buffer.h"

#include <QVariantAnimation>
#include <QWidget>

namespace huisu {

class WatchSession;

/// Shows a watched search's tree, always whole within the widget. A click goes to a node, and a click on a
/// triangle opens it. Shift with the arrows, Enter, + and - do the same. While a question is asked, a click
/// answers it.
class TreeView : public QWidget {
    Q_OBJECT

public:
    explicit TreeView(WatchSession& watch, QWidget* parent = nullptr);

    void setScale(double factor);
    [[nodiscard]] const TreeLayout& tree() const { return tree_; }
    [[nodiscard]] bool isMoving() const { return motion_.time < 1; }
    /// From the layout's units to the widget's pixels.
    [[nodiscard]] QTransform treeTransform() const;
    [[nodiscard]] const std::vector<OptionMark>& options() const { return options_; }
    [[nodiscard]] std::vector<Key> keys() const;

signals:
    void laidOut();
    /// The node under the mouse or the keyboard's cursor, with where it is on the screen.
    void pointedAt(huisu::StepNumber step, const QString& description, const QRect& place);
    void pointedAway();
    void answered(std::size_t option);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void layOut();
    void follow();
    void pointAt(const TreeItem* item);
    void moveCursor(const QPointF& way);
    [[nodiscard]] const TreeItem* nodeAt(const QPointF& point) const;
    [[nodiscard]] const TreeItem* pointedNode() const;
    [[nodiscard]] const OptionMark* optionAt(const QPointF& point) const;

    WatchSession& watch_;
    TreeLayout tree_;
    std::vector<OptionMark> options_;
    TreeMotion motion_;
    QVariantAnimation clock_;
    double scale_ = 1;
    std::optional<TreeItem::Id> pointed_;
    BackBuffer buffer_;
};

} // namespace huisu
