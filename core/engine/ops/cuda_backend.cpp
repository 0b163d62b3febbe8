#include "core/engine/ops/cuda_backend.h"

#include <ATen/Context.h>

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
        at::globalContext().lazyInitDevice(at::kCUDA);
        return Device(gpu_library().open(index), {at::kCUDA, at::DeviceIndex(index)}, mapping);
    };
    return {survey, open};
}

}  // namespace edgewise
