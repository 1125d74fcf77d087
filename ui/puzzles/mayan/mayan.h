#pragma once

#include "ui/board/puzzle_ui.h"

#include <QCoreApplication>

namespace huisu::mayan {

PuzzleUi ui();

class BoardPainter final : public Painter {
    Q_DECLARE_TR_FUNCTIONS(huisu::mayan::BoardPainter)

public:
    static const BoardPainter& instance();

    [[nodiscard]] QSizeF size(const Picture& picture) const override;
    void paint(QPainter& painter, const Picture& picture, double time, const Theme& theme) const override;
    [[nodiscard]] std::vector<Cell> cells(const Picture& picture) const override;
    [[nodiscard]] std::vector<Key> keys(const Picture& picture) const override;
    [[nodiscard]] QSizeF thumbnailShape(const Picture& picture) const override;
    void paintThumbnail(QPainter& painter, const Picture& picture, const QRectF& box) const override;
};

} // namespace huisu::mayan
