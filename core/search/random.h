#pragma once

#include <cstdint>
#include <iterator>
#include <numeric>
#include <random>
#include <utility>
#include <vector>

namespace huisu {

/// Seeded random numbers that are the same on every platform. The standard fixes what its engines yield,
/// but not what its distributions or std::shuffle make of it.
class Random {
public:
    explicit Random(std::uint64_t seed) : engine_(seed) {}

    /// From 0 to bound - 1.
    int below(int bound) { return static_cast<int>(engine_() % static_cast<std::uint64_t>(bound)); }
    /// From low to high, both included.
    int between(int low, int high) { return low + below(high - low + 1); }
    bool percent(int chance) { return below(100) < chance; }
    std::uint64_t seed() { return engine_(); }

    template <class Range>
    void shuffle(Range& items) {
        for (auto count = static_cast<int>(std::size(items)); count > 1; --count)
            std::swap(items[count - 1], items[below(count)]);
    }
    /// The numbers from 0 to count - 1, shuffled.
    std::vector<int> permutation(int count) {
        std::vector<int> numbers(count);
        std::iota(numbers.begin(), numbers.end(), 0);
        shuffle(numbers);
        return numbers;
    }

private:
    std::mt19937_64 engine_;
};

} // namespace huisu
