#pragma once

#include "core/search/crew.h"
#include "core/search/machine.h"
#include "core/search/slicer.h"

#include <mutex>

namespace huisu {

/// Finishes a search on several threads. The machine that began it becomes the dealer: it walks the top of
/// the tree and hands out the subtrees at one depth, in order. That depth moves so that a subtree takes
/// about a millisecond.
///
/// The whole answer is that of one thread. A count is a sum. Subtrees are stamped in the order of the search,
/// so a first solution counts only once every subtree before it has failed, and of equal best scores the
/// earliest wins.
template <SearchModel Model>
class Team {
public:
    Team(Machine<Model>& dealer, Overseer& overseer, SpareCores& cores)
        : dealer_(dealer), overseer_(overseer), cores_(cores), dealDepth_(std::max(1, dealer.depth())) {}
    ~Team() { cores_.give(borrowed_); }
    Team(const Team&) = delete;
    Team& operator=(const Team&) = delete;

    /// Takes on every core that is spare, now or for as long as there are subtrees to deal.
    Outcome finish() {
        if constexpr (requires { dealer_.model().table(); })
            dealer_.model().table().beginSharing();
        collect(dealer_);
        crew_.finish();
        if (stopped_ && firstWins())
            solution_.reset();
        const Status ended = solution_ ? Status::Solved : Status::Unsolvable;
        return {stopped_ ? Status::Stopped : ended, solution_, total(), 0, threads_};
    }

private:
    static constexpr int kDealerSteps = 512;
    static constexpr int kDealsPerReview = 16;
    static constexpr double kShortDeal = 0.0001;
    static constexpr double kLongDeal = 0.008;

    void work() {
        std::unique_lock lock(mutex_);
        try {
            takeSubtrees(lock);
        } catch (...) {
            // The dealer may have been left in the middle of a step, so nobody else may get to it.
            if (!lock.owns_lock())
                lock.lock();
            stopped_ = true;
            throw;
        }
        // Another search may have a use for this core while the last subtrees here are finished.
        if (borrowed_ > 0) {
            --borrowed_;
            cores_.give(1);
        }
    }

    void takeSubtrees(std::unique_lock<std::mutex>& lock) {
        Machine<Model> machine = dealer_;
        Slicer slicer;
        ++threads_;
        while (hasSubtreesLeft() && mayGoOn()) {
            recruit();
            const Stopwatch watch;
            if (deal(machine)) {
                search(machine, slicer, lock);
                review(watch.seconds());
            } else {
                // The tree hardly reaches that depth, and the dealer would search it all by itself.
                dealDepth_ = std::max(1, dealDepth_ - 1);
            }
        }
    }

    void recruit() {
        if (const int spare = cores_.borrowAll(); spare > 0) {
            borrowed_ += spare;
            crew_.hire(spare);
        }
    }

    bool deal(Machine<Model>& machine) {
        dealer_.raiseBest(scoreToBeat(dealer_));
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
                machine.raiseBest(scoreToBeat(machine));
            lock.unlock();
            machine.run(slicer.next());
            lock.lock();
            collect(machine);
            dealtTally_ += machine.context().tally - reported;
            reported = machine.context().tally;
            if (hasSubtreesLeft())
                recruit();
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
        if (!solution_ || replacesSolution(*found, stamp)) {
            solution_ = found;
            solutionStamp_ = stamp;
        }
    }

    [[nodiscard]] bool replacesSolution(const Solution& found, std::uint64_t stamp) const {
        if (dealer_.keepsLowestOfEquals())
            return outranks(found, *solution_);
        return firstWins() || found.score == solution_->score ? stamp < solutionStamp_
                                                              : found.score > solution_->score;
    }

    /// A subtree that comes before the best solution so far needs only to equal it.
    [[nodiscard]] int scoreToBeat(const Machine<Model>& machine) const {
        if (!solution_)
            return kNoScore;
        return solution_->score - (machine.context().stamp < solutionStamp_ ? 1 : 0);
    }

    bool mayGoOn() {
        overseer_.allotMemory(dealer_.model());
        stopped_ = stopped_ || !overseer_.mayGoOn(total());
        return !stopped_;
    }

    [[nodiscard]] bool overtaken(const Machine<Model>& machine) const {
        return firstWins() && solution_ && solutionStamp_ < machine.context().stamp;
    }
    [[nodiscard]] bool firstWins() const { return dealer_.model().goal() == Goal::First; }
    [[nodiscard]] bool hasSubtreesLeft() const { return !dealer_.finished() && !(firstWins() && solution_); }
    [[nodiscard]] Tally total() const { return Tally(dealtTally_) += dealer_.context().tally; }

    Crew crew_{[this] { work(); }};
    std::mutex mutex_; ///< guards all below
    Machine<Model>& dealer_;
    Overseer& overseer_;
    SpareCores& cores_;
    int borrowed_ = 0;
    int threads_ = 0;
    Tally dealtTally_;
    std::optional<Solution> solution_;
    std::uint64_t solutionStamp_ = 0;
    bool stopped_ = false;
    int dealDepth_;
    int reviewDeals_ = 0;
    double reviewSeconds_ = 0;
};

} // namespace huisu
