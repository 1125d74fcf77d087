#include "core/puzzles/mayan/search/recent_failures.h"

#include "core/search/per_thread.h"

#include <vector>

namespace huisu::mayan {

RecentFailures RecentFailures::ofThisThread(Size size, bool vertical, int moves) {
    struct Store {
        std::pair<Size, bool> rules;
        std::vector<Blocks<1>> boards;
    };
    auto& [rules, boards] = perThread<Store>();
    if (boards.empty() || rules != std::pair(size, vertical)) {
        rules = {size, vertical};
        boards.assign(kMostMoves << kSlotBits, {});
    }
    return RecentFailures(&boards[(moves - 1) << kSlotBits]);
}

} // namespace huisu::mayan
