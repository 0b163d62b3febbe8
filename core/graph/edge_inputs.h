#pragma once

#include <cstdint>
#include <span>

namespace edgewise {

/// For an edge from u to v in a graph with added reverses: whether the files list u→v, v→u or both.
using DirectionBits = std::uint8_t;
inline constexpr DirectionBits incoming_edge = 1;
inline constexpr DirectionBits outgoing_edge = 2;
inline constexpr DirectionBits both_directions = incoming_edge | outgoing_edge;

/// Only the order of times matters. Dates are milliseconds since 1970.
using Timestamp = std::int64_t;
inline constexpr Timestamp no_time = INT64_MIN;
/// A target at this time sees every edge.
inline constexpr Timestamp end_of_time = INT64_MAX;

/// What a model reads on edges, already encoded. The arrays are indexed by an edge's position in
/// its graph, and are empty where the flag or the width says that they are unused.
struct EdgeInputs {
    bool has_weights = false;
    bool has_directions = false;
    bool has_times = false;
    std::int64_t feature_width = 0;

    std::span<const float> weights = {};
    /// For each node of the whole graph, the mean weight of its in-edges.
    std::span<const float> mean_weights = {};
    std::span<const DirectionBits> directions = {};
    /// The time from which an edge and both of its nodes exist.
    std::span<const Timestamp> times = {};
    /// An edge's row is `feature_rows[position]`, or its position if that list is empty.
    std::span<const float> features = {};
    std::span<const std::int64_t> feature_rows = {};

    bool exist() const { return has_weights || has_directions || has_times || feature_width > 0; }
    std::span<const float> features_at(std::int64_t position) const {
        const auto row = feature_rows.empty() ? position : feature_rows[position];
        return features.subspan(row * feature_width, feature_width);
    }
};

}  // namespace edgewise
