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
    /// From now on, this process runs operators on non-CPU tensors on this GPU.
    Device(std::shared_ptr<Gpu> gpu, at::Device torch, Mapping mapping);

    /// Null for the CPU.
    Gpu* gpu() const { return gpu_.get(); }
    at::Device torch() const { return torch_; }
    at::TensorOptions floats() const { return at::TensorOptions(torch_).dtype(at::kFloat); }

    /// Moves a host Block or FeatureRows to this device. On the CPU it returns `data` itself.
    template <typename T>
    Shared<T> place(const Shared<T>& data) const {
        return gpu_ ? share(uploaded(*gpu_, Stream::Compute, *data)) : data;
    }

    /// Lets matrix products round their float32 factors to 10 bits, for a GPU's tensor cores.
    static void allow_tf32(bool is_allowed);

    /// Only for a GPU. Memory that an allocator has merely cached counts as free.
    bool has_room_for(std::int64_t bytes) const;

    /// Only for a GPU. From now on, `peak_bytes` is the peak allocation above the current one.
    void reset_peak_bytes();
    std::int64_t peak_bytes() const;

private:
    std::shared_ptr<Gpu> gpu_;
    at::Device torch_ = at::kCPU;
    std::int64_t bytes_at_reset_ = 0;
};

/// Functions that find and open GPUs.
struct GpuBackend {
    std::function<GpuSurvey()> survey;
    /// Throws GpuFailure unless both Edgewise's and LibTorch's kernels run on it.
    std::function<Device(int index, Mapping mapping)> open;
    /// Whether a GPU starts at no cost, so that it is worth using for any amount of work.
    bool starts_at_once = false;
};

/// Whether this process has opened a GPU, so that LibTorch's errors may be due to it.
bool has_opened_gpu();

/// Calls `work`, and converts LibTorch's exceptions to Edgewise's error types.
template <typename Work>
auto translating_torch_errors(const Work& work) try {
    return work();
} catch (const c10::OutOfMemoryError&) {
    throw GpuOutOfMemory();
} catch (const c10::Error& error) {
    if (has_opened_gpu()) throw GpuFailure(error.what_without_backtrace());
    throw Error(error.what_without_backtrace());
}

/// Runs the task on the GPU of the most recently created Device.
void run_on_gpu(const gpu::Task& task);

/// `values.to(device)`, without a gradient. A copy to a GPU does not wait for it.
at::Tensor moved_to(const at::Tensor& values, at::Device device);

/// A tensor's values on their way to the host. Only `wait` waits for a GPU, and only for this copy.
class HostCopy {
public:
    /// A tensor that is on the host already is not copied.
    explicit HostCopy(const at::Tensor& values);
    /// The result is valid for as long as this object lives.
    at::Tensor wait() const;

private:
    at::Tensor values_;
    std::unique_ptr<GpuDownload> download_;
};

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
