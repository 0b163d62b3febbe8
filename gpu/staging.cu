#include <bit>
#include <optional>

#include "gpu/staging.cuh"

namespace edgewise::gpu {
namespace {

constexpr std::size_t smallest_bytes = std::size_t{64} << 10U;
/// With this many copies of one size under way, the next waits for the oldest.
constexpr std::size_t most_copies = 32;

}  // namespace

StagingPool::~StagingPool() {
    // Freeing pinned memory waits for the GPU, which may be waiting for a rank that has failed.
    if (std::uncaught_exceptions() > 0) return;
    for (const auto& [size, buffers] : idle_) {
        for (const auto& buffer : buffers) {
            cudaEventSynchronize(buffer.copied);
            cudaEventDestroy(buffer.copied);
            cudaFreeHost(buffer.bytes);
        }
    }
}

std::shared_ptr<StagingPool::Buffer> StagingPool::take(std::size_t bytes) {
    const auto size = std::bit_ceil(std::max(bytes, smallest_bytes));
    std::optional<Buffer> buffer;
    bool is_free = true;
    if (const std::scoped_lock lock(mutex_); !idle_[size].empty()) {
        auto& idle = idle_[size];
        is_free = is_done(cudaEventQuery(idle.front().copied));
        if (is_free || idle.size() >= most_copies) {
            buffer = idle.front();
            idle.pop_front();
        }
    }
    if (!buffer) {
        void* memory = allocate_pinned(size);
        buffer = {static_cast<std::byte*>(memory)};
        check(cudaEventCreateWithFlags(&buffer->copied, cudaEventDisableTiming));
    } else if (!is_free) {
        wait_(buffer->copied);
    }
    return {new Buffer(*buffer), [this, size](const Buffer* done) {
                const std::unique_ptr<const Buffer> owner(done);
                const std::scoped_lock lock(mutex_);
                idle_[size].push_back(*done);
            }};
}

}  // namespace edgewise::gpu
