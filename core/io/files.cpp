#include "core/io/files.h"

#include "core/language/tr.h"

#include <QCryptographicHash>
#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QSaveFile>

#include <cstdio>

namespace huisu {

namespace {

auto cannotRead(const QIODevice& device) {
    return failure(Tr::tr("cannot be read: %1").arg(device.errorString()));
}

auto cannotWrite(const QIODevice& device) {
    return failure(Tr::tr("cannot be written: %1").arg(device.errorString()));
}

/// A device or a pipe has no old content to keep, and must not be replaced by a file.
Result<void> writeInPlace(const QString& path, const std::function<Result<void>(QIODevice&)>& write) {
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly))
        return cannotWrite(file);
    if (auto written = write(file); !written)
        return written;
    if (file.error() != QFile::NoError || !file.flush())
        return cannotWrite(file);
    return {};
}

Result<QByteArray> readAll(QIODevice& device, std::FILE* stream = nullptr) {
    constexpr qint64 kChunk = 1 << 16;
    QByteArray bytes;
    while (bytes.size() <= kMaxFileBytes) {
        const qsizetype before = bytes.size();
        bytes.resize(before + kChunk);
        const qint64 count = device.read(bytes.data() + before, kChunk);
        if (count < 0)
            return cannotRead(device);
        bytes.truncate(before + count);
        // On Windows, Qt fails a read from a pipe that has ended.
        if (count == 0 || (stream != nullptr && std::feof(stream) != 0))
            return bytes;
    }
    return failure(Tr::tr("the input is larger than the limit of %1 MB").arg(kMaxFileBytes >> 20));
}

} // namespace

Result<QByteArray> readStandardInput() {
    QFile input;
    if (!input.open(stdin, QIODevice::ReadOnly | QIODevice::Unbuffered))
        return cannotRead(input);
    return readAll(input, stdin);
}

Result<QByteArray> readFile(const QString& path) {
    if (QFileInfo(path).isDir())
        return failure(Tr::tr("this is a folder, not a file"));
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return cannotRead(file);
    return readAll(file);
}

QByteArray fingerprintOf(const QByteArray& bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex();
}

Result<void> writeFile(const QString& path, const std::function<Result<void>(QIODevice&)>& write) {
    if (const QFileInfo target(path); target.exists() && !target.isFile() && !target.isDir())
        return writeInPlace(path, write);
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly))
        return cannotWrite(file);
    if (auto written = write(file); !written)
        return written;
    // Qt 6.4's commit() overlooks a failure of the last flush.
    if (file.error() != QFile::NoError || !file.flush() || !file.commit())
        return cannotWrite(file);
    return {};
}

Result<void> writeFile(const QString& path, const QByteArray& bytes) {
    return writeFile(path, [&](QIODevice& device) -> Result<void> {
        if (device.write(bytes) != bytes.size())
            return cannotWrite(device);
        return {};
    });
}

Result<void> writeFiles(const QString& folder, const QMap<QString, QByteArray>& files) {
    if (!QDir().mkpath(folder))
        return failure(Tr::tr("the folder \"%1\" cannot be made").arg(folder));
    for (auto file = files.begin(); file != files.end(); ++file) {
        const QString path = QDir(folder).filePath(file.key());
        if (const auto written = writeFile(path, file.value()); !written)
            return failure(written.error().forTerminal(path));
    }
    return {};
}

} // namespace huisu
