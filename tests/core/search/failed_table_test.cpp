#include "core/search/failed_table.h"

#include "core/search/limits.h"

#include <gtest/gtest.h>

#include <thread>

namespace huisu {

namespace {

FailedTable::Key keyNumber(std::uint64_t number, int height = 2) {
    return {{number, 1, 2, 3}, height};
}

TEST(FailedTable, TellsApartEveryWordAndTheHeight) {
    FailedTable table(kMegabyte);
    table.insert({{1, 2, 3, 4}, 5}, 0);
    EXPECT_TRUE(table.contains({{1, 2, 3, 4}, 5}, 0));
    EXPECT_FALSE(table.contains({{1, 2, 3, 4}, 6}, 0));
    // So many near misses that some share the entry's bucket and tag.
    for (std::uint64_t other = 5; other < 1'000'000; ++other) {
        FailedTable::Packed position{1, 2, 3, 4};
        position[other % 4] = other;
        ASSERT_FALSE(table.contains({position, 5}, 0));
    }
}

TEST(FailedTable, HidesWhatCameLater) {
    FailedTable table(kMegabyte);
    table.insert(keyNumber(1), 10);
    EXPECT_FALSE(table.contains(keyNumber(1), 9));
    EXPECT_TRUE(table.contains(keyNumber(1), 10));
    table.insert(keyNumber(1), 20);
    EXPECT_TRUE(table.contains(keyNumber(1), 10));
    table.insert(keyNumber(1), 5);
    EXPECT_TRUE(table.contains(keyNumber(1), 5));
    EXPECT_EQ(table.size(), 1U);
}

TEST(FailedTable, KeepsRoomForHigherPositionsAndStopsAtItsCap) {
    FailedTable table(kMegabyte);
    for (std::uint64_t number = 0; number < 100'000; ++number)
        table.insert(keyNumber(number), 0);
    EXPECT_EQ(table.size(), table.capacity() / 2);
    for (std::uint64_t number = 0; number < 100'000; ++number)
        table.insert(keyNumber(number, 20), 0);
    EXPECT_EQ(table.size(), table.capacity());
    EXPECT_TRUE(table.contains(keyNumber(0), 0));
    EXPECT_TRUE(table.contains(keyNumber(0, 20), 0));
}

TEST(FailedTable, GrowsAsFewerSearchesShareTheCap) {
    FailedTable table(kMegabyte);
    const std::size_t whole = table.capacity();
    for (const int searches : {4, 1}) {
        table.setShare(searches);
        for (std::uint64_t number = 0; number < 100'000; ++number)
            table.insert(keyNumber(number, 20), 0);
        EXPECT_EQ(table.size(), whole / searches);
    }
}

TEST(FailedTable, LosesNothingWhileThreadsMakeItGrow) {
    constexpr std::uint64_t kEach = 20'000;
    FailedTable table(kDefaultMemoryCap);
    table.beginSharing();
    std::atomic<int> missing = 0;
    {
        std::vector<std::jthread> threads;
        for (std::uint64_t first = 0; first < 4 * kEach; first += kEach) {
            threads.emplace_back([&, first] {
                for (std::uint64_t i = 0; i < kEach; ++i) {
                    table.insert(keyNumber(first + i), 0);
                    missing += table.contains(keyNumber(first + i / 2), 0) ? 0 : 1;
                }
            });
        }
    }
    EXPECT_EQ(missing, 0);
    EXPECT_EQ(table.size(), 4 * kEach);
}

} // namespace

} // namespace huisu
