#pragma once

#include "core/io/error.h"
#include "core/puzzles/cryptarithm/rules/sum.h"

#include <QJsonObject>

namespace huisu::cryptarithm {

[[nodiscard]] QJsonObject sumToJson(const Sum& sum);
[[nodiscard]] Result<Sum> sumFromJson(const QJsonObject& json);

[[nodiscard]] QJsonObject answerToJson(const Sum& sum, const Filling& filling);

} // namespace huisu::cryptarithm
