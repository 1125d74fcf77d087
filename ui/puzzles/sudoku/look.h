#pragma once

// Where things are in a picture, and how they look wherever they appear.

#include "core/puzzles/sudoku/story/picture.h"
#include "ui/widgets/theme.h"

#include <QRectF>

class QPainter;

namespace huisu::sudoku {

inline constexpr double kCellSize = 60;
inline constexpr QRectF kGridBox(30, 30, kSide* kCellSize, kSide* kCellSize);
inline constexpr QRectF kScoreboardBox(kGridBox.right() + 18, kGridBox.top(), 190, kGridBox.height());
inline constexpr QSizeF kPictureSize(kScoreboardBox.right() + 8, kGridBox.bottom() + 10);

QRectF cellBox(int cell, const QRectF& grid = kGridBox);
std::optional<int> cellUnder(const QPointF& point);

/// Deeper towards the centre, in one hue that no mark uses.
QColor ringColour(int weight, const Theme& theme);
/// Of the frames around the 17 scoring cells.
QColor stakeColour(const Theme& theme);

/// Fills without smoothing, which is much quicker; the lines of the grid cover the edges.
void fillCells(QPainter& painter, const QRectF& box, const QColor& colour);
/// The rings, and the lines between cells and boxes.
void paintRings(QPainter& painter, const QRectF& grid, const Theme& theme);
void paintLines(QPainter& painter, const QRectF& grid, const Theme& theme);

/// Givens are bold, and deductions italic.
void paintDigit(QPainter& painter, const QRectF& box, int digit, Origin origin, const Theme& theme);
/// The ring around a digit that rules another out.
void paintWitness(QPainter& painter, const QRectF& box, const Theme& theme);
/// Under a digit that has just been forced.
void paintUnderline(QPainter& painter, const QRectF& box, const Theme& theme);
void paintStruck(QPainter& painter, const QRectF& box, int digit, const Theme& theme);

} // namespace huisu::sudoku
