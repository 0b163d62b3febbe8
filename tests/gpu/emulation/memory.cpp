#include <cuda_runtime.h>

#include <algorithm>
#include <cstdlib>
#include <mutex>
#include <string>

#include "tests/gpu/emulation/device_memory.h"

// CUDA's calls for devices and their memory.
namespace {

using edgewise::emulation::allocate_device_memory;
using edgewise::emulation::enqueue;
using edgewise::emulation::free_device_memory;
using edgewise::emulation::settings;

// Relaxed, or ThreadSanitizer would take them for an order between the streams.
constexpr auto unordered = std::memory_order_relaxed;
std::atomic<std::uint64_t> used_bytes = 0;
std::atomic<std::uint64_t> most_used_bytes = 0;

std::mutex pinned_mutex;
std::set<const void*> pinned_buffers;

bool starts_pinned_buffer(const void* memory) {
    const std::scoped_lock lock(pinned_mutex);
    return pinned_buffers.contains(memory);
}

}  // namespace

cudaError_t cudaDriverGetVersion(int* version) {
    *version = CUDART_VERSION;
    return cudaSuccess;
}

cudaError_t cudaGetDeviceCount(int* count) {
    *count = settings.gpus;
    return *count > 0 ? cudaSuccess : cudaErrorNoDevice;
}

cudaError_t cudaSetDevice(int device) {
    return device < settings.gpus ? cudaSuccess : cudaErrorInvalidValue;
}

cudaError_t cudaGetDeviceProperties(cudaDeviceProp* properties, int device) {
    *properties = {"Emulated GPU", std::size_t(settings.memory_bytes)};
    return cudaSetDevice(device);
}

cudaError_t cudaDeviceGetAttribute(int* value, cudaDeviceAttr attribute, int device) {
    *value = attribute == cudaDevAttrComputeCapabilityMajor ? 8 : 1;
    return cudaSetDevice(device);
}

cudaError_t cudaMemGetInfo(std::size_t* free, std::size_t* total) {
    *total = settings.memory_bytes;
    *free = *total - used_bytes.load(unordered);
    return cudaSuccess;
}

cudaError_t cudaDeviceGetDefaultMemPool(cudaMemPool_t* pool, int device) {
    *pool = &used_bytes;
    return cudaSetDevice(device);
}

cudaError_t cudaMemPoolTrimTo(cudaMemPool_t /*pool*/, std::size_t /*kept_bytes*/) {
    return cudaSuccess;
}

cudaError_t cudaMemPoolGetAttribute(cudaMemPool_t /*pool*/, cudaMemPoolAttr attribute,
                                    void* value) {
    *static_cast<std::uint64_t*>(value) =
        (attribute == cudaMemPoolAttrUsedMemHigh ? most_used_bytes : used_bytes).load(unordered);
    return cudaSuccess;
}

cudaError_t cudaMemPoolSetAttribute(cudaMemPool_t /*pool*/, cudaMemPoolAttr attribute,
                                    void* /*value*/) {
    if (attribute == cudaMemPoolAttrUsedMemHigh) most_used_bytes.store(0, unordered);
    return cudaSuccess;
}

cudaError_t cudaMallocAsync(void** memory, std::size_t bytes, cudaStream_t /*stream*/) {
    const bool fits = used_bytes.load(unordered) + bytes <= std::uint64_t(settings.memory_bytes);
    *memory = fits ? allocate_device_memory(bytes) : nullptr;
    if (*memory == nullptr) return cudaErrorMemoryAllocation;
    used_bytes.fetch_add(bytes, unordered);
    most_used_bytes.store(std::max(most_used_bytes.load(unordered), used_bytes.load(unordered)),
                          unordered);
    return cudaSuccess;
}

cudaError_t cudaFreeAsync(void* memory, cudaStream_t stream) {
    enqueue(stream, [=] { used_bytes.fetch_sub(free_device_memory(memory), unordered); });
    return cudaSuccess;
}

cudaError_t cudaMemsetAsync(void* memory, int byte, std::size_t bytes, cudaStream_t stream) {
    enqueue(stream, [=] { std::memset(memory, byte, bytes); });
    return cudaSuccess;
}

cudaError_t cudaMemcpyAsync(void* to, const void* from, std::size_t bytes, cudaMemcpyKind kind,
                            cudaStream_t stream) {
    const bool uploads = kind == cudaMemcpyHostToDevice;
    const bool is_pageable =
        kind != cudaMemcpyDeviceToDevice && !starts_pinned_buffer(uploads ? from : to);
    auto& counts = edgewise::emulation::counts;
    if (uploads) counts.uploaded_bytes += std::int64_t(bytes);
    if (kind == cudaMemcpyDeviceToHost) counts.downloaded_bytes += std::int64_t(bytes);
    if (is_pageable) counts.pageable_bytes += std::int64_t(bytes);
    // The driver reads pageable memory at once, and pinned memory only when the stream gets there.
    if (uploads && is_pageable) {
        enqueue(stream, [=, staged = std::string(static_cast<const char*>(from), bytes)] {
            staged.copy(static_cast<char*>(to), bytes);
        });
    } else {
        enqueue(stream, [=] { std::memcpy(to, from, bytes); });
    }
    return cudaSuccess;
}

cudaError_t cudaHostAlloc(void** memory, std::size_t bytes, unsigned /*flags*/) {
    if (::posix_memalign(memory, 256, bytes) != 0) return cudaErrorMemoryAllocation;
    const std::scoped_lock lock(pinned_mutex);
    pinned_buffers.insert(*memory);
    return cudaSuccess;
}

cudaError_t cudaFreeHost(void* memory) {
    const std::scoped_lock lock(pinned_mutex);
    pinned_buffers.erase(memory);
    std::free(memory);
    return cudaSuccess;
}

cudaError_t cudaHostRegister(void* /*memory*/, std::size_t /*bytes*/, unsigned /*flags*/) {
    return cudaSuccess;
}

cudaError_t cudaHostUnregister(void* /*memory*/) {
    return cudaSuccess;
}

cudaError_t cudaHostGetDevicePointer(void** on_device, void* memory, unsigned /*flags*/) {
    *on_device = memory;
    return cudaSuccess;
}
