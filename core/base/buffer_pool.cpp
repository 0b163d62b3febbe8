#include "core/base/buffer_pool.h"

#include <sys/mman.h>

#include <algorithm>
#include <cstdint>
#include <list>
#include <map>
#include <mutex>
#include <new>

#include "core/base/huge_pages.h"

namespace edgewise {
namespace {

/// From this size, malloc returns freed memory to the system, and the next step faults it in again.
constexpr std::size_t smallest_pooled_bytes = std::size_t{128} << 10U;
constexpr std::size_t small_page_bytes = 4096;
constexpr std::align_val_t cache_line{64};

/// One mapping, which is cut into buffers as needed. The pages of one large buffer can so serve
/// several small ones, as when training follows an evaluation.
struct Segment {
    char* start = nullptr;
    std::size_t capacity = 0;
    /// The size of each idle range, by its address. No two are adjacent.
    std::map<char*, std::size_t> idle;

    bool is_idle() const { return !idle.empty() && idle.begin()->second == capacity; }

    void take(char* address, std::size_t bytes) {
        auto range = idle.extract(address);
        range.key() += bytes;
        range.mapped() -= bytes;
        if (range.mapped() > 0) idle.insert(std::move(range));
    }

    void give_back(char* address, std::size_t bytes) {
        if (const auto after = idle.extract(address + bytes)) bytes += after.mapped();
        const auto range = idle.emplace(address, bytes).first;
        if (range == idle.begin()) return;
        auto& [before, before_bytes] = *std::prev(range);
        if (before + before_bytes != address) return;
        before_bytes += bytes;
        idle.erase(range);
    }
};

class BufferPool {
public:
    std::shared_ptr<void> take(std::size_t bytes) {
        if (bytes > SIZE_MAX / 2) throw std::bad_alloc();
        bytes = (bytes + small_page_bytes - 1) / small_page_bytes * small_page_bytes;
        const auto place = take_range(bytes);
        return {place.address, [this, place, bytes](void* /*address*/) {
                    const std::scoped_lock lock(mutex_);
                    place.segment->give_back(place.address, bytes);
                }};
    }

    void release_idle(std::size_t tolerated_bytes) {
        const std::scoped_lock lock(mutex_);
        std::size_t total = 0;
        for (const auto& segment : segments_) total += segment.is_idle() ? segment.capacity : 0;
        if (total > tolerated_bytes) unmap_idle(total);
    }

    void limit(std::size_t bytes) {
        const std::scoped_lock lock(mutex_);
        limit_ = bytes;
    }

private:
    struct Place {
        Segment* segment = nullptr;
        char* address = nullptr;
    };

    /// Takes the front of the smallest idle range that is large enough.
    Place take_range(std::size_t bytes) {
        const std::scoped_lock lock(mutex_);
        Place best;
        std::size_t best_bytes = SIZE_MAX;
        for (auto& segment : segments_) {
            for (const auto& [address, size] : segment.idle) {
                if (size < bytes || size >= best_bytes) continue;
                best = {&segment, address};
                best_bytes = size;
            }
        }
        if (best.segment == nullptr) best = map_segment(bytes);
        best.segment->take(best.address, bytes);
        return best;
    }

    Place map_segment(std::size_t bytes) {
        // Batch sizes vary a little, so add a margin. Untouched pages cost nothing.
        const auto capacity =
            (bytes + bytes / 16) / huge_page_bytes * huge_page_bytes + huge_page_bytes;
        // The idle segments are all smaller, so the new one can take over their work.
        unmap_idle(mapped_ + capacity > limit_ ? SIZE_MAX : capacity);
        if (mapped_ + capacity > limit_) throw std::bad_alloc();
        void* address =
            ::mmap(nullptr, capacity, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
        if (address == MAP_FAILED) throw std::bad_alloc();
        ::madvise(address, capacity, MADV_HUGEPAGE);
        mapped_ += capacity;
        auto* start = static_cast<char*>(address);
        segments_.push_back({start, capacity, {{start, capacity}}});
        return {&segments_.back(), start};
    }

    /// Unmaps idle segments, of up to this many bytes together.
    void unmap_idle(std::size_t most_bytes) {
        segments_.remove_if([&](const Segment& segment) {
            if (!segment.is_idle() || segment.capacity > most_bytes) return false;
            ::munmap(segment.start, segment.capacity);
            mapped_ -= segment.capacity;
            most_bytes -= segment.capacity;
            return true;
        });
    }

    std::mutex mutex_;
    std::list<Segment> segments_;
    std::size_t mapped_ = 0;
    std::size_t limit_ = SIZE_MAX;
};

BufferPool& buffer_pool() {
    // Never destroyed: buffers may come back while the process exits.
    static auto* const pool = new BufferPool;
    return *pool;
}

}  // namespace

std::shared_ptr<void> pooled_buffer(std::size_t bytes) {
    if (bytes >= smallest_pooled_bytes) return buffer_pool().take(bytes);
    return {::operator new(bytes, cache_line),
            [](void* address) { ::operator delete(address, cache_line); }};
}

void release_idle_buffers(std::size_t tolerated_bytes) {
    buffer_pool().release_idle(tolerated_bytes);
}

void limit_pooled_bytes(std::size_t bytes) {
    buffer_pool().limit(bytes);
}

}  // namespace edgewise
