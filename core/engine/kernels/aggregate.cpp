#include "core/engine/kernels/aggregate.h"

#include <algorithm>

#include "core/base/parallel.h"
#include "core/engine/kernels/activation_vectors.h"
#include "core/engine/kernels/column_vectors.h"
#include "core/engine/kernels/prefetch.h"
#include "core/engine/kernels/row_vectors.h"

namespace edgewise::kernels {
namespace {

constexpr std::int64_t aggregated_rows_per_task = 128;

}  // namespace

void finish_rows(const Epilogue& epilogue, std::int64_t first_row, Matrix tile) {
    if (epilogue.bias != nullptr) add_rows({epilogue.bias, tile.rows, tile.columns, 0}, tile);
    activate_rows(epilogue.activation, first_row, tile,
                  epilogue.passed.row_range(first_row, first_row + tile.rows));
}

GatheredRows::GatheredRows(const Adjacency& edges, const InputRows& x, Precision precision)
    : view_(x) {
    constexpr std::int64_t least_reads_per_row = 6;
    const auto* floats = std::get_if<ConstMatrix>(&x);
    if (precision == Precision::Float32 || floats == nullptr ||
        edges.entries() < least_reads_per_row * floats->rows)
        return;
    const auto& rounded = rounded_.emplace(floats->rows, floats->columns, precision).view();
    parallel_for(floats->rows, aggregated_rows_per_task, [&](std::int64_t begin, std::int64_t end) {
        place_rows(first_rows(end - begin), floats->row_range(begin, end),
                   row_range(rounded, begin, end));
    });
    view_ = as_input(rounded);
}

void aggregate(const Adjacency& edges, const InputRows& x, const Epilogue& epilogue, Matrix out) {
    parallel_for(out.rows, aggregated_rows_per_task, [&](std::int64_t begin, std::int64_t end) {
        const auto tile = out.row_range(begin, end);
        const auto addend_end = std::clamp(epilogue.addend.rows, begin, end);
        if (begin < addend_end) {
            const ScratchMatrix sums(addend_end - begin, out.columns);
            sum_rows(edges, begin, x, sums);
            add_rows(epilogue.addend.row_range(begin, addend_end), sums);
            std::copy_n(sums.data, sums.rows * sums.columns, tile.data);
        }
        sum_rows(edges, addend_end, x, out.row_range(addend_end, end));
        finish_rows(epilogue, begin, tile);
    });
}

void aggregate_with_own(const Adjacency& edges, ConstMatrix x, float scale, Matrix out) {
    parallel_for(out.rows, aggregated_rows_per_task, [&](std::int64_t begin, std::int64_t end) {
        const auto tile = out.row_range(begin, end);
        sum_rows(edges, begin, x, tile);
        add_scaled_rows(x.row_range(begin, end), scale, tile);
    });
}

void aggregate_some(const Adjacency& edges, std::int64_t first_source, std::int64_t end_source,
                    const InputRows& some, Matrix out) {
    parallel_for(out.rows, aggregated_rows_per_task, [&](std::int64_t begin, std::int64_t end) {
        thread_local Adjacency kept;
        kept.clear();
        kept.columns.resize(edges.offsets[end] - edges.offsets[begin] + 1);
        if (!edges.weights.empty()) kept.weights.resize(kept.columns.size());
        std::array<std::int64_t, aggregated_rows_per_task> reached{};
        std::int64_t count = 0;
        for (auto row = begin; row < end; ++row) {
            // Branch-free, since a branch here would often be mispredicted.
            for (auto entry = edges.offsets[row]; entry < edges.offsets[row + 1]; ++entry) {
                const auto source = edges.columns[entry] - first_source;
                kept.columns[count] = std::int32_t(source);
                if (!edges.weights.empty()) kept.weights[count] = edges.weights[entry];
                count +=
                    std::int64_t(std::uint64_t(source) < std::uint64_t(end_source - first_source));
            }
            if (first_source > 0 && count == kept.offsets.back()) continue;
            reached[kept.rows()] = row;
            kept.offsets.push_back(count);
            if (!edges.row_scales.empty()) kept.row_scales.push_back(edges.row_scales[row]);
        }
        kept.columns.resize(count);
        if (first_source == 0) {
            sum_rows(kept, 0, some, out.row_range(begin, end));
            return;
        }
        const ScratchMatrix sum(1, out.columns);
        for (std::int64_t i = 0; i < kept.rows(); ++i) {
            if (i + 4 < kept.rows()) prefetch_floats(out.row(reached[i + 4]), out.columns);
            sum_rows(kept, i, some, sum);
            add_rows(sum, out.row_range(reached[i], reached[i] + 1));
        }
    });
}

void activate(const Epilogue& epilogue, Matrix out) {
    parallel_for(out.rows, aggregated_rows_per_task, [&](std::int64_t begin, std::int64_t end) {
        std::copy(epilogue.addend.row(begin), epilogue.addend.row(end), out.row(begin));
        finish_rows(epilogue, begin, out.row_range(begin, end));
    });
}

void activation_gradient(const Activation& activation, ActivationMask passed, ConstMatrix gradient,
                         Matrix result) {
    parallel_for(result.rows, 1024, [&](std::int64_t begin, std::int64_t end) {
        activation_gradient_rows(activation, passed.row_range(begin, end),
                                 gradient.row_range(begin, end), result.row_range(begin, end));
    });
}

}  // namespace edgewise::kernels
