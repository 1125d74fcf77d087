#pragma once

#include "ui/widgets/theme.h"

#include <QWidget>

#include <functional>
#include <vector>

namespace huisu {

/// One entry of a legend: a mark, and what it means.
struct Key {
    QString meaning;
    /// Draws the mark in a square 18 units wide. May be empty.
    std::function<void(QPainter&, const QRectF&, const Theme&)> sample;
};

/// Draws keys in lines, as large as fits.
void paintKeys(QPainter& painter, const QRectF& area, const std::vector<Key>& keys, const Theme& theme);

/// A legend with room for two lines, or three where it is narrow, so that nothing jumps as keys come and go.
class KeyStrip : public QWidget {
public:
    static constexpr int kHeight = 40;
    // The widths at which the usual keys fit in two lines.
    static constexpr int kBoardWidth = 560;
    static constexpr int kTreeWidth = 800;

    /// It is narrow below `roomyWidth`.
    KeyStrip(int roomyWidth, QWidget* parent);

    void setKeys(std::vector<Key> keys);
    void setScale(double factor);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    int roomyWidth_;
    std::vector<Key> keys_;
    double scale_ = 1;
};

} // namespace huisu
