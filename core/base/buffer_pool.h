#pragma once

#include <cstddef>
#include <memory>

// Large working buffers, on huge pages, reused from step to step. Taking fresh memory for each
// step would cost more in page faults than some of the kernels that fill it.
namespace edgewise {

/// Uninitialised, 64-byte aligned memory. It returns to the pool when its last owner releases it.
std::shared_ptr<void> pooled_buffer(std::size_t bytes);

/// Gives idle buffers back to the system, if together they exceed `tolerated_bytes`.
void release_idle_buffers(std::size_t tolerated_bytes = 0);

/// Limits the pool's size. A request beyond the limit throws std::bad_alloc, which can be reported
/// to the user, unlike a kill by the kernel's OOM killer.
void limit_pooled_bytes(std::size_t bytes);

}  // namespace edgewise
