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
    // Where the system can set these as a program starts:
    qint64 largestFile = 0; ///< none of its files grows past this many bytes
    qint64 stackBytes = 0;  ///< its stack may grow to at least this
    QStringList variables;  ///< NAME=VALUE, before those of Huisu's own environment
};

struct Exit {
    QString startError; ///< empty unless it could not be started
    int status = 0;
    QString crash; ///< a sentence, where the system has ended it
    double cpuSeconds = 0;
    qint64 peakBytes = 0;
};

/// Runs a program to its end, or until `mustEnd`, which is asked a hundred times a second. Every process that
/// it started ends with it, even where Huisu itself is killed. This guards against accidents; it is no
/// sandbox for hostile code.
Exit runConfined(const Launch& launch, const std::function<bool()>& mustEnd);

} // namespace huisu
