#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/engine/sampling/edge_weights.h"
#include "core/experiment/catalogue/lists.h"
#include "core/experiment/catalogue/pyg_description.h"

namespace edgewise {

enum class Variant : std::uint8_t { Naive, Reorganized, Fused, Recompute };

struct VariantEntry {
    std::string name;
    Variant id;
    Translatable summary;
};

/// What estimates of memory and arithmetic need to know about one layer.
struct LayerCost {
    /// The number of inputs × outputs matrices among the layer's weights.
    double weight_matrices = 1;
    /// How many rows of the output's width each source sends along an edge.
    double messages = 1;
    /// How many arrays with such a row for each edge the chosen variant holds.
    double edge_arrays = 0;
    /// Whether the layer takes the maximum of its messages instead of their sum.
    bool takes_maximum = false;
};

enum class SelfLoops : std::uint8_t {
    /// The layer has a weight for a node's own row.
    Unneeded,
    /// The layer is published both with and without self-loops. Presets that choose for the user
    /// add them.
    Usual,
    /// Without self-loops the layer would not see a node's own features.
    Needed,
    /// Self-loops would count a node twice, so asking for them is an error.
    Refused,
};

inline bool never(const Config& /*config*/) {
    return false;
}
inline bool always(const Config& /*config*/) {
    return true;
}

/// All that the rest of Edgewise knows about a kind of layer. Nothing else compares models' names.
struct ModelEntry {
    std::string name;
    std::string title;
    /// The keys of the settings that this model reads and most other models do not.
    std::vector<std::string> settings = {};

    /// How the edges of the model's blocks are weighted.
    Aggregation (*aggregation)(const Config&) = [](const Config&) {
        return Aggregation::Unweighted;
    };
    SelfLoops self_loops = SelfLoops::Unneeded;
    /// Whether the layer computes a value for each edge, and so needs compact blocks.
    bool (*computes_on_edges)(const Config&) = never;
    /// Whether an edge's weight can multiply its message.
    bool (*takes_edge_weights)(const Config&) = never;
    /// Such a layer gets any weights that it cannot take as one more feature.
    bool reads_edge_features = false;
    /// Whether the layer itself reads the degrees of an edge's source, apart from its aggregation.
    bool reads_source_degrees = false;
    /// The choices of the setting "aggregation", if the model has it. The first is the usual one.
    std::vector<std::string> aggregations = {};
    /// False for label propagation, which has no layers and no parameters.
    bool is_trained = true;
    /// Whether the layer distinguishes edge types.
    bool reads_relations = false;

    /// For each Variant, the variant that really runs. They differ where two variants have the same
    /// kernel for this layer. Empty for a model with a single kernel.
    std::vector<Variant> kernel_of = {};
    Variant fastest = Variant::Fused;

    /// The model's adjustments to every preset, and to the presets for small graphs.
    void (*adjust_presets)(Config&) = [](Config&) {};
    void (*adjust_small_graph_presets)(Config&) = [](Config&) {};

    LayerCost (*cost)(const Config&, std::int64_t relations) = [](const Config&, std::int64_t) {
        return LayerCost();
    };
    PygLayer (*in_pyg)(const LayerPlace&) = nullptr;

    bool has_setting(const std::string& key) const;
    bool has_variants() const { return !kernel_of.empty(); }
    /// The variant that runs when this name, or "auto", is asked for.
    const VariantEntry& kernel_for(const std::string& variant) const;
};

#define EDGEWISE_DECLARE_MODEL(name) ModelEntry name##_model();
EDGEWISE_MODELS(EDGEWISE_DECLARE_MODEL)
/// It follows those in the catalogue, and has no layer.
ModelEntry label_propagation_model();

/// For a model that has the setting "aggregation": its value, or the model's usual one for "auto".
const std::string& aggregation_name(const Config& config);
Aggregation chosen_aggregation(const Config& config);

/// PyG's argument for the width of a layer's edge features, after a comma. Empty if it has none.
inline std::string pyg_edge_dim(const LayerPlace& layer) {
    return layer.edge_width > 0 ? python(", edge_dim=%1", layer.edge_width) : "";
}

}  // namespace edgewise
