#pragma once

#include <array>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "core/data/store/link_targets.h"
#include "core/engine/sampling/block_builder.h"
#include "core/experiment/catalogue/config.h"
#include "core/experiment/catalogue/model_entry.h"
#include "core/experiment/catalogue/own_model.h"
#include "core/experiment/catalogue/task_entry.h"

// The tasks, models, kernel variants and samplers on offer. Flags, forms, validation and tests all
// read these lists.
namespace edgewise {

struct SamplerEntry {
    std::string name;
    Translatable title;
    std::function<std::unique_ptr<Sampler>(const Graph&, const SamplerOptions&)> make;
    /// If false, every step takes all training nodes.
    bool uses_batches = true;
    /// Whether `neighbors` must have one entry for each layer.
    bool has_hop_per_layer = false;
    /// Whether a target's result depends on the other targets that it is sampled with.
    bool couples_targets = false;
    /// The kind of target that the sampler works on.
    TargetKind targets = TargetKind::Nodes;
    /// Whether it follows a SubgraphPlan, which then chooses the targets too.
    bool is_planned = false;

    /// Whether each step takes the next `batch_size` of the shuffled training nodes.
    bool uses_shuffled_batches() const { return uses_batches && !is_planned; }
};

std::span<const TaskEntry> task_catalogue();
std::span<const ModelEntry> model_catalogue();
std::span<const VariantEntry> variant_catalogue();
std::span<const SamplerEntry> sampler_catalogue();

/// The name must be in the catalogue, as those of a validated Config are.
const TaskEntry& task_entry(const std::string& name);
const ModelEntry& model_entry(const std::string& name);
const VariantEntry& variant_entry(const std::string& name);
const SamplerEntry& sampler_entry(const std::string& name);

/// Returns the catalogue's first task if the configuration has not been resolved against a dataset.
const TaskEntry& task_entry(const Config& config);
inline bool is_on_point_clouds(const Config& config) {
    return task_entry(config).targets == TargetKind::PointClouds;
}
inline bool is_on_whole_graphs(const Config& config) {
    return task_entry(config).targets == TargetKind::Graphs;
}
inline bool is_on_links(const Config& config) {
    return task_entry(config).targets == TargetKind::Links;
}
/// Whether the targets are links or labelled edges.
inline bool is_on_pairs(const Config& config) {
    return is_pair_of_nodes(task_entry(config).targets);
}
/// The dataset's manifest with the targets and split that the task has, which for links are not the
/// dataset's own. It may be applied twice.
DatasetInfo as_seen_by_task(const Config& config, const DatasetInfo& dataset);

inline constexpr std::array decoder_names{"dot", "cosine", "mlp", "distmult", "complex"};
/// What the cosine decoder adds to a squared norm.
inline constexpr double cosine_epsilon = 1e-12;

/// How many of the graph layers are hidden ones: all but the last, or all if pooling or linear
/// layers follow.
inline std::int64_t hidden_layers(const Config& config) {
    return config.layers - (is_on_whole_graphs(config) || config.post_layers > 0 ? 0 : 1);
}
inline bool reads_relations(const Config& config) {
    return model_entry(config.model).reads_relations || own_model_takes(config, "edge_type");
}
inline bool reads_edge_features(const Config& config) {
    return model_entry(config.model).reads_edge_features || own_model_takes(config, "edge_attr");
}
/// Whether the training labels are spread over the edges, by the model or after it.
inline bool spreads_labels(const Config& config) {
    return config.correct_and_smooth || !model_entry(config.model).is_trained;
}

/// Whether the model looks at the edges at all.
inline bool reads_edges(const Config& config) {
    return model_entry(config.model).aggregation(config) != Aggregation::None;
}

/// False if the setting belongs to other models or other tasks.
bool model_and_task_read(const Config& config, const std::string& key);
/// Whether some model or task lists the setting as its own.
bool belongs_to_a_model_or_task(const std::string& key);

template <typename Entry>
std::vector<std::string> names_in(std::span<const Entry> entries) {
    std::vector<std::string> names;
    for (const auto& entry : entries) names.push_back(entry.name);
    return names;
}

/// Leaves `plan` and `across_parts` unset.
SamplerOptions sampler_options(const Config& config);

/// The blocks that a run trains on.
BlockOptions block_options(const Config& config);

/// Whether this layer of a node network has a residual connection with a linear projection.
bool has_shortcut_map(const Config& config, std::int64_t layer);

/// The widths of the linear layers after the graph layers, from their input's to `outputs`.
std::vector<std::int64_t> post_layer_widths(const Config& config, std::int64_t outputs);

/// The widths in the point-cloud classifier: of an EdgeConv layer's output, and of the head.
std::int64_t shape_layer_width(const Config& config, std::int64_t layer);
struct ShapeHeadWidths {
    /// The outputs of all EdgeConv layers, concatenated.
    std::int64_t joined = 0;
    /// Max pooling and mean pooling together then double this width.
    std::int64_t projected = 0;
    std::array<std::int64_t, 2> hidden = {};
};
ShapeHeadWidths shape_head_widths(const Config& config);

/// Whether the losses depend on how a batch is cut into micro-batches, beyond rounding.
bool depends_on_batch_split(const Config& config);

}  // namespace edgewise
