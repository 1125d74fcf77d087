#pragma once

#include "core/io/error.h"
#include "core/puzzles/sudoku/rules/grid.h"

#include <QJsonObject>

namespace huisu::sudoku {

QJsonObject givensToJson(const Grid& givens);
Result<Grid> givensFromJson(const QJsonObject& json);

QJsonObject answerToJson(const Grid& answer);

} // namespace huisu::sudoku
