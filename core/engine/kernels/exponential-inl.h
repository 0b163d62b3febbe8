// Highway includes this once for each instruction set.
#if defined(EDGEWISE_EXPONENTIAL_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef EDGEWISE_EXPONENTIAL_INL_H
#undef EDGEWISE_EXPONENTIAL_INL_H
#else
#define EDGEWISE_EXPONENTIAL_INL_H
#endif

#include <hwy/contrib/math/math-inl.h>

#include "core/engine/kernels/vectors-inl.h"

HWY_BEFORE_NAMESPACE();
namespace edgewise::HWY_NAMESPACE {

/// Flushes tiny results to zero, since some processors are very slow on denormal numbers.
HWY_INLINE Vector exponential(Vector exponent) {
    const Vector lowest = broadcast(-60);
    const Vector power = hn::Exp(Floats(), hn::Max(exponent, lowest));
    // Highway's Exp would turn a NaN into zero, and hide it from the loss.
    const Vector result = hn::IfThenElse(hn::Ge(exponent, lowest), power, exponent);
    return hn::IfThenZeroElse(hn::Lt(exponent, lowest), result);
}

}  // namespace edgewise::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
