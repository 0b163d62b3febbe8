#pragma once

#include <deque>
#include <map>
#include <mutex>

#include "gpu/queue.cuh"

namespace edgewise::gpu {

/// Buffers of pinned memory, through which one stream's copies go. A copy from or to pageable
/// memory would be slower, and would make the host wait for the stream.
class StagingPool {
public:
    /// Larger uploads go in pieces, so that filling one buffer overlaps sending the last.
    static constexpr std::size_t piece_bytes = std::size_t{4} << 20U;

    struct Buffer {
        std::byte* bytes = nullptr;
        /// The user records this after each copy.
        cudaEvent_t copied = nullptr;
    };

    explicit StagingPool(std::function<void(cudaEvent_t)> wait) : wait_(std::move(wait)) {}
    StagingPool(const StagingPool&) = delete;
    StagingPool& operator=(const StagingPool&) = delete;
    ~StagingPool();

    /// A buffer that no copy is using. It returns to the pool when it is released.
    std::shared_ptr<Buffer> take(std::size_t bytes);

private:
    std::function<void(cudaEvent_t)> wait_;
    std::mutex mutex_;
    /// By size, the oldest first.
    std::map<std::size_t, std::deque<Buffer>> idle_;
};

}  // namespace edgewise::gpu
