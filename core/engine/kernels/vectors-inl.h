// Types and helpers for the vector kernels. Highway includes this once for each instruction set.
#if defined(EDGEWISE_VECTORS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef EDGEWISE_VECTORS_INL_H
#undef EDGEWISE_VECTORS_INL_H
#else
#define EDGEWISE_VECTORS_INL_H
#endif

#include <hwy/highway.h>

#include <algorithm>
#include <cstdint>

#include "core/base/half.h"
#include "core/base/parallel.h"
#include "core/engine/kernels/matrix.h"
#include "core/engine/kernels/prefetch.h"

HWY_BEFORE_NAMESPACE();
namespace edgewise::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using Floats = hn::ScalableTag<float>;
using Words = hn::RebindToUnsigned<Floats>;
using Shorts = hn::Rebind<std::uint16_t, Floats>;
using Vector = hn::Vec<Floats>;
inline constexpr std::int64_t lanes = hn::MaxLanes(Floats());

HWY_INLINE Vector load(const float* from) {
    return hn::LoadU(Floats(), from);
}
HWY_INLINE Vector load(const Half* from) {
    const hn::Rebind<hwy::float16_t, Floats> halves;
    return hn::PromoteTo(Floats(),
                         hn::LoadU(halves, reinterpret_cast<const hwy::float16_t*>(from)));
}
HWY_INLINE Vector load(const Bfloat* from) {
    const auto bits = hn::LoadU(Shorts(), reinterpret_cast<const std::uint16_t*>(from));
    return hn::BitCast(Floats(), hn::ShiftLeft<16>(hn::PromoteTo(Words(), bits)));
}
HWY_INLINE void store(Vector vector, float* to) {
    hn::StoreU(vector, Floats(), to);
}
HWY_INLINE Vector broadcast(float value) {
    return hn::Set(Floats(), value);
}

/// Reads no more than `count` floats. The other lanes are zero.
HWY_INLINE Vector load_up_to(std::int64_t count, const float* from) {
    if (count >= lanes) return load(from);
#if HWY_MEM_OPS_MIGHT_FAULT
    float padded[lanes];
    EDGEWISE_UNROLLED_FOR (int i = 0; i < lanes; ++i) padded[i] = i < count ? from[i] : 0;
    return load(padded);
#else
    return hn::MaskedLoad(hn::FirstN(Floats(), count), Floats(), from);
#endif
}

template <typename T>
HWY_INLINE void store_up_to(std::int64_t count, hn::Vec<hn::Rebind<T, Floats>> vector, T* to) {
    const hn::Rebind<T, Floats> tag;
    if (count >= lanes) {
        hn::StoreU(vector, tag, to);
        return;
    }
#if HWY_MEM_OPS_MIGHT_FAULT
    T padded[lanes];
    hn::StoreU(vector, tag, padded);
    std::copy_n(padded, count, to);
#else
    hn::BlendedStore(vector, hn::FirstN(tag, count), tag, to);
#endif
}

// Highway 1.0 has no target for AVX-512 BF16, so its two instructions are written out. They may
// only run if `has_bfloat16()`.
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3
inline constexpr bool may_have_bfloat16 = true;

HWY_INLINE hn::Vec<Shorts> rounded_to_bfloat16(Vector values) {
    auto rounded = hn::Undefined(Shorts());
    asm volatile("vcvtneps2bf16 %1, %0" : "=v"(rounded.raw) : "v"(values.raw));
    return rounded;
}

/// Each lane of `a` and `b` holds two bfloat16 numbers. Both products are added to the sum's lane.
HWY_INLINE Vector add_pair_products(Vector a, Vector b, Vector sum) {
    asm("vdpbf16ps %2, %1, %0" : "+v"(sum.raw) : "v"(a.raw), "v"(b.raw));
    return sum;
}
#else
inline constexpr bool may_have_bfloat16 = false;

HWY_INLINE hn::Vec<Shorts> rounded_to_bfloat16(Vector /*values*/) {
    HWY_ABORT("This instruction set has no bfloat16.");
}
HWY_INLINE Vector add_pair_products(Vector /*a*/, Vector /*b*/, Vector /*sum*/) {
    HWY_ABORT("This instruction set has no bfloat16.");
}
#endif

/// Stores a row of `count` floats, rounded if need be.
HWY_INLINE void store_row(const float* from, std::int64_t count, float* to) {
    for (std::int64_t at = 0; at < count; at += lanes)
        store_up_to(count - at, load_up_to(count - at, from + at), to + at);
}
HWY_INLINE void store_row(const float* from, std::int64_t count, Bfloat* to) {
    for (std::int64_t at = 0; at < count; at += lanes)
        store_up_to(count - at, rounded_to_bfloat16(load_up_to(count - at, from + at)),
                    reinterpret_cast<std::uint16_t*>(to + at));
}

/// Calls `Kernel<count>::run`, for a count from 1 to `Most`.
template <template <int> typename Kernel, int Most, typename... Arguments>
HWY_INLINE void run_unrolled(std::int64_t count, const Arguments&... arguments) {
    if (count == Most) {
        Kernel<Most>::run(arguments...);
    } else if constexpr (Most > 1) {
        run_unrolled<Kernel, Most - 1>(count, arguments...);
    }
}

/// As many accumulators as leave AVX2's sixteen registers room for the operands.
constexpr int widest_strip = 13;

/// Cuts the columns of `in` and `out` into strips that fit the registers, and runs the kernel on
/// each. A strip's last vector ends with the strip, so it may overlap the one before it.
template <template <int> typename Kernel, typename... Arguments>
void for_each_strip(auto in, Matrix out, const Arguments&... arguments) {
    const auto vectors = divide_up(out.columns, lanes);
    const auto strips = divide_up(vectors, widest_strip);
    for (std::int64_t strip = 0; strip < strips; ++strip) {
        const auto begin = vectors * strip / strips * lanes;
        const auto end = std::min(vectors * (strip + 1) / strips * lanes, out.columns);
        run_unrolled<Kernel, widest_strip>(divide_up(end - begin, lanes),
                                           in.column_range(begin, end),
                                           out.column_range(begin, end), arguments...);
    }
}

}  // namespace edgewise::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
