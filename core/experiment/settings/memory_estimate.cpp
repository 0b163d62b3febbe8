#include "core/experiment/settings/memory_estimate.h"

#include <algorithm>
#include <cmath>

#include "core/experiment/catalogue/catalogue.h"
#include "core/experiment/settings/placement_rules.h"
#include "core/machine/spilling.h"

namespace edgewise {
namespace {

constexpr double program_code_bytes = 90 * 0x1p20;
constexpr double idle_rank_bytes = 50 * 0x1p20;
/// A weight, its gradient, Adam's two moments, and its value at the best epoch.
constexpr double copies_of_weights = 5;

struct LayerSize {
    double sources = 0;
    double destinations = 0;
    double edges = 0;
};

/// A dataset to predict on may lack the run's split.
std::int64_t training_nodes(const Config& config, const DatasetInfo& dataset) {
    const bool has_split = config.split < std::ssize(dataset.splits);
    return has_split && dataset.splits[config.split].train > 0 ? dataset.splits[config.split].train
                                                               : dataset.target_count();
}

/// From the output layer to the input layer, on one rank.
std::vector<LayerSize> layer_sizes(const Config& config, const DatasetInfo& dataset) {
    const auto& sampler = sampler_entry(config.sampler);
    const auto nodes = double(dataset.nodes);
    const double degree = model_entry(config.model).aggregation(config) == Aggregation::None
                              ? 0
                              : double(dataset.edges) / nodes;
    const auto train = double(training_nodes(config, dataset));
    const auto all_alike = [&](double rows, double edges) {
        return std::vector(config.layers, LayerSize{rows, rows, edges});
    };
    if (!sampler.uses_batches) return all_alike(nodes, nodes * degree);
    const auto pieces = double(std::max(config.ranks, config.micro_batches));
    double rows = std::min(double(config.batch_size), train) / pieces;
    if (is_on_point_clouds(config))
        return all_alike(rows * double(config.points), rows * double(config.points * config.knn));
    if (is_on_whole_graphs(config)) {
        rows *= nodes / double(std::max<std::int64_t>(dataset.graphs, 1));
        return all_alike(rows, rows * degree);
    }
    if (is_on_pairs(config))
        rows = nodes * -std::expm1(-(is_on_links(config) ? 3 : 2) * rows / nodes);
    if (sampler.is_planned)
        return all_alike(rows * nodes / train, rows * nodes / train * degree / 2);
    std::vector<LayerSize> sizes;
    for (const auto wanted : config.neighbors) {
        const double edges = rows * (wanted < 0 ? degree : std::min(double(wanted), degree));
        // As if the neighbours were drawn evenly from the whole graph.
        // With times, each target has its own copies of them.
        const double reached = dataset.edge_facts.follows_time && !is_on_links(config)
                                   ? rows + edges
                                   : rows + (nodes - rows) * -std::expm1(-edges / nodes);
        sizes.push_back({reached, std::exchange(rows, reached), edges});
    }
    return sampler.has_hop_per_layer ? sizes : all_alike(rows, rows * rows / nodes * degree);
}

double evaluation_values(const Config& config, const DatasetInfo& dataset) {
    if (config.eval_every == 0 || dataset.is_collection()) return 0;
    const auto kept_layers = config.jumps_knowledge() ? config.layers : 2;
    return double(kept_layers) * double(dataset.nodes) * double(config.hidden);
}

double last_layer_width(const Config& config, const DatasetInfo& dataset) {
    return double(is_on_pairs(config) || config.post_layers > 0 ? config.hidden
                                                                : dataset.outputs());
}

LayerCost layer_cost(const Config& config, const DatasetInfo& dataset) {
    return model_entry(config.model).cost(config, std::ssize(dataset.edge_types));
}

/// Summed over all ranks. Biases and optional weights are left out.
double least_weights(const Config& config, const DatasetInfo& dataset) {
    const auto hidden = double(config.hidden);
    const auto ranks = double(config.ranks);
    const double matrices = layer_cost(config, dataset).weight_matrices;
    if (dataset.is_point_cloud()) {
        const auto [joined, projected, head] = shape_head_widths(config);
        const auto in_head = (joined + 2 * head[0]) * projected + head[0] * head[1];
        return ranks * (double(in_head) + matrices * double(config.layers - 1) * hidden * hidden);
    }
    // Each node type has its own projection to the hidden width.
    const bool reads_rows =
        config.reads_features() && config.pre_layers == 0 && !dataset.is_heterogeneous();
    double inputs = reads_rows ? double(dataset.features) : 1;
    double weights = config.learns_embeddings() ? double(dataset.nodes) * hidden : 0;
    for (std::int64_t layer = 1; layer < config.layers; ++layer)
        weights += ranks * matrices * std::exchange(inputs, hidden) * hidden;
    return weights + (config.shards_output_layer() ? 1 : ranks) * matrices * inputs *
                         double(dataset.outputs());
}

/// Summed over all ranks. A step reaches at least its targets, and an evaluation every node.
double least_activations(const Config& config, const DatasetInfo& dataset) {
    const auto& sampler = sampler_entry(config.sampler);
    if (task_entry(config).targets != TargetKind::Nodes) return 0;
    const auto& split = dataset.splits.at(config.split);
    auto targets =
        double(sampler.uses_batches ? std::min(config.batch_size, split.train) : split.train);
    targets /= double(std::max(config.ranks, config.micro_batches));
    // The first layer's output may never exist whole.
    const double step_rows = sampler.is_planned ? 0 : targets * double(config.layers - 2);
    const bool evaluates = config.eval_every > 0 && config.stop_after == 0 && split.valid > 0;
    // Other networks may project the last hidden layer to the outputs' width before storing it.
    const bool stores_last_hidden =
        config.has_residuals() || config.is_on_parts() || block_options(config).compact_input;
    const auto stored_layers = config.layers - (stores_last_hidden ? 1 : 2);
    // One layer's output is read while the next one's is written.
    const double evaluated_rows = double(dataset.nodes) *
                                  double(std::min<std::int64_t>(stored_layers, 2)) *
                                  double(config.is_on_parts() ? 1 : config.ranks);
    const bool can_spill = 4 * evaluated_rows * double(config.hidden) <= double(room_to_spill());
    return std::max({0.0, step_rows, evaluates && !can_spill ? evaluated_rows : 0}) *
           double(config.hidden);
}

}  // namespace

std::int64_t least_memory_bytes(const Config& config, const DatasetInfo& dataset) {
    if (!model_entry(config.model).is_trained || has_own_model(config)) return 0;
    // A weight, its gradient and its running mean. Adam adds a variance.
    const double copies = config.optimizer == "sgd" ? 3 : 4;
    const double activation_bytes = config.computes_in_bfloat16() ? 2 : 4;
    const double bytes = 4 * copies * least_weights(config, dataset) +
                         activation_bytes * least_activations(config, dataset);
    return std::llround(std::min(bytes, 0x1p60));
}

MemoryEstimate estimate_memory(const Config& config, const DatasetInfo& stored) {
    const auto dataset = as_seen_by_task(config, stored);
    const auto hidden = double(config.hidden);
    const auto nodes = double(dataset.nodes);
    const bool has_edge_kernels = model_entry(config.model).computes_on_edges(config);
    const bool has_dense_rows =
        config.reads_features() && !dataset.sparse_features && !dataset.is_point_cloud();
    const auto relations = double(reads_relations(config) ? dataset.edge_types.size() : 1);
    const auto cost = layer_cost(config, dataset);
    const double maps = (cost.messages + relations) * (config.edge_directions ? 2 : 1);
    const auto edge_width = double(config.edge_features ? dataset.edge_features() : 0);

    double weights = config.learns_embeddings() ? nodes * hidden : 0;
    double step_values = 0;
    const auto sizes = layer_sizes(config, dataset);
    for (std::size_t from_output = 0; const auto& [sources, destinations, edges] : sizes) {
        const double out = from_output == 0 ? last_layer_width(config, dataset) : hidden;
        const bool is_first = ++from_output == sizes.size();
        const double in = is_first && config.reads_features() ? double(dataset.features) : hidden;
        weights += maps * in * out;
        step_values += 2 * destinations * out + edges * (4 + edge_width + cost.edge_arrays * out);
        if (!is_first || has_dense_rows)
            step_values += (has_edge_kernels ? sources : destinations * relations) * in;
        if (has_edge_kernels) step_values += maps * sources * out;
    }

    auto data_bytes = double(dataset.bytes);
    if (half_type_of_features(config, dataset))
        data_bytes -= double(dense_feature_bytes(dataset)) / 2;
    if (const auto cache = parse_bytes(config.feature_cache))
        data_bytes += double(std::min<std::int64_t>(*cache - dense_feature_bytes(dataset), 0));
    double values =
        copies_of_weights * weights + std::max(step_values, evaluation_values(config, dataset));
    // Two indices of the links by either end, and the order of an epoch.
    if (is_on_links(config)) values += 11 * double(dataset.pairs.count);
    // With partitions, a rank also holds a batch's fetched rows, and caches remote features.
    if (config.is_on_parts()) {
        values +=
            (sizes.back().sources * double(dataset.features)) +
            std::min(double(config.remote_cache) * 0x1p20, double(dense_feature_bytes(dataset))) /
                4;
    }
    // Each edge has a source and a weight in both directions, and the reversed one a position.
    double batch_values = has_dense_rows ? sizes.back().sources * double(dataset.features) : 0;
    for (const auto& size : sizes) batch_values += 6 * size.edges;
    const auto bytes = [](double count) { return std::llround(std::min(count, 0x1p50)); };
    // A GPU also keeps whole what the CPU's kernels only hold a tile of.
    return {bytes(program_code_bytes + data_bytes), bytes(idle_rank_bytes + 4 * values),
            config.ranks, bytes(4 * (copies_of_weights * weights + 2 * step_values)),
            bytes(4 * batch_values)};
}

WorkEstimate estimate_work(const Config& config, const DatasetInfo& stored) {
    const auto dataset = as_seen_by_task(config, stored);
    // Gathering a value takes about as long as this many multiply-adds.
    constexpr double work_per_access = 16;
    const auto hidden = double(config.hidden);
    const bool has_dense_rows =
        config.reads_features() && !dataset.sparse_features && !dataset.is_point_cloud();
    const double matrices = layer_cost(config, dataset).weight_matrices;
    const auto forward = [&](const std::vector<LayerSize>& sizes) {
        double work = 0;
        for (const auto& size : sizes) {
            const double in =
                &size == &sizes.back() && has_dense_rows ? double(dataset.features) : hidden;
            const double out = &size == &sizes.front() ? last_layer_width(config, dataset) : hidden;
            work += size.destinations * matrices * in * out +
                    size.edges * std::min(in, out) * work_per_access;
        }
        return work;
    };
    const auto& sampler = sampler_entry(config.sampler);
    const auto batches = [&](std::int64_t targets) {
        return sampler.uses_batches ? std::ceil(double(targets) / double(config.batch_size)) : 1;
    };
    const double piece = forward(layer_sizes(config, dataset));
    const double pieces =
        double(std::max(config.ranks, config.micro_batches)) / double(config.ranks);
    auto whole = config;
    if (!is_on_point_clouds(config)) whole.sampler = "full";
    return {3 * piece * pieces,
            is_on_point_clouds(config) ? piece * pieces * batches(dataset.nodes)
                                       : forward(layer_sizes(whole, dataset)),
            batches(training_nodes(config, dataset))};
}

}  // namespace edgewise
