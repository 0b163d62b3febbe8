#include "core/runs/search/default_space.h"

#include "core/experiment/catalogue/catalogue.h"
#include "core/experiment/settings/edge_settings.h"
#include "core/experiment/settings/training_length.h"

namespace edgewise {
namespace {

using Values = std::vector<std::string>;

Values either_way() {
    return {"false", "true"};
}

/// The number times each of the factors.
Values multiples_of(std::int64_t number, std::initializer_list<double> factors) {
    Values values;
    for (const double factor : factors)
        values.push_back(to_text(std::max<std::int64_t>(std::llround(double(number) * factor), 1)));
    return values;
}

/// Each hop multiplies the cost of a sampled batch, so only whole graphs get deep networks.
bool may_be_deep(const Config& usual, const DatasetInfo& dataset) {
    return dataset.is_collection() || (usual.sampler == "full" && is_small_graph(dataset));
}

void add_optimisation(Grid& space, const Config& usual) {
    space["lr"] = {to_text(float(usual.lr / 10)) + ".." + to_text(float(usual.lr * 3)) + ":log"};

    for (const double decay : {0.0, 1e-5, 5e-5, 1e-4, 5e-4, 1e-3, 5e-3})
        space["weight_decay"].push_back(to_text(decay));
    space["dropout"] = {"0", "0.1", "0.2", "0.3", "0.4", "0.5", "0.6", "0.7", "0.8"};
    space["label_smoothing"] = {"0", "0.1", "0.2"};
    // A schedule that ends cannot simply be continued.
    if (usual.lr_schedule != "constant") space["epochs"] = multiples_of(usual.epochs, {1, 2, 4});
}

void add_network(Grid& space, const Config& usual, const DatasetInfo& dataset) {
    auto& models = space["model"] = {"gcn", "sage", "gat", "transformer"};
    if (dataset.is_collection() || needs_edge_feature_layers(dataset)) models.emplace_back("gin");
    if (dataset.is_heterogeneous()) models.emplace_back("rgcn");
    space["layers"] = may_be_deep(usual, dataset)
                          ? Values{"1", "2", "3", "4", "5", "6", "8", "10", "12", "15"}
                          : Values{"1", "2", "3"};
    space["hidden"] = {"16", "32", "64", "128", "256", "512"};
    for (const auto* key : {"residual", "residual_map", "layer_norm", "batch_norm"})
        space[key] = either_way();
    space["pre_layers"] = space["post_layers"] = {"0", "1"};
    space["jumping_knowledge"] = {"none", "cat"};
    space["aggregation"] = {"mean", "sum", "max"};
    space["heads"] = {"1", "2", "4", "8"};
    space["attention_dropout"] = {"0", "0.3", "0.6"};
}

void add_inputs(Grid& space, const Config& usual, const DatasetInfo& dataset) {
    space["node_input"] = {usual.node_input};
    space["input_dropout"] = {"0", "0.15", "0.3", "0.5", "0.7"};
    if (dataset.profile.bag_of_words) {
        space["normalize_features"] = either_way();
    } else if (dataset.features > 0 && !dataset.sparse_features) {
        space["encoding"] = {"auto", "always"};
    }
    if (dataset.edge_facts.has_weights) space["edge_weights"] = either_way();
    if (dataset.edge_facts.has_directions && !dataset.is_collection())
        space["edge_directions"] = either_way();
}

void add_sampling(Grid& space, const Config& usual, const DatasetInfo& dataset) {
    const bool has_batches = sampler_entry(usual.sampler).uses_batches;
    const bool is_large = !is_small_graph(dataset) && !dataset.is_collection();
    if (has_batches || is_large) space["batch_size"] = multiples_of(usual.batch_size, {0.5, 1, 2});
    if (is_large ||
        (parameter("neighbors").matters_in(usual) && usual.neighbors.front() != all_neighbors))
        space["neighbors"] = {"5,5", "10,10", "15,10,5", "25,10"};
    if (is_large) space["sampler"] = {"neighbor", "labor", "cluster"};
}

void add_task(Grid& space) {
    space["correct_and_smooth"] = either_way();
    space["smoothing_alpha"] = {"0.2", "0.5", "0.8", "0.9"};
    space["pooling"] = {"sum", "mean", "max"};
    space["link_loss"] = {"bce", "softmax"};
    space["negatives"] = {"1", "4", "16", "64", "128"};
    space["embedding_dropout"] = {"0", "0.1", "0.2", "0.3", "0.5"};
}

Values decoders_for(const DatasetInfo& dataset) {
    if (dataset.pairs.predicted.size() > 1) return {"distmult", "complex", "mlp"};
    const bool needs_direction = dataset.pairs.are_directed && !is_recommendation(dataset);
    return needs_direction ? Values{"mlp", "complex"} : Values{"dot", "cosine", "mlp"};
}

}  // namespace

Grid default_space(const Config& usual, const DatasetInfo& dataset) {
    Grid space;
    if (!model_entry(usual.model).is_trained) {
        return {{"smoothing_alpha", {"0.1..0.99"}},
                {"propagation_steps", {"5", "10", "20", "50", "100"}}};
    }
    add_optimisation(space, usual);
    if (dataset.is_point_cloud()) {
        space["layers"] = {"2", "3", "4"};
        space["hidden"] = {"16", "32", "64"};
        space["knn"] = multiples_of(usual.knn, {0.5, 1, 1.5});
        return space;
    }
    add_network(space, usual, dataset);
    add_inputs(space, usual, dataset);
    add_sampling(space, usual, dataset);
    add_task(space);
    if (is_on_links(usual)) space["decoder"] = decoders_for(dataset);
    return space;
}

std::vector<Recipe> proven_recipes(const Config& usual, const DatasetInfo& dataset) {
    if (dataset.is_collection() && !has_own_model(usual))
        return {{{{"preset", "whole-graphs"}, {"model", "gcn"}, {"pooling", "mean"}}}};
    if (dataset.target_kind() != TargetKind::Nodes || !model_entry(usual.model).is_trained)
        return {};
    const Recipe smoothed{{{"preset", usual.preset},
                           {"model", usual.model},
                           {"node_input", usual.node_input},
                           {"correct_and_smooth", "true"}}};
    if (!may_be_deep(usual, dataset) || dataset.is_heterogeneous() || dataset.features == 0 ||
        has_own_model(usual))
        return {smoothed};
    return {{{{"preset", "deep-gcn"}}},
            {{{"preset", "wide-gcn"}}},
            {{{"preset", "shallow"}, {"model", "gat"}}},
            smoothed};
}

}  // namespace edgewise
