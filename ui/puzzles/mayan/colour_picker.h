#pragma once

#include "core/puzzles/mayan/rules/level.h"

#include <QButtonGroup>
#include <QWidget>

namespace huisu::mayan {

/// The colours to paint with, each with its number of blocks on the board. Colour 0 is the eraser.
class ColourPicker final : public QWidget {
    Q_OBJECT

public:
    explicit ColourPicker(QWidget* parent = nullptr);

    void select(Colour colour);
    void showCounts(const Level& level);

signals:
    void picked(huisu::mayan::Colour colour);

private:
    void describe();

    QButtonGroup swatches_;
    Board board_;
};

} // namespace huisu::mayan
