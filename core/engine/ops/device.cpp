#include "core/engine/ops/device.h"
#include "core/engine/ops/gpu_operators.h"

#include <c10/core/AutogradState.h>
#include <c10/core/CachingDeviceAllocator.h>
#include <c10/core/impl/DeviceGuardImplInterface.h>

namespace edgewise {
namespace {

/// This is global because operators receive only tensors, and a process uses only one GPU.
struct AttachedGpu {
    std::weak_ptr<Gpu> gpu;
    Mapping mapping = Mapping::Vertex;
};
AttachedGpu attached_gpu;

}  // namespace

Device::Device(std::shared_ptr<Gpu> gpu, at::Device torch, Mapping mapping)
    : gpu_(std::move(gpu)), torch_(torch) {
    attached_gpu = {gpu_, mapping};
    ops::on_gpu::register_kernels(torch.type());
    gpu_->share_memory_with([torch] { c10::getDeviceAllocator(torch.type())->emptyCache(); });
    c10::impl::getDeviceGuardImpl(torch.type())->setDevice(torch);
    // The backward pass calls MPI and counts traffic, which only this thread may do.
    c10::AutogradState::get_tls_state().set_multithreading_enabled(false);
}

bool Device::has_room_for(std::int64_t bytes) const {
    if (gpu_->free_bytes() < bytes) gpu_->release_idle_memory();
    return gpu_->free_bytes() >= bytes;
}

void Device::reset_peak_bytes() {
    c10::getDeviceAllocator(torch_.type())->resetPeakStats(torch_.index());
    gpu_->reset_peak_bytes();
    bytes_at_reset_ = 0;
    bytes_at_reset_ = peak_bytes();
}

std::int64_t Device::peak_bytes() const {
    const auto tensors = c10::getDeviceAllocator(torch_.type())->getDeviceStats(torch_.index());
    return tensors.allocated_bytes[0].peak + gpu_->peak_bytes() - bytes_at_reset_;
}

void run_on_gpu(const gpu::Task& task) {
    const auto gpu = attached_gpu.gpu.lock();
    TORCH_CHECK(gpu, "Edgewise's operators need tensors on the CPU here");
    gpu->run(task, attached_gpu.mapping);
}

}  // namespace edgewise
