#include "core/engine/sampling/block_forms.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace edgewise {

void split_by_relation(Block& block, bool for_training) {
    struct Run {
        TypeId type;
        std::int32_t destination;
        std::int64_t begin;
        std::int64_t end;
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
            runs.push_back({type_at(begin), row, begin, end});
        }
    }
    std::ranges::stable_sort(runs, {}, &Run::type);
    auto& [counts, means, means_reversed, sums, sums_reversed] = block.relations;
    counts.assign(runs.empty() ? 0 : runs.back().type + 1, 0);
    means.clear();
    sums_reversed.clear();
    for (const auto& run : runs) {
        ++counts[run.type];
        means.columns.insert(means.columns.end(), edges.columns.begin() + run.begin,
                             edges.columns.begin() + run.end);
        if (!edges.weights.empty())
            means.weights.insert(means.weights.end(), edges.weights.begin() + run.begin,
                                 edges.weights.begin() + run.end);
        means.end_row();
        sums_reversed.columns.push_back(run.destination);
        sums_reversed.end_row();
    }
    scale_to_means(means);
    transpose(sums_reversed, edges.rows(), sums);
    if (for_training) transpose(means, std::ssize(block.sources), means_reversed);
}

void split_by_direction(Block& block, const EdgeInputs& inputs, bool takes_means) {
    const auto& all = block.edges;
    block.by_direction.resize(2);
    for (const auto direction : {incoming_edge, outgoing_edge}) {
        auto& one_way = block.by_direction[direction == incoming_edge ? 0 : 1];
        one_way.destinations = block.destinations;
        one_way.sources = block.sources;
        one_way.is_compact = block.is_compact;
        one_way.source_degrees = block.source_degrees;
        one_way.edges = all;
        one_way.edges.keep_entries([&](std::int64_t /*row*/, std::int64_t at) {
            return all.places[at] == no_edge ||
                   (inputs.directions[all.places[at]] & direction) != 0;
        });
        if (takes_means) scale_to_means(one_way.edges);
    }
}

void gather_edge_features(Block& block, const EdgeInputs& inputs) {
    const auto width = inputs.feature_width;
    if (width == 0) return;
    block.edge_features.assign(block.edges.entries() * width, 0);
    for (auto to = block.edge_features.begin(); const auto place : block.edges.places) {
        if (place != no_edge) std::ranges::copy(inputs.features_at(place), to);
        to += width;
    }
}

void scale_to_means(Adjacency& edges) {
    edges.row_scales.resize(edges.rows());
    const auto weights = edges.weights.begin();
    for (std::int64_t row = 0; row < edges.rows(); ++row) {
        const auto begin = edges.offsets[row];
        const auto end = edges.offsets[row + 1];
        const auto total = edges.weights.empty()
                               ? float(end - begin)
                               : float(std::reduce(weights + begin, weights + end, 0.0));
        edges.row_scales[row] = std::isnormal(total) ? 1 / total : 1;
    }
}

}  // namespace edgewise
