#include "core/engine/features/feature_store.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/base/parallel.h"
#include "core/engine/kernels/activation_vectors.h"
#include "core/engine/kernels/row_vectors.h"

namespace edgewise {

InputRows dense_rows(const Features& features) {
    const auto view = [&]<typename T>(std::span<const T> values) -> InputRows {
        return MatrixView<const T>{values.data(), std::ssize(values) / features.width,
                                   features.width};
    };
    if (!features.halves.empty()) return view(features.halves);
    return features.bfloats.empty() ? view(features.values) : view(features.bfloats);
}

float FeatureStore::row_scale(std::span<const float> row) const {
    const float survivor_scale = 1 / (1 - options_.dropout);
    if (!options_.normalize) return survivor_scale;
    // In this order, the sum is the same on a GPU.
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
    const auto stored = dense_rows(from.matrix);
    const auto* floats = std::get_if<ConstMatrix>(&stored);
    parallel_for(std::ssize(from.nodes), 256, [&](std::int64_t begin, std::int64_t end) {
        for (auto i = begin; i < end; ++i) {
            const auto row = rows.subspan(i * width, width);
            const NodeId index = from.row(i);
            const bool copies = only_copies || floats == nullptr;
            if (copies) pick_rows({&index, 1}, stored, {row.data(), 1, width});
            if (only_copies) continue;
            const auto values = copies ? row : from.matrix.stored_row(index);
            scale_and_drop(values, row_scale(values), {key.with(from.nodes[i]), options_.dropout},
                           row.data());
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
