#include "core/engine/sampling/edge_weights.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/base/error.h"
#include "core/engine/sampling/block_forms.h"

namespace edgewise {
namespace {

float inverse_root(std::int64_t degree) {
    const auto exact = [](std::int64_t of) {
        return 1 / std::sqrt(static_cast<float>(std::max<std::int64_t>(of, 1)));
    };
    // A lookup table, since this is needed for every edge.
    static const auto of_small = [&] {
        std::array<float, 1024> table{};
        for (std::int64_t small = 0; float& value : table) value = exact(small++);
        return table;
    }();
    return degree < std::ssize(of_small) ? of_small[degree] : exact(degree);
}

}  // namespace

void add_missing_loops(std::span<const NodeId> destinations, Adjacency& edges, bool has_places) {
    const auto lacks_loop = [&](std::int64_t row) {
        return std::ranges::count(edges.row(row), destinations[row]) == 0;
    };
    std::int64_t shift = 0;
    for (std::int64_t row = 0; row < edges.rows(); ++row) shift += lacks_loop(row) ? 1 : 0;
    edges.columns.resize(edges.columns.size() + shift);
    if (!edges.weights.empty()) edges.weights.resize(edges.columns.size());
    if (has_places) edges.places.resize(edges.columns.size());
    // From the back, so that rows move up in place.
    for (auto row = edges.rows() - 1; shift > 0; --row) {
        const auto first = edges.offsets[row];
        const auto end = edges.offsets[row + 1];
        const bool add = lacks_loop(row);
        edges.offsets[row + 1] += shift;
        if (add) --shift;
        const auto move_row = [&](auto& values, auto of_loop) {
            if (add) values[end + shift] = of_loop;
            const auto at = values.begin();
            if (shift > 0) std::copy_backward(at + first, at + end, at + end + shift);
        };
        move_row(edges.columns, destinations[row]);
        if (!edges.weights.empty()) move_row(edges.weights, 1.0F);
        if (has_places) move_row(edges.places, no_edge);
    }
}

std::int32_t EdgeWeigher::in_degree(NodeId node) const {
    const bool gains_loop = self_loops_ && graph_.self_loops(node) == 0;
    return narrow<std::int32_t>(graph_.whole_degree(node) + (gains_loop ? 1 : 0), "degree") -
           degree_lost(node);
}

void EdgeWeigher::begin_batch(Sampler& sampler) {
    uses_factors_ = sampler.weighs_edges() && !for_edge_layers_ &&
                    aggregation_ != Aggregation::Unweighted &&
                    aggregation_ != Aggregation::SymmetricInBlock;
    const bool first_batch = degrees_.empty();
    if (aggregation_ != Aggregation::SymmetricInBlock) return;

    degrees_.resize(graph_.node_count());
    const auto subgraph = sampler.subgraph();
    degrees_hold_for_all_layers_ = sampler.keeps_every_edge() || !subgraph.empty();
    if (!sampler.keeps_every_edge()) {
        for (const NodeId node : counted_subgraph_) degrees_[node] = 0;
        counted_subgraph_.assign(subgraph.begin(), subgraph.end());
        count_out_degrees(sampler, subgraph);
    } else if (first_batch) {
        count_out_degrees(sampler, node_range(graph_.node_count()));
    }
}

void EdgeWeigher::count_out_degrees(Sampler& sampler, std::span<const NodeId> nodes) {
    constexpr std::size_t nodes_per_piece = 1024;
    Adjacency edges;
    for (std::size_t first = 0; first < nodes.size(); first += nodes_per_piece) {
        const auto piece = nodes.subspan(first, std::min(nodes_per_piece, nodes.size() - first));
        edges.clear();
        sampler.choose(piece, 0, edges);
        if (self_loops_) add_missing_loops(piece, edges);
        for (const NodeId source : edges.columns) ++degrees_[source];
    }
}

float EdgeWeigher::weighted_degree(NodeId node, std::int32_t degree) const {
    if (!graph_.inputs.has_weights) return float(std::max(degree, 1));
    const auto edges =
        graph_.whole_degree(node) - (hidden_ == nullptr ? 0 : hidden_->count_into(node));
    return std::max(graph_.inputs.mean_weights[node] * float(edges) + float(degree - edges), 1.0F);
}

float EdgeWeigher::symmetric_scale(NodeId node) const {
    const auto degree = degrees_[node] - degree_lost(node);
    return graph_.inputs.has_weights ? 1 / std::sqrt(weighted_degree(node, degree))
                                     : inverse_root(degree);
}

void EdgeWeigher::weigh(Block& block, const EdgeInputs& inputs) {
    if (aggregation_ == Aggregation::SymmetricInGraph && degrees_.empty()) {
        for (NodeId node = 0; node < graph_.node_count(); ++node)
            degrees_.push_back(in_degree(node) + degree_lost(node));
    }
    weigh_by_aggregation(block);
    if (!inputs.has_weights) return;
    auto& edges = block.edges;
    edges.weights.resize(edges.columns.size(), 1);
    for (std::size_t at = 0; at < edges.places.size(); ++at) {
        if (edges.places[at] != no_edge) edges.weights[at] *= inputs.weights[edges.places[at]];
    }
    if (aggregation_ == Aggregation::Mean && !uses_factors_) scale_to_means(edges);
}

void EdgeWeigher::weigh_by_aggregation(Block& block) {
    if (uses_factors_) {
        weigh_with_factors(block);
        return;
    }
    auto& edges = block.edges;
    edges.weights.clear();
    switch (aggregation_) {
        case Aggregation::None:
        case Aggregation::Unweighted:
            break;
        case Aggregation::Sum:
            scale_up_sums(block);
            break;
        case Aggregation::Mean:
            scale_to_means(edges);
            break;
        case Aggregation::SymmetricInBlock:
            weigh_in_block(block);
            break;
        case Aggregation::SymmetricInGraph:
            weigh_in_graph(block);
            break;
    }
}

/// Each edge has its weight in the whole graph, times the sampler's factor.
void EdgeWeigher::weigh_with_factors(Block& block) const {
    auto& edges = block.edges;
    edges.weights.resize(edges.columns.size(), 1);
    if (aggregation_ == Aggregation::Sum) return;
    const bool is_mean = aggregation_ == Aggregation::Mean;
    for (const NodeId node : block.destinations) {
        edges.row_scales.push_back(is_mean ? 1 / weighted_degree(node, in_degree(node))
                                           : symmetric_scale(node));
    }
    for (std::size_t at = 0; !is_mean && at < edges.columns.size(); ++at)
        edges.weights[at] *= symmetric_scale(edges.columns[at]);
}

void EdgeWeigher::scale_up_sums(Block& block) const {
    auto& edges = block.edges;
    for (std::int64_t row = 0; row < edges.rows(); ++row) {
        const auto drawn = float(edges.row(row).size());
        edges.row_scales.push_back(drawn == 0 ? 1
                                              : float(in_degree(block.destinations[row])) / drawn);
    }
    if (std::ranges::count(edges.row_scales, 1.0F) == edges.rows()) edges.row_scales.clear();
}

void EdgeWeigher::weigh_in_block(Block& block) {
    auto& edges = block.edges;
    if (!degrees_hold_for_all_layers_) {
        for (const NodeId source : edges.columns) ++degrees_[source];
    }
    edges.weights.resize(edges.columns.size());
    std::ranges::transform(edges.columns, edges.weights.begin(),
                           [&](NodeId source) { return inverse_root(degrees_[source]); });
    for (std::int64_t row = 0; row < edges.rows(); ++row) {
        edges.row_scales.push_back(inverse_root(std::ssize(edges.row(row))));
    }
    if (degrees_hold_for_all_layers_) return;
    if (degrees_.size() < 8 * edges.columns.size()) {
        std::ranges::fill(degrees_, 0);
    } else {
        for (const NodeId source : edges.columns) degrees_[source] = 0;
    }
}

void EdgeWeigher::weigh_in_graph(Block& block) {
    auto& edges = block.edges;
    for (std::int64_t row = 0; row < edges.rows(); ++row) {
        const NodeId node = block.destinations[row];
        const auto sources = edges.row(row);
        // With `self_loops` a node's loop is always present, so it is not scaled up.
        const auto is_certain = [&](NodeId source) { return self_loops_ && source == node; };
        const auto drawn = std::ssize(sources) - std::ranges::count_if(sources, is_certain);
        auto available = graph_.whole_degree(node) - (self_loops_ ? graph_.self_loops(node) : 0);
        if (hidden_ != nullptr)
            available -= hidden_->count_into(node) - (self_loops_ ? hidden_->count_loops(node) : 0);
        const float stands_for = drawn == 0 ? 1 : float(available) / float(drawn);
        for (const NodeId source : sources) {
            edges.weights.push_back(symmetric_scale(source) *
                                    (is_certain(source) ? 1 : stands_for));
        }
        edges.row_scales.push_back(symmetric_scale(node));
    }
}

}  // namespace edgewise
