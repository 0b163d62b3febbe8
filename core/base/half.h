#pragma once

#include <bit>
#include <cstdint>

namespace edgewise {

/// A finite IEEE 754 binary16 number, for storage only.
struct Half {
    static constexpr float largest = 65504;

    std::uint16_t bits = 0;

    /// To the nearest, and ties to even. The value must not exceed `largest`.
    static constexpr Half rounded(float value) {
        const auto sign = std::bit_cast<std::uint32_t>(value) >> 16U & 0x8000U;
        const float size = value < 0 ? -value : value;
        // Beside 0.5, a float's last bit is worth as much as a subnormal half's.
        if (size < 0x1p-14F)
            return {std::uint16_t(sign | (std::bit_cast<std::uint32_t>(size + 0.5F) & 0x7FFU))};
        const auto wide = std::bit_cast<std::uint32_t>(size * 0x1p-112F);
        return {std::uint16_t(sign | (wide + 0xFFFU + (wide >> 13U & 1U)) >> 13U)};
    }

    constexpr explicit operator float() const {
        return std::bit_cast<float>((bits & 0x8000U) << 16U | (bits & 0x7FFFU) << 13U) * 0x1p112F;
    }
};

}  // namespace edgewise
