#pragma once

// Include this before any Highway header. Kernels keep accumulators in arrays of vectors, and
// scalable vectors cannot be array elements, so Arm uses NEON.
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)

// Accumulators only stay in registers if the loops over them are unrolled.
#define EDGEWISE_UNROLLED_FOR _Pragma("GCC unroll 16") for
