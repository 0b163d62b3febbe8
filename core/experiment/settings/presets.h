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
    /// Receives the defaults with the user's choices applied. Those choices are applied again
    /// afterwards.
    std::function<void(Config&, const DatasetInfo&)> apply;
    /// Whether the preset's sampler, batch size and length of training depend on the data.
    bool adapts = false;
};

std::span<const Preset> preset_catalogue();

/// The name must be in the catalogue.
const Preset& preset_named(const std::string& name);

}  // namespace edgewise
