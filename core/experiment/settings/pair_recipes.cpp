#include "core/experiment/settings/pair_recipes.h"

#include <bit>

#include "core/base/parallel.h"
#include "core/experiment/catalogue/catalogue.h"
#include "core/experiment/settings/presets.h"

namespace edgewise {
namespace {

void apply_shared(Config& config) {
    suit_layer(config);
    add_usual_self_loops(config);
    config.layers = 1;
    config.hidden = 128;
    config.dropout = 0;
    config.weight_decay = 0;
}

}  // namespace

void apply_links(Config& config, const DatasetInfo& dataset) {
    apply_shared(config);
    config.decoder = dataset.pairs.are_directed ? "complex" : "cosine";
}

void apply_recommendation(Config& config, const DatasetInfo& /*dataset*/) {
    apply_shared(config);
}

void apply_knowledge_graph(Config& config, const DatasetInfo& /*dataset*/) {
    apply_shared(config);
    config.decoder = "complex";
}

void apply_edge_labels(Config& config, const DatasetInfo& /*dataset*/) {
    apply_shared(config);
}

std::vector<Recipe> recipes_for_pairs(const Config& /*config*/, const DatasetInfo& dataset) {
    if (dataset.target_kind() == TargetKind::Edges)
        return {{{{"preset", "edge-labels"}, {"model", "sage"}}, tr("the labels belong to edges")}};
    if (dataset.pairs.predicted.size() > 1)
        return {{{{"preset", "knowledge-graph"}, {"model", "mlp"}},
                 tr("the links are of several relations")}};
    if (is_recommendation(dataset))
        return {{{{"preset", "recommendation"}, {"model", "gcn"}},
                 tr("the links join two types of node")}};
    return {{{{"preset", "links"}, {"model", "gcn"}}, tr("the links join nodes of one type")}};
}

void fit_sampling_of_pairs(const Settings& chosen, Config& config, const DatasetInfo& dataset) {
    constexpr std::int64_t most_edges_unsampled = 500'000;
    const bool is_given = chosen.contains("sampler");
    const bool takes_all =
        is_given ? config.sampler == "full" : dataset.edges <= most_edges_unsampled;
    if (config.sampler == "full") config.sampler = "neighbor";
    if (takes_all && !chosen.contains("neighbors")) config.neighbors = {all_neighbors};
    if (chosen.contains("batch_size")) return;
    // A step hides its batch, so the batch must be a small share of the edges.
    const auto links = dataset.splits.at(config.split).train;
    config.batch_size = std::min(config.batch_size, divide_up(links, 4));
}

}  // namespace edgewise
