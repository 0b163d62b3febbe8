#pragma once

#include <functional>
#include <span>

#include "core/base/text.h"
#include "core/data/store/dataset_info.h"
#include "core/experiment/catalogue/config.h"

namespace edgewise {

struct Preset {
    std::string name;
    Translatable summary;
    /// Gets the defaults with the user's choices on top, which are applied again afterwards.
    std::function<void(Config&, const DatasetInfo&)> apply;
    /// Whether its sampler, batch size and length of training follow from the data.
    bool adapts = false;
};

std::span<const Preset> preset_catalogue();

/// The name must be in the catalogue.
const Preset& preset_named(const std::string& name);

}  // namespace edgewise
