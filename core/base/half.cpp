#include "core/base/half.h"

#include <c10/util/Half.h>

namespace edgewise {

Half Half::rounded(float value) {
    return {c10::Half(value).x};
}

Half::operator float() const {
    return c10::Half(bits, c10::Half::from_bits());
}

void widen_halves(std::span<const Half> halves, float* values) {
    for (const Half half : halves) *values++ = c10::Half(half.bits, c10::Half::from_bits());
}

}  // namespace edgewise
