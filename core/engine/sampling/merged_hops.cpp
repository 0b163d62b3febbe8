// The part of BlockBuilder that makes one subgraph for all layers, as PyG's loaders do.

#include <numeric>

#include "core/engine/sampling/block_builder.h"
#include "core/engine/sampling/block_forms.h"

namespace edgewise {
namespace {

void append_rows(const Block& rows, Block& whole) {
    const auto append = [](auto& to, const auto& from) {
        to.insert(to.end(), from.begin(), from.end());
    };
    auto& edges = whole.edges;
    const auto before = edges.entries();
    for (const auto end : std::span(rows.edges.offsets).subspan(1))
        edges.offsets.push_back(before + end);
    append(edges.columns, rows.edges.columns);
    append(edges.weights, rows.edges.weights);
    append(edges.types, rows.edges.types);
    append(edges.places, rows.edges.places);
    append(whole.edge_features, rows.edge_features);
}

void list_one_row_each(std::span<const NodeId> targets, Block& picks) {
    picks.destinations.assign(targets.begin(), targets.end());
    picks.edges.clear();
    picks.edges.columns = node_range(std::ssize(targets));
    picks.edges.offsets.resize(targets.size() + 1);
    std::iota(picks.edges.offsets.begin(), picks.edges.offsets.end(), 0);
}

}  // namespace

void BlockBuilder::build_subgraph(std::span<const NodeId> targets, std::span<const Timestamp> times,
                                  std::int64_t step, Block& whole, Block& picks) {
    whole.is_compact = true;
    whole.edges.clear();
    whole.edge_features.clear();
    options_.graphs != nullptr ? build_pooling(targets, picks) : list_one_row_each(targets, picks);
    if (timed_sampler_) {
        timed_sampler_->begin_batch(targets, times, step);
        merge_timed_hops(step, whole);
    } else {
        merge_hops(targets, step, whole, picks);
    }
    whole.destinations.assign(whole.sources.begin(), whole.sources.begin() + whole.edges.rows());
}

void BlockBuilder::merge_hops(std::span<const NodeId> targets, std::int64_t step, Block& whole,
                              Block& picks) {
    sampler_->begin_batch(targets, step);
    auto& nodes = whole.sources;
    nodes.assign(sampler_->subgraph().begin(), sampler_->subgraph().end());
    if (options_.takes_whole_graph) nodes = node_range(node_count_);
    if (options_.graphs != nullptr) nodes = picks.sources;
    // If all nodes are known from the start, one hop lists every edge among them.
    const bool grows = nodes.empty();
    if (grows) nodes.assign(targets.begin(), targets.end());

    place_of_.resize(node_count_, -1);
    for (auto place = std::ssize(nodes); place-- > 0;) place_of_[nodes[place]] = NodeId(place);
    if (!grows && options_.graphs == nullptr)
        std::ranges::transform(targets, picks.edges.columns.begin(),
                               [&](NodeId node) { return place_of_[node]; });
    Block rows;
    for (int hop = 0; hop < (grows ? options_.layers : 1); ++hop) {
        rows.destinations.assign(nodes.begin() + whole.edges.rows(), nodes.end());
        rows.edges.clear();
        sampler_->choose(rows.destinations, hop, rows.edges);
        if (options_.hidden != nullptr) options_.hidden->remove_from(rows.destinations, rows.edges);
        add_edge_values(rows, step, {}, sampler_->received_inputs().value_or(graph_.inputs));
        number_sources(rows.edges, nodes);
        append_rows(rows, whole);
    }
    for (const NodeId node : nodes) place_of_[node] = -1;
}

void BlockBuilder::merge_timed_hops(std::int64_t step, Block& whole) {
    using enum TimedSampler::NewInstances;
    auto& sampler = *timed_sampler_;
    Block rows;
    for (int hop = 0; hop < options_.layers; ++hop) {
        const auto first = whole.edges.rows();
        rows.destinations.resize(sampler.nodes().size() - first);
        std::iota(rows.destinations.begin(), rows.destinations.end(), first);
        rows.edges.clear();
        sampler.choose(hop, hop + 1 == options_.layers ? ByNode : ByTime, rows.edges, first);
        add_edge_values(rows, step, sampler.nodes(), sampler.inputs());
        append_rows(rows, whole);
    }
    whole.sources.assign(sampler.nodes().begin(), sampler.nodes().end());
}

void BlockBuilder::add_edge_values(Block& rows, std::int64_t step, std::span<const NodeId> nodes,
                                   const EdgeInputs& inputs) {
    drop_edges(rows, step, nodes);
    weigher_.weigh(rows, inputs);
    gather_edge_features(rows, inputs);
}

}  // namespace edgewise
