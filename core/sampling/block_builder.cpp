#include "core/sampling/block_builder.h"

#include <numeric>

namespace edgewise {

BlockBuilder::BlockBuilder(const Graph& graph, std::unique_ptr<Sampler> sampler,
                           const BlockOptions& options)
    : node_count_(graph.node_count()),
      sampler_(std::move(sampler)),
      options_(options),
      weigher_(graph, options.aggregation, options.self_loops) {}

void BlockBuilder::build(std::span<const NodeId> targets, std::int64_t step,
                         std::vector<Block>& blocks) {
    const bool uses_edges = options_.aggregation != Aggregation::None;
    if (uses_edges) {
        sampler_->begin_batch(targets, step);
        weigher_.begin_batch(*sampler_);
    }
    blocks.resize(options_.layers);
    auto frontier = targets;
    for (int hop = 0; hop < options_.layers; ++hop) {
        Block& block = blocks[options_.layers - 1 - hop];
        block.destinations.assign(frontier.begin(), frontier.end());
        block.edges.clear();
        if (uses_edges) {
            sampler_->choose(frontier, hop, block.edges);
            if (options_.self_loops) add_missing_loops(frontier, block.edges);
            weigher_.weigh(block);
        } else {
            block.edges.offsets.resize(frontier.size() + 1, 0);
        }
        block.is_compact = options_.compact_input || hop + 1 < options_.layers;
        if (block.is_compact) compact(block);
        frontier = block.sources;
    }
}

void BlockBuilder::compact(Block& block) {
    place_of_.resize(node_count_, -1);
    auto& sources = block.sources;
    sources = block.destinations;
    for (std::int32_t place = 0; place < std::ssize(sources); ++place) {
        place_of_[sources[place]] = place;
    }
    for (auto& column : block.edges.columns) {
        auto& place = place_of_[column];
        if (place < 0) {
            place = static_cast<std::int32_t>(sources.size());
            sources.push_back(column);
        }
        column = place;
    }
    for (const NodeId node : sources) place_of_[node] = -1;
    if (options_.for_training) {
        transpose(block.edges, std::ssize(sources), block.reversed,
                  options_.for_edge_layers ? &block.reversed_positions : nullptr);
    }
    if (!options_.for_edge_layers) return;
    block.source_degrees.clear();
    for (const NodeId node : sources) block.source_degrees.push_back(weigher_.in_degree(node));
}

Block unsampled_block(const Graph& graph, std::vector<NodeId> targets) {
    if (targets.empty()) {
        targets.resize(graph.node_count());
        std::iota(targets.begin(), targets.end(), 0);
    }
    std::vector<Block> blocks;
    BlockBuilder(
        graph, make_full_sampler(graph),
        {.aggregation = Aggregation::Unweighted, .compact_input = true, .for_edge_layers = true})
        .build(targets, 0, blocks);
    return std::move(blocks.front());
}

}  // namespace edgewise
