#pragma once

#include <QByteArray>

namespace huisu::test {

/// Reads any bytes as the programs do. Returns what the readers did wrong, or null.
const char* faultInReading(const QByteArray& bytes);

} // namespace huisu::test
