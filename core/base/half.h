#pragma once

#include <bit>
#include <cstdint>

namespace edgewise {

/// An IEEE 754 binary16 number, for storage only. LibTorch's type does the conversions.
struct Half {
    static constexpr float largest = 65504;

    std::uint16_t bits = 0;

    /// Rounds to nearest, with ties to even.
    static Half rounded(float value);
    explicit operator float() const;
};

/// A bfloat16 number: the upper half of a float32, with the same range and about two digits.
struct Bfloat {
    std::uint16_t bits = 0;

    /// Rounds to nearest, with ties to even.
    static Bfloat rounded(float value);
    explicit operator float() const { return std::bit_cast<float>(std::uint32_t{bits} << 16U); }
};

enum class HalfType : std::uint8_t { Float16, Bfloat16 };

}  // namespace edgewise
