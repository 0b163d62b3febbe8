#pragma once

#include <set>

#include "core/engine/sampling/block_builder.h"
#include "core/experiment/catalogue/catalogue.h"

namespace edgewise::test {

inline std::vector<Block> sampled_blocks(const Graph& graph, const std::string& sampler,
                                         const SamplerOptions& options,
                                         const std::vector<NodeId>& targets, std::int64_t step,
                                         BlockOptions shape = {.layers = 2}) {
    shape.compact_input = true;
    std::vector<Block> blocks;
    BlockBuilder(graph, sampler_entry(sampler).make(graph, options), shape)
        .build(targets, step, blocks);
    return blocks;
}

inline std::multiset<NodeId> sources_of_row(const Block& block, std::int64_t row) {
    std::multiset<NodeId> nodes;
    for (const auto column : block.edges.row(row)) nodes.insert(block.sources.at(column));
    return nodes;
}

/// What a layer aggregates into a row, if each node's feature is its number plus one.
inline double aggregate_of_row(const Block& block, std::int64_t row) {
    const auto& edges = block.edges;
    double sum = 0;
    for (auto at = edges.offsets[row]; at < edges.offsets[row + 1]; ++at)
        sum += (edges.weights.empty() ? 1.0 : edges.weights[at]) *
               (block.sources[edges.columns[at]] + 1);
    return sum * (edges.row_scales.empty() ? 1 : edges.row_scales[row]);
}

}  // namespace edgewise::test
