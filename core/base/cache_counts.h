#pragma once

#include <cstdint>
#include <optional>

namespace edgewise {

/// How many rows were looked up in a cache, and how many of those lookups missed.
struct CacheCounts {
    std::int64_t lookups = 0;
    std::int64_t misses = 0;

    std::optional<double> miss_rate() const {
        return lookups > 0 ? std::optional(double(misses) / double(lookups)) : std::nullopt;
    }
    CacheCounts& operator+=(const CacheCounts& more) {
        lookups += more.lookups;
        misses += more.misses;
        return *this;
    }
    bool operator==(const CacheCounts&) const = default;
};

}  // namespace edgewise
