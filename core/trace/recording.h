#pragma once

#include "core/platform/recorder/format.h"

#include <QString>

#include <functional>
#include <vector>

namespace huisu::trace {

/// A span of a program's memory at one moment.
struct Region {
    std::uint64_t address = 0;
    QByteArray bytes;
};
using Memory = std::vector<Region>;

/// What the recorder wrote in one run. The program could write there too, so it is believed only as far as it
/// is well formed.
class Recording {
public:
    /// A file that is missing or damaged gives fewer events, or none.
    static Recording read(const recorder::Plan& plan, const QString& path);

    [[nodiscard]] recorder::Offset lastBlock() const { return header_.lastBlock; }
    [[nodiscard]] std::uint64_t calls() const { return header_.calls; }
    /// Whether the program went on beyond its end.
    [[nodiscard]] bool isCutShort() const { return header_.isFull != 0; }

    /// Shows each event with the plan's spans and the number of calls around the innermost, until `see` says
    /// no. Calls and returns are properly nested, and every other event lies inside a call.
    void replay(const std::function<bool(const recorder::Event&, const Memory&, int depth)>& see) const;

private:
    std::vector<std::uint32_t> spanStarts_; ///< in words, and then the end of the last
    int functionCount_ = 0;
    recorder::Header header_{};
    QByteArray events_;
};

} // namespace huisu::trace
