#pragma once

#include "core/judge/workbench.h"
#include "core/trace/recorded_search.h"

// What is said of a search that was followed.
namespace huisu::trace {

/// Where it goes wrong, or that it does not. `attempt` is the run that was recorded.
std::vector<judge::Remark> remarksOnSearch(const Followed& followed, const judge::Attempt& attempt);
/// Its size and time, the prunings that it lacks, and the size of Huisu's. `attempt` is the run that was
/// judged.
std::vector<judge::Remark> remarksOnSpeed(const Followed& followed, const judge::Attempt& attempt,
                                          const Stop& stop);

} // namespace huisu::trace
