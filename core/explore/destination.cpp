#include "core/explore/destination.h"

#include "core/explore/cursor.h"

#include <algorithm>

namespace huisu {

namespace {

bool hasReached(const Cursor& cursor, const Waypoint& target) {
    const Step& step = cursor.step();
    const auto length = static_cast<int>(target.path.size());
    for (int depth = 0; depth < length; ++depth) {
        if (depth < step.depth && cursor.choiceAt(depth + 1) == target.path[depth])
            continue;
        // The choice is over, or was never to come, unless it still waits.
        const bool leavingAncestor = depth == step.depth && step.kind == StepKind::Backtrack;
        return leavingAncestor ||
               std::ranges::count(cursor.search().untriedAt(depth), target.path[depth]) == 0;
    }
    // The cursor is at the node or below it. A node's own steps come in the order of StepKind.
    if (step.depth > length)
        return target.kind < StepKind::Backtrack;
    return step.kind >= target.kind;
}

} // namespace

Destination toStep(StepNumber number) {
    return [number](const Cursor& cursor) { return cursor.step().number >= number; };
}

Destination toEnd() {
    return [](const Cursor& cursor) { return cursor.atEnd(); };
}

Destination toNext(StepKind kind, const Step& from) {
    return [kind, from](const Cursor& cursor) { return cursor.latest(kind) > from.number; };
}

Destination toNextUse(TechniqueId technique, const Tally& from) {
    return [technique, uses = from.uses[technique]](const Cursor& cursor) {
        return cursor.search().tally().uses[technique] > uses;
    };
}

Destination overSubtree(const Step& from) {
    return [from](const Cursor& cursor) {
        return std::max(cursor.latestBacktrackFrom(from.depth), cursor.latestBacktrackFrom(from.depth - 1)) >
               from.number;
    };
}

Destination outOfSubtree(const Step& from) {
    return [from](const Cursor& cursor) { return cursor.latestBacktrackFrom(from.depth - 1) > from.number; };
}

Destination toWaypoint(const Waypoint& waypoint) {
    if (waypoint.kind == StepKind::End)
        return toEnd();
    return [waypoint](const Cursor& cursor) { return hasReached(cursor, waypoint); };
}

} // namespace huisu
