#pragma once

#include "core/contract/puzzle.h"
#include "core/explore/cursor.h"

namespace huisu {

/// The cursor's step as its puzzle tells it, with what the search does next. See Hindsight for `pathTo`.
Scene tell(const Puzzle& puzzle, const Cursor& cursor, std::function<Path(std::uint64_t)> pathTo = {});

/// How many nodes lie below a pruned one when the technique that cut it is off.
struct Saving {
    static constexpr std::uint64_t kCap = 100'000;

    std::uint64_t nodes = 0; ///< kCap stands for at least that many

    [[nodiscard]] QString sentence(const QString& technique) const;
    bool operator==(const Saving&) const = default;
};

/// Whether the step is about a node that a technique has just pruned.
bool showsPruning(const Step& step);

} // namespace huisu
