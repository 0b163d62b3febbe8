#pragma once

#include "core/engine/distributed/process_group.h"
#include "core/runs/launch/parity.h"

namespace edgewise {

/// Trains a linear classifier on fixed inputs, through the head, loss and optimiser that runs use.
/// Every rank calls it, and gets the same cases.
std::vector<ParityCase> check_parity(const ProcessGroup& group);

}  // namespace edgewise
