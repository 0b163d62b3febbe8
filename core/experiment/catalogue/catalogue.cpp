#include "core/experiment/catalogue/catalogue.h"

#include <algorithm>

#include "core/experiment/catalogue/setting_error.h"

namespace edgewise {
namespace {

template <typename Entry>
const Entry& entry_named(std::span<const Entry> entries, const std::string& name) {
    const auto found = std::ranges::find(entries, name, &Entry::name);
    if (found == entries.end()) throw InputError(tr("'%1' is not in the catalogue.", name));
    return *found;
}

template <typename Entry>
bool belongs_to_others(std::span<const Entry> entries, const Entry& own, const std::string& key) {
    return !own.has_setting(key) &&
           std::ranges::any_of(entries, [&](const Entry& other) { return other.has_setting(key); });
}

}  // namespace

bool TaskEntry::has_setting(const std::string& key) const {
    return std::ranges::count(settings, key) > 0;
}

bool TaskEntry::suits(const DatasetInfo& dataset) const {
    return labels == dataset.label_kind() && targets == dataset.target_kind();
}

void TaskEntry::shape_import(ImportRequest& request) const {
    request.targets = targets;
    if (targets != TargetKind::Links) request.label_kind = labels;
}

bool TaskEntry::is_scored_by(const MetricEntry& metric) const {
    return targets == TargetKind::Links ? metric.ranks : metric.labels == labels;
}

bool ModelEntry::has_setting(const std::string& key) const {
    return std::ranges::count(settings, key) > 0;
}

const VariantEntry& ModelEntry::kernel_for(const std::string& variant) const {
    const bool chosen = has_variants() && variant != "auto";
    const auto id = chosen ? kernel_of.at(std::size_t(variant_entry(variant).id)) : fastest;
    return *std::ranges::find(variant_catalogue(), id, &VariantEntry::id);
}

std::span<const VariantEntry> variant_catalogue() {
    static const std::vector<VariantEntry> variants = {
        {"naive", Variant::Naive, tr("the textbook formula, one operator at a time")},
        {"reorganized", Variant::Reorganized, tr("linear maps on nodes instead of edges")},
        {"fused", Variant::Fused, tr("edge arithmetic and reduction in one kernel")},
        {"recompute", Variant::Recompute,
         tr("fused, and recomputing edge values in the backward pass")},
    };
    return variants;
}

std::span<const TaskEntry> task_catalogue() {
#define EDGEWISE_TASK_ENTRY(name) name##_task(),
    static const auto tasks = [] {
        std::vector<TaskEntry> all = {EDGEWISE_TASKS(EDGEWISE_TASK_ENTRY)};
        for (auto& task : all) task.name = task_name(task.targets, task.labels);
        return all;
    }();
    return tasks;
}

std::span<const ModelEntry> model_catalogue() {
#define EDGEWISE_MODEL_ENTRY(name) name##_model(),
    static const std::vector<ModelEntry> models = {EDGEWISE_MODELS(EDGEWISE_MODEL_ENTRY)
                                                       label_propagation_model()};
    return models;
}

std::span<const SamplerEntry> sampler_catalogue() {
    static const std::vector<SamplerEntry> samplers = {
        {.name = "full",
         .title = tr("Full graph"),
         .make = make_full_sampler,
         .uses_batches = false},
        {.name = "neighbor",
         .title = tr("Neighbour sampling"),
         .make = make_neighbor_sampler,
         .has_hop_per_layer = true},
        {.name = "labor",
         .title = tr("LABOR sampling"),
         .make = make_labor_sampler,
         .has_hop_per_layer = true},
        {.name = "shadow",
         .title = tr("ShaDow sampling"),
         .make = make_shadow_sampler,
         .couples_targets = true},
        {.name = "cluster",
         .title = tr("Cluster-GCN"),
         .make = make_planned_sampler,
         .is_planned = true},
        {.name = "saint",
         .title = tr("GraphSAINT"),
         .make = make_planned_sampler,
         .is_planned = true},
        {.name = "graphs",
         .title = tr("Whole graphs"),
         .make = make_full_sampler,
         .targets = TargetKind::Graphs},
        // The network finds the neighbours itself. Batch norm makes a batch's shapes
        // interdependent.
        {.name = "knn",
         .title = tr("Nearest neighbours"),
         .make = make_full_sampler,
         .couples_targets = true,
         .targets = TargetKind::PointClouds},
    };
    return samplers;
}

const TaskEntry& task_entry(const std::string& name) {
    return entry_named(task_catalogue(), name);
}

const TaskEntry& task_entry(const Config& config) {
    return config.task == "auto" ? task_catalogue().front() : task_entry(config.task);
}

DatasetInfo as_seen_by_task(const Config& config, const DatasetInfo& dataset) {
    try {
        return is_on_links(config) ? info_for_links(dataset, config.edge_type) : dataset;
    } catch (const InputError& error) {
        throw SettingError("edge_type", error.what(), error.remedy());
    }
}

bool model_and_task_read(const Config& config, const std::string& key) {
    if (has_own_model(config) && std::ranges::count(network_settings(), key) > 0)
        return own_model_reads(config, key);
    return !belongs_to_others(model_catalogue(), model_entry(config.model), key) &&
           !belongs_to_others(task_catalogue(), task_entry(config), key);
}

bool belongs_to_a_model_or_task(const std::string& key) {
    const auto has_it = [&](const auto& entry) { return entry.has_setting(key); };
    return std::ranges::any_of(model_catalogue(), has_it) ||
           std::ranges::any_of(task_catalogue(), has_it);
}

const ModelEntry& model_entry(const std::string& name) {
    return is_own_model(name) ? own_model_entry() : entry_named(model_catalogue(), name);
}

const VariantEntry& variant_entry(const std::string& name) {
    return entry_named(variant_catalogue(), name);
}

const SamplerEntry& sampler_entry(const std::string& name) {
    return entry_named(sampler_catalogue(), name);
}

SamplerOptions sampler_options(const Config& config) {
    SamplerOptions options{config.neighbors, config.seed};
    if (config.sampler == "labor")
        options.labor = {config.labor_exact, config.layer_dependency, config.batch_dependency};
    return options;
}

BlockOptions block_options(const Config& config) {
    if (is_on_point_clouds(config)) return {.aggregation = Aggregation::None};
    if (has_own_model(config)) {
        return {.layers = config.layers,
                .aggregation = Aggregation::Unweighted,
                .compact_input = true,
                .seed = config.seed,
                .merges_hops = true};
    }
    const auto& model = model_entry(config.model);
    const bool computes_on_edges = model.computes_on_edges(config);
    // Layers that compute on edges project every input row, so their input must be compact.
    return {.layers = config.layers,
            .aggregation = model.aggregation(config),
            .self_loops = config.self_loops,
            .compact_input = computes_on_edges || reads_relations(config) ||
                             is_on_whole_graphs(config) ||
                             (config.shards_output_layer() && config.layers == 1),
            .for_edge_layers = computes_on_edges,
            .by_relation = reads_relations(config),
            .reads_source_degrees = model.reads_source_degrees ||
                                    model.aggregation(config) == Aggregation::SymmetricInGraph,
            .seed = config.seed,
            .pools_means = config.pooling == "mean"};
}

bool has_shortcut_map(const Config& config, std::int64_t layer) {
    const bool may_change_width =
        (layer == 0 && config.pre_layers == 0) || layer == hidden_layers(config);
    return config.residual_map || (config.residual && may_change_width);
}

std::vector<std::int64_t> post_layer_widths(const Config& config, std::int64_t outputs) {
    std::vector widths(config.post_layers + 1, config.hidden);
    if (config.jumping_knowledge == "cat") widths.front() *= config.layers;
    widths.back() = outputs;
    return widths;
}

const std::string& aggregation_name(const Config& config) {
    return config.aggregation == "auto" ? model_entry(config.model).aggregations.at(0)
                                        : config.aggregation;
}

Aggregation chosen_aggregation(const Config& config) {
    const auto& name = aggregation_name(config);
    if (name == "max") return Aggregation::Unweighted;
    return name == "mean" ? Aggregation::Mean : Aggregation::Sum;
}

std::int64_t shape_layer_width(const Config& config, std::int64_t layer) {
    constexpr std::array<std::int64_t, 4> multiples = {1, 1, 2, 4};
    return config.hidden * multiples.at(std::min<std::int64_t>(layer, 3));
}

ShapeHeadWidths shape_head_widths(const Config& config) {
    ShapeHeadWidths widths{0, 8 * config.hidden, {8 * config.hidden, 4 * config.hidden}};
    for (std::int64_t layer = 0; layer < config.layers; ++layer)
        widths.joined += shape_layer_width(config, layer);
    return widths;
}

bool depends_on_batch_split(const Config& config) {
    const auto& sampler = sampler_entry(config.sampler);
    const auto aggregation = model_entry(config.model).aggregation(config);
    if (config.batch_norm || (has_own_model(config) && sampler.uses_batches)) return true;
    if (!sampler.uses_shuffled_batches() || aggregation == Aggregation::None) return false;
    return sampler.couples_targets ||
           (aggregation == Aggregation::SymmetricInBlock && !is_on_whole_graphs(config));
}

}  // namespace edgewise
