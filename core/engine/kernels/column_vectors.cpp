#include "core/engine/kernels/column_vectors.h"

#include "core/machine/vector_targets.h"

// Highway compiles this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/engine/kernels/column_vectors.cpp"
#include <hwy/foreach_target.h>

#include "core/engine/kernels/vectors-inl.h"

HWY_BEFORE_NAMESPACE();
namespace edgewise::HWY_NAMESPACE {
namespace {

/// One vector's worth of columns. A kernel goes down all rows for each, so its factors and sums
/// stay in registers. Its matrices should therefore fit in the first-level cache.
struct Strip {
    std::int64_t first;
    std::int64_t count;

    HWY_INLINE Vector of(const float* row) const {
        return row == nullptr ? broadcast(0) : load_up_to(count, row + first);
    }
    HWY_INLINE void put(Vector values, float* row) const {
        store_up_to(count, values, row + first);
    }
};

template <typename Visit>
HWY_INLINE void for_each_strip(std::int64_t columns, const Visit& visit) {
    std::int64_t at = 0;
    for (; at + lanes <= columns; at += lanes) visit(Strip{at, lanes});
    if (at < columns) visit(Strip{at, columns - at});
}

void sum_columns(const CentredRows& a, const CentredRows& b, float* sums, float* products) {
    for_each_strip(a.rows.columns, [&](Strip strip) HWY_ATTR {
        const Vector a_centre = strip.of(a.centres);
        const Vector b_centre = strip.of(b.centres);
        Vector sum = broadcast(0);
        Vector product = broadcast(0);
        for (std::int64_t row = 0; row < a.rows.rows; ++row) {
            const Vector value = hn::Sub(strip.of(a.rows.row(row)), a_centre);
            sum = hn::Add(sum, value);
            product = hn::MulAdd(value, hn::Sub(strip.of(b.rows.row(row)), b_centre), product);
        }
        strip.put(sum, sums);
        strip.put(product, products);
    });
}

void scale_columns(const CentredRows& a, const float* factors, const float* shifts, Matrix out) {
    for_each_strip(out.columns, [&](Strip strip) HWY_ATTR {
        const Vector centre = strip.of(a.centres);
        const Vector factor = strip.of(factors);
        const Vector shift = strip.of(shifts);
        for (std::int64_t row = 0; row < out.rows; ++row)
            strip.put(hn::MulAdd(hn::Sub(strip.of(a.rows.row(row)), centre), factor, shift),
                      out.row(row));
    });
}

void mix_columns(const float* own_factors, const CentredRows& a, const float* factors,
                 const float* shifts, Matrix out) {
    for_each_strip(out.columns, [&](Strip strip) HWY_ATTR {
        const Vector own_factor = strip.of(own_factors);
        const Vector centre = strip.of(a.centres);
        const Vector factor = strip.of(factors);
        const Vector shift = strip.of(shifts);
        for (std::int64_t row = 0; row < out.rows; ++row) {
            const Vector other =
                hn::MulAdd(hn::Sub(strip.of(a.rows.row(row)), centre), factor, shift);
            strip.put(hn::MulAdd(strip.of(out.row(row)), own_factor, other), out.row(row));
        }
    });
}

void add_scaled_rows(ConstMatrix from, float scale, Matrix to) {
    for (std::int64_t row = 0; row < to.rows; ++row) {
        for_each_strip(to.columns, [&](Strip strip) HWY_ATTR {
            strip.put(hn::MulAdd(strip.of(from.row(row)), broadcast(scale), strip.of(to.row(row))),
                      to.row(row));
        });
    }
}

}  // namespace
}  // namespace edgewise::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace edgewise {

HWY_EXPORT(sum_columns);
HWY_EXPORT(scale_columns);
HWY_EXPORT(mix_columns);
HWY_EXPORT(add_scaled_rows);

void sum_columns(const CentredRows& a, const CentredRows& b, float* sums, float* products) {
    HWY_DYNAMIC_DISPATCH(sum_columns)(a, b, sums, products);
}

void scale_columns(const CentredRows& a, const float* factors, const float* shifts, Matrix out) {
    HWY_DYNAMIC_DISPATCH(scale_columns)(a, factors, shifts, out);
}

void mix_columns(const float* own_factors, const CentredRows& a, const float* factors,
                 const float* shifts, Matrix out) {
    HWY_DYNAMIC_DISPATCH(mix_columns)(own_factors, a, factors, shifts, out);
}

void add_scaled_rows(ConstMatrix from, float scale, Matrix to) {
    HWY_DYNAMIC_DISPATCH(add_scaled_rows)(from, scale, to);
}

}  // namespace edgewise
#endif
