#pragma once

#include <functional>
#include <span>

#include "core/base/text.h"
#include "core/data/store/dataset_info.h"
#include "core/experiment/catalogue/config.h"

namespace edgewise {

/// From this depth on, the defaults include jumping knowledge.
inline constexpr std::int64_t layers_of_deep_stack = 8;

struct Preset {
    std::string name;
    Translatable summary;
    /// Receives the defaults with the user's choices applied. Those choices are applied again
    /// afterwards.
    std::function<void(Config&, const DatasetInfo&)> apply;
    /// Whether the preset's sampler, batch size and length of training depend on the data.
    bool adapts = false;
    /// Whether the preset is defined on a graph without edge weights and edge features.
    bool is_for_plain_edges = false;
    /// The model, unless the user names one. If empty, the kind of data decides.
    std::string model = {};
};

std::span<const Preset> preset_catalogue();

/// The name must be in the catalogue.
const Preset& preset_named(const std::string& name);

/// Steps that several presets take. Published recipes add self-loops only for layers that need
/// them, which is what `suit_layer` does.
void suit_layer(Config& config);
void add_usual_self_loops(Config& config);
void suit_rate_to_inputs(Config& config, const DatasetInfo& dataset);

}  // namespace edgewise
