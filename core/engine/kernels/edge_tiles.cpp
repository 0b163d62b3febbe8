#include "core/engine/kernels/edge_tiles.h"

#include <cstring>

#include "core/base/parallel.h"
#include "core/engine/kernels/row_vectors.h"

namespace edgewise {
namespace {

/// For a row of a few values, a call to memmove would cost more than the copy.
inline void copy_row(const float* from, std::int64_t count, float* to) {
    const auto copy = [&](std::int64_t at, std::size_t floats) {
        std::memcpy(to + at, from + at, floats * sizeof(float));
    };
    if (count > 8) {
        copy(0, count);
    } else if (count >= 4) {
        copy(0, 4);
        copy(count - 4, 4);
    } else if (count >= 2) {
        copy(0, 2);
        copy(count - 2, 2);
    } else {
        copy(0, 1);
    }
}

void gather_rows_at(const auto* places, ConstMatrix many, Matrix few) {
    const std::int64_t rows_ahead = rows_in_flight(many.columns);
    for (std::int64_t row = 0; row < few.rows; ++row) {
        const float* ahead = many.row(places[std::min(row + rows_ahead, few.rows - 1)]);
        prefetch_floats(ahead, many.columns);
        copy_row(many.row(places[row]), many.columns, few.row(row));
    }
}

}  // namespace

EdgeTiles::EdgeTiles(const Adjacency& edges) {
    const auto& offsets = edges.offsets;
    const auto add = [&](std::int64_t row, std::int64_t rows, EdgeId begin, EdgeId end,
                         std::int64_t part) {
        tiles_.push_back({count(), row, rows, begin, end - begin, &offsets[row],
                          edges.columns.data() + begin, part, offsets.back() - 1 - begin});
    };
    for (std::int64_t row = 0; row < edges.rows();) {
        const auto first = offsets.begin() + row;
        const auto last = first + std::min(EdgeTile::most_rows, edges.rows() - row);
        const auto rows =
            std::upper_bound(first, last + 1, *first + EdgeTile::most_edges) - 1 - first;
        if (rows > 0) {
            add(row, rows, *first, first[rows], -1);
            row += rows;
            continue;
        }
        const auto degree = first[1] - *first;
        const auto pieces = divide_up(degree, EdgeTile::most_edges);
        for (std::int64_t piece = 0; piece < pieces; ++piece) {
            add(row, 1, *first + degree * piece / pieces, *first + degree * (piece + 1) / pieces,
                parts() + piece);
        }
        hubs_.push_back({row++, parts(), parts() + pieces, count() - pieces});
    }
}

void EdgeTiles::for_each(const std::function<void(const EdgeTile&)>& visit) const {
    parallel_for(count(), 4, [&](std::int64_t begin, std::int64_t end) {
        for (auto tile = begin; tile < end; ++tile) visit(tiles_[tile]);
    });
}

void EdgeTiles::for_each_hub(const std::function<void(const Hub&)>& visit) const {
    parallel_for(std::ssize(hubs_), 64, [&](std::int64_t begin, std::int64_t end) {
        for (auto hub = begin; hub < end; ++hub) visit(hubs_[hub]);
    });
}

void RowSums::add_up_hubs() const {
    tiles_.for_each_hub([&](const EdgeTiles::Hub& hub) {
        const auto parts = of_parts_.row_range(hub.first_part, hub.end_part);
        std::fill_n(result_.row(hub.row), result_.columns, 0.0F);
        add_rows(parts, {result_.row(hub.row), parts.rows, parts.columns, 0});
    });
}

void gather_rows(const EdgeId* places, ConstMatrix many, Matrix few) {
    gather_rows_at(places, many, few);
}

void gather_rows(const NodeId* places, ConstMatrix many, Matrix few) {
    gather_rows_at(places, many, few);
}

void scatter_rows(const EdgeId* places, ConstMatrix few, Matrix many) {
    for (std::int64_t row = 0; row < few.rows; ++row)
        copy_row(few.row(row), many.columns, many.row(places[row]));
}

void copy_rows(ConstMatrix from, Matrix to) {
    for (std::int64_t row = 0; row < to.rows; ++row)
        copy_row(from.row(row), to.columns, to.row(row));
}

}  // namespace edgewise
