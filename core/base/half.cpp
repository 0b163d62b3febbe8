#include "core/base/half.h"

#include <c10/util/BFloat16.h>
#include <c10/util/Half.h>

namespace edgewise {

Half Half::rounded(float value) {
    return {c10::Half(value).x};
}

Half::operator float() const {
    return c10::Half(bits, c10::Half::from_bits());
}

Bfloat Bfloat::rounded(float value) {
    return {c10::BFloat16(value).x};
}

}  // namespace edgewise
