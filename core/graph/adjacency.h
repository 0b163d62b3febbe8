#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/graph/graph.h"

namespace edgewise {

inline constexpr EdgeId no_edge = -1;

/// A view of an Adjacency's arrays, in host or GPU memory.
struct AdjacencyView {
    std::span<const std::int64_t> offsets = {};
    std::span<const std::int32_t> columns = {};
    std::span<const float> weights = {};
    std::span<const float> row_scales = {};
    /// No row has more entries. A GPU need not look for hubs if this is small.
    std::int64_t longest_row = INT64_MAX;

    constexpr std::int64_t rows() const { return std::ssize(offsets) - 1; }
    constexpr std::int64_t entries() const { return std::ssize(columns); }
    constexpr AdjacencyView unweighted() const { return {offsets, columns, {}, {}, longest_row}; }
};

/// A sparse matrix in CSR format. Multiplying by it aggregates: row r of the result is
/// `row_scales[r]` times the sum, over r's entries e, of `weights[e]` times input row `columns[e]`.
struct Adjacency {
    std::vector<std::int64_t> offsets{0};
    std::vector<std::int32_t> columns;
    /// Each of these is empty when all its values are 1.
    std::vector<float> weights;
    std::vector<float> row_scales;
    /// Each entry's edge type, if edges were sampled by type. Entries in a row are grouped by type.
    std::vector<TypeId> types = {};
    /// Only while a block is built from a graph with edge inputs: each entry's index in those, or
    /// `no_edge` for an added self-loop.
    std::vector<EdgeId> places = {};
    /// Used instead of the vectors above if the matrix is on a GPU.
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
        places.clear();
    }

    /// Removes the entries for which `is_kept(row, entry)` is false.
    void keep_entries(const auto& is_kept) {
        std::int64_t kept = 0;
        for (std::int64_t row = 0, at = 0; row < rows(); ++row) {
            for (const auto end = offsets[row + 1]; at < end; ++at) {
                if (!is_kept(row, at)) continue;
                if (!types.empty()) types[kept] = types[at];
                if (!weights.empty()) weights[kept] = weights[at];
                if (!places.empty()) places[kept] = places[at];
                columns[kept++] = columns[at];
            }
            offsets[row + 1] = kept;
        }
        columns.resize(kept);
        if (!types.empty()) types.resize(kept);
        if (!weights.empty()) weights.resize(kept);
        if (!places.empty()) places.resize(kept);
    }
};

/// Writes PyG's `edge_index`: the column of each entry, and then the row of each.
void write_edge_index(const Adjacency& matrix, std::int64_t* ends);

/// The row scales are multiplied into the result's weights, and its rows have ascending columns. If
/// `positions` is not null, it receives the index in `matrix` of each entry of the result.
void transpose(const Adjacency& matrix, std::int64_t column_count, Adjacency& result,
               std::vector<std::int64_t>* positions = nullptr);

}  // namespace edgewise
