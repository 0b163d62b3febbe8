#include "core/features/feature_store.h"

#include <algorithm>
#include <cmath>

#include "core/base/parallel.h"

namespace edgewise {

float FeatureStore::row_scale(NodeId node) const {
    const float survivor_scale = 1 / (1 - options_.dropout);
    if (!options_.normalize) return survivor_scale;
    float sum = 0;
    for (const float value : features_.stored_row(node)) sum += std::abs(value);
    return sum > 0 ? survivor_scale / sum : 0;
}

void FeatureStore::fetch(std::span<const NodeId> nodes, std::int64_t step,
                         FeatureRows& rows) const {
    const auto key = RandomKey(options_.seed, Purpose::InputDropout).with(step);
    if (!features_.is_sparse()) {
        fetch_dense(nodes, key, rows.dense);
        return;
    }
    fetch_sparse(nodes, key, rows.sparse);
    if (options_.for_training) transpose(rows.sparse, features_.width, rows.sparse_reversed);
}

void FeatureStore::fetch_dense(std::span<const NodeId> nodes, RandomKey key,
                               std::vector<float>& rows) const {
    const auto width = features_.width;
    rows.resize(nodes.size() * width);
    parallel_for(std::ssize(nodes), 512, [&](std::int64_t begin, std::int64_t end) {
        for (auto i = begin; i < end; ++i) {
            const auto row = features_.stored_row(nodes[i]);
            if (!options_.normalize && options_.dropout == 0) {
                std::ranges::copy(row, &rows[i * width]);
                continue;
            }
            const float scale = row_scale(nodes[i]);
            const DropoutMask mask(key.with(nodes[i]), options_.dropout);
            for (std::int64_t column = 0; column < width; ++column) {
                rows[i * width + column] = row[column] * scale * float(mask.keeps(column));
            }
        }
    });
}

void FeatureStore::fetch_sparse(std::span<const NodeId> nodes, RandomKey key,
                                Adjacency& rows) const {
    rows.clear();
    std::int64_t stored = 0;
    for (const NodeId node : nodes) stored += std::ssize(features_.stored_row(node));
    rows.columns.resize(stored);
    rows.weights.resize(stored);

    std::int64_t kept = 0;
    for (const NodeId node : nodes) {
        const DropoutMask mask(key.with(node), options_.dropout);
        for (auto at = features_.offsets[node]; at < features_.offsets[node + 1]; ++at) {
            rows.columns[kept] = features_.columns[at];
            rows.weights[kept] = features_.values[at];
            kept += mask.keeps(features_.columns[at]) ? 1 : 0;
        }
        rows.offsets.push_back(kept);
        rows.row_scales.push_back(row_scale(node));
    }
    rows.columns.resize(kept);
    rows.weights.resize(kept);
}

}  // namespace edgewise
