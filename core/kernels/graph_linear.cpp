#include "core/kernels/graph_linear.h"

#include <algorithm>
#include <atomic>
#include <optional>

#include "core/base/parallel.h"
#include "core/base/stopwatch.h"
#include "core/kernels/aggregate.h"
#include "core/kernels/prefetch.h"
#include "core/kernels/scratch_matrix.h"
#include "core/kernels/tiles.h"

namespace edgewise::kernels {
namespace {

/// Small enough that the next tile's neighbours fit in the second-level cache beside the weights.
constexpr std::int64_t forward_tile_rows = 24;

/// A layer's input as the product sees it: a node's own row, then its neighbours' aggregate.
std::int64_t self_width(const GraphLinear& layer) {
    return layer.self_weight.rows;
}
std::int64_t joint_width(const GraphLinear& layer) {
    return layer.self_weight.rows + layer.neighbor_weight.rows;
}
float joint_weight(const GraphLinear& layer, std::int64_t input, std::int64_t output) {
    return input < self_width(layer) ? layer.self_weight.row(input)[output]
                                     : layer.neighbor_weight.row(input - self_width(layer))[output];
}

std::int64_t in_whole_vectors(std::int64_t width) {
    return divide_up(width, vector_lanes()) * vector_lanes();
}

/// Whole tiles, and enough tasks for the threads to finish together.
std::int64_t rows_per_task(std::int64_t rows, std::int64_t tile_rows,
                           std::int64_t tasks_per_thread) {
    const auto tiles = divide_up(rows, tile_rows);
    return tile_rows *
           std::max<std::int64_t>(4, divide_up(tiles, tasks_per_thread * thread_count()));
}

void copy_own_rows(const GraphLinear& layer, std::int64_t first_row, Matrix tile) {
    const auto& nodes = layer.block.destinations;
    constexpr std::int64_t rows_ahead = 6;
    for (auto row = first_row; row < first_row + tile.rows; ++row) {
        if (!layer.block.is_compact && row + rows_ahead < std::ssize(nodes)) {
            const float* ahead = layer.x.row(nodes[row + rows_ahead]);
            prefetch_floats(ahead, tile.columns);
        }
        const float* own = layer.x.row(layer.block.is_compact ? row : nodes[row]);
        std::copy_n(own, tile.columns, tile.row(row - first_row));
    }
}

UpcomingRows neighbors_of_rows(const GraphLinear& layer, std::int64_t begin, std::int64_t end) {
    if (!layer.neighbor_weight) return {};
    const auto& edges = layer.block.edges;
    return {layer.x, std::span(edges.columns)
                         .subspan(edges.offsets[begin], edges.offsets[end] - edges.offsets[begin])};
}

/// Adds up the tasks' partial sums, which are outputs × inputs.
void collect_weight_gradients(const GraphLinear& layer, ConstMatrix partial_sums,
                              std::int64_t rows_per_sum, std::int64_t outputs,
                              const GraphLinearGradients& gradients) {
    parallel_for(outputs, 16, [&](std::int64_t begin, std::int64_t end) {
        ScratchMatrix total(end - begin, partial_sums.columns);
        total.set_to_zero();
        for (std::int64_t first = 0; first < partial_sums.rows; first += rows_per_sum) {
            add_rows(partial_sums.row_range(first + begin, first + end), total);
        }
        for (std::int64_t input = 0; input < joint_width(layer); ++input) {
            float* row = input < self_width(layer)
                             ? gradients.self_weight.row(input)
                             : gradients.neighbor_weight.row(input - self_width(layer));
            for (auto j = begin; j < end; ++j) row[j] = total.row(j - begin)[input];
        }
    });
}

PackedWeights packed_transpose(ConstMatrix weight) {
    return {weight.columns, weight.rows, [&](auto k, auto j) { return weight.row(j)[k]; }};
}

/// The gradient of x. That of the destinations' own rows goes straight to its place; that of the
/// aggregates is then sent back along the edges.
class InputGradient {
public:
    InputGradient(const GraphLinear& layer, std::int64_t rows, Matrix result)
        : layer_(layer),
          result_(result),
          own_(result.row_range(0, layer.self_weight ? rows : 0)),
          of_aggregates_(layer.neighbor_weight ? rows : 0, result.columns),
          self_transposed_(packed_transpose(layer.self_weight)),
          neighbor_transposed_(packed_transpose(layer.neighbor_weight)) {}

    void take_tile(ConstMatrix gradient, std::int64_t begin) const {
        const auto end = begin + gradient.rows;
        if (layer_.self_weight)
            multiply_tile({gradient, {}}, self_transposed_, own_.row_range(begin, end));
        if (layer_.neighbor_weight)
            multiply_tile({gradient, {}}, neighbor_transposed_,
                          of_aggregates_.row_range(begin, end));
    }

    void finish() const {
        if (!layer_.neighbor_weight) {
            std::fill(result_.row(own_.rows), result_.row(result_.rows), 0.0F);
            return;
        }
        Epilogue epilogue;
        epilogue.addend = own_;
        aggregate(layer_.block.reversed, of_aggregates_, epilogue, result_);
    }

private:
    const GraphLinear& layer_;
    Matrix result_;
    Matrix own_;
    ScratchMatrix of_aggregates_;
    PackedWeights self_transposed_;
    PackedWeights neighbor_transposed_;
};

}  // namespace

double graph_linear_forward(const GraphLinear& layer, const float* bias,
                            const GraphLinearMemo& memo, Matrix out) {
    const PackedWeights weights(joint_width(layer), out.columns,
                                [&](auto k, auto j) { return joint_weight(layer, k, j); });
    std::atomic<double> gathering = 0;
    std::atomic<double> working = 0;
    const auto run_task = [&](std::int64_t task_begin, std::int64_t task_end) {
        const Stopwatch task_clock;
        double task_gathering = 0;
        const ScratchMatrix scratch(forward_tile_rows, joint_width(layer));
        for (auto begin = task_begin; begin < task_end; begin += forward_tile_rows) {
            const auto end = std::min(begin + forward_tile_rows, task_end);
            const auto joint = scratch.row_range(0, end - begin);
            const auto own = joint.column_range(0, self_width(layer));
            const auto neighbors = memo.aggregated ? memo.aggregated.row_range(begin, end)
                                                   : joint.column_range(own.columns, joint.columns);
            const Stopwatch gather_clock;
            if (layer.self_weight) copy_own_rows(layer, begin, own);
            if (layer.neighbor_weight) sum_rows(layer.block.edges, begin, layer.x, neighbors);
            task_gathering += gather_clock.seconds();

            const auto tile = out.row_range(begin, end);
            multiply_tile(
                {own, neighbors}, weights, tile,
                neighbors_of_rows(layer, end, std::min(end + forward_tile_rows, task_end)));
            add_rows({bias, tile.rows, tile.columns, 0}, tile);
            activate_rows(layer.activation, begin, tile, memo.passed.row_range(begin, end));
        }
        gathering += task_gathering;
        working += task_clock.seconds();
    };
    parallel_for(out.rows, rows_per_task(out.rows, forward_tile_rows, 64), run_task);
    return working > 0 ? gathering / working : 0;
}

void graph_linear_backward(const GraphLinear& layer, const GraphLinearMemo& memo,
                           ConstMatrix out_gradient, const GraphLinearGradients& gradients) {
    const auto rows = out_gradient.rows;
    const auto outputs = out_gradient.columns;
    const auto joint = joint_width(layer);
    const auto padded_inputs = in_whole_vectors(joint);
    const auto padded_outputs = in_whole_vectors(outputs);
    const auto task_rows = rows_per_task(rows, outer_product_rows, 12);
    const auto tasks = divide_up(rows, task_rows);

    // Each task has sums of its own, so the result does not depend on which thread ran it.
    const ScratchMatrix weight_sums(tasks * padded_outputs, padded_inputs);
    ScratchMatrix bias_sums(tasks + 1, outputs);
    bias_sums.set_to_zero();
    std::optional<InputGradient> input_gradient;
    if (gradients.x) input_gradient.emplace(layer, rows, gradients.x);

    parallel_for(rows, task_rows, [&](std::int64_t task_begin, std::int64_t task_end) {
        const auto task = task_begin / task_rows;
        const auto sums = weight_sums.row_range(task * padded_outputs, (task + 1) * padded_outputs);
        std::fill_n(sums.data, sums.rows * sums.columns, 0.0F);
        ScratchMatrix input_scratch(outer_product_rows, padded_inputs);
        ScratchMatrix gradient_scratch(outer_product_rows, padded_outputs);
        input_scratch.set_to_zero();
        gradient_scratch.set_to_zero();

        for (auto begin = task_begin; begin < task_end; begin += outer_product_rows) {
            const auto end = std::min(begin + outer_product_rows, task_end);
            const auto padded_gradient = gradient_scratch.row_range(0, end - begin);
            const auto gradient = padded_gradient.column_range(0, outputs);
            activation_gradient_rows(layer.activation, memo.passed.row_range(begin, end),
                                     out_gradient.row_range(begin, end), gradient);
            add_rows(gradient, {bias_sums.row(task), gradient.rows, gradient.columns, 0});

            const auto inputs = input_scratch.row_range(0, end - begin);
            if (layer.self_weight)
                copy_own_rows(layer, begin, inputs.column_range(0, self_width(layer)));
            for (auto row = begin; layer.neighbor_weight && row < end; ++row) {
                std::copy_n(memo.aggregated.row(row), memo.aggregated.columns,
                            inputs.row(row - begin) + self_width(layer));
            }
            add_outer_products(padded_gradient, inputs, sums);
            if (input_gradient) input_gradient->take_tile(gradient, begin);
        }
    });

    collect_weight_gradients(layer, weight_sums, padded_outputs, outputs, gradients);
    add_rows(bias_sums.row_range(0, tasks), {bias_sums.row(tasks), tasks, outputs, 0});
    std::copy_n(bias_sums.row(tasks), outputs, gradients.bias);
    if (input_gradient) input_gradient->finish();
}

}  // namespace edgewise::kernels
