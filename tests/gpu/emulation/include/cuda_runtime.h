#pragma once

#include <atomic>
#include <bit>
#include <cmath>
#include <cstdint>
#include <cstring>

#include "tests/gpu/emulation/emulation.h"

// As much of CUDA's runtime and device functions as gpu/ uses, on the host.

#define __global__
#define __device__
#define __shared__ static thread_local
#define __launch_bounds__(...)
#define CUDART_VERSION 13000

struct dim3 {
    constexpr dim3(unsigned along = 1, unsigned across = 1) noexcept : x(along), y(across) {}
    unsigned x;
    unsigned y;
};
extern constinit thread_local dim3 threadIdx, blockIdx, gridDim;

inline void __syncthreads(std::source_location site = std::source_location::current()) {
    edgewise::emulation::wait_for_block(site.line());
}
inline unsigned __shfl_sync(unsigned /*lanes*/, unsigned value, int lane) {
    return edgewise::emulation::exchange_in_warp(value).at(lane);
}
inline unsigned __ballot_sync(unsigned /*lanes*/, bool vote) {
    const auto& votes = edgewise::emulation::exchange_in_warp(vote ? 1 : 0);
    unsigned bits = 0;
    for (int lane = 0; lane < 32; ++lane) bits |= votes[lane] << lane;
    return bits;
}
inline int __ffs(int bits) {
    return __builtin_ffs(bits);
}

inline float __uint_as_float(unsigned bits) {
    return std::bit_cast<float>(bits);
}
inline unsigned __float_as_uint(float value) {
    return std::bit_cast<unsigned>(value);
}
// glibc declares a function of this name.
#define __expf expf

/// Each lets other warps go first, so that they can come between a read and the atomic after it.
template <typename T>
T atomicAdd(T* address, T value) {
    edgewise::emulation::give_way();
    return std::atomic_ref(*address).fetch_add(value, std::memory_order_relaxed);
}
inline unsigned atomicCAS(unsigned* address, unsigned expected, unsigned value) {
    edgewise::emulation::give_way();
    std::atomic_ref(*address).compare_exchange_strong(expected, value, std::memory_order_relaxed);
    return expected;
}
inline int atomicMin(int* address, int value) {
    edgewise::emulation::give_way();
    const int old = *address;
    if (value < old) *address = value;
    return old;
}

enum cudaError_t {
    cudaSuccess,
    cudaErrorInvalidValue,
    cudaErrorMemoryAllocation,
    cudaErrorInsufficientDriver,
    cudaErrorNoDevice,
    cudaErrorNotReady
};
enum cudaMemcpyKind { cudaMemcpyHostToDevice, cudaMemcpyDeviceToHost, cudaMemcpyDeviceToDevice };
enum cudaMemPoolAttr {
    cudaMemPoolAttrReleaseThreshold,
    cudaMemPoolAttrUsedMemCurrent,
    cudaMemPoolAttrUsedMemHigh
};
enum cudaDeviceAttr {
    cudaDevAttrComputeCapabilityMajor,
    cudaDevAttrComputeCapabilityMinor,
    cudaDevAttrHostRegisterReadOnlySupported,
    cudaDevAttrMemoryPoolsSupported
};
inline constexpr unsigned cudaStreamNonBlocking = 1, cudaEventDisableTiming = 2,
                          cudaHostAllocMapped = 2, cudaHostRegisterMapped = 2,
                          cudaHostRegisterReadOnly = 8;

using cudaStream_t = edgewise::emulation::HostStream*;
using cudaEvent_t = struct CudaEventState*;
using cudaMemPool_t = void*;

struct cudaDeviceProp {
    char name[256];
    std::size_t totalGlobalMem;
};
struct cudaLaunchConfig_t {
    dim3 gridDim;
    dim3 blockDim;
    cudaStream_t stream;
};

template <typename... Arguments>
cudaError_t cudaLaunchKernelEx(const cudaLaunchConfig_t* config, void (*kernel)(Arguments...),
                               const Arguments&... arguments) {
    const auto grid = config->gridDim;
    const auto threads = config->blockDim.x;
    if (grid.x == 0 || grid.y == 0 || grid.y > 65535 || threads % 32 != 0 ||
        !edgewise::emulation::may_launch())
        return cudaErrorInvalidValue;
    edgewise::emulation::enqueue(config->stream, [=] {
        edgewise::emulation::run_grid(grid.x, grid.y, threads, [&] { kernel(arguments...); });
    });
    return cudaSuccess;
}

inline cudaError_t cudaGetLastError() {
    return cudaSuccess;
}
inline const char* cudaGetErrorString(cudaError_t /*status*/) {
    return "the emulation refused";
}

cudaError_t cudaDriverGetVersion(int* version);
cudaError_t cudaGetDeviceCount(int* count);
cudaError_t cudaSetDevice(int device);
cudaError_t cudaGetDeviceProperties(cudaDeviceProp* properties, int device);
cudaError_t cudaDeviceGetAttribute(int* value, cudaDeviceAttr attribute, int device);
cudaError_t cudaDeviceSynchronize();

cudaError_t cudaDeviceGetStreamPriorityRange(int* least, int* greatest);
cudaError_t cudaStreamCreateWithPriority(cudaStream_t* stream, unsigned flags, int priority);
cudaError_t cudaStreamDestroy(cudaStream_t stream);
cudaError_t cudaStreamSynchronize(cudaStream_t stream);
cudaError_t cudaStreamWaitEvent(cudaStream_t stream, cudaEvent_t event, unsigned flags);
cudaError_t cudaEventCreate(cudaEvent_t* event);
inline cudaError_t cudaEventCreateWithFlags(cudaEvent_t* event, unsigned /*flags*/) {
    return cudaEventCreate(event);
}
cudaError_t cudaEventQuery(cudaEvent_t event);
cudaError_t cudaEventDestroy(cudaEvent_t event);
cudaError_t cudaEventRecord(cudaEvent_t event, cudaStream_t stream);
cudaError_t cudaEventSynchronize(cudaEvent_t event);
cudaError_t cudaEventElapsedTime(float* milliseconds, cudaEvent_t start, cudaEvent_t end);

cudaError_t cudaMemGetInfo(std::size_t* free, std::size_t* total);
cudaError_t cudaDeviceGetDefaultMemPool(cudaMemPool_t* pool, int device);
cudaError_t cudaMemPoolTrimTo(cudaMemPool_t pool, std::size_t kept_bytes);
cudaError_t cudaMemPoolGetAttribute(cudaMemPool_t pool, cudaMemPoolAttr attribute, void* value);
cudaError_t cudaMemPoolSetAttribute(cudaMemPool_t pool, cudaMemPoolAttr attribute, void* value);
cudaError_t cudaMallocAsync(void** memory, std::size_t bytes, cudaStream_t stream);
cudaError_t cudaFreeAsync(void* memory, cudaStream_t stream);
cudaError_t cudaMemsetAsync(void* memory, int byte, std::size_t bytes, cudaStream_t stream);
cudaError_t cudaMemcpyAsync(void* to, const void* from, std::size_t bytes, cudaMemcpyKind kind,
                            cudaStream_t stream);
cudaError_t cudaHostAlloc(void** memory, std::size_t bytes, unsigned flags);
cudaError_t cudaFreeHost(void* memory);
cudaError_t cudaHostRegister(void* memory, std::size_t bytes, unsigned flags);
cudaError_t cudaHostUnregister(void* memory);
cudaError_t cudaHostGetDevicePointer(void** on_device, void* memory, unsigned flags);
