#pragma once

#include <string>

#include "core/base/error.h"
#include "core/engine/distributed/process_group.h"
#include "core/engine/ops/device.h"
#include "core/job/supervisor_link.h"

namespace edgewise {

class Task;

/// Training has diverged, which all ranks notice together.
class Diverged : public Error {
public:
    using Error::Error;
};

/// Runs this rank's share of training, resuming from the job's checkpoint if there is one. The
/// calling thread must already be bound to the trainer's cores.
Done train(const Job& job, const Task& task, const ProcessGroup& group, Reporter& reporter,
           const GpuBackend& gpus);

std::string libtorch_version();

}  // namespace edgewise
