#include "core/experiment/catalogue/catalogue.h"

#include <algorithm>

#include "core/base/error.h"

namespace edgewise {
namespace {

template <typename Entry>
const Entry& entry_named(std::span<const Entry> entries, const std::string& name) {
    const auto found = std::ranges::find(entries, name, &Entry::name);
    if (found == entries.end()) throw InputError(tr("'%1' is not in the catalogue.", name));
    return *found;
}

Aggregation gcn_aggregation(const Config& config) {
    return config.gcn_norm == "block" ? Aggregation::SymmetricInBlock
                                      : Aggregation::SymmetricInGraph;
}

Aggregation unweighted(const Config& /*config*/) {
    return Aggregation::Unweighted;
}
Aggregation sum_or_mean(const Config& config) {
    return config.aggregation == "mean" ? Aggregation::Mean : Aggregation::Sum;
}

}  // namespace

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
        {"recompute", Variant::Recompute, tr("fused, and keeping nothing for each edge")},
    };
    return variants;
}

std::span<const ModelEntry> model_catalogue() {
    using enum Variant;
    static const std::vector<ModelEntry> models = {
        {"sage", "GraphSAGE", [](const Config&) { return Aggregation::Mean; }},
        {"gcn", "GCN", gcn_aggregation},
        {"gat", "GAT", unweighted, {Naive, Reorganized, Fused, Recompute}, Recompute},
        // The fused form keeps only the winners, so there is nothing to recompute.
        {"edgeconv", "EdgeConv", unweighted, {Naive, Reorganized, Fused, Fused}, Fused},
        // The textbook form already has its linear map on the nodes.
        {"monet", "MoNet", sum_or_mean, {Naive, Naive, Fused, Recompute}, Recompute},
        {"gin", "GIN", sum_or_mean},
        {"rgcn", "R-GCN", unweighted},
        {"mlp", "MLP", [](const Config&) { return Aggregation::None; }},
    };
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
        // The network finds the neighbours itself. Its batch norm couples the shapes.
        {.name = "knn",
         .title = tr("Nearest neighbours"),
         .make = make_full_sampler,
         .couples_targets = true,
         .for_point_clouds = true},
    };
    return samplers;
}

const ModelEntry& model_entry(const std::string& name) {
    return entry_named(model_catalogue(), name);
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
    if (sampler_entry(config.sampler).for_point_clouds) return {.aggregation = Aggregation::None};
    const auto& model = model_entry(config.model);
    // Layers with variants project every source first, so they must be given no other rows.
    return {.layers = config.layers,
            .aggregation = model.aggregation(config),
            .self_loops = config.self_loops,
            .compact_input = model.has_variants() || config.reads_relations() ||
                             (config.shards_output_layer() && config.layers == 1),
            .for_edge_layers = model.has_variants(),
            .by_relation = config.reads_relations()};
}

bool has_shortcut_map(const Config& config, std::int64_t layer) {
    return config.residual && (layer == 0 || layer + 1 == config.layers);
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
    if (!sampler.deals_out_targets() || aggregation == Aggregation::None) return false;
    return sampler.couples_targets || aggregation == Aggregation::SymmetricInBlock;
}

}  // namespace edgewise
