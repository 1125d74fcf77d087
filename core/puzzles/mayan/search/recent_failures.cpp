#include "core/puzzles/mayan/search/recent_failures.h"

#include <vector>

namespace huisu::mayan {

RecentFailures RecentFailures::ofThisThread(Size size, bool vertical, int moves) {
    thread_local std::pair<Size, bool> rules;
    thread_local std::vector<Blocks<1>> boards;
    if (boards.empty() || rules != std::pair(size, vertical)) {
        rules = {size, vertical};
        boards.assign(kMostMoves << kSlotBits, {});
    }
    return RecentFailures(&boards[(moves - 1) << kSlotBits]);
}

} // namespace huisu::mayan
