#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>

namespace edgewise {

inline constexpr std::int64_t floats_per_line = 16;

/// Whether gathers prefetch into the first-level cache. AMD's second-level cache can have many more
/// loads in flight than the first, even during a matrix product. On Intel's processors that does
/// not help, and it is best to prefetch into the first level.
extern const bool gathers_into_first_level;

// GCC treats a function that only prefetches as having no effect, and drops calls to it unless it
// is inlined first.

/// For a gather, which needs the line soon.
[[gnu::always_inline]] inline void prefetch(const void* address) {
    gathers_into_first_level ? __builtin_prefetch(address, 0, 3)
                             : __builtin_prefetch(address, 0, 2);
}

[[gnu::always_inline]] inline void prefetch_floats(const float* first, std::int64_t count) {
    for (std::int64_t at = 0; at < count; at += floats_per_line) prefetch(first + at);
    if (count % floats_per_line != 0) prefetch(first + count - 1);
}

/// Prefetches into the second-level cache, since a whole tile would crowd the first.
[[gnu::always_inline]] inline void prefetch_bytes(const std::byte* first, std::int64_t count) {
    constexpr std::uintptr_t line = 64;
    const auto* end = first + count;
    for (first -= reinterpret_cast<std::uintptr_t>(first) % line; first < end; first += line)
        __builtin_prefetch(first, 0, 2);
}

/// The prefetch distance of a gather, in rows of this width.
constexpr std::int64_t rows_in_flight(std::int64_t width) {
    return std::clamp<std::int64_t>(3072 / std::max<std::int64_t>(width, 1), 4, 64);
}

}  // namespace edgewise
