#pragma once

#include "core/trace/layout.h"
#include "core/trace/symbols.h"

namespace huisu::trace {

/// All the memory in which a program may keep its position, at one event.
struct Snapshot {
    recorder::Event event{};
    int depth = 0;
    Memory memory;
};

/// Snapshots of a program on a sample puzzle, in which its tables are sought by their bytes.
class Survey {
public:
    /// What to record for it: the frames, the heap and the start of each variable.
    static std::vector<recorder::Span> spansOf(const Symbols& symbols);

    Survey(const Recording& recording, std::vector<recorder::Span> spans);

    /// The first calls and returns.
    [[nodiscard]] const std::vector<Snapshot>& opening() const { return opening_; }
    /// The places where the table is, and then changes. No two read alike, and the simplest come first.
    [[nodiscard]] std::vector<Layout> find(const judge::Table& table, bool showsSolution) const;
    /// What the recorder would have seen of other spans.
    [[nodiscard]] Memory fetch(const Snapshot& snapshot, const std::vector<recorder::Span>& spans) const;

private:
    std::vector<recorder::Span> spans_;
    std::vector<Snapshot> opening_;
    std::vector<Snapshot> climaxes_; ///< where a solution is likeliest to be: the deepest, and the last
};

} // namespace huisu::trace
