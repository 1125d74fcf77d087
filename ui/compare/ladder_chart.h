#pragma once

#include "core/runner/comparison.h"
#include "ui/widgets/theme.h"

class QPainter;

namespace huisu {

/// Of the chart of that many trials, in units of about a pixel.
double ladderHeight(std::size_t trials);
/// A bar for each finished trial, to scale, with its nodes and what its technique saves.
void paintLadder(QPainter& painter, double width, const std::vector<Trial>& trials, const Theme& theme);
/// The same in words, a line for each.
QStringList ladderLines(const std::vector<Trial>& trials);

} // namespace huisu
