#pragma once

#include "ui/widgets/keys.h"

namespace huisu {

class WatchSession;

/// The whole of a search on one screen. Each node is a bar under its parent's, as wide as the time that the
/// search spent in it. A click goes there.
class IcicleView : public QWidget {
    Q_OBJECT

public:
    explicit IcicleView(WatchSession& watch, QWidget* parent = nullptr);

    void setScale(double factor);
    [[nodiscard]] static std::vector<Key> keys();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    [[nodiscard]] QRectF plot() const;

    WatchSession& watch_;
    double scale_ = 1;
};

} // namespace huisu
