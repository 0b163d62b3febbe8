#include "tests/gpu/emulated_backend.h"

#include <ATen/EmptyTensor.h>
#include <ATen/detail/PrivateUse1HooksInterface.h>
#include <ATen/native/CPUFallback.h>
#include <ATen/ops/_reshape_alias_native.h>
#include <ATen/ops/as_strided_native.h>
#include <ATen/ops/mm.h>
#include <ATen/ops/view_native.h>
#include <c10/core/CachingDeviceAllocator.h>
#include <c10/core/impl/DeviceGuardImplInterface.h>
#include <torch/library.h>

#include "core/base/parallel.h"
#include "tests/gpu/emulation/device_memory.h"

namespace edgewise::test {
namespace {

using at::Tensor;

// NOLINTNEXTLINE(bugprone-throwing-static-initialization): it only checks the index
const at::Device emulated_device(at::kPrivateUse1, 0);
constexpr c10::DispatchKeySet emulated_keys(c10::DispatchKey::PrivateUse1);

class TensorMemory : public c10::DeviceAllocator {
public:
    c10::DataPtr allocate(std::size_t bytes) override {
        void* values = emulation::allocate_device_memory(bytes);
        stats().allocated_bytes[0].increase(bytes);
        const auto release = [](void* done) {
            stats().allocated_bytes[0].decrease(emulation::free_device_memory(done));
        };
        return {values, values, release, emulated_device};
    }
    void copy_data(void* to, const void* from, std::size_t bytes) const override {
        const emulation::DeviceAccess access;
        default_copy_data(to, from, bytes);
    }

    bool initialized() override { return true; }
    void emptyCache(c10::MempoolId_t /*pool*/) override {}
    void recordStream(const c10::DataPtr& /*data*/, c10::Stream /*stream*/) override {}
    c10::CachingDeviceAllocator::DeviceStats getDeviceStats(c10::DeviceIndex /*device*/) override {
        return stats();
    }
    void resetAccumulatedStats(c10::DeviceIndex /*device*/) override {}
    void resetPeakStats(c10::DeviceIndex /*device*/) override {
        stats().allocated_bytes[0].reset_peak();
    }

private:
    static c10::CachingDeviceAllocator::DeviceStats& stats() {
        static c10::CachingDeviceAllocator::DeviceStats all;
        return all;
    }
};

TensorMemory* tensor_memory() {
    static TensorMemory memory;
    return &memory;
}

struct OneDeviceGuard : c10::impl::NoOpDeviceGuardImpl<at::kPrivateUse1> {
    at::Device exchangeDevice(at::Device /*device*/) const override { return emulated_device; }
    at::Device getDevice() const override { return emulated_device; }
    at::Stream getStream(at::Device /*device*/) const noexcept override {
        return at::Stream(at::Stream::DEFAULT, emulated_device);
    }
    at::Stream exchangeStream(at::Stream stream) const noexcept override { return stream; }

    // Autograd orders its work with events, but the host has done it all at once.
    void record(void** /*event*/, const at::Stream& /*stream*/, c10::DeviceIndex /*device*/,
                c10::EventFlag /*flag*/) const override {}
    void block(void* /*event*/, const at::Stream& /*stream*/) const override {}
};

struct OneDeviceHooks : at::PrivateUse1HooksInterface {
    bool isBuilt() const override { return true; }
    bool isAvailable() const override { return true; }
    bool hasPrimaryContext(c10::DeviceIndex /*device*/) const override { return true; }
};

Tensor empty_tensor(at::IntArrayRef sizes, std::optional<at::ScalarType> type,
                    std::optional<at::Layout> /*layout*/, std::optional<at::Device> /*device*/,
                    std::optional<bool> /*pinned*/, std::optional<at::MemoryFormat> format) {
    return at::detail::empty_generic(sizes, tensor_memory(), emulated_keys,
                                     type.value_or(at::kFloat), format);
}

Tensor empty_strided_tensor(at::IntArrayRef sizes, at::IntArrayRef strides,
                            std::optional<at::ScalarType> type,
                            std::optional<at::Layout> /*layout*/,
                            std::optional<at::Device> /*device*/, std::optional<bool> /*pinned*/) {
    return at::detail::empty_strided_generic(sizes, strides, tensor_memory(), emulated_keys,
                                             type.value_or(at::kFloat));
}

/// Only outputs are resized, so their values need not be kept.
const Tensor& resize_tensor(const Tensor& tensor, at::IntArrayRef sizes,
                            std::optional<at::MemoryFormat> /*format*/) {
    if (tensor.sizes() != sizes) {
        auto* innards = tensor.unsafeGetTensorImpl();
        innards->set_storage_keep_dtype(tensor.new_empty(sizes).storage());
        innards->set_storage_offset(0);
        innards->set_sizes_contiguous(sizes);
    }
    return tensor;  // NOLINT(bugprone-return-const-ref-from-parameter): LibTorch's signature
}

Tensor copy_tensor(const Tensor& from, const Tensor& to, bool /*non_blocking*/) {
    const auto on_cpu = [](const Tensor& tensor) {
        return tensor.is_cpu() ? tensor
                               : at::from_blob(tensor.data_ptr(), tensor.sizes(), tensor.strides(),
                                               tensor.scalar_type());
    };
    auto& counts = emulation::counts;
    if (from.is_cpu() == to.is_cpu()) {
        ++counts.launches;
    } else {
        ++counts.waits;
        counts.pageable_bytes += std::int64_t(to.nbytes());
        (to.is_cpu() ? counts.downloaded_bytes : counts.uploaded_bytes) +=
            std::int64_t(to.nbytes());
    }
    // The pool's other threads have no access.
    const emulation::DeviceAccess access;
    const auto threads = thread_count();
    set_thread_count(1);
    on_cpu(to).copy_(on_cpu(from));
    set_thread_count(threads);
    return to;
}

Tensor copy_and_resize_tensor(const Tensor& from, const Tensor& to) {
    return copy_tensor(from, resize_tensor(to, from.sizes(), {}), false);
}

/// A lone number may stay on the CPU, unless it is in a list.
void compute_on_cpu(const c10::OperatorHandle& operation, torch::jit::Stack* stack) {
    for (const auto& argument : torch::jit::last(stack, operation.schema().arguments().size())) {
        const bool is_stray =
            argument.isTensorList()
                ? std::ranges::any_of(argument.toTensorVector(),
                                      [](const Tensor& one) { return one.is_cpu(); })
                : argument.isTensor() && argument.toTensor().defined() &&
                      argument.toTensor().is_cpu() && argument.toTensor().dim() > 0;
        TORCH_CHECK(!is_stray, operation.schema().name(), " was given tensors on two devices");
    }
    const auto before = emulation::counts;
    at::native::cpu_fallback(operation, stack, true);
    emulation::counts = before;
    // These tell the host something about the values.
    const bool waits = is_one_of(operation.schema().name(),
                                 {"aten::_local_scalar_dense", "aten::nonzero", "aten::equal"});
    ++(waits ? emulation::counts.waits : emulation::counts.launches);
}

/// Only CUDA has a product whose result is wider than its factors.
Tensor& widening_product(const Tensor& left, const Tensor& right, at::ScalarType type,
                         Tensor& out) {
    const auto before = emulation::counts;
    at::mm_out(out, left.to(type), right.to(type));
    emulation::counts = before;
    ++emulation::counts.launches;
    return out;
}

TORCH_LIBRARY_IMPL(aten, PrivateUse1, library) {
    library.impl("empty.memory_format", empty_tensor);
    library.impl("empty_strided", empty_strided_tensor);
    library.impl("mm.dtype_out", widening_product);
    library.impl("resize_", resize_tensor);
    library.impl("_copy_from", copy_tensor);
    library.impl("_copy_from_and_resize", copy_and_resize_tensor);
    library.impl("as_strided", at::native::as_strided_tensorimpl);
    library.impl("view", at::native::view);
    library.impl("_reshape_alias", at::native::_reshape_alias);
}

TORCH_LIBRARY_IMPL(_, PrivateUse1, library) {
    library.fallback(torch::CppFunction::makeFromBoxedFunction<compute_on_cpu>());
}

}  // namespace

GpuBackend emulated_backend() {
    static OneDeviceGuard guard;
    static OneDeviceHooks hooks;
    if (!at::isPrivateUse1HooksRegistered()) {
        c10::register_privateuse1_backend("emulated");
        c10::SetAllocator(at::kPrivateUse1, tensor_memory());
        c10::impl::registerDeviceGuard(at::kPrivateUse1, &guard);
        at::RegisterPrivateUse1HooksInterface(&hooks);
    }
    return {[] { return edgewise_gpu_driver()->survey(); },
            [](int index, Mapping mapping) {
                return Device(edgewise_gpu_driver()->open(index), emulated_device, mapping);
            },
            true};
}

}  // namespace edgewise::test
