#pragma once

#include <cstdint>
#include <span>

namespace edgewise {

/// An IEEE 754 binary16 number, for storage only. LibTorch's type does the conversions.
struct Half {
    static constexpr float largest = 65504;

    std::uint16_t bits = 0;

    /// To the nearest, and ties to even.
    static Half rounded(float value);
    explicit operator float() const;
};

/// Writes a float for each half.
void widen_halves(std::span<const Half> halves, float* values);

}  // namespace edgewise
