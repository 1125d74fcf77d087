#include "core/search/failed_table.h"

#include <algorithm>

namespace huisu {

namespace {

/// 40 for the entry, at most 12 in the index, and as much again in the older indexes.
constexpr std::size_t kBytesPerEntry = 64;
/// A slot has 24 bits for an entry's number.
constexpr std::size_t kLargestShard = 16'000'000;
constexpr std::size_t kFirstIndexSize = 256;
/// A shard of this many entries grows only where the headroom is left for the rest of the program.
constexpr std::uint32_t kLargeShard = 4096;
constexpr std::size_t kHeadroom = std::size_t{40} << 20;

} // namespace

FailedTable::FailedTable(std::size_t maxBytes)
    : fullShardCapacity_(std::min(maxBytes / kBytesPerEntry / kShards, kLargestShard)),
      shardCapacity_(fullShardCapacity_) {}

void FailedTable::insert(const Key& key, std::uint64_t stamp) {
    Shard& shard = shards_[key.shard()];
    std::unique_lock lock(shard.writing, std::defer_lock);
    if (shared_)
        lock.lock();

    const std::uint64_t mark = stamp << 8 | key.height_;
    if (Entry* known = find(key)) {
        if (mark < known->mark.load(std::memory_order_relaxed))
            known->mark.store(mark, std::memory_order_relaxed);
        return;
    }
    // Height 2 may fill half of the table, height 3 three quarters, and so on.
    const std::uint64_t halvings = std::clamp<std::uint64_t>(key.height_ - 1, 1, 32);
    const std::size_t capacity = shardCapacity_.load(std::memory_order_relaxed);
    if (shard.size >= capacity - (capacity >> halvings) || refused_.load(std::memory_order_relaxed))
        return;
    // A refusal is final, since a replay must not insert what the first run could not.
    if (!makeRoom(key.shard())) {
        refused_.store(true, std::memory_order_relaxed);
        return;
    }
    const std::uint32_t number = kFirstNumber + shard.size++;
    new (&shard[number]) Entry{key.position_, mark};
    link(*shard.indexes.back(), key, number);
}

bool FailedTable::makeRoom(std::size_t shardNumber) {
    Shard& shard = shards_[shardNumber];
    const std::uint32_t number = kFirstNumber + shard.size;
    const bool needsIndex =
        shard.indexes.empty() || 3 * (std::size_t{shard.size} + 1) > 2 * shard.indexes.back()->buckets.size();
    const bool needsChunk = std::has_single_bit(number);
    if (!needsIndex && !needsChunk)
        return true;
    try {
        // Unwritten memory costs no pages: all of the headroom, and a chunk until entries reach it.
        const Unwritten headroom(number >= kLargeShard ? static_cast<Entry*>(::operator new(kHeadroom))
                                                       : nullptr);
        if (needsIndex)
            growIndex(shardNumber);
        if (needsChunk)
            shard.chunks[std::countr_zero(number)].reset(
                static_cast<Entry*>(::operator new(number * sizeof(Entry))));
        return true;
    } catch (const std::bad_alloc&) {
        return false;
    }
}

std::size_t FailedTable::size() const {
    std::size_t sum = 0;
    for (const Shard& shard : shards_)
        sum += shard.size;
    return sum;
}

void FailedTable::link(Index& index, const Key& key, std::uint32_t number) {
    std::size_t at = key.slot();
    while (index.buckets[at & index.mask].load(std::memory_order_relaxed) != 0)
        ++at;
    index.buckets[at & index.mask].store(number << 8 | key.tag(), std::memory_order_release);
}

void FailedTable::growIndex(std::size_t shardNumber) {
    Shard& shard = shards_[shardNumber];
    auto index = std::make_unique<Index>(shard.indexes.empty() ? kFirstIndexSize
                                                               : 2 * shard.indexes.back()->buckets.size());
    for (std::uint32_t number = kFirstNumber; number < kFirstNumber + shard.size; ++number) {
        const Entry& entry = shard[number];
        const auto height = static_cast<int>(entry.mark.load(std::memory_order_relaxed) & 0xFF);
        link(*index, Key(entry.position, height), number);
    }
    shard.indexes.push_back(std::move(index));
    indexes_[shardNumber].store(shard.indexes.back().get(), std::memory_order_release);
    if (!shared_)
        shard.indexes.erase(shard.indexes.begin(), shard.indexes.end() - 1);
}

} // namespace huisu
