#pragma once

#include "core/data/encoding/fitting.h"

namespace edgewise {

enum class WeightUse : std::uint8_t {
    None,
    /// A weight multiplies its edge's message.
    Factor,
    /// A weight is the last of its edge's features.
    Feature,
};

/// How a dataset's edge weights and edge features become a model's inputs.
struct EdgeEncoding {
    /// Has no columns if the model reads no edge features.
    TypeEncoding features = {};
    /// The features' names, or empty.
    std::vector<std::string> names = {};
    NumberEncoding weights = {};
    WeightUse weight_use = WeightUse::None;

    /// How many features the layers get for each edge.
    std::int64_t width() const { return features.width() + int{weight_use == WeightUse::Feature}; }
    bool operator==(const EdgeEncoding&) const = default;
};

void to_json(nlohmann::json& json, const EdgeEncoding& encoding);
/// Throws InputError if the columns or knots are out of order.
void from_json(const nlohmann::json& json, EdgeEncoding& encoding);

/// Fits the map that brings these weights to a mean size of 1, and keeps their signs and zeros. If
/// the largest is over ten times the mean, as with counts and amounts, it takes logarithms first,
/// so that one edge does not drown out a node's others.
NumberEncoding fit_weights(std::span<const float> weights);

}  // namespace edgewise
