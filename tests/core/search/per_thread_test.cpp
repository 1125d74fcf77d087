#include "core/search/per_thread.h"

#include <gtest/gtest.h>

#include <thread>
#include <vector>

namespace huisu {

namespace {

struct Keeper {
    std::vector<int> values;
    std::vector<int>* heir = nullptr;

    ~Keeper() { *heir = values; }
};

} // namespace

TEST(PerThread, EachThreadHasItsOwnWhichIsWholeWhenItEnds) {
    for (int round = 0; round < 50; ++round) {
        std::vector<int> left;
        std::thread([&] {
            perThread<Keeper>().heir = &left;
            perThread<Keeper>().values.push_back(round);
        }).join();
        EXPECT_EQ(left, std::vector{round});
    }
}

} // namespace huisu
