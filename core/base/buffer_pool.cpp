#include "core/base/buffer_pool.h"

#include <sys/mman.h>

#include <cstdint>
#include <map>
#include <mutex>
#include <new>

#include "core/base/huge_pages.h"

namespace edgewise {
namespace {

constexpr std::size_t smallest_pooled_bytes = std::size_t{1} << 20U;
constexpr std::align_val_t cache_line{64};

class BufferPool {
public:
    std::shared_ptr<void> take(std::size_t bytes) {
        const auto [capacity, address] = reuse_or_map(bytes);
        return {address, [this, size = capacity](void* returned) {
                    const std::scoped_lock lock(mutex_);
                    idle_.emplace(size, returned);
                }};
    }

    void release_idle(std::size_t tolerated_bytes) {
        const std::scoped_lock lock(mutex_);
        std::size_t total = 0;
        for (const auto& [capacity, address] : idle_) total += capacity;
        if (total > tolerated_bytes) unmap(idle_.begin(), idle_.end());
    }

    void limit(std::size_t bytes) {
        const std::scoped_lock lock(mutex_);
        limit_ = bytes;
    }

private:
    using Buffers = std::multimap<std::size_t, void*>;

    std::pair<std::size_t, void*> reuse_or_map(std::size_t bytes) {
        const std::scoped_lock lock(mutex_);
        const auto fit = idle_.lower_bound(bytes);
        if (fit != idle_.end() && fit->first <= 2 * bytes + huge_page_bytes) {
            const std::pair<std::size_t, void*> found = *fit;
            idle_.erase(fit);
            return found;
        }
        // Free buffers that are slightly too small: requests have outgrown them, so they would stay
        // idle.
        unmap(idle_.lower_bound(bytes - bytes / 8), fit);

        // Batch sizes vary a little, so add a margin. Untouched pages cost nothing.
        const auto capacity =
            (bytes + bytes / 16) / huge_page_bytes * huge_page_bytes + huge_page_bytes;
        if (mapped_ + capacity > limit_) unmap(idle_.begin(), idle_.end());
        if (mapped_ + capacity > limit_) throw std::bad_alloc();
        void* address =
            ::mmap(nullptr, capacity, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
        if (address == MAP_FAILED) throw std::bad_alloc();
        ::madvise(address, capacity, MADV_HUGEPAGE);
        mapped_ += capacity;
        return {capacity, address};
    }

    void unmap(Buffers::iterator first, Buffers::iterator last) {
        for (auto buffer = first; buffer != last; ++buffer) {
            ::munmap(buffer->second, buffer->first);
            mapped_ -= buffer->first;
        }
        idle_.erase(first, last);
    }

    std::mutex mutex_;
    Buffers idle_;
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
