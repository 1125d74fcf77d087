#pragma once

#include "core/io/error.h"
#include "core/mayan/rules.h"

#include <QJsonObject>

// A level as documents hold it.
namespace huisu::mayan {

QJsonObject jsonOf(const Level& level);
Result<Level> levelFromJson(const QJsonObject& json);

} // namespace huisu::mayan
