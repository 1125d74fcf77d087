#pragma once

#include "core/contract/following.h"
#include "core/trace/discovery.h"

namespace huisu::trace {

/// The first place where a search breaks the rules. Where it breaks none and the answer is wrong, the place
/// where it accepts what is no solution, or loses the answer: so a sound pruning can raise no alarm.
std::optional<judge::Departure> firstDeparture(const judge::Record& record, const judge::Follower& follower,
                                               const Discovery& discovery, const RecordedRun& run);

/// Whether the record holds the answer, or one that scores as much.
bool findsAnswer(const judge::Record& record, const judge::Follower& follower);

} // namespace huisu::trace
