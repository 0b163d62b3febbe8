#pragma once

#include <array>
#include <cstdint>

namespace edgewise {

/// 0xRRGGBB.
using Rgb = std::uint32_t;

/// The first seven are Okabe and Ito's, which colour-blind readers can tell apart. The others are
/// from Paul Tol's muted scheme. All show on white and on a dark ground.
inline constexpr std::array<Rgb, 10> category_colors{0x0072B2, 0xD55E00, 0x009E73, 0xCC79A7,
                                                     0xE69F00, 0x56B4E9, 0xD9CB2E, 0xAA4499,
                                                     0x999933, 0x7F6FD8};
inline constexpr Rgb blue_color = category_colors[0];
inline constexpr Rgb vermilion_color = category_colors[1];
inline constexpr Rgb grey_color = 0x8C8C8C;
inline constexpr Rgb pale_color = 0xC4C4C4;

/// Steps of viridis, for ordered groups. Its darkest end would vanish on a dark ground.
inline constexpr std::array<Rgb, 5> ordered_colors{0x5B48A2, 0x31688E, 0x21918C, 0x5EC962,
                                                   0xE5D419};

}  // namespace edgewise
