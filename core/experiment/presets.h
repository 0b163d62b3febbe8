#pragma once

#include <functional>
#include <span>

#include "core/datasets/dataset_info.h"
#include "core/experiment/config.h"

namespace edgewise {

struct Preset {
    std::string name;
    std::string summary;
    /// Gets the defaults with the user's choices on top, which are applied again afterwards.
    std::function<void(Config&, const DatasetInfo&)> apply;
};

std::span<const Preset> preset_catalogue();

/// The named preset or, for "auto", the one that suits the dataset's kind and size.
const Preset& choose_preset(const std::string& name, const DatasetInfo& dataset);

}  // namespace edgewise
