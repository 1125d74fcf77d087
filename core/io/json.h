#pragma once

#include "core/io/error.h"

#include <QJsonObject>

namespace huisu {

enum class JsonType { Flag, Integer, Text, List, Object };

/// Fails for the first of these keys that holds another type of value. A key may be missing.
Result<void> checkTypes(const QJsonObject& object,
                        std::initializer_list<std::pair<const char*, JsonType>> keys);

} // namespace huisu
