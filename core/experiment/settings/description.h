#pragma once

#include "core/base/text.h"
#include "core/data/store/dataset_info.h"
#include "core/experiment/catalogue/config.h"

namespace edgewise {

/// What a run is about to do, in a few lines for its log.
std::vector<Translatable> describe_run(const Config& config, const DatasetInfo& stored);

}  // namespace edgewise
