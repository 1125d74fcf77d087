#pragma once

#include "core/search/machine.h"
#include "core/search/slicer.h"

#include <mutex>
#include <thread>

namespace huisu {

/// Finishes a search on several threads. The machine that began it becomes the dealer: it walks the top of
/// the tree and hands out the subtrees at one depth, in order. That depth moves so that a subtree takes
/// about a millisecond.
///
/// The answer is that of one thread: a first solution counts only once every subtree dealt before it has
/// failed, a best score is a maximum, and a count is a sum.
template <SearchModel Model>
class Team {
public:
    Team(Machine<Model>& dealer, Overseer& overseer)
        : dealer_(dealer), overseer_(overseer), dealDepth_(std::max(1, dealer.depth())) {}

    Outcome finish(int extraThreads) {
        if constexpr (requires { dealer_.model().beginSharing(); })
            dealer_.model().beginSharing();
        collect(dealer_);
        {
            std::vector<std::jthread> threads;
            threads.reserve(extraThreads);
            for (int i = 0; i < extraThreads; ++i)
                threads.emplace_back([this] { work(); });
            work();
        }
        if (stopped_ && firstWins())
            solution_.reset();
        const Status ended = solution_ ? Status::Solved : Status::Unsolvable;
        return {stopped_ ? Status::Stopped : ended, solution_, total()};
    }

private:
    static constexpr int kDealerSteps = 512;
    static constexpr int kDealsPerReview = 16;
    static constexpr double kShortDeal = 0.0001;
    static constexpr double kLongDeal = 0.008;

    void work() {
        std::unique_lock lock(mutex_);
        Machine<Model> machine = dealer_;
        Slicer slicer;
        while (!dealer_.finished() && !(firstWins() && solution_) && mayGoOn()) {
            const Stopwatch watch;
            if (deal(machine))
                search(machine, slicer, lock);
            review(watch.seconds());
        }
    }

    bool deal(Machine<Model>& machine) {
        dealer_.raiseBest(bestScore());
        for (int i = 0; i < kDealerSteps && !dealer_.finished(); ++i) {
            dealer_.advance();
            const Step step = dealer_.step();
            if (step.kind == StepKind::Solution)
                collect(dealer_);
            if (step.kind == StepKind::Try && step.verdict.kind == Verdict::Open &&
                step.depth >= dealDepth_) {
                machine.takeSubtreeFrom(dealer_);
                return true;
            }
        }
        return false;
    }

    void search(Machine<Model>& machine, Slicer& slicer, std::unique_lock<std::mutex>& lock) {
        Tally reported;
        do {
            if (!firstWins())
                machine.raiseBest(bestScore());
            lock.unlock();
            machine.run(slicer.next());
            lock.lock();
            collect(machine);
            dealtTally_ += machine.context().tally - reported;
            reported = machine.context().tally;
        } while (!machine.finished() && !overtaken(machine) && mayGoOn());
    }

    void review(double seconds) {
        reviewSeconds_ += seconds;
        const bool tooLong = seconds > kLongDeal;
        if (!tooLong && ++reviewDeals_ < kDealsPerReview)
            return;
        if (tooLong)
            ++dealDepth_;
        else if (reviewSeconds_ < kShortDeal * kDealsPerReview)
            dealDepth_ = std::max(1, dealDepth_ - 1);
        reviewSeconds_ = 0;
        reviewDeals_ = 0;
    }

    void collect(const Machine<Model>& machine) {
        const std::optional<Solution>& found = machine.bestSolution();
        if (!found)
            return;
        const std::uint64_t stamp = machine.context().stamp;
        if (!solution_ || (firstWins() ? stamp < solutionStamp_ : found->score > solution_->score)) {
            solution_ = found;
            solutionStamp_ = stamp;
        }
    }

    bool mayGoOn() {
        stopped_ = stopped_ || !overseer_.mayGoOn(total());
        return !stopped_;
    }

    [[nodiscard]] bool overtaken(const Machine<Model>& machine) const {
        return firstWins() && solution_ && solutionStamp_ < machine.context().stamp;
    }
    [[nodiscard]] bool firstWins() const { return dealer_.model().goal() == Goal::First; }
    [[nodiscard]] int bestScore() const { return solution_ ? solution_->score : kNoScore; }
    [[nodiscard]] Tally total() const { return Tally(dealtTally_) += dealer_.context().tally; }

    std::mutex mutex_; ///< guards all below
    Machine<Model>& dealer_;
    Overseer& overseer_;
    Tally dealtTally_;
    std::optional<Solution> solution_;
    std::uint64_t solutionStamp_ = 0;
    bool stopped_ = false;
    int dealDepth_;
    int reviewDeals_ = 0;
    double reviewSeconds_ = 0;
};

} // namespace huisu
