#pragma once

#include "core/data/store/dataset_info.h"
#include "core/graph/raw_graph.h"

namespace edgewise {

/// If the graph has `split_keys`, replaces its split by one that follows them, and records that in
/// `info`. Throws InputError if they cannot split its targets.
void apply_split_keys(RawGraph& graph, DatasetInfo& info);

Timestamp last_training_time(std::span<const Timestamp> times, std::span<const RoleBits> roles);

}  // namespace edgewise
