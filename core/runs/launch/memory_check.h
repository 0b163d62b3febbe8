#pragma once

#include "core/data/store/dataset_info.h"
#include "core/experiment/catalogue/config.h"

namespace edgewise {

/// Throws SettingError if the run is certain to need more than its memory limit, or than this
/// machine has. A run that may fit is let through, and fails later if it does not.
void check_memory(Config config, const DatasetInfo& dataset);

}  // namespace edgewise
