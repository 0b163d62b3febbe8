#pragma once

#include "core/base/half.h"

inline edgewise::Half __ushort_as_half(std::uint16_t bits) {
    return {bits};
}
inline float __half2float(edgewise::Half value) {
    return float(value);
}
