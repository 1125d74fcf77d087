#pragma once

#include "core/puzzles/mayan/rules/geometry.h"

#include <QPoint>

#include <algorithm>

// The keyboard's cursor, as the editor and the play board both move it.
namespace huisu::mayan {

/// The step of an arrow key, rows going up. Null for any other key.
inline QPoint stepOfKey(int key) {
    switch (key) {
    case Qt::Key_Left: return {-1, 0};
    case Qt::Key_Right: return {1, 0};
    case Qt::Key_Up: return {0, 1};
    case Qt::Key_Down: return {0, -1};
    default: return {};
    }
}

inline QPoint keptInside(QPoint place, Size size) {
    return {std::clamp(place.x(), 0, size.width - 1), std::clamp(place.y(), 0, size.height - 1)};
}

} // namespace huisu::mayan
