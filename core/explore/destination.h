#pragma once

#include "core/search/step.h"

#include <functional>

namespace huisu {

class Cursor;

/// A step to go to, given as the test "is the cursor there, or past it?". Once true it stays true for the
/// rest of the search, so the checkpoints can be bisected for any destination. The end passes every
/// destination.
using Destination = std::function<bool(const Cursor&)>;

Destination toStep(StepNumber number);
Destination toEnd();
Destination toNext(StepKind kind, const Step& from);
/// The next step at which a technique cuts, discards or deduces something.
Destination toNextUse(TechniqueId technique, const Tally& from);
/// The end of the current subtree or, from a backtrack, of the next one.
Destination overSubtree(const Step& from);
Destination outOfSubtree(const Step& from);
/// Where the search no longer visits that node, the step at which that shows: as a rule, its deepest ancestor
/// that it does visit.
Destination toWaypoint(const Waypoint& waypoint);

} // namespace huisu
