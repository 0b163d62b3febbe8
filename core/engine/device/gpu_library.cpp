#include "core/engine/device/gpu_library.h"

#include "core/base/shared_library.h"
#include "core/base/system.h"

namespace edgewise {
namespace {

std::filesystem::path gpu_library_file() {
    return sibling_program("libedgewise_gpu.so");
}

}  // namespace

bool has_gpu_library() {
    return std::filesystem::exists(gpu_library_file());
}

const GpuDriver& gpu_library() {
    const SharedLibrary library(gpu_library_file().c_str(), [](const std::string& reason) {
        return Error(tr("the CUDA back end cannot be loaded: %1", reason));
    });
    decltype(&edgewise_gpu_driver) entry = nullptr;
    library.find(entry, "edgewise_gpu_driver");
    return *entry();
}

GpuSurvey survey_gpu_library() {
    if (!has_gpu_library()) return {{}, tr("this build of Edgewise has no CUDA")};
    try {
        return gpu_library().survey();
    } catch (const Error& error) {
        return {{}, error.what()};
    }
}

}  // namespace edgewise
