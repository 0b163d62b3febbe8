#include "core/experiment/settings/pair_recipes.h"

#include <bit>

#include "core/base/parallel.h"
#include "core/experiment/catalogue/catalogue.h"
#include "core/experiment/settings/presets.h"

namespace edgewise {
namespace {

void apply_shared(Config& config, const DatasetInfo& dataset) {
    suit_layer(config);
    add_usual_self_loops(config);
    config.layers = 1;
    config.dropout = 0;
    config.weight_decay = 0;
    // Whole embeddings are dropped, so that a node is also learnt from its neighbours.
    const bool has_embeddings = config.learns_embeddings() || dataset.node_types.size() > 1;
    const bool has_neighbors = model_entry(config.model).aggregation(config) != Aggregation::None;
    config.input_dropout = has_embeddings && has_neighbors ? 0.3 : 0;
    const auto edges = std::uint64_t(dataset.splits.at(config.split).train);
    config.batch_size =
        std::clamp<std::int64_t>(std::int64_t(std::bit_floor(edges / 16)), 1024, 8192);
}

Recipe recipe_with(const char* preset, const char* model, Translatable reason = {}) {
    return {{{"preset", preset}, {"model", model}}, std::move(reason)};
}

/// Similar nodes link in graphs such as citations. Where hubs or roles matter more, a perceptron
/// does better than a cosine, and only it can tell a link from its reverse.
std::vector<Recipe> recipes_for_plain_links(const DatasetInfo& dataset) {
    const auto reason = tr("the links join nodes of one type");
    auto by_identity = recipe_with("links-mlp", "gcn", reason);
    by_identity.settings["node_input"] = "embedding";
    std::vector<Recipe> recipes;
    if (dataset.features > 0) recipes.push_back(recipe_with("links-mlp", "sage", reason));
    if (dataset.features == 0 || dataset.nodes <= most_nodes_to_embed)
        recipes.push_back(by_identity);
    if (dataset.pairs.are_directed) return recipes;
    const bool has_words = dataset.features > 0 && dataset.profile.bag_of_words;
    recipes.insert(has_words ? recipes.begin() : recipes.end(),
                   recipe_with("links", "gcn", tr("the features are a bag of words")));
    return recipes;
}

}  // namespace

void apply_links(Config& config, const DatasetInfo& dataset) {
    apply_shared(config, dataset);
    config.hidden = 128;
    config.decoder = "cosine";
    config.negatives = 16;
    suit_rate_to_inputs(config, dataset);
}

void apply_links_mlp(Config& config, const DatasetInfo& dataset) {
    apply_shared(config, dataset);
    if (!config.learns_embeddings()) config.layers = 2;
    config.decoder = "mlp";
    suit_rate_to_inputs(config, dataset);
}

void apply_recommendation(Config& config, const DatasetInfo& dataset) {
    apply_shared(config, dataset);
    config.decoder = "cosine";
    config.link_loss = "softmax";
    config.negatives = 128;
    suit_rate_to_inputs(config, dataset);
}

void apply_knowledge_graph(Config& config, const DatasetInfo& dataset) {
    apply_shared(config, dataset);
    config.hidden = 128;
    config.decoder = "complex";
    config.embedding_dropout = 0.2;
    config.negatives = 64;
    suit_rate_to_inputs(config, dataset);
}

void apply_edge_labels(Config& config, const DatasetInfo& dataset) {
    apply_shared(config, dataset);
    if (config.reads_features()) config.layers = 2;
    config.embedding_dropout = config.input_dropout;
    suit_rate_to_inputs(config, dataset);
}

std::vector<Recipe> recipes_for_pairs(const DatasetInfo& dataset) {
    const bool has_many_relations =
        dataset.edge_types.size() > (dataset.node_types.size() > 1 ? 2 : 1);
    if (dataset.target_kind() == TargetKind::Edges) {
        std::vector recipes{recipe_with("edge-labels", "sage", tr("the labels belong to edges"))};
        if (has_many_relations) recipes.push_back(recipe_with("edge-labels", "rgcn"));
        if (dataset.features > 0 && dataset.nodes <= most_nodes_to_embed)
            recipes.emplace_back(recipes.front()).settings["node_input"] = "embedding";
        return recipes;
    }
    if (dataset.pairs.predicted.size() > 1) {
        const auto reason = tr("the links are of several relations");
        std::vector recipes{recipe_with("knowledge-graph", "mlp", reason)};
        recipes.front().settings["node_input"] = "embedding";
        if (dataset.features > 0)
            recipes.insert(recipes.begin(), recipe_with("knowledge-graph", "rgcn", reason));
        return recipes;
    }
    auto recipes = is_recommendation(dataset)
                       ? std::vector{recipe_with("recommendation", "gcn",
                                                 tr("the links join two types of node"))}
                       : recipes_for_plain_links(dataset);
    if (has_many_relations)
        recipes.push_back(recipe_with(recipes.front().settings.at("preset").c_str(), "rgcn"));
    return recipes;
}

void fit_sampling_of_pairs(const Settings& chosen, Config& config, const DatasetInfo& dataset) {
    constexpr std::int64_t most_edges_unsampled = 500'000;
    // Labelled edges with times each need their own copy of their neighbourhood.
    const bool shares_rows = !dataset.edge_facts.follows_time || is_on_links(config);
    const bool is_given = chosen.contains("sampler");
    const bool takes_all =
        is_given ? config.sampler == "full" : dataset.edges <= most_edges_unsampled && shares_rows;
    if (config.sampler == "full") config.sampler = "neighbor";
    if (takes_all && !chosen.contains("neighbors")) config.neighbors = {all_neighbors};
    if (chosen.contains("batch_size")) return;
    // A step hides its batch, so the batch must be a small share of the edges.
    const auto links = dataset.splits.at(config.split).train;
    config.batch_size = std::min(config.batch_size, divide_up(links, 4));
}

}  // namespace edgewise
