#pragma once

#include <cuda_runtime.h>

#include <algorithm>
#include <filesystem>

#include "core/base/parallel.h"
#include "core/engine/device/gpu_arena.h"

#ifdef __CUDA_ARCH__
#define EDGEWISE_UNROLL _Pragma("unroll")
#define EDGEWISE_UNROLL_4 _Pragma("unroll 4")
#else
#define EDGEWISE_UNROLL
#define EDGEWISE_UNROLL_4
#endif

namespace edgewise::gpu {

inline constexpr int warp_size = 32;
inline constexpr int block_size = 256;
inline constexpr int warps_per_block = block_size / warp_size;
/// Enough to fill any GPU many times over. Threads then take several items each.
inline constexpr std::int64_t usual_block_limit = 65536;

/// nvcc before 12.2 cannot compile std::source_location.
inline void check(cudaError_t status, const char* file = __builtin_FILE(),
                  int line = __builtin_LINE()) {
    if (status == cudaSuccess) return;
    // Clear the error, or LibTorch would report it as its own on this thread.
    cudaGetLastError();
    if (status == cudaErrorMemoryAllocation) throw GpuOutOfMemory();
    throw GpuFailure(tr("CUDA failed at %1:%2: %3.", std::filesystem::path(file).filename(), line,
                        cudaGetErrorString(status)));
}

/// For the result of a query about a stream or an event.
inline bool is_done(cudaError_t status) {
    status == cudaErrorNotReady ? void(cudaGetLastError()) : check(status);
    return status == cudaSuccess;
}

inline void* allocate_pinned(std::size_t bytes) {
    void* memory = nullptr;
    if (cudaHostAlloc(&memory, bytes, cudaHostAllocMapped) == cudaSuccess) return memory;
    cudaGetLastError();
    throw GpuFailure(tr("%1 of memory cannot be pinned.", readable_bytes(std::int64_t(bytes))),
                     tr("Use --placement cpu-cpu-cuda, or --feature-cache."));
}

template <typename Body>
__global__ void item_kernel(std::int64_t count, Body body) {
    const auto stride = std::int64_t{gridDim.x} * block_size;
    for (auto item = std::int64_t{blockIdx.x} * block_size + threadIdx.x; item < count;
         item += stride)
        body(item);
}

template <typename Body>
__global__ void warp_kernel(std::int64_t count, Body body) {
    const auto stride = std::int64_t{gridDim.x} * warps_per_block;
    const auto first = std::int64_t{blockIdx.x} * warps_per_block + threadIdx.x / warp_size;
    for (auto item = first; item < count; item += stride) body(item, int(threadIdx.x % warp_size));
}

/// A stream of one GPU, and the ways to put work on it.
struct Queue {
    Gpu& gpu;
    int device;
    Stream stream;
    cudaStream_t handle;

    /// A thread must call this before it uses the handle.
    void select() const { check(cudaSetDevice(device)); }
    GpuArena arena() const { return {gpu, stream}; }

    template <typename... Arguments>
    void launch(void (*kernel)(Arguments...), dim3 blocks, const Arguments&... arguments) const {
        if (blocks.x == 0 || blocks.y == 0) return;
        cudaLaunchConfig_t config{};
        config.gridDim = blocks;
        config.blockDim = dim3(block_size);
        config.stream = handle;
        check(cudaLaunchKernelEx(&config, kernel, arguments...));
    }

    /// Calls `body(item)` with one thread for each item.
    template <typename Body>
    void for_each(std::int64_t count, const Body& body) const {
        const auto blocks = std::min(divide_up(count, block_size), usual_block_limit);
        launch(item_kernel<Body>, dim3(unsigned(blocks)), count, body);
    }

    /// Calls `body(item, lane)` with one warp for each item.
    template <typename Body>
    void for_each_warp(std::int64_t count, const Body& body,
                       std::int64_t most_blocks = usual_block_limit) const {
        const auto blocks = std::min(divide_up(count, warps_per_block), most_blocks);
        launch(warp_kernel<Body>, dim3(unsigned(blocks)), count, body);
    }

    template <typename T>
    void fill_bytes(std::span<T> values, int byte) const {
        if (!values.empty())
            check(cudaMemsetAsync(values.data(), byte, values.size_bytes(), handle));
    }

    /// Waits for the stream.
    template <typename T>
    auto last_of(std::span<T> values) const {
        return downloaded(gpu, stream, values.last(1))[0];
    }
};

}  // namespace edgewise::gpu
