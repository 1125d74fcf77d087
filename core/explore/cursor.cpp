#include "core/explore/cursor.h"

namespace huisu {

Cursor::Cursor(std::unique_ptr<Search> search) : search_(std::move(search)), tally_(&search_->tally()) {
    trail_.step = search_->step();
    trail_.levels.push_back({{.verdict = trail_.step.verdict}});
}

Cursor Cursor::clone() const {
    Cursor copy(search_->clone());
    copy.trail_ = trail_;
    return copy;
}

void Cursor::advance() {
    if (step().kind == StepKind::Backtrack) {
        const Subtree left = nodeAt(step().depth);
        trail_.finished.resize(trail_.levels.back().firstChild);
        trail_.finished.push_back(left);
        trail_.levels.pop_back();
        int& best = trail_.levels.back().entered.best;
        best = std::max(best, left.best);
    }
    const Step& now = trail_.step = search_->advance();
    trail_.latest[static_cast<std::size_t>(now.kind)] = now.number;
    if (now.kind == StepKind::Try) {
        trail_.levels.push_back(
            {{now.choice, now.verdict, now.number, 0, tally_->nodes - 1, tally_->solutions},
             trail_.finished.size()});
    } else if (now.kind == StepKind::Solution) {
        trail_.levels.back().entered.best = now.verdict.score;
    } else if (now.kind == StepKind::Cut) {
        ++trail_.cuts[now.verdict.technique];
    } else if (now.kind == StepKind::Backtrack) {
        if (now.depth >= std::ssize(trail_.backtracks))
            trail_.backtracks.resize(now.depth + 1);
        trail_.backtracks[now.depth] = now.number;
        trail_.levels.back().entered.lastStep = now.number;
    }
}

Subtree Cursor::nodeAt(int depth) const {
    Subtree node = trail_.levels[depth].entered;
    node.nodes = tally_->nodes - node.nodes;
    node.solutions = tally_->solutions - node.solutions;
    return node;
}

std::span<const Subtree> Cursor::finishedChildrenAt(int depth) const {
    const std::size_t first = trail_.levels[depth].firstChild;
    const std::size_t end =
        depth < step().depth ? trail_.levels[depth + 1].firstChild : trail_.finished.size();
    return std::span(trail_.finished).subspan(first, end - first);
}

Hindsight Cursor::hindsight() const {
    const int depth = step().depth;
    return {nodeAt(depth), depth > 0 ? finishedChildrenAt(depth - 1) : std::span<const Subtree>(),
            finishedChildrenAt(depth)};
}

StepNumber Cursor::latestBacktrackFrom(int depth) const {
    return depth >= 0 && depth < std::ssize(trail_.backtracks) ? trail_.backtracks[depth] : 0;
}

std::size_t Cursor::footprint() const {
    return search_->footprint() + trail_.levels.size() * sizeof(PathNode) +
           trail_.finished.size() * sizeof(Subtree);
}

} // namespace huisu
