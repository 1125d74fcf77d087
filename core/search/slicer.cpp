#include "core/search/slicer.h"

#include <algorithm>

namespace huisu {

std::uint64_t Slicer::next() {
    constexpr double kSliceSeconds = 0.0005;
    constexpr std::uint64_t kLargest = 1 << 14;
    const bool quick = sinceLast_.seconds() < kSliceSeconds;
    sinceLast_ = {};
    size_ = std::clamp<std::uint64_t>(quick ? size_ * 2 : size_ / 2, 1, kLargest);
    return size_;
}

bool Overseer::mayGoOn(const Tally& tally) {
    constexpr double kReportInterval = 0.1;
    const double now = seconds();
    if (limits_.progress && now - reportedAt_ >= kReportInterval) {
        reportedAt_ = now;
        limits_.progress(tally);
    }
    const bool reached = (limits_.stop != nullptr && limits_.stop->requested()) ||
                         (limits_.seconds && now >= *limits_.seconds) ||
                         (limits_.nodes && tally.nodes > *limits_.nodes) ||
                         (limits_.solutions && tally.solutions >= *limits_.solutions);
    return !reached;
}

std::uint64_t Overseer::allow(std::uint64_t slice, const Tally& tally) const {
    return limits_.nodes ? std::min(slice, *limits_.nodes + 1 - tally.nodes) : slice;
}

} // namespace huisu
