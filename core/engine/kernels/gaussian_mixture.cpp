#include "core/engine/kernels/gaussian_mixture.h"

#include "core/engine/kernels/edge_vectors.h"
#include "core/engine/kernels/head_vectors.h"
#include "core/engine/kernels/row_vectors.h"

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

}  // namespace

void gaussian_mixture_forward(const GaussianMixture& layer, Matrix out) {
    const TransposedGaussians gaussians(layer);
    const EdgeTiles tiles(layer.block.edges);
    const RowSums sums(tiles, out);
    tiles.for_each([&](const EdgeTile& tile) {
        const PaddedMatrix weights(tile.edges, layer.means.rows);
        gaussian_weights(tile.edges_of(layer.pseudo), gaussians.view(), weights);
        if (layer.stashed_weights) copy_rows(weights, tile.edges_of(layer.stashed_weights));

        const ScratchMatrix by_kernel(tile.rows, layer.z.columns);
        sum_weighted_heads(tile, weights, layer.z, by_kernel);
        const auto rows = sums.of(tile);
        copy_rows(by_kernel, rows);
        for (auto first = out.columns; first < by_kernel.columns; first += out.columns)
            add_rows(by_kernel.column_range(first, first + out.columns), rows);
    });
    sums.add_up_hubs();
}

void gaussian_mixture_backward(const GaussianMixture& layer, ConstMatrix out_gradient,
                               const GaussianMixtureGradients& gradients) {
    const auto kernel_count = layer.means.rows;
    const auto dimensions = layer.means.columns;
    const TransposedGaussians gaussians(layer);
    const EdgeTiles tiles(layer.block.reversed);
    const RowSums sums(tiles, gradients.z);
    const PaddedMatrix moments(tiles.count() * 2 * dimensions, kernel_count);
    tiles.for_each([&](const EdgeTile& tile) {
        const auto* positions = positions_of(layer.block, tile);
        const ScratchMatrix pseudo(tile.edges, dimensions);
        gather_rows(positions, layer.pseudo, pseudo);
        const PaddedMatrix weights(tile.edges, kernel_count);
        if (layer.stashed_weights) {
            gather_rows(positions, layer.stashed_weights, weights);
        } else {
            gaussian_weights(pseudo, gaussians.view(), weights);
        }
        const PaddedMatrix dots(tile.edges, kernel_count);
        sum_weighted_heads(tile, weights, out_gradient, sums.of(tile),
                           EdgeDots{tile.rows_of(layer.z), dots});

        const ScratchMatrix pseudo_gradient(tile.edges, dimensions);
        gaussian_moments(
            pseudo, gaussians.view(), weights, dots,
            moments.row_range(tile.index * 2 * dimensions, (tile.index + 1) * 2 * dimensions),
            gradients.pseudo ? Matrix(pseudo_gradient) : Matrix());
        if (gradients.pseudo) scatter_rows(positions, pseudo_gradient, gradients.pseudo);
    });
    sums.add_up_hubs();
    finish_gaussian_gradients(layer, moments, gradients);
}

}  // namespace edgewise::kernels
