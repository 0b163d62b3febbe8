#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace edgewise {

struct GpuInfo {
    std::string name;
    std::int64_t memory_bytes = 0;
    /// Otherwise each rank pins a copy of its own.
    bool pins_in_place = true;
};

/// The GPUs that a process can compute on.
struct GpuSurvey {
    std::vector<GpuInfo> gpus = {};
    /// Why there are none, as a clause: "there is no NVIDIA driver".
    std::string obstacle = {};
};

}  // namespace edgewise
