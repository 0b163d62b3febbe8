#pragma once

#include <cstddef>
#include <memory>

// Large working buffers, on huge pages, reused from step to step. Taking fresh memory for each
// step would cost more in page faults than some of the kernels that fill it.
namespace edgewise {

/// Uninitialised, 64-byte aligned memory that returns to the pool with its last owner.
std::shared_ptr<void> pooled_buffer(std::size_t bytes);

/// Gives idle buffers back to the system, if together they exceed `tolerated_bytes`.
void release_idle_buffers(std::size_t tolerated_bytes = 0);

/// From now on a buffer that would take the pool beyond this throws std::bad_alloc, which can be
/// reported, where the kernel would kill the process.
void limit_pooled_bytes(std::size_t bytes);

}  // namespace edgewise
