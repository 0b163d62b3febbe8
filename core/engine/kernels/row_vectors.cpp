#include "core/engine/kernels/row_vectors.h"

#include <algorithm>
#include <array>
#include <numeric>

#include "core/machine/vector_targets.h"

// Highway compiles this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/engine/kernels/row_vectors.cpp"
#include <hwy/foreach_target.h>

#include "core/engine/kernels/vectors-inl.h"

HWY_BEFORE_NAMESPACE();
namespace edgewise::HWY_NAMESPACE {
namespace {

template <int Vectors>
struct SumRows {
    static constexpr std::int64_t rows_ahead = rows_in_flight(Vectors * lanes);

    template <typename T>
    static void run(MatrixView<T> x, Matrix out, const Adjacency& edges, std::int64_t first_row) {
        constexpr int per_line = 64 / sizeof(T);
        const auto last = out.columns - lanes;
        const auto* columns = edges.columns.data();
        const float* weights = edges.weights.empty() ? nullptr : edges.weights.data();
        const auto final_entry = std::ssize(edges.columns) - 1;
        for (std::int64_t i = 0; i < out.rows; ++i) {
            const auto row = first_row + i;
            Vector sums[Vectors];
            EDGEWISE_UNROLLED_FOR (auto& sum : sums) sum = broadcast(0);
            for (auto entry = edges.offsets[row]; entry < edges.offsets[row + 1]; ++entry) {
                const T* ahead = x.row(columns[std::min(entry + rows_ahead, final_entry)]);
                EDGEWISE_UNROLLED_FOR (int at = 0; at < Vectors * lanes; at += per_line) {
                    prefetch(ahead + at);
                }
                prefetch(ahead + out.columns - 1);
                const T* source = x.row(columns[entry]);
                const Vector weight = broadcast(weights != nullptr ? weights[entry] : 1);
                EDGEWISE_UNROLLED_FOR (int v = 0; v < Vectors; ++v) {
                    sums[v] = hn::MulAdd(
                        weight, load(source + (v + 1 < Vectors ? v * lanes : last)), sums[v]);
                }
            }
            const Vector scale = broadcast(edges.row_scales.empty() ? 1 : edges.row_scales[row]);
            EDGEWISE_UNROLLED_FOR (int v = 0; v < Vectors; ++v) {
                store(hn::Mul(sums[v], scale), out.row(i) + (v + 1 < Vectors ? v * lanes : last));
            }
        }
    }
};

/// For rows narrower than a vector.
template <typename T>
void sum_narrow_rows(const Adjacency& edges, std::int64_t first_row, MatrixView<T> x, Matrix out) {
    constexpr bool has_partial_loads = std::is_same_v<T, const float> && !HWY_MEM_OPS_MIGHT_FAULT;
    const auto final_entry = std::ssize(edges.columns) - 1;
    for (std::int64_t i = 0; i < out.rows; ++i) {
        const auto row = first_row + i;
        Vector sum = broadcast(0);
        std::array<float, lanes> sums{};
        for (auto entry = edges.offsets[row]; entry < edges.offsets[row + 1]; ++entry) {
            prefetch(x.row(edges.columns[std::min(entry + rows_in_flight(lanes), final_entry)]));
            const float weight = edges.weights.empty() ? 1 : edges.weights[entry];
            const T* source = x.row(edges.columns[entry]);
            if constexpr (has_partial_loads) {
                sum = hn::MulAdd(broadcast(weight), load_up_to(out.columns, source), sum);
            } else {
                for (std::int64_t j = 0; j < out.columns; ++j) sums[j] += weight * float(source[j]);
            }
        }
        if constexpr (!has_partial_loads) sum = load(sums.data());
        const Vector scale = broadcast(edges.row_scales.empty() ? 1 : edges.row_scales[row]);
        store_up_to(out.columns, hn::Mul(sum, scale), out.row(i));
    }
}

void sum_rows(const Adjacency& edges, std::int64_t first_row, const InputRows& x, Matrix out) {
    std::visit(
        [&](auto rows) HWY_ATTR {
            out.columns < lanes ? sum_narrow_rows(edges, first_row, rows, out)
                                : for_each_strip<SumRows>(rows, out, edges, first_row);
        },
        x);
}

template <typename T>
void pick_any_rows(std::span<const std::int32_t> rows, MatrixView<T> x, Matrix out) {
    const auto last = out.columns - lanes;
    for (std::int64_t i = 0; i < out.rows; ++i) {
        const T* from = x.row(rows[i]);
        float* to = out.row(i);
        if (last < 0) {
            std::transform(from, from + out.columns, to, [](T value) { return float(value); });
            continue;
        }
        for (std::int64_t at = 0; at < last; at += lanes) store(load(from + at), to + at);
        store(load(from + last), to + last);
    }
}

void pick_rows(std::span<const std::int32_t> rows, const InputRows& x, Matrix out) {
    std::visit([&](auto from) HWY_ATTR { pick_any_rows(rows, from, out); }, x);
}

void place_rows(std::span<const std::int32_t> rows, ConstMatrix x, const StoredRows& out) {
    std::visit(
        [&](auto to) HWY_ATTR {
            for (std::int64_t i = 0; i < x.rows; ++i)
                store_row(x.row(i), x.columns, to.row(rows[i]));
        },
        out);
}

void add_rows(ConstMatrix addend, Matrix out) {
    for (std::int64_t i = 0; i < out.rows; ++i) {
        const float* from = addend.row(i);
        float* to = out.row(i);
        std::int64_t j = 0;
        for (; j + lanes <= out.columns; j += lanes)
            store(hn::Add(load(to + j), load(from + j)), to + j);
        for (; j < out.columns; ++j) to[j] += from[j];
    }
}

std::int64_t vector_lanes() {
    return lanes;
}
std::string vector_target() {
    return hwy::TargetName(HWY_TARGET);
}
bool has_bfloat16() {
#if HWY_ARCH_X86
    return may_have_bfloat16 && __builtin_cpu_supports("avx512bf16");
#else
    return may_have_bfloat16;
#endif
}

}  // namespace
}  // namespace edgewise::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace edgewise {

HWY_EXPORT(vector_target);
HWY_EXPORT(vector_lanes);
HWY_EXPORT(sum_rows);
HWY_EXPORT(has_bfloat16);
HWY_EXPORT(pick_rows);
HWY_EXPORT(place_rows);
HWY_EXPORT(add_rows);

std::string vector_target() {
    return HWY_DYNAMIC_DISPATCH(vector_target)();
}
std::int64_t vector_lanes() {
    return HWY_DYNAMIC_DISPATCH(vector_lanes)();
}
bool has_bfloat16() {
    return HWY_DYNAMIC_DISPATCH(has_bfloat16)();
}

void sum_rows(const Adjacency& edges, std::int64_t first_row, const InputRows& x, Matrix out) {
    HWY_DYNAMIC_DISPATCH(sum_rows)(edges, first_row, x, out);
}

void pick_rows(std::span<const std::int32_t> rows, const InputRows& x, Matrix out) {
    HWY_DYNAMIC_DISPATCH(pick_rows)(rows, x, out);
}

void place_rows(std::span<const std::int32_t> rows, ConstMatrix x, const StoredRows& out) {
    HWY_DYNAMIC_DISPATCH(place_rows)(rows, x, out);
}

std::span<const std::int32_t> first_rows(std::int64_t count) {
    static constexpr auto all = [] {
        std::array<std::int32_t, 128> numbers{};
        std::iota(numbers.begin(), numbers.end(), 0);
        return numbers;
    }();
    return std::span(all).first(count);
}

void add_rows(ConstMatrix addend, Matrix out) {
    HWY_DYNAMIC_DISPATCH(add_rows)(addend, out);
}

}  // namespace edgewise
#endif
