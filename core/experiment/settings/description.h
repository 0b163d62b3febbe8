#pragma once

#include "core/base/text.h"
#include "core/data/store/dataset_info.h"
#include "core/experiment/catalogue/config.h"

namespace edgewise {

/// False if the dataset lacks what the setting acts on, such as edge weights or a second split.
bool has_effect_on(const DatasetInfo& dataset, const std::string& key);

/// What a run is about to do, in a few lines for its log.
std::vector<Translatable> describe_run(const Config& config, const DatasetInfo& stored);

}  // namespace edgewise
