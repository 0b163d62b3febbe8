#pragma once

#include <functional>
#include <vector>

#include "core/engine/kernels/prefetch.h"
#include "core/engine/kernels/scratch_matrix.h"
#include "core/graph/block.h"

// Fused kernels divide a graph into tiles with about equal numbers of edges, small enough that all
// values on a tile's edges stay in cache. The row of a hub (a high-degree node) is cut into several
// tiles.
namespace edgewise {

/// Some whole rows of an adjacency, or one part of a hub's row. Row and edge indices are relative
/// to the start of the tile.
struct EdgeTile {
    static constexpr std::int64_t most_edges = 1024;
    static constexpr std::int64_t most_rows = 256;
    /// Long rows are summed in blocks of this many edges, to limit the rounding error.
    static constexpr std::int64_t summed_at_once = 64;

    std::int64_t index = 0;
    std::int64_t first_row = 0;
    std::int64_t rows = 0;
    std::int64_t first_edge = 0;
    std::int64_t edges = 0;
    const std::int64_t* offsets = nullptr;
    const std::int32_t* columns = nullptr;
    /// The tile's index among the parts of all hubs, or -1 if it holds whole rows.
    std::int64_t part = -1;
    /// The adjacency's last edge.
    std::int64_t final_edge = 0;

    bool is_part() const { return part >= 0; }
    std::int64_t begin(std::int64_t row) const { return is_part() ? 0 : offsets[row] - first_edge; }
    std::int64_t end(std::int64_t row) const {
        return is_part() ? edges : offsets[row + 1] - first_edge;
    }
    /// The column some edges further on, for prefetching. It may be in the next tile.
    std::int32_t column_after(std::int64_t edge, std::int64_t distance) const {
        return columns[std::min(edge + distance, final_edge)];
    }

    template <typename T>
    MatrixView<T> rows_of(MatrixView<T> by_row) const {
        return by_row.row_range(first_row, first_row + rows);
    }
    template <typename T>
    MatrixView<T> edges_of(MatrixView<T> by_edge) const {
        return by_edge.row_range(first_edge, first_edge + edges);
    }
};

/// The tiles depend on the adjacency alone, so no result depends on the number of threads.
class EdgeTiles {
public:
    struct Hub {
        std::int64_t row = 0;
        std::int64_t first_part = 0;
        std::int64_t end_part = 0;
        std::int64_t first_tile = 0;
    };

    explicit EdgeTiles(const Adjacency& edges);

    std::int64_t count() const { return std::ssize(tiles_); }
    std::int64_t parts() const { return hubs_.empty() ? 0 : hubs_.back().end_part; }

    std::span<const EdgeTile> all() const { return tiles_; }

    /// These two run in parallel.
    void for_each(const std::function<void(const EdgeTile&)>& visit) const;
    void for_each_hub(const std::function<void(const Hub&)>& visit) const;

private:
    std::vector<EdgeTile> tiles_;
    std::vector<Hub> hubs_;
};

/// A result with a sum for each row. Each part of a hub writes a partial sum, and these are then
/// added in order.
class RowSums {
public:
    RowSums(const EdgeTiles& tiles, Matrix result)
        : tiles_(tiles), result_(result), of_parts_(tiles.parts(), result.columns) {}

    /// The rows that this tile must set.
    Matrix of(const EdgeTile& tile) const {
        return tile.is_part() ? of_parts_.row_range(tile.part, tile.part + 1)
                              : tile.rows_of(result_);
    }
    void add_up_hubs() const;

private:
    const EdgeTiles& tiles_;
    Matrix result_;
    ScratchMatrix of_parts_;
};

/// The positions in `block.edges` of the edges in a tile of `block.reversed`.
inline const EdgeId* positions_of(const Block& block, const EdgeTile& reversed_tile) {
    return block.reversed_positions.data() + reversed_tile.first_edge;
}

/// Gathering sets few[i] = many[places[i]], and scattering does the reverse.
void gather_rows(const EdgeId* places, ConstMatrix many, Matrix few);
void gather_rows(const NodeId* places, ConstMatrix many, Matrix few);
void scatter_rows(const EdgeId* places, ConstMatrix few, Matrix many);

/// Copies `to.columns` values of each row.
void copy_rows(ConstMatrix from, Matrix to);

}  // namespace edgewise
