#pragma once

#include "core/io/error.h"
#include "core/puzzles/mayan/rules/level.h"

#include <QJsonObject>

// A level as documents hold it.
namespace huisu::mayan {

QJsonObject jsonOf(const Level& level);
Result<Level> levelFromJson(const QJsonObject& json);

QJsonObject answerToJson(const std::vector<Move>& moves);

} // namespace huisu::mayan
