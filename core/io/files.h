#pragma once

#include "core/io/error.h"

#include <QByteArray>
#include <QMap>

#include <functional>

class QIODevice;

namespace huisu {

inline constexpr qint64 kMaxFileBytes = qint64{64} << 20;

/// Refuses more than kMaxFileBytes, so an endless stream ends quickly too.
Result<QByteArray> readStandardInput();
Result<QByteArray> readFile(const QString& path);

/// Tells one content of a file from another.
QByteArray fingerprintOf(const QByteArray& bytes);

/// Writes a file whole or not at all: after any failure, the writer's included, the old file is as it was.
Result<void> writeFile(const QString& path, const std::function<Result<void>(QIODevice&)>& write);
Result<void> writeFile(const QString& path, const QByteArray& bytes);
/// Writes files into a folder, which is made where it is missing. A failure's message names the file.
Result<void> writeFiles(const QString& folder, const QMap<QString, QByteArray>& files);

} // namespace huisu
