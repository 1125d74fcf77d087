#pragma once

#include "core/io/error.h"
#include "core/puzzles/cryptarithm/rules/sum.h"

#include <QJsonObject>

namespace huisu::cryptarithm {

[[nodiscard]] QJsonObject sumToJson(const Sum& sum);
[[nodiscard]] Result<Sum> sumFromJson(const QJsonObject& json);

/// Version 1 of documents has only sums, and no shapes or ı among their letters.
[[nodiscard]] int formatVersionOf(const Sum& sum);
[[nodiscard]] QJsonObject answerToJson(const Sum& sum, const Filling& filling);

} // namespace huisu::cryptarithm
