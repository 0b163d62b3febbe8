#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace edgewise {

struct GpuInfo {
    std::string name;
    std::int64_t memory_bytes = 0;
    /// Whether host memory can be pinned where it is. If not, each rank pins its own copy.
    bool pins_in_place = true;
    bool has_bfloat16 = true;
};

/// The GPUs that a process can compute on.
struct GpuSurvey {
    std::vector<GpuInfo> gpus = {};
    /// Why there are no GPUs, as a clause: "there is no NVIDIA driver".
    std::string obstacle = {};
};

}  // namespace edgewise
