#include "core/trace/lacks.h"

#include "core/contract/search.h"

#include <map>

namespace huisu::trace {

namespace {

using judge::Record;
using judge::Spot;

constexpr std::size_t kMostSpots = 30'000;
/// One in so many nodes must be saved.
constexpr int kLeastShare = 50;

/// The called nodes that have children, in order.
std::vector<std::pair<int, Spot>> spotsOf(const Record& record) {
    std::vector<std::pair<int, Spot>> spots;
    std::map<std::pair<int, judge::Values>, std::vector<int>> parentsOfLike;
    int best = kNoScore;
    for (int node = 0; node < record.size() && spots.size() < kMostSpots; ++node) {
        const Record::Node& here = record[node];
        if (here.verdict.kind == Verdict::Solved)
            best = std::max(best, here.verdict.score);
        if (record.isLeaf(node) || !here.isCalled)
            continue;
        Spot spot{record.valuesAt(node), here.depth, best, record.valuesAt(std::max(0, here.parent))};
        std::vector<int>& parents = parentsOfLike[{here.depth, spot.values}];
        spot.likeSiblings = static_cast<int>(std::ranges::count(parents, here.parent));
        spot.repeatsFailure = !parents.empty();
        parents.push_back(here.parent);
        spots.emplace_back(node, spot);
    }
    return spots;
}

/// As Huisu's own search tells and draws it, where that cuts at once.
Scene evidenceAt(const Spot& spot, const DescribedTechnique& technique, const judge::Follower& follower) {
    const auto search = follower.restOf(spot)->search({.techniques = TechniqueSet().with(technique)});
    if (search->advance().kind != StepKind::Cut)
        return {technique.reason};
    Scene scene = search->scene({});
    if (!follower.restLooksAlike())
        scene.phases.clear();
    return scene;
}

} // namespace

std::vector<Lack> lacksOf(const Record& record, const judge::Follower& follower, const Stop& stop) {
    const std::vector<std::pair<int, Spot>> spots = spotsOf(record);
    const std::vector<DescribedTechnique> techniques = follower.test().puzzle->kind().techniques();
    std::vector<Lack> lacks;
    for (const TechniqueId technique : follower.prunings()) {
        Lack lack{.technique = techniques[technique], .isExact = spots.size() < kMostSpots};
        const Spot* best = nullptr;
        int next = 0;
        for (const auto& [node, spot] : spots) {
            if (node < next || stop.requested() || !follower.wouldCut(technique, spot))
                continue;
            next = record.endOf(node);
            const int below = next - node - 1;
            lack.saved += below;
            if (below > lack.savedThere)
                std::tie(lack.node, lack.savedThere, best) = std::tuple(node, below, &spot);
        }
        if (best != nullptr && kLeastShare * lack.saved >= record.size()) {
            lack.evidence = evidenceAt(*best, lack.technique, follower);
            lacks.push_back(lack);
        }
    }
    std::ranges::sort(lacks, {}, [](const Lack& lack) { return std::pair(-lack.saved, lack.technique.id); });
    return lacks;
}

} // namespace huisu::trace
