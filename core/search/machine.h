#pragma once

#include "core/search/model.h"
#include "core/search/processor.h"

#include <algorithm>
#include <cassert>

namespace huisu {

/// A higher score, or the same with lower values.
inline bool outranks(const Solution& one, const Solution& other) {
    return one.score != other.score ? one.score > other.score : one.values < other.values;
}

/// The one depth-first search, behind the answer and the animation alike. It is a value with an explicit
/// stack: a copy goes on exactly as the original does, which is all that rewinding needs.
///
/// Invariant: frames 0 to depth() are the nodes from the root to the one that the current step is about.
template <SearchModel Model>
class Machine {
public:
    using State = typename Model::State;

    /// The model must outlive the machine and its copies.
    explicit Machine(const Model& model) : model_(&model), frames_(kInitialFrames) {
        context_.tally.nodes = 1;
        frames_[0].verdict = model.start(frames_[0].state, context_);
    }

    /// Enters the node that `other` is at once more, under a model that shares its states, and searches only
    /// below it.
    Machine(const Model& model, const Machine& other)
        : model_(&model),
          frames_(other.frames_),
          context_(other.context_),
          depth_(other.depth_),
          floor_(depth_),
          kind_(StepKind::Try) {
        context_.tally = {.nodes = 1};
        top().verdict = depth_ == 0
                            ? model.start(top().state, context_)
                            : model.visit(frames_[depth_ - 1].state, top().choice, top().state, context_);
    }

    /// Takes one step. At the end it stays there.
    void advance();
    /// Goes on until so many more nodes have been entered, or to the end.
    void run(std::uint64_t nodes);

    [[nodiscard]] bool finished() const { return kind_ == StepKind::End; }
    [[nodiscard]] int depth() const { return depth_; }
    [[nodiscard]] Step step() const {
        return {number_, kind_, depth_, top().choice, top().verdict, kind_ == StepKind::Solution && record_};
    }
    [[nodiscard]] const Model& model() const { return *model_; }
    [[nodiscard]] const Context<typename Model::Memory>& context() const { return context_; }
    /// The position of the current node, or of its ancestor at a depth.
    [[nodiscard]] const State& state() const { return top().state; }
    [[nodiscard]] const State& stateAt(int level) const { return frames_[level].state; }
    [[nodiscard]] Path path() const {
        Path choices;
        for (int level = 1; level <= depth_; ++level)
            choices.push_back(frames_[level].choice);
        return choices;
    }
    /// The choices that still wait at a node of the path, in the order in which they will be tried.
    [[nodiscard]] std::vector<Choice> untriedAt(int level) const {
        const Frame& node = frames_[level];
        if (node.verdict.kind != Verdict::Open)
            return {};
        const bool justEntered = level == depth_ && kind_ <= StepKind::Try;
        return justEntered ? choicesOf(node.state) : remaining(node.state, node.untried);
    }

    /// A node that the search is not at, as it would find it now.
    struct Glimpse {
        State state;
        Verdict verdict;
    };
    [[nodiscard]] Glimpse glimpse(const State& parent, Choice choice) const {
        Context<typename Model::Memory> scratch = context_;
        Glimpse child{parent};
        child.verdict = model_->visit(parent, choice, child.state, scratch);
        return child;
    }

    /// All the choices of an open node, as the search would find them now.
    [[nodiscard]] std::vector<Choice> choicesOf(const State& state) const {
        Context<typename Model::Memory> scratch = context_;
        return remaining(state, model_->choices(state, scratch));
    }

    /// The solution that the current node is.
    [[nodiscard]] Solution solutionHere() const {
        return {model_->values(top().state, path()), top().verdict.score};
    }
    [[nodiscard]] const std::optional<Solution>& bestSolution() const { return best_; }
    /// Threads cannot agree on which solution of a count is the first unless the order is fixed. Without
    /// that, the lowest values decide among equal scores.
    [[nodiscard]] bool keepsLowestOfEquals() const {
        return model_->goal() == Goal::All && !hasFixedOrder(*model_);
    }

    [[nodiscard]] std::size_t footprint() const { return sizeof(*this) + frames_.size() * sizeof(Frame); }

    /// Takes over the subtree of the node that `owner` has just entered, and `owner` skips it. This machine
    /// starts a new tally and keeps its memory.
    void takeSubtreeFrom(Machine& owner) {
        assert(owner.kind_ == StepKind::Try && owner.top().verdict.kind == Verdict::Open);
        frames_.resize(std::max(frames_.size(), owner.frames_.size()));
        std::copy_n(owner.frames_.begin(), owner.depth_ + 1, frames_.begin());
        floor_ = depth_ = owner.depth_;
        kind_ = StepKind::Try;
        best_.reset();
        context_.tally = {};
        context_.best = owner.context_.best;
        context_.stamp = owner.context_.stamp;
        stampStep_ = 0;
        for (int level = 0; level <= owner.depth_; ++level)
            owner.frames_[level].barren = false;
        owner.kind_ = StepKind::Backtrack;
    }

    /// Tells the machine of a score that another one has reached.
    void raiseBest(int score) { context_.best = std::max(context_.best, score); }

private:
    static constexpr std::size_t kInitialFrames = 8;

    struct Frame {
        State state{};
        typename Model::Choices untried{};
        Choice choice{};
        Verdict verdict;
        bool barren = true; ///< no solution below so far, and no part left to another machine
    };

    [[nodiscard]] std::vector<Choice> remaining(const State& state, typename Model::Choices untried) const {
        Context<typename Model::Memory> scratch = context_;
        std::vector<Choice> choices;
        while (const std::optional<Choice> choice = model_->next(state, untried, scratch))
            choices.push_back(*choice);
        return choices;
    }

    Frame& top() { return frames_[depth_]; }
    [[nodiscard]] const Frame& top() const { return frames_[depth_]; }

    HUISU_INLINE void takeStep() {
        switch (kind_) {
        case StepKind::Start:
        case StepKind::Try: judge(); break;
        case StepKind::Cut: leave(); break;
        case StepKind::Solution:
            if (model_->goal() == Goal::First)
                kind_ = StepKind::End;
            else
                leave();
            break;
        case StepKind::Backtrack:
            assert(depth_ > floor_);
            --depth_;
            tryNextChoice();
            break;
        case StepKind::End: return;
        }
        ++number_;
    }

    HUISU_INLINE void judge() {
        Frame& node = top();
        switch (node.verdict.kind) {
        case Verdict::Open:
            node.untried = model_->choices(node.state, context_);
            tryNextChoice();
            break;
        case Verdict::Cut:
            assert(node.verdict.technique <= kByTheRules);
            ++context_.tally.uses[node.verdict.technique];
            kind_ = StepKind::Cut;
            break;
        case Verdict::Solved: noteSolution(); break;
        }
    }

    HUISU_INLINE void tryNextChoice() {
        const std::optional<Choice> choice = model_->next(top().state, top().untried, context_);
        if (!choice) {
            reportExhausted();
            leave();
            return;
        }
        if (static_cast<std::size_t>(++depth_) == frames_.size()) [[unlikely]]
            frames_.emplace_back();
        Frame& node = top();
        ++context_.tally.nodes;
        context_.stamp += stampStep_;
        node.choice = *choice;
        node.barren = true;
        node.verdict = model_->visit(frames_[depth_ - 1].state, *choice, node.state, context_);
        kind_ = StepKind::Try;
    }

    void reportExhausted() {
        if constexpr (requires { model_->exhausted(top().state, context_); }) {
            if (!top().barren)
                return;
            // The next node is the first that may know of this.
            context_.stamp += stampStep_;
            model_->exhausted(top().state, context_);
            context_.stamp -= stampStep_;
        }
    }

    void noteSolution() {
        ++context_.tally.solutions;
        record_ = top().verdict.score > context_.best;
        if (record_) {
            context_.best = top().verdict.score;
            best_ = solutionHere();
        } else if (top().verdict.score == context_.best && keepsLowestOfEquals()) {
            if (Solution here = solutionHere(); !best_ || outranks(here, *best_))
                best_ = std::move(here);
        }
        for (int level = depth_ - 1; level >= 0 && frames_[level].barren; --level)
            frames_[level].barren = false;
        kind_ = StepKind::Solution;
    }

    void leave() { kind_ = depth_ == floor_ ? StepKind::End : StepKind::Backtrack; }

    const Model* model_;
    std::vector<Frame> frames_;
    Context<typename Model::Memory> context_;
    std::optional<Solution> best_;
    StepNumber number_ = 0;
    std::uint64_t stampStep_ = 1; ///< 0 in a subtree taken over, all of which has the stamp of its root
    int depth_ = 0;
    int floor_ = 0; ///< the depth of the root of this machine's part of the tree
    StepKind kind_ = StepKind::Start;
    bool record_ = false;
};

// These two are not inline, so that `extern template` keeps a puzzle's search inside its own library.

template <SearchModel Model>
void Machine<Model>::advance() {
    takeStep();
}

template <SearchModel Model>
void Machine<Model>::run(std::uint64_t nodes) {
    const std::uint64_t limit = context_.tally.nodes + nodes;
    while (!finished() && context_.tally.nodes < limit)
        takeStep();
}

} // namespace huisu
