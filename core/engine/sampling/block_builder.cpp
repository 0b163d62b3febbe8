#include "core/engine/sampling/block_builder.h"

#include <algorithm>
#include <bit>
#include <numeric>

#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/engine/sampling/block_forms.h"

namespace edgewise {

BlockBuilder::BlockBuilder(const Graph& graph, std::unique_ptr<Sampler> sampler,
                           const BlockOptions& options)
    : graph_(graph),
      node_count_(graph.node_count()),
      sampler_(std::move(sampler)),
      options_(options),
      weigher_(graph, options.aggregation, options.self_loops, options.for_edge_layers,
               options.hidden) {}

BlockBuilder::BlockBuilder(const Graph& graph, std::unique_ptr<TimedSampler> sampler,
                           const BlockOptions& options)
    : BlockBuilder(graph, std::unique_ptr<Sampler>(), options) {
    timed_sampler_ = std::move(sampler);
}

void BlockBuilder::build(std::span<const NodeId> targets, std::int64_t step,
                         std::vector<Block>& blocks, std::span<const Timestamp> times) {
    if (options_.merges_hops) {
        blocks.resize(2);
        build_subgraph(targets, times, step, blocks[0], blocks[1]);
        return;
    }
    if (options_.graphs == nullptr) {
        blocks.resize(options_.layers);
        timed_sampler_ ? build_timed_hops(targets, times, step, blocks)
                       : build_hops(targets, step, blocks);
        return;
    }
    blocks.resize(2);
    build_pooling(targets, blocks[1]);
    build_hops(blocks[1].sources, step, std::span(blocks).first(1));
}

void BlockBuilder::build_pooling(std::span<const NodeId> graphs, Block& block) const {
    auto& edges = block.edges;
    block.is_compact = true;
    block.destinations.assign(graphs.begin(), graphs.end());
    block.sources.clear();
    edges.clear();
    for (const auto graph : graphs) {
        const auto nodes = options_.graphs->row(graph);
        block.sources.insert(block.sources.end(), nodes.begin(), nodes.end());
        edges.offsets.push_back(std::ssize(block.sources));
        if (options_.pools_means) edges.row_scales.push_back(1 / float(nodes.size()));
    }
    edges.columns.resize(block.sources.size());
    std::iota(edges.columns.begin(), edges.columns.end(), 0);
    if (options_.for_training) transpose(edges, std::ssize(block.sources), block.reversed);
}

void BlockBuilder::build_hops(std::span<const NodeId> targets, std::int64_t step,
                              std::span<Block> blocks) {
    const bool uses_edges = options_.aggregation != Aggregation::None;
    if (uses_edges) {
        sampler_->begin_batch(targets, step);
        weigher_.begin_batch(*sampler_);
    }
    const auto hops = std::ssize(blocks);
    auto frontier = targets;
    for (int hop = 0; hop < hops; ++hop) {
        Block& block = blocks[hops - 1 - hop];
        block.destinations.assign(frontier.begin(), frontier.end());
        block.edges.clear();
        EdgeInputs inputs;
        if (uses_edges) {
            sampler_->choose(frontier, hop, block.edges);
            inputs = sampler_->received_inputs().value_or(graph_.inputs);
            if (options_.hidden != nullptr) options_.hidden->remove_from(frontier, block.edges);
            drop_edges(block, step, {});
            if (options_.self_loops) add_missing_loops(frontier, block.edges, inputs.exist());
            weigher_.weigh(block, inputs);
        } else {
            block.edges.offsets.resize(frontier.size() + 1, 0);
        }
        block.is_compact = options_.compact_input || hop + 1 < hops;
        if (block.is_compact) compact(block, hop + 1 == hops);
        finish(block, weigher_, inputs, hop + 1 == hops);
        frontier = block.sources;
    }
}

/// The blocks are built from the numbers of instances, which are then replaced by their nodes.
void BlockBuilder::build_timed_hops(std::span<const NodeId> targets,
                                    std::span<const Timestamp> times, std::int64_t step,
                                    std::span<Block> blocks) {
    using enum TimedSampler::NewInstances;
    auto& sampler = *timed_sampler_;
    sampler.begin_batch(targets, times, step);
    const auto hops = std::ssize(blocks);
    for (int hop = 0; hop < hops; ++hop) {
        Block& block = blocks[hops - 1 - hop];
        const bool is_input = hop + 1 == hops;
        const auto reached = is_input ? ByNode : ByTime;
        block.destinations = node_range(std::ssize(sampler.nodes()));
        block.edges.clear();
        sampler.choose(hop, options_.reads_source_degrees ? WithDegrees : reached, block.edges);
        block.sources = node_range(std::ssize(sampler.nodes()));
        block.is_compact = true;
        drop_edges(block, step, sampler.nodes());
        if (options_.self_loops) add_missing_loops(block.destinations, block.edges, true);
        EdgeWeigher weigher(sampler.degrees(), options_.aggregation, options_.self_loops,
                            options_.for_edge_layers, nullptr);
        weigher.weigh(block, sampler.inputs());
        finish(block, weigher, sampler.inputs(), is_input);
        const auto name_nodes = [nodes = sampler.nodes()](Block& own) {
            own.destinations.assign(nodes.begin(), nodes.begin() + own.edges.rows());
            own.sources.assign(nodes.begin(), nodes.end());
        };
        name_nodes(block);
        std::ranges::for_each(block.by_direction, name_nodes);
    }
}

/// A step drops the same edges in every hop, and an edge together with its reverse. Self-loops
/// stay. `nodes`, unless empty, has the node of each ID in the block.
void BlockBuilder::drop_edges(Block& block, std::int64_t step,
                              std::span<const NodeId> nodes) const {
    const double rate = options_.edge_dropout;
    if (rate == 0) return;
    auto& edges = block.edges;
    const auto key = RandomKey(options_.seed, Purpose::DroppedEdges).with(step);
    const auto node_of = [&](NodeId id) { return nodes.empty() ? id : nodes[id]; };
    edges.keep_entries([&](std::int64_t row, std::int64_t at) {
        const auto [low, high] =
            std::minmax({node_of(block.destinations[row]), node_of(edges.columns[at])});
        return low == high || RandomStream(key.with(low).with(high)).uniform() >= rate;
    });
    // These correct for an edge's chance of being sampled.
    for (float& factor : edges.weights) factor /= float(1 - rate);
}

void BlockBuilder::finish(Block& block, const EdgeWeigher& weigher, const EdgeInputs& inputs,
                          bool is_input) const {
    block.source_degrees.clear();
    if (block.is_compact && options_.for_edge_layers) {
        for (const NodeId node : block.sources)
            block.source_degrees.push_back(weigher.in_degree(node));
    }
    if (inputs.has_directions)
        split_by_direction(block, inputs, options_.aggregation == Aggregation::Mean);
    for (auto& own : inputs.has_directions ? std::span(block.by_direction) : std::span(&block, 1)) {
        gather_edge_features(own, inputs);
        if (!own.is_compact) continue;
        if (options_.by_relation) {
            split_by_relation(own, options_.for_training);
        } else if (options_.reverses(is_input)) {
            transpose(own.edges, std::ssize(own.sources), own.reversed,
                      options_.for_edge_layers ? &own.reversed_positions : nullptr);
        }
    }
}

void BlockBuilder::add_ascending_sources(Block& block) {
    is_reached_.resize(divide_up(node_count_, 64));
    const auto bit = [](NodeId node) { return std::uint64_t{1} << (unsigned(node) % 64U); };
    for (const NodeId node : block.edges.columns) is_reached_[node / 64] |= bit(node);
    for (const NodeId node : block.destinations) is_reached_[node / 64] &= ~bit(node);
    for (NodeId word = 0; word < std::ssize(is_reached_); ++word) {
        for (auto& bits = is_reached_[word]; bits != 0; bits &= bits - 1)
            block.sources.push_back(64 * word + std::countr_zero(bits));
    }
}

void BlockBuilder::compact(Block& block, bool is_input) {
    place_of_.resize(node_count_, -1);
    auto& sources = block.sources;
    sources = block.destinations;
    // With few edges in a large graph, scanning every node would cost more than it saves.
    if (options_.ascending && !is_input && std::ssize(block.edges.columns) > node_count_ / 256)
        add_ascending_sources(block);
    for (std::int32_t place = 0; place < std::ssize(sources); ++place) {
        place_of_[sources[place]] = place;
    }
    number_sources(block.edges, sources);
    for (const NodeId node : sources) place_of_[node] = -1;
}

void BlockBuilder::number_sources(Adjacency& edges, std::vector<NodeId>& sources) {
    for (auto& column : edges.columns) {
        auto& place = place_of_[column];
        if (place < 0) {
            place = static_cast<std::int32_t>(sources.size());
            sources.push_back(column);
        }
        column = place;
    }
}

Shared<Block> unsampled_block(const Graph& graph, std::vector<NodeId> targets) {
    if (targets.empty()) targets = node_range(graph.node_count());
    std::vector<Block> blocks;
    BlockBuilder(
        graph, make_full_sampler(graph),
        {.aggregation = Aggregation::Unweighted, .compact_input = true, .for_edge_layers = true})
        .build(targets, 0, blocks);
    return share(std::move(blocks.front()));
}

}  // namespace edgewise
