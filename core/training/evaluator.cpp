#include "core/training/evaluator.h"

#include <ATen/core/grad_mode.h>
#include <ATen/ops/tensor.h>

#include <numeric>

#include "core/experiment/catalogue.h"
#include "core/sampling/batch_schedule.h"

namespace edgewise {
namespace {

BlockBuilder one_layer_builder(const Graph& graph, const Config& config, bool compact) {
    auto options = block_options(config);
    options.layers = 1;
    options.compact_input = compact;
    options.for_training = false;
    return {graph, make_full_sampler(graph), options};
}

Tensor rows_for(const Block& block, const Tensor& all_rows) {
    if (!block.is_compact) return all_rows;
    return all_rows.index_select(0, at::tensor(at::ArrayRef<NodeId>(block.sources)));
}

}  // namespace

Evaluator::Evaluator(const Graph& graph, const Features& features, const Config& config,
                     const ProcessGroup& group, std::int64_t chunk_size)
    : graph_(graph),
      group_(group),
      chunk_size_(chunk_size),
      compacts_(block_options(config).compact_input),
      features_(features, {.normalize = config.normalize_features,
                           .for_training = false,
                           .always_fetch = compacts_}),
      in_place_builder_(one_layer_builder(graph_, config, false)),
      compact_builder_(one_layer_builder(graph_, config, true)) {}

Tensor Evaluator::logits(const Network& network, std::span<const NodeId> nodes) {
    return run_layer(network, network.depth() - 1, last_hidden(network), nodes);
}

Tensor Evaluator::last_hidden(const Network& network) {
    const auto nodes = all_nodes();
    Tensor rows;
    for (std::int64_t layer = 0; layer + 1 < network.depth(); ++layer)
        rows = run_layer(network, layer, rows, nodes);
    return rows;
}

Tensor Evaluator::all_logits(const Network& network, const Tensor& hidden) {
    return run_layer(network, network.depth() - 1, hidden, all_nodes());
}

std::vector<NodeId> Evaluator::all_nodes() const {
    std::vector<NodeId> nodes(graph_.node_count());
    std::iota(nodes.begin(), nodes.end(), 0);
    return nodes;
}

std::size_t Evaluator::chunk_length(std::span<const NodeId> nodes) const {
    // A node brings a row of outputs, which outweighs many edges.
    constexpr std::int64_t edges_per_node = 16;
    std::size_t length = 0;
    for (std::int64_t size = 0; length < nodes.size() && size < chunk_size_; ++length) {
        size += edges_per_node + graph_.in_degree(nodes[length]);
    }
    return length;
}

Tensor Evaluator::run_layer(const Network& network, std::int64_t layer, const Tensor& previous,
                            std::span<const NodeId> nodes) {
    const at::NoGradGuard no_gradients;
    auto out = pooled_matrix(std::ssize(nodes), network.output_width(layer));
    const bool fetches = layer == 0 && !features_.is_read_in_place();
    for (auto rest = share_of(nodes, group_.rank(), group_.size()); !rest.empty();) {
        const auto targets = rest.first(chunk_length(rest));
        (fetches || compacts_ ? compact_builder_ : in_place_builder_).build(targets, 0, chunk_);
        if (fetches) features_.fetch(chunk_[0].sources, 0, fetched_);
        const auto input = layer == 0 ? feature_input(features_, fetched_)
                                      : LayerInput{rows_for(chunk_[0], previous)};
        out.narrow(0, targets.data() - nodes.data(), std::ssize(targets))
            .copy_(network.infer_layer(layer, chunk_[0], input));
        rest = rest.subspan(targets.size());
    }
    group_.exchange_rows(out.data_ptr<float>(), out.size(0), out.size(1));
    return out;
}

}  // namespace edgewise
