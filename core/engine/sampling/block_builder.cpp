#include "core/engine/sampling/block_builder.h"

#include <algorithm>
#include <bit>
#include <numeric>

#include "core/base/parallel.h"
#include "core/engine/sampling/edge_ids.h"

namespace edgewise {
namespace {

void split_by_relation(Block& block, bool for_training) {
    struct Run {
        TypeId type;
        std::int32_t destination;
        std::span<const std::int32_t> sources;
    };
    const auto& edges = block.edges;
    std::vector<Run> runs;
    for (std::int32_t row = 0; row < edges.rows(); ++row) {
        for (auto begin = edges.offsets[row], end = begin; begin < edges.offsets[row + 1];
             begin = end) {
            const auto type_at = [&](std::int64_t at) {
                return edges.types.empty() ? TypeId{0} : edges.types[at];
            };
            while (end < edges.offsets[row + 1] && type_at(end) == type_at(begin)) ++end;
            runs.push_back(
                {type_at(begin), row, std::span(edges.columns).subspan(begin, end - begin)});
        }
    }
    std::ranges::stable_sort(runs, {}, &Run::type);
    auto& [counts, means, means_reversed, sums, sums_reversed] = block.relations;
    counts.assign(runs.empty() ? 0 : runs.back().type + 1, 0);
    means.clear();
    sums_reversed.clear();
    for (const auto& run : runs) {
        ++counts[run.type];
        means.columns.insert(means.columns.end(), run.sources.begin(), run.sources.end());
        means.row_scales.push_back(1 / float(run.sources.size()));
        means.end_row();
        sums_reversed.columns.push_back(run.destination);
        sums_reversed.end_row();
    }
    transpose(sums_reversed, edges.rows(), sums);
    if (for_training) transpose(means, std::ssize(block.sources), means_reversed);
}

}  // namespace

BlockBuilder::BlockBuilder(const Graph& graph, std::unique_ptr<Sampler> sampler,
                           const BlockOptions& options)
    : graph_(graph),
      node_count_(graph.node_count()),
      sampler_(std::move(sampler)),
      options_(options),
      weigher_(graph, options.aggregation, options.self_loops, options.for_edge_layers,
               options.hidden) {}

void BlockBuilder::build(std::span<const NodeId> targets, std::int64_t step,
                         std::vector<Block>& blocks) {
    if (options_.graphs == nullptr) {
        blocks.resize(options_.layers);
        build_hops(targets, step, blocks);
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
        if (uses_edges) {
            sampler_->choose(frontier, hop, block.edges);
            if (options_.hidden != nullptr) options_.hidden->remove_from(frontier, block.edges);
            if (options_.self_loops) add_missing_loops(frontier, block.edges);
            weigher_.weigh(block);
        } else {
            block.edges.offsets.resize(frontier.size() + 1, 0);
        }
        if (options_.with_edge_ids) find_edge_ids(graph_, RandomKey().with(step).with(hop), block);
        block.is_compact = options_.compact_input || hop + 1 < hops;
        if (block.is_compact) compact(block, hop + 1 == hops);
        frontier = block.sources;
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
    for (auto& column : block.edges.columns) {
        auto& place = place_of_[column];
        if (place < 0) {
            place = static_cast<std::int32_t>(sources.size());
            sources.push_back(column);
        }
        column = place;
    }
    for (const NodeId node : sources) place_of_[node] = -1;
    if (options_.by_relation) {
        split_by_relation(block, options_.for_training);
    } else if (options_.reverses(is_input)) {
        transpose(block.edges, std::ssize(sources), block.reversed,
                  options_.for_edge_layers ? &block.reversed_positions : nullptr);
    }
    if (!options_.for_edge_layers) return;
    block.source_degrees.clear();
    for (const NodeId node : sources) block.source_degrees.push_back(weigher_.in_degree(node));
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
