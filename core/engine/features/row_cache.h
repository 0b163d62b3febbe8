#pragma once

#include <deque>
#include <mutex>

#include "core/engine/features/cache_policy.h"
#include "core/engine/features/feature_store.h"

namespace edgewise {

/// Reads dense rows from slow storage. Each thread needs its own reader.
class RowReader {
public:
    struct Request {
        NodeId node = 0;
        float* row = nullptr;
    };

    virtual ~RowReader() = default;
    /// It may reorder the requests.
    virtual void read(std::span<Request> requests) = 0;
};

struct RowCacheOptions {
    std::int64_t width = 0;
    std::int64_t nodes = 0;
    /// The budget for the rows and all bookkeeping.
    std::int64_t bytes = 0;
    std::string policy = "sieve";
    /// Each partition has its own lock and eviction policy.
    std::int64_t partitions = 1;
};

/// Dense rows in memory, shared by a rank's threads. A row is copied out under its partition's
/// lock, so none is ever evicted while in use, and a batch may be larger than the cache.
class RowCache {
public:
    explicit RowCache(const RowCacheOptions& options);

    static std::int64_t bytes_per_row(std::int64_t width) {
        return 4 * width + SlotIndex::bytes_per_slot + CachePolicy::bytes_per_slot;
    }

    /// Each thread needs its own source. The cache must outlive it.
    std::shared_ptr<RowSource> make_source(std::unique_ptr<RowReader> below);

private:
    class Source;

    struct Partition {
        Partition(Slot slots, const RowCacheOptions& options);

        /// Serves the hits and removes them from `requests`, leaving the misses.
        void look_up(std::vector<RowReader::Request>& requests);
        void insert(std::span<const RowReader::Request> requests);

        std::int64_t width;
        std::mutex mutex;
        SlotIndex index;
        std::unique_ptr<CachePolicy> policy;
        /// Left uninitialised, so that it takes physical memory only as it fills.
        std::unique_ptr<float[]> rows;
        Slot used = 0;
    };

    std::int64_t width_;
    std::deque<Partition> partitions_;
};

}  // namespace edgewise
