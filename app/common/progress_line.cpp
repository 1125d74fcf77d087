#include "app/common/progress_line.h"

#include "app/common/console.h"
#include "core/platform/terminal.h"

namespace huisu {

namespace {

constexpr auto kEraseLine = "\r\x1b[K";

} // namespace

ProgressLine::ProgressLine() : onTerminal_(standardErrorIsTerminal()) {}

void ProgressLine::show(const QString& text) {
    constexpr double kPatience = 0.5;
    if (!onTerminal_ || seconds() < kPatience)
        return;
    const std::lock_guard lock(mutex_);
    printError(kEraseLine + text);
    shown_ = true;
}

void ProgressLine::clear() {
    const std::lock_guard lock(mutex_);
    if (std::exchange(shown_, false))
        printError(kEraseLine);
}

} // namespace huisu
