#pragma once

#include "core/engine/ops/device.h"
#include "tests/gpu/emulation/emulation.h"

namespace edgewise::test {

/// The emulated GPU, with a LibTorch device to go with it. That computes on the CPU, but refuses to
/// mix its tensors with the CPU's, as CUDA does.
GpuBackend emulated_backend();

}  // namespace edgewise::test
