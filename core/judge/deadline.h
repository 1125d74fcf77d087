#pragma once

#include "core/io/error.h"
#include "core/search/slicer.h"

namespace huisu::judge {

/// How long the generator looks for one puzzle, from now.
class Deadline {
public:
    explicit Deadline(const Stop& stop) : stop_(stop) {}

    /// For a search that starts now.
    [[nodiscard]] Limits limits() const { return {.stop = &stop_, .seconds = kSeconds - watch_.seconds()}; }
    /// Fails once a search may have been cut short.
    [[nodiscard]] Result<void> mayGoOn() const;

private:
    static constexpr int kSeconds = 8;

    const Stop& stop_;
    Stopwatch watch_;
};

} // namespace huisu::judge
