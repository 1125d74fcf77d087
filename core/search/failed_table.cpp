#include "core/search/failed_table.h"

#include <algorithm>

namespace huisu {

namespace {

/// 40 for the entry, at most 12 in the index, and as much again in the older indexes.
constexpr std::size_t kBytesPerEntry = 64;
/// A slot has 24 bits for an entry's number.
constexpr std::size_t kLargestShard = 16'000'000;
constexpr std::size_t kFirstIndexSize = 256;

} // namespace

FailedTable::FailedTable(std::size_t maxBytes)
    : shardCapacity_(std::min(maxBytes / kBytesPerEntry / kShards, kLargestShard)) {}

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
    if (shard.size >= shardCapacity_ - (shardCapacity_ >> halvings))
        return;

    if (shard.indexes.empty() || 3 * (std::size_t{shard.size} + 1) > 2 * shard.indexes.back()->buckets.size())
        growIndex(key.shard());
    const std::uint32_t number = kFirstNumber + shard.size++;
    // A chunk is left unwritten, so that its pages cost nothing until entries reach them.
    if (std::has_single_bit(number))
        shard.chunks[std::countr_zero(number)].reset(
            static_cast<Entry*>(::operator new(number * sizeof(Entry))));
    new (&shard[number]) Entry{key.position_, mark};
    link(*shard.indexes.back(), key, number);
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
    indexes_[shardNumber].store(index.get(), std::memory_order_release);
    if (!shared_)
        shard.indexes.clear();
    shard.indexes.push_back(std::move(index));
}

} // namespace huisu
