#pragma once

#include "core/contract/following.h"

namespace huisu::trace {

/// A pruning that would have cut nodes which a program searched on from.
struct Lack {
    DescribedTechnique technique;
    int saved = 0; ///< of the record's nodes
    int node = 0;  ///< where it would have saved most
    int savedThere = 0;
    Scene evidence;      ///< why it cuts there; it may have no phase
    bool isExact = true; ///< false where only the start of the search was examined
};

/// Those that are worth telling, the best first. Each is counted as if it alone were added.
std::vector<Lack> lacksOf(const judge::Record& record, const judge::Follower& follower, const Stop& stop);

} // namespace huisu::trace
