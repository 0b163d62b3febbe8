#pragma once

#include <cstdint>
#include <span>

namespace edgewise {

/// An IEEE 754 binary16 number, for storage only. LibTorch's type does the conversions.
struct Half {
    static constexpr float largest = 65504;

    std::uint16_t bits = 0;

    /// Rounds to nearest, with ties to even.
    static Half rounded(float value);
    explicit operator float() const;
};

/// Converts to floats. `values` must have room for all of them.
void widen_halves(std::span<const Half> halves, float* values);

}  // namespace edgewise
