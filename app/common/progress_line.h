#pragma once

#include "core/search/slicer.h"

#include <QString>

#include <mutex>

namespace huisu {

/// One line on standard error that rewrites itself. It appears only on a terminal, and only once the work has
/// taken long enough for a person to wonder. Any thread may use it.
class ProgressLine {
public:
    ProgressLine();
    ~ProgressLine() { clear(); }

    void show(const QString& text);
    void clear();
    [[nodiscard]] double seconds() const { return watch_.seconds(); }

private:
    const bool onTerminal_;
    const Stopwatch watch_;
    std::mutex mutex_;
    bool shown_ = false;
};

} // namespace huisu
