#pragma once

#include <QStringList>

#include <functional>

namespace huisu {

struct Launch {
    QStringList words; ///< the program's full path, and its arguments
    QString folder;
    QString input; ///< the files that become its standard streams
    QString output;
    QString errors;
    qint64 largestFile = 0; ///< none of its files grows past this many bytes
    qint64 stackBytes = 0;  ///< its stack may grow to at least this, where the system allows
    QStringList variables;  ///< NAME=VALUE, before those of Huisu's own environment
};

struct Exit {
    QString startError; ///< empty unless it could not be started
    int status = 0;
    int signal = 0; ///< the one that ended it, if any
    QString signalName;
    double cpuSeconds = 0;
    qint64 peakBytes = 0;
};

/// Runs a program to its end, or until `mustEnd`, which is asked a hundred times a second. Every process that
/// it started ends with it, even where Huisu itself is killed. This guards against accidents; it is no
/// sandbox for hostile code.
Exit runConfined(const Launch& launch, const std::function<bool()>& mustEnd);

} // namespace huisu
