#pragma once

#include <QFile>

namespace huisu::bench {

/// A field of /proc/self/status: "VmRSS:" for now, or "VmHWM:" for the peak.
inline double megabytesOf(const QByteArray& field) {
    QFile status("/proc/self/status");
    const QByteArray text = status.open(QIODevice::ReadOnly) ? status.readAll() : QByteArray();
    return text.mid(text.indexOf(field) + field.size()).simplified().split(' ').front().toDouble() / 1024;
}

} // namespace huisu::bench
