#include "core/experiment/settings/presets.h"

#include <algorithm>
#include <bit>

#include "core/base/text.h"
#include "core/experiment/catalogue/catalogue.h"
#include "core/experiment/settings/pair_recipes.h"

namespace edgewise {
namespace {

constexpr std::int64_t many_labels = 10'000;

void suit_node_input(Config& config) {
    if (!config.learns_embeddings()) return;
    // A training node's embedding could memorise its label, so dropout often hides it.
    config.input_dropout = config.dropout;
    // Each embedding gets so little gradient that any usual decay would wipe it out.
    config.weight_decay = 0;
}

/// Config's defaults are this preset's values, apart from those that depend on the model or data.
void apply_small_graph(Config& config, const DatasetInfo& dataset) {
    suit_layer(config);
    add_usual_self_loops(config);
    model_entry(config.model).adjust_small_graph_presets(config);
    const bool bag_of_words =
        config.reads_features() && dataset.sparse_features && dataset.profile.bag_of_words;
    config.normalize_features = bag_of_words;
    // Without dropout, the embeddings of a featureless node type would memorise the labels.
    const bool embeds_a_type = std::ranges::count(dataset.node_types, 0, &NodeType::features) > 0 &&
                               dataset.node_types.size() > 1;
    config.input_dropout = bag_of_words || embeds_a_type ? config.dropout : 0;
    // The usual decay was chosen for a few hundred labels. With many, it keeps the weights smaller
    // than normalised rows need.
    if (bag_of_words && !dataset.splits.empty() && dataset.splits.front().train >= many_labels)
        config.weight_decay = 5e-5;
    suit_node_input(config);
}

void apply_argo(Config& config, const DatasetInfo& /*dataset*/) {
    config.sampler = "neighbor";
    config.layers = 3;
    config.hidden = 128;
    config.gcn_norm = "block";
    config.neighbors = {5, 10, 15};
    config.batch_size = 4096;
    config.epochs = 20;
    config.lr = 1e-3;
    config.multi_label_loss = "sum";
    suit_layer(config);
    suit_node_input(config);
}

void apply_kipf_gcn(Config& config, const DatasetInfo& /*dataset*/) {
    config.model = "gcn";
    config.hidden = 16;
    config.self_loops = true;
    config.normalize_features = true;
    config.input_dropout = config.dropout;
}

void apply_heterophilous(Config& config, const DatasetInfo& /*dataset*/) {
    suit_layer(config);
    config.layers = 3;
    config.residual = config.layer_norm = true;
    config.dropout = 0.2;
    config.weight_decay = 0;
    config.epochs = 300;
    suit_node_input(config);
}

void apply_shallow(Config& config, const DatasetInfo& dataset) {
    apply_small_graph(config, dataset);
    // More labelled nodes need less weight decay. A multi-label loss is a mean with small
    // gradients, which any decay would drown out.
    const auto labelled = dataset.splits.at(config.split).train;
    if (config.weight_decay > 0 && labelled >= many_labels / 2) config.weight_decay = 5e-5;
    if (dataset.multi_label || labelled >= 5 * many_labels) config.weight_decay = 0;
    if (config.reads_spectral()) config.hidden = 128;
    suit_rate_to_inputs(config, dataset);
}

void apply_residual(Config& config, const DatasetInfo& dataset) {
    apply_heterophilous(config, dataset);
    add_usual_self_loops(config);
    if (config.reads_features() && dataset.profile.bag_of_words) {
        config.dropout = 0.5;
        config.input_dropout = 0.3;
    }
    suit_rate_to_inputs(config, dataset);
}

void apply_edge_features(Config& config, const DatasetInfo& dataset) {
    apply_residual(config, dataset);
    config.layers = 2;
    config.hidden = 32;
    config.heads = 4;
    config.pre_layers = config.post_layers = 1;
    config.dropout = std::max(config.dropout, 0.3);
}

/// What the tuned GNNs of Luo, Shi and Wu (2024) have in common.
void apply_tuned_gcn(Config& config) {
    suit_layer(config);
    add_usual_self_loops(config);
    config.post_layers = 1;
    config.heads = 1;
    config.dropout = 0.2;
}

void apply_deep_gcn(Config& config, const DatasetInfo& /*dataset*/) {
    apply_tuned_gcn(config);
    config.layers = 12;
    config.residual_map = config.batch_norm = true;
    config.weight_decay = 0;
    config.epochs = 2000;
    suit_node_input(config);
}

void apply_wide_gcn(Config& config, const DatasetInfo& /*dataset*/) {
    apply_tuned_gcn(config);
    config.layers = 5;
    config.hidden = 512;
    config.lr = 0.005;
    config.weight_decay = 1e-3;
    suit_node_input(config);
}

void apply_large_graph(Config& config, const DatasetInfo& dataset) {
    suit_layer(config);
    add_usual_self_loops(config);
    config.sampler = "neighbor";
    config.layers = 3;
    config.hidden = 128;
    config.neighbors = {5, 10, 15};
    config.dropout = 0.3;
    config.lr = 0.003;
    config.weight_decay = 0;
    suit_node_input(config);
    suit_rate_to_inputs(config, dataset);
}

void apply_ogb_rgcn(Config& config, const DatasetInfo& /*dataset*/) {
    config.sampler = "neighbor";
    config.neighbors = {25, 20};
    config.epochs = 3;
    config.weight_decay = 0;
    suit_layer(config);
    suit_node_input(config);
}

void apply_whole_graphs(Config& config, const DatasetInfo& dataset) {
    suit_layer(config);
    add_usual_self_loops(config);
    config.layers = 5;
    config.batch_norm = config.residual = true;
    config.dropout = 0;
    config.weight_decay = 0;
    config.lr = 0.003;
    config.lr_schedule = "cosine";
    constexpr std::int64_t usual_graphs_seen = 1'000'000;
    const auto graphs = std::max<std::int64_t>(dataset.splits.at(config.split).train, 1);
    config.batch_size =
        std::clamp<std::int64_t>(std::int64_t(std::bit_floor(std::uint64_t(graphs / 16))), 16, 128);
    config.epochs = std::clamp<std::int64_t>(usual_graphs_seen / graphs, 20, 50);
}

void apply_dgcnn(Config& config, const DatasetInfo& dataset) {
    config.model = "edgeconv";
    config.sampler = "knn";
    config.layers = 4;
    if (dataset.is_point_cloud()) config.points = std::min(config.points, dataset.points);
    config.batch_size = 32;
    config.epochs = 100;
    config.optimizer = "sgd";
    config.lr = 0.1;
    config.lr_schedule = "cosine";
    config.weight_decay = 1e-4;
    config.label_smoothing = 0.2;
}

}  // namespace

void suit_layer(Config& config) {
    const auto& model = model_entry(config.model);
    config.self_loops = model.self_loops == SelfLoops::Needed;
    model.adjust_presets(config);
}

void add_usual_self_loops(Config& config) {
    if (model_entry(config.model).self_loops == SelfLoops::Usual) config.self_loops = true;
}

/// Adam moves every weight by about the learning rate, so one step moves a first layer's output by
/// that rate times the sum of a row's inputs.
void suit_rate_to_inputs(Config& config, const DatasetInfo& dataset) {
    constexpr double largest_move = 2;
    constexpr double lowest_rate = 1e-3;
    if (!config.reads_features() || config.normalize_features) return;
    while (config.lr * dataset.profile.row_sum > largest_move && config.lr / 2 >= lowest_rate)
        config.lr /= 2;
}

std::span<const Preset> preset_catalogue() {
    static const std::vector<Preset> presets = {
        {"shallow", tr("two layers with strong dropout"), apply_shallow, true},
        {"residual", tr("residual, normalised layers with light regularisation"), apply_residual,
         true},
        {"large-graph", tr("three wide layers on sampled neighbours"), apply_large_graph, true},
        {"small-graph", tr("two layers on the full graph"), apply_small_graph, false, true},
        {"argo",
         tr("the example workload of ARGO, Lin and others' runtime for tuning GNN training on "
            "multi-core CPUs"),
         apply_argo, false, true},
        {"kipf-gcn", tr("Kipf and Welling's GCN for citation graphs"), apply_kipf_gcn, false, true},
        {"heterophilous", tr("residual, normalised layers, for neighbours that differ in class"),
         apply_heterophilous, false, true},
        {"edge-features", tr("residual layers between linear ones, for edges that carry features"),
         apply_edge_features, true, false, "gin"},
        {"deep-gcn", tr("Luo and others' twelve residual GCN layers with batch normalisation"),
         apply_deep_gcn, false, false, "gcn"},
        {"wide-gcn", tr("Luo and others' five wide GCN layers"), apply_wide_gcn, false, false,
         "gcn"},
        {"ogb-rgcn", tr("the sampling and training of OGB's R-GCN for ogbn-mag"), apply_ogb_rgcn,
         false, true},
        {"links", tr("a graph layer, and the cosine of two nodes' embeddings"), apply_links, true},
        {"links-mlp", tr("graph layers, and a perceptron that scores two nodes' embeddings"),
         apply_links_mlp, true},
        {"recommendation", tr("a graph layer, trained to rank each source's targets"),
         apply_recommendation, true},
        {"knowledge-graph", tr("embeddings of nodes and relations, trained to rank facts"),
         apply_knowledge_graph, true},
        {"edge-labels", tr("graph layers, and a perceptron on the two ends of an edge"),
         apply_edge_labels, true},
        {"whole-graphs", tr("residual layers with batch normalisation, and then pooling"),
         apply_whole_graphs},
        {"dgcnn", tr("Wang and others' EdgeConv classifier for point clouds"), apply_dgcnn},
    };
    return presets;
}

const Preset& preset_named(const std::string& name) {
    return *std::ranges::find(preset_catalogue(), name, &Preset::name);
}

}  // namespace edgewise
