#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/graph/graph.h"

namespace edgewise {

/// An Adjacency's arrays, in the host's memory or a GPU's.
struct AdjacencyView {
    std::span<const std::int64_t> offsets = {};
    std::span<const std::int32_t> columns = {};
    std::span<const float> weights = {};
    std::span<const float> row_scales = {};

    constexpr std::int64_t rows() const { return std::ssize(offsets) - 1; }
    constexpr std::int64_t entries() const { return std::ssize(columns); }
    constexpr AdjacencyView unweighted() const { return {offsets, columns}; }
};

/// A sparse matrix compressed by row. Multiplying by it aggregates: row r of the result is
/// `row_scales[r]` times the sum, over r's entries e, of `weights[e]` times input row `columns[e]`.
struct Adjacency {
    std::vector<std::int64_t> offsets{0};
    std::vector<std::int32_t> columns;
    /// Each of these is empty when all its values are 1.
    std::vector<float> weights;
    std::vector<float> row_scales;
    /// Only for edges that were sampled by type: each entry's. A row has one type after another.
    std::vector<TypeId> types = {};
    /// Set, instead of all the above, if the matrix is on a GPU.
    AdjacencyView on_gpu = {};

    bool is_on_gpu() const { return !on_gpu.offsets.empty(); }
    AdjacencyView view() const {
        return is_on_gpu() ? on_gpu : AdjacencyView{offsets, columns, weights, row_scales};
    }
    std::int64_t rows() const { return view().rows(); }
    std::int64_t entries() const { return view().entries(); }
    std::span<const std::int32_t> row(std::int64_t index) const {
        return std::span(columns).subspan(offsets[index], offsets[index + 1] - offsets[index]);
    }
    void end_row() { offsets.push_back(std::ssize(columns)); }

    /// Keeps the memory, for the next batch.
    void clear() {
        offsets.assign(1, 0);
        columns.clear();
        weights.clear();
        row_scales.clear();
        types.clear();
    }
};

/// Row scales become part of the weights. Each row of the result has ascending columns.
/// `positions`, unless it is null, learns where in `matrix` each entry of the result is from.
void transpose(const Adjacency& matrix, std::int64_t column_count, Adjacency& result,
               std::vector<std::int64_t>* positions = nullptr);

}  // namespace edgewise
