#pragma once

#include "core/engine/distributed/process_group.h"
#include "core/engine/ops/device.h"
#include "core/experiment/settings/placement_rules.h"

namespace edgewise {

struct OpenedGpu {
    /// The CPU if `room` has an obstacle.
    Device device;
    /// The least that any rank has.
    GpuRoom room;
};

/// Opens this rank's GPU, and tries it. The ranks call this together, and either all get a GPU or
/// none does.
OpenedGpu open_gpu(const GpuBackend& backend, const Config& config, const ProcessGroup& group);

}  // namespace edgewise
