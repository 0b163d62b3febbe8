#include "core/engine/kernels/attention.h"

#include <cmath>

#include "core/engine/kernels/aggregate.h"
#include "core/engine/kernels/edge_vectors.h"
#include "core/engine/kernels/head_vectors.h"
#include "core/engine/kernels/row_vectors.h"

namespace edgewise::kernels {
namespace {

/// A destination's values lie side by side, so that one cache line brings all of them.
enum DestinationValue : std::uint8_t {
    OwnScore,
    Maximum,
    PowerSum,
    MeanDot,
    DestinationValueCount
};

/// Whether a tile's rows are the destinations or the sources of its edges.
enum class TileRows : std::uint8_t { Destinations, Sources };

constexpr std::int64_t scored_rows_per_task = 2048;
constexpr std::int64_t scored_rows_per_tile = 64;

/// Group `index` of a matrix that holds several padded groups of heads side by side.
Matrix head_group(Matrix groups, std::int64_t index, std::int64_t heads) {
    const auto first = index * PaddedMatrix::padded(heads);
    return groups.column_range(first, first + heads);
}

/// Multiplies each value on a tile's edges by its dropout factor.
void drop_edges(const Block& block, const EdgeDropout& dropout, const EdgeTile& tile, TileRows rows,
                std::initializer_list<Matrix> values) {
    if (dropout.rate == 0) return;
    const float survivor_scale = 1 / (1 - dropout.rate);
    const auto heads = values.begin()->columns;
    const bool reversed = rows == TileRows::Sources;
    for (std::int64_t row = 0; row < tile.rows; ++row) {
        for (auto edge = tile.begin(row); edge < tile.end(row); ++edge) {
            const auto destination = reversed ? tile.columns[edge] : tile.first_row + row;
            const auto position =
                reversed ? positions_of(block, tile)[edge] : tile.first_edge + edge;
            const auto first = heads * (position - block.edges.offsets[destination]);
            const DropoutMask mask(dropout.key.with(block.destinations[destination]), dropout.rate);
            for (std::int64_t head = 0; head < heads; ++head) {
                const float factor = survivor_scale * float(mask.keeps(first + head));
                for (const auto& matrix : values) matrix.row(edge)[head] *= factor;
            }
        }
    }
}

/// The steps on a tile that the forward and backward passes share.
class AttentionSteps {
public:
    AttentionSteps(const Attention& layer, const AttentionMemo& memo)
        : layer_(layer), memo_(memo), heads_(layer.source_vectors.rows) {}

    std::int64_t heads() const { return heads_; }
    Matrix source_scores() const { return head_group(memo_.sources, 0, heads_); }
    Matrix of_destinations(DestinationValue value) const {
        return head_group(memo_.destinations, value, heads_);
    }

    PaddedMatrix scores(const EdgeTile& tile) const {
        PaddedMatrix result(tile.edges, heads_);
        score_edges(tile, tile.rows_of(of_destinations(OwnScore)), source_scores(), result);
        return result;
    }

    /// Loads or recomputes the attention values for a tile of reversed edges.
    void recall(const EdgeTile& tile, const AttentionValues& values) const {
        if (!memo_.attention) {
            recompute_attention(tile, tile.rows_of(source_scores()),
                                {of_destinations(OwnScore), of_destinations(Maximum),
                                 of_destinations(PowerSum), of_destinations(MeanDot)},
                                values);
            return;
        }
        gather_rows(positions_of(layer_.block, tile), memo_.scores, values.scores);
        gather_rows(positions_of(layer_.block, tile), memo_.attention, values.attention);
        gather_rows(tile.columns, of_destinations(MeanDot), values.mean_dots);
    }

private:
    const Attention& layer_;
    const AttentionMemo& memo_;
    std::int64_t heads_;
};

void score_nodes(const Attention& layer, const AttentionMemo& memo, const AttentionSteps& steps) {
    parallel_for(layer.z.rows, 4 * scored_rows_per_tile, [&](std::int64_t begin, std::int64_t end) {
        const auto score = [&](ConstMatrix vectors, Matrix all_values, Matrix scores) {
            const auto last = std::min(end, scores.rows);
            if (begin >= last) return;
            std::fill(all_values.row(begin), all_values.row(last), 0.0F);
            dot_row_heads(layer.z.row_range(begin, last),
                          {vectors.data, last - begin, layer.z.columns, 0},
                          scores.row_range(begin, last));
        };
        score(layer.source_vectors, memo.sources, steps.source_scores());
        score(layer.destination_vectors, memo.destinations, steps.of_destinations(OwnScore));
    });
}

/// A hub's row spans several tiles, so its softmax statistics are computed beforehand.
void find_statistics_of_hubs(const EdgeTiles& tiles, const AttentionSteps& steps,
                             const SoftmaxStatistics& result) {
    if (tiles.parts() == 0) return;
    const PaddedMatrix maxima(tiles.parts(), steps.heads());
    const PaddedMatrix sums(tiles.parts(), steps.heads());
    const PaddedMatrix positive_score_sums(tiles.parts(), steps.heads());
    tiles.for_each([&](const EdgeTile& tile) {
        if (!tile.is_part()) return;
        softmax_statistics(tile, steps.scores(tile),
                           SoftmaxStatistics{maxima, sums, positive_score_sums}.row_range(
                               tile.part, tile.part + 1),
                           PaddedMatrix(tile.edges, steps.heads()));
    });
    tiles.for_each_hub([&](const EdgeTiles::Hub& hub) {
        for (std::int64_t head = 0; head < steps.heads(); ++head) {
            float largest = maxima.row(hub.first_part)[head];
            for (auto part = hub.first_part; part < hub.end_part; ++part)
                largest = std::max(largest, maxima.row(part)[head]);
            float sum = 0;
            float rising_sum = 0;
            for (auto part = hub.first_part; part < hub.end_part; ++part) {
                const float scale = std::exp(maxima.row(part)[head] - largest);
                sum += scale * sums.row(part)[head];
                rising_sum += scale * positive_score_sums.row(part)[head];
            }
            result.maxima.row(hub.row)[head] = largest;
            result.sums.row(hub.row)[head] = sum;
            result.positive_score_sums.row(hub.row)[head] = rising_sum;
        }
    });
}

/// Returns the gradient of the destinations' scores. It also stores each destination's MeanDot in
/// the memo. That is Σ α · (gradient · z[u]), which equals the gradient times the output before its
/// bias.
PaddedMatrix start_at_destinations(const Attention& layer, const AttentionMemo& memo,
                                   const AttentionSteps& steps, ConstMatrix out,
                                   ConstMatrix gradient, float* bias_gradient) {
    PaddedMatrix of_scores(out.rows, steps.heads());
    const auto tasks = divide_up(out.rows, scored_rows_per_task);
    ScratchMatrix bias_sums(tasks, out.columns);
    bias_sums.set_to_zero();
    parallel_for(out.rows, scored_rows_per_task, [&](std::int64_t first, std::int64_t last) {
        const PaddedMatrix bias_dots(scored_rows_per_tile, steps.heads());
        for (auto begin = first; begin < last; begin += scored_rows_per_tile) {
            const auto end = std::min(begin + scored_rows_per_tile, last);
            const auto rows = gradient.row_range(begin, end);
            const auto means = steps.of_destinations(MeanDot).row_range(begin, end);
            dot_row_heads(rows, memo.derivatives.row_range(begin, end),
                          of_scores.row_range(begin, end));
            dot_row_heads(rows, out.row_range(begin, end), means);
            dot_row_heads(rows, {layer.bias, rows.rows, rows.columns, 0},
                          bias_dots.row_range(0, rows.rows));
            // Where the activation has zeroed an output, the gradient is zero too.
            const float unscale = 1 - layer.activation.dropout;
            for (std::int64_t row = 0; row < rows.rows; ++row) {
                for (std::int64_t head = 0; head < means.columns; ++head)
                    means.row(row)[head] =
                        unscale * means.row(row)[head] - bias_dots.row(row)[head];
            }
            add_rows(rows,
                     {bias_sums.row(first / scored_rows_per_task), rows.rows, rows.columns, 0});
        }
    });
    std::fill_n(bias_gradient, out.columns, 0.0F);
    add_rows(bias_sums, {bias_gradient, tasks, out.columns, 0});
    return of_scores;
}

/// Backpropagates the gradients of the source and destination scores to z and to the two attention
/// vectors.
class ScoreGradients {
public:
    /// Each of the `pieces` has its own sums, so the result does not depend on the threads.
    ScoreGradients(const Attention& layer, ConstMatrix of_sources, ConstMatrix of_destinations,
                   const AttentionGradients& result, std::int64_t pieces)
        : layer_(layer),
          of_sources_(of_sources),
          of_destinations_(of_destinations),
          result_(result),
          sums_(pieces, 2 * layer.z.columns) {}

    /// Must be called for every piece, even one with no rows.
    void set_piece(std::int64_t piece, std::int64_t begin, std::int64_t end) const {
        float* sum = sums_.row(piece);
        std::fill_n(sum, sums_.columns, 0.0F);
        const auto add_end = [&](ConstMatrix vectors, ConstMatrix of_scores, float* to) {
            const auto last = std::min(end, of_scores.rows);
            if (begin >= last) return;
            add_score_gradients(layer_.z.row_range(begin, last), vectors.data,
                                of_scores.row_range(begin, last), result_.z.row_range(begin, last),
                                to);
        };
        add_end(layer_.source_vectors, of_sources_, sum);
        add_end(layer_.destination_vectors, of_destinations_, sum + layer_.z.columns);
    }

    void finish() const {
        const auto width = layer_.z.columns;
        ScratchMatrix total(1, sums_.columns);
        total.set_to_zero();
        add_rows(sums_, {total.data, sums_.rows, sums_.columns, 0});
        std::copy_n(total.data, width, result_.source_vectors.data);
        std::copy_n(total.data + width, width, result_.destination_vectors.data);
    }

private:
    const Attention& layer_;
    ConstMatrix of_sources_;
    ConstMatrix of_destinations_;
    const AttentionGradients& result_;
    ScratchMatrix sums_;
};

void sweep_sources(const Attention& layer, const AttentionSteps& steps, ConstMatrix out_gradient,
                   ConstMatrix of_destinations, const AttentionGradients& gradients) {
    const EdgeTiles tiles(layer.block.reversed);
    const PaddedMatrix of_sources(layer.z.rows, steps.heads());
    const RowSums score_sums(tiles, {of_sources.data, of_sources.rows, of_sources.stride});
    const RowSums z_sums(tiles, gradients.z);
    const ScoreGradients onward(layer, of_sources, of_destinations, gradients, tiles.count());
    tiles.for_each([&](const EdgeTile& tile) {
        const auto on_edges = [&] { return PaddedMatrix(tile.edges, steps.heads()); };
        const auto scores = on_edges();
        const auto attention = on_edges();
        const auto mean_dots = on_edges();
        const auto dots = on_edges();
        steps.recall(tile, {scores, attention, mean_dots});
        const bool drops = layer.dropout.rate > 0;
        const auto weights = drops ? on_edges() : attention;
        if (drops) copy_rows(attention, weights);
        drop_edges(layer.block, layer.dropout, tile, TileRows::Sources, {weights});
        sum_weighted_heads(tile, weights, out_gradient, z_sums.of(tile),
                           EdgeDots{tile.rows_of(layer.z), dots});
        drop_edges(layer.block, layer.dropout, tile, TileRows::Sources, {dots});
        sum_at_sources(tile, {scores, attention, mean_dots}, dots, score_sums.of(tile));
        // Done now, while the rows are in cache. A hub's row is not complete yet.
        onward.set_piece(tile.index, tile.first_row,
                         tile.first_row + (tile.is_part() ? 0 : tile.rows));
    });
    score_sums.add_up_hubs();
    z_sums.add_up_hubs();
    tiles.for_each_hub(
        [&](const auto& hub) { onward.set_piece(hub.first_tile, hub.row, hub.row + 1); });
    onward.finish();
}

}  // namespace

std::int64_t AttentionMemo::source_width(std::int64_t heads) {
    return PaddedMatrix::padded(heads);
}

std::int64_t AttentionMemo::destination_width(std::int64_t heads) {
    return DestinationValueCount * PaddedMatrix::padded(heads);
}

void edge_dropout_factors(const Block& block, const EdgeDropout& dropout, Matrix factors) {
    EdgeTiles(block.edges).for_each([&](const EdgeTile& tile) {
        const auto own = tile.edges_of(factors);
        std::fill(own.row(0), own.row(own.rows), 1.0F);
        drop_edges(block, dropout, tile, TileRows::Destinations, {own});
    });
}

void attention_forward(const Attention& layer, const AttentionMemo& memo, Matrix out,
                       ActivationMask passed) {
    const AttentionSteps steps(layer, memo);
    const EdgeTiles tiles(layer.block.edges);
    // The MeanDot columns are unused until the backward pass, so they serve as scratch space.
    const SoftmaxStatistics statistics{steps.of_destinations(Maximum),
                                       steps.of_destinations(PowerSum),
                                       steps.of_destinations(MeanDot)};
    score_nodes(layer, memo, steps);
    find_statistics_of_hubs(tiles, steps, statistics);
    const RowSums sums(tiles, out);
    const RowSums derivatives(tiles, memo.derivatives);
    const Epilogue ending{{}, layer.bias, layer.activation, passed};
    tiles.for_each([&](const EdgeTile& tile) {
        const auto scores = steps.scores(tile);
        const auto own = statistics.row_range(tile.first_row, tile.first_row + tile.rows);
        const PaddedMatrix attention(tile.edges, steps.heads());
        const PaddedMatrix slopes(memo.derivatives ? tile.edges : 0, steps.heads());
        tile.is_part() ? softmax_powers(scores, own.maxima, attention)
                       : softmax_statistics(tile, scores, own, attention);
        normalise_powers(tile, scores, own, attention,
                         memo.derivatives ? Matrix(slopes) : Matrix());
        if (memo.attention) {
            copy_rows(scores, tile.edges_of(memo.scores));
            copy_rows(attention, tile.edges_of(memo.attention));
        }
        if (memo.derivatives) {
            drop_edges(layer.block, layer.dropout, tile, TileRows::Destinations,
                       {attention, slopes});
            sum_weighted_heads(tile, attention, layer.z, sums.of(tile),
                               SecondSum{slopes, derivatives.of(tile)});
        } else {
            drop_edges(layer.block, layer.dropout, tile, TileRows::Destinations, {attention});
            sum_weighted_heads(tile, attention, layer.z, sums.of(tile));
        }
        if (!tile.is_part()) finish_rows(ending, tile.first_row, tile.rows_of(out));
    });
    sums.add_up_hubs();
    if (memo.derivatives) derivatives.add_up_hubs();
    tiles.for_each_hub([&](const auto& hub) {
        finish_rows(ending, hub.row, out.row_range(hub.row, hub.row + 1));
    });
}

void attention_backward(const Attention& layer, const AttentionMemo& memo, ConstMatrix out,
                        ConstMatrix gradient, const AttentionGradients& gradients) {
    const AttentionSteps steps(layer, memo);
    const auto of_destinations =
        start_at_destinations(layer, memo, steps, out, gradient, gradients.bias);
    sweep_sources(layer, steps, gradient, of_destinations, gradients);
}

}  // namespace edgewise::kernels
