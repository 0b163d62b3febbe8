#pragma once

// Include this before any of Highway's headers. Accumulators are arrays of vectors, which scalable
// vectors cannot form, so Arm uses NEON.
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)

// Accumulators only stay in registers if the loops over them are unrolled.
#define EDGEWISE_UNROLLED_FOR _Pragma("GCC unroll 16") for
