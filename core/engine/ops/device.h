#pragma once

#include <ATen/core/Tensor.h>
#include <ATen/ops/from_blob.h>

#include "core/base/shared.h"
#include "core/engine/device/gpu_arena.h"

namespace edgewise {

/// Where a model computes: the CPU, or one GPU that the kernels and LibTorch share.
class Device {
public:
    Device() = default;
    /// From now on, this process's operators on tensors that are not the CPU's go to this GPU.
    Device(std::shared_ptr<Gpu> gpu, at::Device torch, Mapping mapping);

    /// Null for the CPU.
    Gpu* gpu() const { return gpu_.get(); }
    at::Device torch() const { return torch_; }
    at::TensorOptions floats() const { return at::TensorOptions(torch_).dtype(at::kFloat); }

    /// A Block or FeatureRows of the host's, for this device: itself, or else a copy.
    template <typename T>
    Shared<T> place(const Shared<T>& data) const {
        return gpu_ ? share(uploaded(*gpu_, Stream::Compute, *data)) : data;
    }

    /// For a GPU. Memory that is only kept for reuse counts as room.
    bool has_room_for(std::int64_t bytes) const;

    /// For a GPU: from now on, `peak_bytes` is the most that has been allocated beyond what is now.
    void reset_peak_bytes();
    std::int64_t peak_bytes() const;

private:
    std::shared_ptr<Gpu> gpu_;
    at::Device torch_ = at::kCPU;
    std::int64_t bytes_at_reset_ = 0;
};

/// A way to GPUs.
struct GpuBackend {
    std::function<GpuSurvey()> survey;
    std::function<Device(int index, Mapping mapping)> open;
};

/// Calls `work`, and turns LibTorch's exceptions into Edgewise's.
template <typename Work>
auto with_own_errors(const Work& work) try {
    return work();
} catch (const c10::OutOfMemoryError&) {
    throw GpuOutOfMemory();
} catch (const c10::Error& error) {
    throw Error(error.what_without_backtrace());
}

/// On the GPU of the latest Device.
void run_on_gpu(const gpu::Task& task);

/// A read-only vector over memory of this device. It keeps `owner` alive, if there is one.
template <typename T>
at::Tensor tensor_over(std::span<const T> values, at::Device device,
                       const Shared<void>& owner = {}) {
    const std::array sizes{std::int64_t(values.size())};
    return at::for_blob(const_cast<T*>(values.data()), sizes)
        .options(at::TensorOptions(device).dtype<T>())
        .target_device(device)
        .deleter([owner](void*) {})
        .make_tensor();
}

}  // namespace edgewise
