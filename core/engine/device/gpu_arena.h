#pragma once

#include <cstring>

#include "core/engine/device/gpu.h"

namespace edgewise {

/// Arrays on a GPU that are made on one stream, and freed together.
class GpuArena {
public:
    GpuArena(Gpu& gpu, Stream stream) : gpu_(gpu), stream_(stream) {}

    /// Uninitialised.
    template <typename T>
    std::span<T> make(std::int64_t count) {
        if (count == 0) return {};
        buffers_.push_back(gpu_.allocate(count * sizeof(T), stream_));
        return {static_cast<T*>(const_cast<void*>(buffers_.back().get())), std::size_t(count)};
    }

    template <typename T>
    std::span<const T> upload(std::span<const T> values) {
        const auto copy = make<T>(std::ssize(values));
        if (!copy.empty()) gpu_.upload(copy.data(), std::as_bytes(values), stream_);
        return copy;
    }

    /// Copies the values to the GPU or pins them, so that kernels can read them. Pinned values must
    /// outlive the arena.
    template <typename T>
    std::span<const T> place(std::span<const T> values, Memory memory) {
        if (memory == Memory::Cuda || values.empty()) return upload(values);
        buffers_.push_back(gpu_.pin(std::as_bytes(values)));
        return {static_cast<const T*>(buffers_.back().get()), values.size()};
    }

private:
    Gpu& gpu_;
    Stream stream_;
    std::vector<std::shared_ptr<const void>> buffers_;
};

/// Waits for the stream.
template <typename T>
auto downloaded(Gpu& gpu, Stream stream, std::span<T> on_gpu) {
    std::vector<std::remove_const_t<T>> values(on_gpu.size());
    if (!values.empty()) {
        const auto copy = gpu.download(std::as_bytes(on_gpu), stream);
        std::memcpy(values.data(), copy->wait().data(), on_gpu.size_bytes());
    }
    return values;
}

/// These return GPU copies that own their memory. A block also keeps its `destinations` and
/// `sources` on the host.
Block uploaded(Gpu& gpu, Stream stream, const Block& block);
FeatureRows uploaded(Gpu& gpu, Stream stream, const FeatureRows& rows);

}  // namespace edgewise
