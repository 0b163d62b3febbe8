#include "core/engine/kernels/graph_linear.h"

#include <algorithm>
#include <atomic>
#include <optional>

#include "core/base/parallel.h"
#include "core/base/stopwatch.h"
#include "core/engine/kernels/activation_vectors.h"
#include "core/engine/kernels/aggregate.h"
#include "core/engine/kernels/prefetch.h"
#include "core/engine/kernels/row_vectors.h"
#include "core/engine/kernels/scratch_matrix.h"
#include "core/engine/kernels/tile_products.h"

namespace edgewise::kernels {
namespace {

/// If the product prefetches the next tile's neighbours, they must fit in the second-level cache
/// beside the weights. Otherwise a larger tile is better, as it reads the weights less often.
std::int64_t forward_tile_rows() {
    return gathers_into_first_level ? 96 : 24;
}

/// A layer's input as the product sees it: a node's own row, then its neighbours' aggregate.
std::int64_t self_width(const GraphLinear& layer) {
    return layer.self_weight.rows;
}
std::int64_t joint_width(const GraphLinear& layer) {
    return layer.self_weight.rows + layer.neighbor_weight.rows;
}
std::int64_t output_width(const GraphLinear& layer) {
    return (layer.self_weight ? layer.self_weight : layer.neighbor_weight).columns;
}
float joint_weight(const GraphLinear& layer, std::int64_t input, std::int64_t output) {
    return input < self_width(layer) ? layer.self_weight.row(input)[output]
                                     : layer.neighbor_weight.row(input - self_width(layer))[output];
}

std::int64_t in_whole_vectors(std::int64_t width) {
    return divide_up(width, vector_lanes()) * vector_lanes();
}

/// A task gets whole tiles, and there are enough tasks for the threads to finish together.
std::int64_t rows_per_task(std::int64_t rows, std::int64_t tile_rows, std::int64_t least_tiles,
                           std::int64_t tasks_per_thread) {
    const auto tiles = divide_up(rows, tile_rows);
    return tile_rows * std::max(least_tiles, divide_up(tiles, tasks_per_thread * thread_count()));
}

void copy_own_rows(const GraphLinear& layer, std::int64_t first_row, Matrix tile) {
    if (layer.block.is_compact) {
        pick_rows(first_rows(tile.rows), row_range(layer.x, first_row, first_row + tile.rows),
                  tile);
    } else {
        pick_rows(std::span(layer.block.destinations).subspan(first_row), layer.x, tile);
    }
}

/// The rows themselves if they are float32, and otherwise a widened copy in `room`.
ConstMatrix as_floats(const InputRows& rows, Matrix room) {
    if (const auto* floats = std::get_if<ConstMatrix>(&rows)) return *floats;
    pick_rows(first_rows(room.rows), rows, room);
    return room;
}

ConstMatrix own_floats(const GraphLinear& layer, std::int64_t first_row, Matrix room) {
    if (!layer.self_weight) return room;
    if (layer.block.is_compact)
        return as_floats(row_range(layer.x, first_row, first_row + room.rows), room);
    copy_own_rows(layer, first_row, room);
    return room;
}

UpcomingRows own_rows(const GraphLinear& layer, std::int64_t first_row, std::int64_t count) {
    if (!layer.self_weight) return {};
    if (layer.block.is_compact) return UpcomingRows::from(layer.x, first_row, count);
    return {layer.x, std::span(layer.block.destinations).subspan(first_row, count)};
}

UpcomingRows neighbors_of_rows(const GraphLinear& layer, std::int64_t begin, std::int64_t end) {
    const auto& edges = layer.block.edges;
    return {layer.x, std::span(edges.columns)
                         .subspan(edges.offsets[begin], edges.offsets[end] - edges.offsets[begin])};
}

/// Whether skipping a gradient's zeros is faster than a dense product, even one in bfloat16.
bool has_sparse_gradient(const GraphLinear& layer) {
    const float passing = (layer.activation.relu ? 0.5F : 1) * (1 - layer.activation.dropout);
    return passing < 0.35F;
}

/// Adds up the tasks' partial sums, which are outputs × inputs.
void collect_weight_gradients(const GraphLinear& layer, ConstMatrix partial_sums,
                              std::int64_t rows_per_sum, std::int64_t outputs,
                              const GraphLinearGradients& gradients) {
    parallel_for(
        outputs, std::clamp(64 / thread_count(), 2, 16), [&](std::int64_t begin, std::int64_t end) {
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

/// Computes the gradient of x. The self term is written directly, and the gradient of the
/// aggregates is then sent back along the edges.
class InputGradient {
public:
    InputGradient(const GraphLinear& layer, std::int64_t rows, Matrix result)
        : layer_(layer),
          result_(result),
          own_(result.row_range(0, layer.self_weight ? rows : 0)),
          of_aggregates_(layer.neighbor_weight ? rows : 0, result.columns),
          self_transposed_(PackedWeights::transposed(layer.self_weight, layer.precision)),
          neighbor_transposed_(PackedWeights::transposed(layer.neighbor_weight, layer.precision)) {}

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
        const auto& reversed = layer_.block.reversed;
        const GatheredRows rows(reversed, ConstMatrix(of_aggregates_), layer_.precision);
        aggregate(reversed, rows.view(), epilogue, result_);
    }

private:
    const GraphLinear& layer_;
    Matrix result_;
    Matrix own_;
    ScratchMatrix of_aggregates_;
    PackedWeights self_transposed_;
    PackedWeights neighbor_transposed_;
};

/// Computes any range of the output's rows, and measures the time spent on gathering.
class ForwardPass {
public:
    ForwardPass(const GraphLinear& layer, const float* bias, const GraphLinearMemo& memo)
        : layer_(layer),
          bias_(bias),
          memo_(memo),
          weights_(PackedWeights::of(joint_width(layer), output_width(layer), layer.precision,
                                     [&](auto k, auto j) { return joint_weight(layer, k, j); })) {}

    void compute(std::int64_t first_row, std::int64_t end_row, const StoredRows& out) {
        const auto rows = end_row - first_row;
        parallel_for(rows, rows_per_task(rows, tile_rows_, 96 / tile_rows_, 32),
                     [&](std::int64_t begin, std::int64_t end) {
                         run_task(first_row + begin, first_row + end, row_range(out, begin, end));
                     });
    }

    double gather_share() const { return working_ > 0 ? gathering_ / working_ : 0; }

private:
    void run_task(std::int64_t first_row, std::int64_t end_row, const StoredRows& out) {
        const Stopwatch task_clock;
        double gathering = 0;
        const ScratchMatrix inputs(tile_rows_, in_whole_vectors(joint_width(layer_)));
        const ScratchMatrix unrounded(tile_rows_, output_width(layer_));
        for (auto begin = first_row; begin < end_row; begin += tile_rows_) {
            const auto end = std::min(begin + tile_rows_, end_row);
            const auto joint =
                inputs.row_range(0, end - begin).column_range(0, joint_width(layer_));
            const Stopwatch gather_clock;
            const auto left = gather(begin, joint);
            gathering += gather_clock.seconds();

            const auto result = row_range(out, begin - first_row, end - first_row);
            const auto* floats = std::get_if<Matrix>(&result);
            const auto tile = floats != nullptr ? *floats : unrounded.row_range(0, end - begin);
            multiply_tile(left, weights_, tile,
                          upcoming_rows(end, std::min(end + tile_rows_, end_row)));
            finish_rows({{}, bias_, layer_.activation, memo_.passed}, begin, tile);
            if (floats == nullptr) place_rows(first_rows(tile.rows), tile, result);
        }
        gathering_ += gathering;
        working_ += task_clock.seconds();
    }

    /// Returns a tile's own rows and its neighbours' aggregates, using `room` as needed.
    std::array<ConstMatrix, 2> gather(std::int64_t first_row, Matrix room) const {
        const auto own = room.column_range(0, self_width(layer_));
        const auto neighbors = room.column_range(own.columns, room.columns);
        const auto aggregated = row_range(memo_.aggregated, first_row, first_row + room.rows);
        if (memo_.is_aggregated)
            return {own_floats(layer_, first_row, own), as_floats(as_input(aggregated), neighbors)};
        if (layer_.neighbor_weight) {
            const auto upcoming = own_rows(layer_, first_row, room.rows);
            for (const auto row : upcoming.rows)
                prefetch_bytes(upcoming.bytes.row(row), upcoming.bytes.columns);
            sum_rows(layer_.block.edges, first_row, layer_.x, neighbors);
            if (is_present(aggregated)) place_rows(first_rows(room.rows), neighbors, aggregated);
        }
        return {own_floats(layer_, first_row, own), neighbors};
    }

    std::array<UpcomingRows, 2> upcoming_rows(std::int64_t begin, std::int64_t end) const {
        if (memo_.is_aggregated || !layer_.neighbor_weight)
            return {own_rows(layer_, begin, end - begin),
                    UpcomingRows::from(as_input(memo_.aggregated), begin, end - begin)};
        if (gathers_into_first_level) return {};
        return {neighbors_of_rows(layer_, begin, end)};
    }

    const GraphLinear& layer_;
    const float* bias_;
    GraphLinearMemo memo_;
    PackedWeights weights_;
    std::int64_t tile_rows_ = forward_tile_rows();
    std::atomic<double> gathering_ = 0;
    std::atomic<double> working_ = 0;
};

/// Returns the output gradient's rows for the tile at `first_row`. It may use `room` as storage.
using GradientRows = std::function<ConstMatrix(std::int64_t first_row, Matrix room)>;

void backward_pass(const GraphLinear& layer, const GraphLinearMemo& memo,
                   const GradientRows& gradient_rows, const GraphLinearGradients& gradients) {
    const auto rows = std::ssize(layer.block.destinations);
    const auto outputs = output_width(layer);
    const auto padded_inputs = in_whole_vectors(joint_width(layer));
    const auto padded_outputs = in_whole_vectors(outputs);
    // Each task has its own sums, so the result does not depend on which thread ran it. Adding up
    // those sums takes time, so with many threads each thread gets only a few tasks.
    const auto task_rows =
        rows_per_task(rows, outer_product_rows, 4, std::max(3, 24 / thread_count()));
    const auto tasks = divide_up(rows, task_rows);
    const ScratchMatrix weight_sums(tasks * padded_outputs, padded_inputs);
    ScratchMatrix bias_sums(tasks + 1, outputs);
    bias_sums.set_to_zero();
    const auto aggregated = as_input(memo.aggregated);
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
            const auto next_count = std::min(outer_product_rows, task_end - end);
            const auto padded_gradient = gradient_scratch.row_range(0, end - begin);
            const auto gradient = padded_gradient.column_range(0, outputs);
            activation_gradient_rows(layer.activation, memo.passed.row_range(begin, end),
                                     gradient_rows(begin, gradient), gradient);
            add_rows(gradient, {bias_sums.row(task), gradient.rows, gradient.columns, 0});

            const auto inputs = input_scratch.row_range(0, end - begin);
            if (layer.self_weight)
                copy_own_rows(layer, begin, inputs.column_range(0, self_width(layer)));
            if (layer.neighbor_weight) {
                pick_rows(first_rows(inputs.rows), row_range(aggregated, begin, end),
                          inputs.column_range(self_width(layer), joint_width(layer)));
            }
            const std::array upcoming{own_rows(layer, end, next_count),
                                      UpcomingRows::from(aggregated, end, next_count)};
            if (has_sparse_gradient(layer)) {
                add_outer_products(padded_gradient, inputs, sums, upcoming);
            } else {
                add_transposed_product(gradient, inputs, sums.row_range(0, outputs),
                                       layer.precision, upcoming);
            }
            if (input_gradient) input_gradient->take_tile(gradient, begin);
        }
    });
    collect_weight_gradients(layer, weight_sums, padded_outputs, outputs, gradients);
    add_rows(bias_sums.row_range(0, tasks), {bias_sums.row(tasks), tasks, outputs, 0});
    std::copy_n(bias_sums.row(tasks), outputs, gradients.bias);
    if (input_gradient) input_gradient->finish();
}

}  // namespace

double graph_linear_forward(const GraphLinear& layer, const float* bias,
                            const GraphLinearMemo& memo, Matrix out) {
    const GatheredRows rows(layer.block.edges, layer.x,
                            memo.is_aggregated ? Precision::Float32 : layer.precision);
    auto reading = layer;
    reading.x = rows.view();
    ForwardPass pass(reading, bias, memo);
    pass.compute(0, out.rows, out);
    return pass.gather_share();
}

double graph_linear_forward(const GraphLinear& layer, const float* bias,
                            const GraphLinearMemo& memo, const Block& next, Matrix gathered) {
    // The output is computed in this many chunks. Each costs a pass over the next layer's edges and
    // aggregates.
    constexpr std::int64_t chunks = 6;
    const auto rows = std::ssize(layer.block.destinations);
    const auto width = output_width(layer);
    const auto own = gathered.column_range(0, gathered.columns - width);
    const auto aggregates = gathered.column_range(own.columns, gathered.columns);
    ForwardPass pass(layer, bias, memo);
    const auto chunk_rows = std::max(divide_up(rows, chunks), own.rows);
    const ScratchRows room(chunk_rows, width, layer.precision);
    const auto chunk = as_input(room.view());
    for (std::int64_t begin = 0; begin < rows; begin += chunk_rows) {
        const auto end = std::min(begin + chunk_rows, rows);
        pass.compute(begin, end, room.view());
        aggregate_some(next.edges, begin, end, chunk, aggregates);
        if (begin > 0 || own.columns == 0) continue;
        // The next layer's destinations are its first sources.
        parallel_for(own.rows, outer_product_rows, [&](std::int64_t first, std::int64_t last) {
            pick_rows(first_rows(last - first), row_range(chunk, first, last),
                      own.row_range(first, last));
        });
    }
    return pass.gather_share();
}

void graph_linear_backward(const GraphLinear& layer, const GraphLinearMemo& memo,
                           ConstMatrix out_gradient, const GraphLinearGradients& gradients) {
    backward_pass(
        layer, memo,
        [&](std::int64_t first, Matrix room) {
            return out_gradient.row_range(first, first + room.rows);
        },
        gradients);
}

void graph_linear_backward(const GraphLinear& layer, const GraphLinearMemo& memo, const Block& next,
                           ConstMatrix gathered_gradient, const GraphLinearGradients& gradients) {
    const auto own =
        gathered_gradient.column_range(0, gathered_gradient.columns - output_width(layer));
    const auto aggregates = gathered_gradient.column_range(own.columns, gathered_gradient.columns);
    const auto gradient_rows = [&](std::int64_t first, Matrix room) {
        sum_rows(next.reversed, first, aggregates, room);
        if (const auto count = std::min(room.rows, own.rows - first); own.columns > 0 && count > 0)
            add_rows(own.row_range(first, first + count), room.row_range(0, count));
        return ConstMatrix(room);
    };
    backward_pass(layer, memo, gradient_rows, gradients);
}

}  // namespace edgewise::kernels
