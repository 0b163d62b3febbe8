#include "core/engine/ops/cuda_backend.h"

#include <ATen/Context.h>
#include <ATen/ops/ones.h>

#include "core/base/shared_library.h"
#include "core/engine/device/gpu_library.h"

namespace edgewise {
namespace {

/// This library is beside LibTorch's CPU library, and registers its operators as it loads.
void load_libtorch_cuda() {
    const SharedLibrary library("libtorch_cuda.so", [](const std::string& reason) {
        return Error(tr("LibTorch's CUDA library cannot be loaded: %1", reason));
    });
}

}  // namespace

GpuBackend cuda_backend() {
    const auto survey = [] {
        auto found = survey_gpu_library();
        try {
            if (!found.gpus.empty()) load_libtorch_cuda();
        } catch (const Error& error) {
            found = {{}, error.what()};
        }
        return found;
    };
    const auto open = [](int index, Mapping mapping) {
        try {
            at::globalContext().lazyInitDevice(at::kCUDA);
            Device device(gpu_library().open(index), {at::kCUDA, at::DeviceIndex(index)}, mapping);
            // LibTorch may have no code for a GPU that Edgewise's own kernels run on.
            const auto ones = at::ones({2, 2}, device.floats());
            TORCH_CHECK(ones.mm(ones).cpu()[0][0].item<float>() == 2, "a test product is wrong");
            return device;
        } catch (const c10::Error& error) {
            const std::string text = error.what_without_backtrace();
            throw GpuFailure(
                tr("LibTorch cannot use the GPU: %1.", text.substr(0, text.find('\n'))));
        }
    };
    return {survey, open};
}

}  // namespace edgewise
