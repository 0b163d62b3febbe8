#include "core/engine/kernels/edge_reductions.h"

#include "core/base/parallel.h"
#include "core/engine/kernels/message_vectors.h"
#include "core/engine/kernels/row_vectors.h"

namespace edgewise::kernels {
namespace {

/// One cache line of each row.
constexpr std::int64_t scattered_columns = 16;

void add_to_rows_with_edges(ConstMatrix addend, Winners winners, Matrix out) {
    if (!addend) return;
    add_rows(addend, out);
    for (std::int64_t row = 0; row < out.rows; ++row) {
        if (winners.row(row)[0] == no_winner) std::fill_n(out.row(row), out.columns, 0.0F);
    }
}

/// Handles only the argmax rows in [first_winner, end_winner).
void scatter_to_winners(Winners winners, ConstMatrix gradient, Matrix result,
                        std::int64_t first_winner, std::int64_t end_winner) {
    constexpr std::int64_t rows_ahead = 8;
    for (std::int64_t row = 0; row < winners.rows; ++row) {
        const auto* ahead = winners.row(std::min(row + rows_ahead, winners.rows - 1));
        const auto far_row = std::min(row + 4 * rows_ahead, winners.rows - 1);
        prefetch(winners.row(far_row));
        prefetch(gradient.row(far_row));
        for (std::int64_t column = 0; column < winners.columns; ++column) {
            prefetch(result.row(std::max<std::int64_t>(ahead[column], first_winner)));
            const auto winner = winners.row(row)[column];
            if (winner >= first_winner && winner < end_winner)
                result.row(winner)[column] += gradient.row(row)[column];
        }
    }
}

/// Passes the offsets of a few rows at a time, in parallel.
void for_each_range_of_rows(const Adjacency& edges, const auto& visit) {
    parallel_for(edges.rows(), 128, [&](std::int64_t begin, std::int64_t end) {
        visit(std::span(edges.offsets).subspan(begin, end - begin + 1));
    });
}

}  // namespace

void spread_to_edges(const Adjacency& edges, End end, ConstMatrix x, Matrix out) {
    EdgeTiles(edges).for_each([&](const EdgeTile& tile) {
        const auto own = tile.edges_of(out);
        if (end == End::Source) {
            gather_rows(tile.columns, x, own);
            return;
        }
        for (std::int64_t row = 0; row < tile.rows; ++row) {
            copy_rows({x.row(tile.first_row + row), own.rows, x.columns, 0},
                      own.row_range(tile.begin(row), tile.end(row)));
        }
    });
}

void sum_from_edges(const Block& block, End end, ConstMatrix values, Matrix out) {
    const EdgeTiles tiles(end == End::Source ? block.reversed : block.edges);
    const RowSums sums(tiles, out);
    tiles.for_each([&](const EdgeTile& tile) {
        const ScratchMatrix gathered(end == End::Source ? tile.edges : 0, values.columns);
        if (end == End::Source) gather_rows(positions_of(block, tile), values, gathered);
        const auto own = end == End::Source ? ConstMatrix(gathered) : tile.edges_of(values);
        const auto rows = sums.of(tile);
        std::fill(rows.row(0), rows.row(rows.rows), 0.0F);
        for (std::int64_t row = 0; row < tile.rows; ++row) {
            const auto terms = own.row_range(tile.begin(row), tile.end(row));
            add_rows(terms, {rows.row(row), terms.rows, terms.columns, 0});
        }
    });
    sums.add_up_hubs();
}

void weighted_sum(const Adjacency& edges, ConstMatrix weights, ConstMatrix z, Matrix out) {
    const EdgeTiles tiles(edges);
    const RowSums sums(tiles, out);
    tiles.for_each([&](const EdgeTile& tile) {
        sum_weighted_heads(tile, tile.edges_of(weights), z, sums.of(tile));
    });
    sums.add_up_hubs();
}

void edge_dots(const Adjacency& edges, ConstMatrix of_sources, ConstMatrix of_destinations,
               Matrix dots) {
    EdgeTiles(edges).for_each([&](const EdgeTile& tile) {
        dot_heads(tile, tile.rows_of(of_destinations), of_sources, tile.edges_of(dots));
    });
}

void edge_softmax(const Adjacency& edges, ConstMatrix scores, Matrix attention) {
    for_each_range_of_rows(edges,
                           [&](auto offsets) { softmax_over_edges(offsets, scores, attention); });
}

void edge_softmax_backward(const Adjacency& edges, ConstMatrix attention, ConstMatrix gradient,
                           Matrix scores_gradient) {
    for_each_range_of_rows(edges, [&](auto offsets) {
        softmax_gradient_over_edges(offsets, attention, gradient, scores_gradient);
    });
}

void weighted_sum_at_sources(const Block& block, ConstMatrix weights, ConstMatrix z, Matrix out) {
    const EdgeTiles tiles(block.reversed);
    const RowSums sums(tiles, out);
    tiles.for_each([&](const EdgeTile& tile) {
        const ScratchMatrix gathered(tile.edges, weights.columns);
        gather_rows(positions_of(block, tile), weights, gathered);
        sum_weighted_heads(tile, gathered, z, sums.of(tile));
    });
    sums.add_up_hubs();
}

void maximum(const Adjacency& edges, ConstMatrix x, ConstMatrix addend, Matrix out,
             Winners winners) {
    const EdgeTiles tiles(edges);
    const ScratchMatrix part_maxima(tiles.parts(), out.columns);
    std::vector<std::int32_t> part_winner_values(tiles.parts() * out.columns);
    const Winners part_winners{part_winner_values.data(), tiles.parts(), out.columns};
    tiles.for_each([&](const EdgeTile& tile) {
        if (tile.is_part()) {
            max_rows(tile, x, part_maxima.row_range(tile.part, tile.part + 1),
                     part_winners.row_range(tile.part, tile.part + 1));
            return;
        }
        max_rows(tile, x, tile.rows_of(out), tile.rows_of(winners));
        add_to_rows_with_edges(tile.rows_of(addend), tile.rows_of(winners), tile.rows_of(out));
    });
    tiles.for_each_hub([&](const EdgeTiles::Hub& hub) {
        for (std::int64_t column = 0; column < out.columns; ++column) {
            auto best = hub.first_part;
            for (auto part = best + 1; part < hub.end_part; ++part) {
                if (part_maxima.row(part)[column] > part_maxima.row(best)[column]) best = part;
            }
            out.row(hub.row)[column] =
                part_maxima.row(best)[column] + (addend ? addend.row(hub.row)[column] : 0);
            winners.row(hub.row)[column] = part_winners.row(best)[column];
        }
    });
}

void maximum_backward(Winners winners, ConstMatrix out_gradient, Matrix x_gradient,
                      Matrix addend_gradient) {
    const auto width = out_gradient.columns;
    parallel_for(x_gradient.rows, 2048, [&](std::int64_t begin, std::int64_t end) {
        for (auto row = begin; row < end; ++row) {
            std::fill_n(x_gradient.row(row), width, 0.0F);
            if (!addend_gradient) continue;
            if (row < winners.rows && winners.row(row)[0] != no_winner) {
                std::copy_n(out_gradient.row(row), width, addend_gradient.row(row));
            } else {
                std::fill_n(addend_gradient.row(row), width, 0.0F);
            }
        }
    });
    // Each task owns a range of columns and of argmax rows, so every sum has a fixed order.
    const auto strips = divide_up(width, scattered_columns);
    const auto ranges = divide_up(thread_count(), strips);
    parallel_for(strips * ranges, 1, [&](std::int64_t task, std::int64_t /*end*/) {
        const auto first = task % strips * scattered_columns;
        const auto last = std::min(first + scattered_columns, width);
        const auto range = task / strips;
        scatter_to_winners(winners.column_range(first, last),
                           out_gradient.column_range(first, last),
                           x_gradient.column_range(first, last), x_gradient.rows * range / ranges,
                           x_gradient.rows * (range + 1) / ranges);
    });
}

}  // namespace edgewise::kernels
