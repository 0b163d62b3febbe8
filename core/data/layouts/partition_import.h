#pragma once

#include "core/data/layouts/graph_files.h"
#include "core/data/store/partition_folder.h"

namespace edgewise {

/// Puts the parts of a partition directory together again.
GraphFiles partition_files(const InputFile& folder);

}  // namespace edgewise
