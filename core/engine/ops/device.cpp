#include "core/engine/ops/device.h"
#include "core/engine/ops/gpu_operators.h"

#include <ATen/Context.h>
#include <ATen/ops/empty.h>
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
bool was_gpu_attached = false;

std::shared_ptr<Gpu> current_gpu() {
    auto gpu = attached_gpu.gpu.lock();
    TORCH_CHECK(gpu, "Edgewise's operators need tensors on the CPU here");
    return gpu;
}

std::span<const std::byte> memory_of(const at::Tensor& contiguous) {
    return {static_cast<const std::byte*>(contiguous.const_data_ptr()), contiguous.nbytes()};
}

}  // namespace

Device::Device(std::shared_ptr<Gpu> gpu, at::Device torch, Mapping mapping)
    : gpu_(std::move(gpu)), torch_(torch) {
    attached_gpu = {gpu_, mapping};
    was_gpu_attached = true;
    ops::on_gpu::register_kernels(torch.type());
    gpu_->share_memory_with([torch] { c10::getDeviceAllocator(torch.type())->emptyCache(); });
    c10::impl::getDeviceGuardImpl(torch.type())->setDevice(torch);
    // The backward pass calls MPI and counts traffic, which only this thread may do.
    c10::AutogradState::get_tls_state().set_multithreading_enabled(false);
}

void Device::allow_tf32(bool is_allowed) {
    at::globalContext().setAllowTF32CuBLAS(is_allowed);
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

bool has_opened_gpu() {
    return was_gpu_attached;
}

void run_on_gpu(const gpu::Task& task) {
    current_gpu()->run(task, attached_gpu.mapping);
}

at::Tensor moved_to(const at::Tensor& values, at::Device device) {
    if (device.is_cpu() || !values.is_cpu()) return values.to(device);
    const auto contiguous = values.contiguous();
    auto moved = at::empty(values.sizes(), values.options().device(device));
    current_gpu()->upload(moved.data_ptr(), memory_of(contiguous), Stream::Compute);
    return moved;
}

HostCopy::HostCopy(const at::Tensor& values) : values_(values.contiguous()) {
    if (!values.is_cpu()) download_ = current_gpu()->download(memory_of(values_), Stream::Compute);
}

at::Tensor HostCopy::wait() const {
    if (!download_) return values_;
    return at::from_blob(const_cast<std::byte*>(download_->wait().data()), values_.sizes(),
                         values_.scalar_type());
}

}  // namespace edgewise
