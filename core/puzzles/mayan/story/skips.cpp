#include "core/puzzles/mayan/story/story.h"

#include "core/language/tr.h"

namespace huisu::mayan {

namespace {

/// Works out again which technique left out each move of an open node, in the order of node_visit.h.
class Skips {
public:
    explicit Skips(const Machine<Model>& machine)
        : techniques_(machine.model().techniques()),
          node_(machine.state()),
          position_(Position::of(machine.model(), node_, machine.depth())) {}

    std::vector<Reason> explain() {
        const Level& level = position_.level;
        const Swaps equal = equalSwaps(geometry_, level.board, level.vertical);
        if (techniques_.has(kColumnBound))
            drop(kColumnBound,
                 ~surveyOf(level).movesWithin(geometry_, position_.movesLeft(), node_.occupied, equal));
        drop(kOneEqualSwap, needlessEqualSwaps(equal, level.fewest, runsOf(level) == 0));
        drop(kOneOrder, node_.order.covered);
        drop(kLastMoves, ~keptSwaps(geometry_, node_));

        std::vector<Move> leftDrags;
        for (const int cell : eachOf(geometry_.rightOf(moves_.across) & node_.occupied & ~node_.choices.left))
            leftDrags.push_back(Move::of(level.size, cell, Direction::Left));
        add(kLeftIntoGap, leftDrags);
        return std::move(reasons_);
    }

private:
    void drop(TechniqueId technique, Swaps needless) {
        if (!techniques_.has(technique))
            return;
        add(technique, movesIn(position_.level, moves_ & needless));
        moves_ = moves_ & ~needless;
    }

    void add(TechniqueId technique, const std::vector<Move>& moves) {
        if (moves.empty())
            return;
        Finding finding{position_.picture(), {}, {causeOf(technique)}};
        if (technique == kColumnBound)
            showRoutes(position_, finding);
        for (const Move& move : moves)
            finding.picture.moveMarks.push_back({move, MoveMark::Kind::Skipped});
        Scene scene = sceneOf(finding.picture, Tr::tr("%n move(s) are skipped without being tried.", nullptr,
                                                      static_cast<int>(moves.size())));
        scene.evidence = finding.evidence;
        reasons_.push_back({technique, scene});
    }

    [[nodiscard]] QString causeOf(TechniqueId technique) const {
        const int left = position_.movesLeft();
        switch (technique) {
        case kColumnBound:
            return Tr::tr("After any of them, the colours would need more sideways steps than the moves left "
                          "can make.");
        case kOneEqualSwap:
            return Tr::tr("Each swaps two blocks that are alike, and changes nothing. One such move is "
                          "enough to try, and a shortest solution needs none.");
        case kOneOrder:
            return Tr::tr("The search has already made each of them before the last move. The order makes no "
                          "difference, so the board would be the same.");
        case kLastMoves:
            return Tr::tr(
                "The computer has quickly played out the last %n move(s) without showing them, and these do "
                "not empty the board. This cannot be checked by eye: switch the technique off to watch it.",
                nullptr, left);
        default:
            return Tr::tr("Dragging a block left onto its neighbour is the same swap as dragging that "
                          "neighbour right, which is tried.");
        }
    }

    TechniqueSet techniques_;
    const Model::State& node_;
    Position position_;
    Geometry geometry_{position_.level.size};
    Swaps moves_ = legalSwaps(geometry_, node_.occupied, position_.level.vertical); ///< those not dropped yet
    std::vector<Reason> reasons_;
};

} // namespace

Swaps keptSwaps(const Geometry& geometry, const Model::State& node) {
    return {node.choices.right | geometry.leftOf(node.choices.left), node.choices.up};
}

std::vector<Move> movesIn(const Level& level, Swaps swaps) {
    std::vector<Move> moves;
    for (const int cell : eachOf(swaps.across)) {
        moves.push_back(level.board.at(cell) != 0
                            ? Move::of(level.size, cell, Direction::Right)
                            : Move::of(level.size, cell + level.size.height, Direction::Left));
    }
    for (const int cell : eachOf(swaps.up))
        moves.push_back(Move::of(level.size, cell, Direction::Up));
    return moves;
}

std::vector<Reason> explainSkips(const Machine<Model>& machine) {
    if (machine.step().verdict.kind != Verdict::Open || machine.state().choosesLength)
        return {};
    return Skips(machine).explain();
}

} // namespace huisu::mayan
