#pragma once

#include "core/search/limits.h"

#include <chrono>

namespace huisu {

class Stopwatch {
public:
    [[nodiscard]] double seconds() const {
        return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
    }

private:
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

/// Cuts work into slices of about half a millisecond, whatever a node costs, so that the clock and the stop
/// flag are read often enough and cost nothing.
class Slicer {
public:
    /// The size of the next slice, judged by the time since the last call.
    std::uint64_t next();

private:
    Stopwatch sinceLast_;
    std::uint64_t size_ = 16;
};

/// Holds a running search to its limits, and reports its progress.
class Overseer {
public:
    explicit Overseer(const Limits& limits) : limits_(limits) {}

    [[nodiscard]] bool mayGoOn(const Tally& tally);
    /// Shortens a slice that would pass the limit on nodes.
    [[nodiscard]] std::uint64_t allow(std::uint64_t slice, const Tally& tally) const;
    [[nodiscard]] double seconds() const { return watch_.seconds(); }

    /// Gives a model's table its present share of the memory cap.
    template <class Model>
    void allotMemory(const Model& model) const {
        if constexpr (requires { model.table(); })
            model.table().setShare(limits_.searches != nullptr ? limits_.searches->load() : 1);
    }

private:
    const Limits& limits_;
    Stopwatch watch_;
    double reportedAt_ = 0;
};

} // namespace huisu
