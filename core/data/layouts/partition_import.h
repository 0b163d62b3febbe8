#pragma once

#include "core/data/layouts/graph_files.h"
#include "core/data/store/partition_folder.h"

namespace edgewise {

/// Reassembles the whole graph from a partition directory.
GraphFiles partition_files(const InputFile& folder);

}  // namespace edgewise
