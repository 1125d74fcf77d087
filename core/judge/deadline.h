#pragma once

#include "core/io/error.h"
#include "core/search/slicer.h"

namespace huisu::judge {

/// How long the generator looks for one puzzle, from now.
class Deadline {
public:
    static constexpr int kUsualSeconds = 8;

    Deadline(const Stop& stop, int seconds) : stop_(stop), seconds_(seconds) {}

    /// For a search that starts now.
    [[nodiscard]] Limits limits() const { return {.stop = &stop_, .seconds = seconds_ - watch_.seconds()}; }
    /// Fails once a search may have been cut short.
    [[nodiscard]] Result<void> mayGoOn() const;

private:
    const Stop& stop_;
    int seconds_;
    Stopwatch watch_;
};

} // namespace huisu::judge
