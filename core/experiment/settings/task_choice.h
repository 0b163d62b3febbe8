#pragma once

#include "core/experiment/catalogue/catalogue.h"

namespace edgewise {

/// The task that `config` names or, with auto, the one that the dataset is for. Throws
/// SettingError, saying which task would fit, if the dataset does not suit it.
const TaskEntry& chosen_task(const Config& config, const DatasetInfo& dataset);

}  // namespace edgewise
