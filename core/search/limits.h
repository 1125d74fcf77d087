#pragma once

#include "core/search/step.h"

#include <atomic>
#include <functional>
#include <optional>

namespace huisu {

/// Asks work to end. Safe from any thread and from a signal handler.
class Stop {
public:
    void request() { requested_.store(true, std::memory_order_relaxed); }
    [[nodiscard]] bool requested() const { return requested_.load(std::memory_order_relaxed); }

private:
    std::atomic<bool> requested_ = false;
};

/// Cores that nobody is using. A search borrows them once it has run long enough to gain by them.
class SpareCores {
public:
    explicit SpareCores(int count) : count_(count) {}
    [[nodiscard]] int borrowAll() { return count_.exchange(0); }
    [[nodiscard]] bool any() const { return count_ > 0; }
    void give(int count) { count_ += count; }

private:
    std::atomic<int> count_;
};

inline constexpr std::size_t kMegabyte = std::size_t{1} << 20;
inline constexpr std::size_t kDefaultMemoryCap = 200 * kMegabyte;

/// What decides the course of a search.
struct Settings {
    TechniqueSet techniques;
    bool counting = false; ///< visit every solution
    std::size_t memoryCap = kDefaultMemoryCap;
    bool portable = false; ///< leave BMI2 and AVX2 unused; the nodes are the same

    bool operator==(const Settings&) const = default;
};

/// What may end a search early, or share it out.
struct Limits {
    const Stop* stop = nullptr;
    std::optional<double> seconds;
    std::optional<std::uint64_t> nodes;
    std::optional<std::uint64_t> solutions; ///< a count stops at this many, or soon after
    SpareCores* cores = nullptr;
    double secondsAlone = 0.004; ///< a search shorter than this is over before threads would pay
    /// How many searches divide the memory cap among them just now. It may only fall.
    const std::atomic<int>* searches = nullptr;
    std::function<void(const Tally&)> progress; ///< called about ten times a second, on any searching thread
};

enum class Status { Solved, Unsolvable, Stopped };

struct Outcome {
    Status status = Status::Stopped;
    std::optional<Solution> solution; ///< the answer; of a stopped search, the best so far
    Tally tally;
    double seconds = 0;
    int threads = 1; ///< that took part
};

} // namespace huisu
