#include "core/explore/explorer.h"

#include "core/search/slicer.h"

#include <algorithm>

namespace huisu {

namespace {

constexpr std::size_t kMostCheckpoints = 1000;
constexpr std::size_t kCheckpointBytes = 32 * kMegabyte;
constexpr double kSecondsAhead = 2;

constexpr std::size_t kMostKnownSubtrees = 4096;

bool hasPassed(const Cursor& cursor, const Destination& destination) {
    return cursor.atEnd() || destination(cursor);
}

} // namespace

Explorer::Explorer(PuzzlePtr puzzle, std::unique_ptr<Search> search, double spacing)
    : puzzle_(std::move(puzzle)), scout_(std::move(search)), view_(scout_.clone()), spacing_(spacing) {
    overview_.add(scout_.step());
    addCheckpoint();
}

bool Explorer::travel(const Destination& destination, double seconds, const Stop& stop) {
    unpruned_.reset();
    if (hasPassed(scout_, destination)) {
        view_ = replayTo(destination, stop);
    } else {
        runScout(destination, seconds);
        view_ = scout_.clone();
    }
    return hasPassed(view_, destination);
}

bool Explorer::scoutAhead(double seconds) {
    if (scout_.atEnd() ||
        work_ - checkpointBefore(toStep(view_.step().number)).work > kSecondsAhead + spacing_)
        return false;
    runScout(toEnd(), seconds);
    return true;
}

void Explorer::runScout(const Destination& destination, double seconds) {
    const double deadline = work_ + seconds;
    Slicer slicer;
    while (work_ < deadline && !hasPassed(scout_, destination)) {
        const Stopwatch watch;
        std::uint64_t steps = slicer.next();
        do {
            scout_.advance();
            overview_.add(scout_.step());
        } while (--steps > 0 && !hasPassed(scout_, destination));
        work_ += watch.seconds();
        if (work_ - checkpoints_.back().work >= spacing_)
            addCheckpoint();
    }
}

void Explorer::addCheckpoint() {
    const std::size_t room =
        std::clamp<std::size_t>(kCheckpointBytes / scout_.footprint(), 2, kMostCheckpoints);
    if (checkpoints_.size() >= room) {
        for (std::size_t kept = 1; 2 * kept < checkpoints_.size(); ++kept)
            checkpoints_[kept] = std::move(checkpoints_[2 * kept]);
        checkpoints_.erase(checkpoints_.begin() + (std::ssize(checkpoints_) + 1) / 2, checkpoints_.end());
        spacing_ *= 2;
    }
    checkpoints_.push_back({scout_.clone(), work_});
}

const Explorer::Checkpoint& Explorer::checkpointBefore(const Destination& destination) const {
    const auto after =
        std::partition_point(checkpoints_.begin() + 1, checkpoints_.end(),
                             [&](const Checkpoint& each) { return !hasPassed(each.cursor, destination); });
    return *(after - 1);
}

Cursor Explorer::replayTo(const Destination& destination, const Stop& stop) const {
    const Cursor& checkpoint = checkpointBefore(destination).cursor;
    const bool viewIsNearer =
        view_.step().number > checkpoint.step().number && !hasPassed(view_, destination);
    Cursor cursor = (viewIsNearer ? view_ : checkpoint).clone();
    while (!hasPassed(cursor, destination) && !stop.requested())
        cursor.advance();
    return cursor;
}

std::optional<Saving> Explorer::countSaving(double seconds) {
    if (!unpruned_)
        unpruned_ = view_.search().without(view_.step().verdict.technique);
    constexpr int kStepsBetweenLooks = 16;
    for (const Stopwatch watch; watch.seconds() < seconds;) {
        for (int step = 0; step < kStepsBetweenLooks; ++step) {
            if (unpruned_->advance().kind == StepKind::End || unpruned_->tally().nodes > Saving::kCap)
                return Saving{std::exchange(unpruned_, {})->tally().nodes - 1};
        }
    }
    return std::nullopt;
}

void Explorer::toggle(StepNumber firstStep) {
    if (!toggled_.insert(firstStep).second)
        toggled_.erase(firstStep);
}

Snapshot Explorer::snapshot(bool arrived) {
    if (knownChildren_.size() > kMostKnownSubtrees)
        knownChildren_.clear();

    const Search& search = view_.search();
    Snapshot result{view_.step(),
                    search.tally(),
                    search.path(),
                    arrived ? tell(*puzzle_, view_, std::bind_front(&Explorer::pathTo, this))
                            : tell(*puzzle_, view_),
                    search.bestSolution(),
                    treeAt(view_, puzzle_->kind(), std::bind_front(&Explorer::finishedNode, this))};
    result.tree.deepest = std::max(result.tree.deepest, overview_.deepest());
    if (result.step.kind != StepKind::End)
        result.reasons = search.reasons();
    return result;
}

Snapshot Explorer::asking(const std::optional<Prompt>& prompt, Snapshot snapshot) const {
    if (!prompt || snapshot.place() != prompt->place)
        return snapshot;
    snapshot.question = questionAt(*puzzle_, prompt->techniques, view_, prompt->ask,
                                   std::bind_front(&Explorer::pathTo, this));
    snapshot.scene.next.clear();
    snapshot.reasons.clear();
    if (prompt->ask == Ask::Cut) {
        TreeNode* node = &snapshot.tree.root;
        while (!node->children.empty())
            node = &node->children.back();
        node->untried.clear();
        node->subtree.verdict = snapshot.tree.step.verdict = snapshot.step.verdict = {};
    }
    return snapshot;
}

bool Explorer::locate(Landmark& landmark) const {
    const Destination destination = toWaypoint(landmark.place);
    if (landmark.step || landmark.isLost || !hasPassed(scout_, destination))
        return false;
    const Cursor there = replayTo(destination);
    landmark.isLost = Waypoint{there.search().path(), there.step().kind} != landmark.place;
    if (!landmark.isLost)
        landmark.step = there.step().number;
    return true;
}

Path Explorer::pathTo(std::uint64_t node) const {
    return replayTo([node](const Cursor& cursor) { return cursor.search().tally().nodes >= node; })
        .search()
        .path();
}

TreeNode Explorer::finishedNode(const Subtree& subtree) {
    TreeNode node{subtree};
    const bool openByDefault = view_.search().tally().nodes <= kWholeTreeNodes;
    if (subtree.nodes > 1 && openByDefault != toggled_.contains(subtree.firstStep)) {
        for (const Subtree& child : childrenOf(subtree))
            node.children.push_back(finishedNode(child));
    }
    return node;
}

const std::vector<Subtree>& Explorer::childrenOf(const Subtree& subtree) {
    const auto [entry, isNew] = knownChildren_.try_emplace(subtree.firstStep);
    if (isNew) {
        const Cursor leaving = replayTo(toStep(subtree.lastStep));
        const auto children = leaving.finishedChildrenAt(leaving.step().depth);
        entry->second.assign(children.begin(), children.end());
    }
    return entry->second;
}

Scene Explorer::sceneAt(StepNumber step) const {
    return tell(*puzzle_, replayTo(toStep(std::min(step, overview_.lastStep()))));
}

} // namespace huisu
