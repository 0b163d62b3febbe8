#include "core/engine/features/feature_store.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/base/parallel.h"

namespace edgewise {

float FeatureStore::row_scale(std::span<const float> row) const {
    const float survivor_scale = 1 / (1 - options_.dropout);
    if (!options_.normalize) return survivor_scale;
    float sum = 0;
    for (const float value : row) sum += std::abs(value);
    return sum > 0 ? survivor_scale / sum : 0;
}

void FeatureStore::fetch(std::span<const NodeId> nodes, std::int64_t step,
                         FeatureRows& rows) const {
    const auto key = RandomKey(options_.seed, Purpose::InputDropout).with(step);
    Located from{features_, nodes};
    FeatureArrays gathered;
    if (options_.source) {
        gathered.values = std::move(rows.dense);
        options_.source->gather_features(nodes, gathered);
        from = {gathered.view(), nodes, true};
    }
    if (features_.is_sparse()) {
        fetch_sparse(from, key, rows.sparse);
        if (options_.for_training) transpose(rows.sparse, features_.width, rows.sparse_reversed);
        return;
    }
    if (options_.source) rows.dense = std::move(gathered.values);
    rows.dense.resize(nodes.size() * features_.width);
    fetch_dense(from, key, rows.dense);
}

void FeatureStore::fetch_dense(const Located& from, RandomKey key, std::span<float> rows) const {
    const auto width = features_.width;
    const bool only_copies = !options_.normalize && options_.dropout == 0;
    if (only_copies && from.is_gathered) return;
    parallel_for(std::ssize(from.nodes), 512, [&](std::int64_t begin, std::int64_t end) {
        for (auto i = begin; i < end; ++i) {
            const auto row = rows.subspan(i * width, width);
            if (!from.matrix.halves.empty()) {
                widen_halves(from.matrix.halves.subspan(from.row(i) * width, width), row.data());
            } else if (!from.is_gathered) {
                std::ranges::copy(from.matrix.stored_row(from.row(i)), row.begin());
            }
            if (only_copies) continue;
            const float scale = row_scale(row);
            const DropoutMask mask(key.with(from.nodes[i]), options_.dropout);
            for (std::int64_t column = 0; column < width; ++column) {
                row[column] = row[column] * scale * float(mask.keeps(column));
            }
        }
    });
}

void FeatureStore::fetch_sparse(const Located& from, RandomKey key, Adjacency& rows) const {
    constexpr std::int64_t task_rows = 256;
    const auto& matrix = from.matrix;
    const auto count = std::ssize(from.nodes);
    const auto mask_of = [&](std::int64_t i) {
        return DropoutMask(key.with(from.nodes[i]), options_.dropout);
    };
    const auto columns_of = [&](std::int64_t i) { return matrix.stored_columns(from.row(i)); };
    rows.offsets.resize(count + 1);
    rows.row_scales.resize(count);
    parallel_for(count, task_rows, [&](std::int64_t begin, std::int64_t end) {
        for (auto i = begin; i < end; ++i) {
            const auto keeps = [mask = mask_of(i)](auto column) { return mask.keeps(column); };
            rows.offsets[i + 1] = options_.dropout == 0
                                      ? std::ssize(columns_of(i))
                                      : std::ranges::count_if(columns_of(i), keeps);
            rows.row_scales[i] = row_scale(matrix.stored_row(from.row(i)));
        }
    });
    std::partial_sum(rows.offsets.begin(), rows.offsets.end(), rows.offsets.begin());
    rows.columns.resize(rows.offsets.back());
    rows.weights.resize(rows.offsets.back());
    parallel_for(count, task_rows, [&](std::int64_t begin, std::int64_t end) {
        for (auto i = begin; i < end; ++i) {
            const auto mask = mask_of(i);
            const auto columns = columns_of(i);
            const auto values = matrix.stored_row(from.row(i));
            // Branch-free, since a branch here would often be mispredicted.
            for (std::int64_t at = 0, kept = rows.offsets[i]; kept < rows.offsets[i + 1]; ++at) {
                rows.columns[kept] = columns[at];
                rows.weights[kept] = values[at];
                kept += options_.dropout == 0 || mask.keeps(columns[at]) ? 1 : 0;
            }
        }
    });
}

}  // namespace edgewise
