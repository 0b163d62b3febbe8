#include "core/engine/kernels/gaussian_mixture.h"

#include "core/base/parallel.h"
#include "core/engine/kernels/edge_vectors.h"
#include "core/engine/kernels/head_vectors.h"
#include "core/engine/kernels/row_vectors.h"
#include "core/engine/kernels/tile_products.h"

namespace edgewise::kernels {
namespace {

/// The Gaussians' parameters, transposed so that a SIMD vector runs across kernels.
class TransposedGaussians {
public:
    explicit TransposedGaussians(const GaussianMixture& layer)
        : means_(layer.means.columns, layer.means.rows),
          scales_(layer.means.columns, layer.means.rows) {
        for (std::int64_t k = 0; k < layer.means.rows; ++k) {
            for (std::int64_t d = 0; d < layer.means.columns; ++d) {
                const float inverse_width = layer.inverse_widths.row(k)[d];
                means_.row(d)[k] = layer.means.row(k)[d];
                scales_.row(d)[k] = inverse_width * inverse_width;
            }
        }
    }

    Gaussians view() const { return {means_, scales_}; }

private:
    PaddedMatrix means_;
    PaddedMatrix scales_;
};

/// `moments` holds the moments of each tile in turn. They are added in that order, in float64.
void finish_gaussian_gradients(const GaussianMixture& layer, ConstMatrix moments,
                               const GaussianMixtureGradients& gradients) {
    const auto dimensions = layer.means.columns;
    for (std::int64_t k = 0; k < layer.means.rows; ++k) {
        for (std::int64_t d = 0; d < dimensions; ++d) {
            double first = 0;
            double second = 0;
            for (auto row = d; row < moments.rows; row += 2 * dimensions) {
                first += moments.row(row)[k];
                second += moments.row(row + dimensions)[k];
            }
            const double inverse_width = layer.inverse_widths.row(k)[d];
            gradients.means.row(k)[d] = float(first * inverse_width * inverse_width);
            gradients.inverse_widths.row(k)[d] = float(-second * inverse_width);
        }
    }
}

/// The kernels' slices of the projection, one below the other.
PackedWeights stacked_projections(const GaussianMixture& layer) {
    const auto& projection = layer.projection;
    const auto outputs = projection.columns / layer.means.rows;
    return PackedWeights::of(
        layer.means.rows * projection.rows, outputs, layer.precision,
        [&](std::int64_t k, std::int64_t j) {
            return projection.row(k % projection.rows)[k / projection.rows * outputs + j];
        });
}

/// The backward pass on one tile of the reversed edges.
class MixtureBackward {
public:
    MixtureBackward(const GaussianMixture& layer, ConstMatrix out_gradient, Matrix pseudo_gradient,
                    std::int64_t tiles)
        : layer_(layer),
          out_gradient_(out_gradient),
          pseudo_gradient_(pseudo_gradient),
          gaussians_(layer),
          moments_(tiles * 2 * layer.means.columns, layer.means.rows) {}

    ConstMatrix moments() const { return moments_; }

    /// `z` and `z_gradient` are the tile's projected rows.
    void run(const EdgeTile& tile, ConstMatrix z, Matrix z_gradient) const {
        const auto dimensions = layer_.means.columns;
        const auto* positions = positions_of(layer_.block, tile);
        const ScratchMatrix pseudo(tile.edges, dimensions);
        gather_rows(positions, layer_.pseudo, pseudo);
        const PaddedMatrix weights(tile.edges, layer_.means.rows);
        if (layer_.stashed_weights) {
            gather_rows(positions, layer_.stashed_weights, weights);
        } else {
            gaussian_weights(pseudo, gaussians_.view(), weights);
        }
        const PaddedMatrix dots(tile.edges, layer_.means.rows);
        sum_weighted_heads(tile, weights, out_gradient_, z_gradient, EdgeDots{z, dots});

        const ScratchMatrix of_pseudo(tile.edges, dimensions);
        gaussian_moments(
            pseudo, gaussians_.view(), weights, dots,
            moments_.row_range(tile.index * 2 * dimensions, (tile.index + 1) * 2 * dimensions),
            pseudo_gradient_ ? Matrix(of_pseudo) : Matrix());
        if (pseudo_gradient_) scatter_rows(positions, of_pseudo, pseudo_gradient_);
    }

private:
    const GaussianMixture& layer_;
    ConstMatrix out_gradient_;
    Matrix pseudo_gradient_;
    TransposedGaussians gaussians_;
    PaddedMatrix moments_;
};

void sweep_with_projection(const GaussianMixture& layer, const EdgeTiles& tiles,
                           const MixtureBackward& backward, const RowSums& input_gradient,
                           Matrix projection_gradient) {
    const auto& projection = layer.projection;
    const PackedWeights forth(projection, layer.precision);
    const auto back = PackedWeights::transposed(projection, layer.precision);
    // Each task has its own sums, so the result does not depend on which thread ran it.
    const auto tasks = std::min<std::int64_t>(tiles.count(), std::max(32, 3 * thread_count()));
    const ScratchMatrix sums(tasks, projection.rows * projection.columns);
    parallel_for(tasks, 1, [&](std::int64_t task, std::int64_t /*end*/) {
        const Matrix own_sums{sums.row(task), projection.rows, projection.columns};
        std::fill_n(own_sums.data, sums.columns, 0.0F);
        for (const auto& tile : share_of(tiles.all(), task, tasks)) {
            const auto x = tile.rows_of(layer.z);
            const ScratchMatrix z(tile.rows, projection.columns);
            const ScratchMatrix z_gradient(tile.rows, projection.columns);
            multiply_tile({x, {}}, forth, z);
            backward.run(tile, z, z_gradient);
            multiply_tile({z_gradient, {}}, back, input_gradient.of(tile));
            add_transposed_product(x, z_gradient, own_sums, layer.precision,
                                   {UpcomingRows::from(layer.z, tile.first_row + tile.rows, 128)});
        }
    });
    std::fill_n(projection_gradient.data, sums.columns, 0.0F);
    add_rows(sums, {projection_gradient.data, sums.rows, sums.columns, 0});
}

}  // namespace

void gaussian_mixture_forward(const GaussianMixture& layer, Matrix out) {
    const TransposedGaussians gaussians(layer);
    const auto stacked = stacked_projections(layer);
    const EdgeTiles tiles(layer.block.edges);
    const RowSums sums(tiles, out);
    tiles.for_each([&](const EdgeTile& tile) {
        const PaddedMatrix weights(tile.edges, layer.means.rows);
        gaussian_weights(tile.edges_of(layer.pseudo), gaussians.view(), weights);
        if (layer.stashed_weights) copy_rows(weights, tile.edges_of(layer.stashed_weights));

        const ScratchMatrix by_kernel(tile.rows,
                                      layer.z.columns * (layer.projection ? layer.means.rows : 1));
        sum_weighted_heads(tile, weights, layer.z, by_kernel);
        const auto rows = sums.of(tile);
        if (layer.projection) {
            multiply_tile({by_kernel, {}}, stacked, rows);
            return;
        }
        copy_rows(by_kernel, rows);
        for (auto first = out.columns; first < by_kernel.columns; first += out.columns)
            add_rows(by_kernel.column_range(first, first + out.columns), rows);
    });
    sums.add_up_hubs();
}

void gaussian_mixture_backward(const GaussianMixture& layer, ConstMatrix out_gradient,
                               const GaussianMixtureGradients& gradients) {
    const EdgeTiles tiles(layer.block.reversed);
    const RowSums sums(tiles, gradients.z);
    const MixtureBackward backward(layer, out_gradient, gradients.pseudo, tiles.count());
    if (layer.projection) {
        sweep_with_projection(layer, tiles, backward, sums, gradients.projection);
    } else {
        tiles.for_each([&](const EdgeTile& tile) {
            backward.run(tile, tile.rows_of(layer.z), sums.of(tile));
        });
    }
    sums.add_up_hubs();
    finish_gaussian_gradients(layer, backward.moments(), gradients);
}

}  // namespace edgewise::kernels
