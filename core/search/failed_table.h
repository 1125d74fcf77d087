#pragma once

#include <array>
#include <atomic>
#include <bit>
#include <cstdint>
#include <memory>
#include <mutex>
#include <vector>

namespace huisu {

/// Positions from which a search has already failed.
///
/// An entry holds its whole position, so no collision can cut a solution. Entries are never replaced, and
/// each has the stamp of the search that wrote it, so a replay finds just what the first run found there.
/// The table takes no memory until it is written to. Reading never locks.
class FailedTable {
public:
    using Packed = std::array<std::uint64_t, 4>;

    class Key {
    public:
        /// `height`, from 1 to 255, is how many levels the search may still go down.
        Key(const Packed& position, int height) : position_(position), height_(height) {
            const auto fold = [](std::uint64_t a, std::uint64_t b) {
                __extension__ const auto product = static_cast<unsigned __int128>(a) * b;
                return static_cast<std::uint64_t>(product) ^ static_cast<std::uint64_t>(product >> 64);
            };
            hash_ = (fold(position[0] ^ kSalt[0], position[1] ^ kSalt[1]) +
                     fold(position[2] ^ kSalt[2], position[3] ^ kSalt[3]) + height_) *
                    kSalt[0];
        }

    private:
        friend FailedTable;
        static constexpr Packed kSalt = {0x9E3779B97F4A7C15, 0xC2B2AE3D27D4EB4F, 0x165667B19E3779F9,
                                         0xD6E8FEB86659FD93};

        // The hash's best bits are its highest: they choose the shard, then the slot, then the tag.
        [[nodiscard]] std::size_t shard() const { return hash_ >> (64 - kShardBits); }
        [[nodiscard]] std::size_t slot() const { return hash_ >> 32; }
        [[nodiscard]] std::uint32_t tag() const { return hash_ >> 24 & 0xFF; }

        Packed position_;
        std::uint64_t height_;
        std::uint64_t hash_;
    };

    explicit FailedTable(std::size_t maxBytes);

    /// Starts to load what contains() will read.
    void prefetch(const Key& key) const {
        if (const Index* index = indexes_[key.shard()].load(std::memory_order_acquire))
            __builtin_prefetch(&index->buckets[key.slot() & index->mask]);
    }

    /// Whether it was inserted with this stamp or a lower one.
    [[nodiscard]] bool contains(const Key& key, std::uint64_t stamp) const {
        const Entry* entry = find(key);
        return entry != nullptr && entry->mark.load(std::memory_order_relaxed) >> 8 <= stamp;
    }

    /// As the table fills it takes only ever higher positions, which save the most work. Once the system has
    /// refused it memory it takes none, and the search is only slower.
    void insert(const Key& key, std::uint64_t stamp);

    /// Holds the table to its part of a cap that so many searches divide.
    void setShare(int searches) {
        shardCapacity_.store(fullShardCapacity_ / searches, std::memory_order_relaxed);
    }
    /// Call it before a second thread uses the table.
    void beginSharing() { shared_ = true; }

    [[nodiscard]] std::size_t size() const;
    [[nodiscard]] std::size_t capacity() const { return shardCapacity_ * kShards; }

private:
    static constexpr int kShardBits = 4;
    static constexpr std::size_t kShards = std::size_t{1} << kShardBits;
    static constexpr std::uint32_t kFirstNumber = 64;

    struct Entry {
        Packed position;
        std::atomic<std::uint64_t> mark; ///< stamp << 8 | height
    };

    /// Open addressing. A slot is 0, or an entry's number << 8 | its key's tag.
    struct Index {
        explicit Index(std::size_t size) : mask(size - 1), buckets(size) {}

        std::size_t mask;
        std::vector<std::atomic<std::uint32_t>> buckets;
    };

    struct Release {
        void operator()(Entry* entries) const { ::operator delete(entries); }
    };
    using Unwritten = std::unique_ptr<Entry[], Release>;

    struct Shard {
        /// Entries never move: those numbered from 2^k up to 2^(k+1) are in chunk k.
        [[nodiscard]] Entry& operator[](std::uint32_t number) const {
            return chunks[std::bit_width(number) - 1][number - std::bit_floor(number)];
        }

        std::array<Unwritten, 24> chunks;
        alignas(64) std::mutex writing;
        std::uint32_t size = 0;
        std::vector<std::unique_ptr<Index>> indexes; ///< the last is in use; readers may be in older ones
    };

    [[nodiscard]] Entry* find(const Key& key) const {
        const Index* index = indexes_[key.shard()].load(std::memory_order_acquire);
        if (index == nullptr)
            return nullptr;
        for (std::size_t at = key.slot();; ++at) {
            const std::uint32_t slot = index->buckets[at & index->mask].load(std::memory_order_acquire);
            if (slot == 0)
                return nullptr;
            if ((slot & 0xFF) != key.tag())
                continue;
            Entry& entry = shards_[key.shard()][slot >> 8];
            std::uint64_t difference = (entry.mark.load(std::memory_order_relaxed) & 0xFF) ^ key.height_;
            for (std::size_t word = 0; word < entry.position.size(); ++word)
                difference |= entry.position[word] ^ key.position_[word];
            if (difference == 0)
                return &entry;
        }
    }

    static void link(Index& index, const Key& key, std::uint32_t number);
    [[nodiscard]] bool makeRoom(std::size_t shardNumber);
    void growIndex(std::size_t shardNumber);

    std::array<std::atomic<const Index*>, kShards> indexes_{};
    std::size_t fullShardCapacity_;
    std::atomic<std::size_t> shardCapacity_;
    std::atomic<bool> refused_ = false;
    bool shared_ = false;
    std::array<Shard, kShards> shards_;
};

} // namespace huisu
