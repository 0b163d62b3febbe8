#pragma once

#include "core/datasets/graph_files.h"
#include "core/datasets/partition_folder.h"

namespace edgewise {

/// Puts the parts of a partition directory together again.
GraphFiles partition_files(const InputFile& folder);

}  // namespace edgewise
