#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/engine/features/derived_features.h"

// Which of a model's inputs a newer dataset's columns or nodes are.
namespace edgewise {

/// For each of `sought`, its place among `known`, or `no_column`. Repeated names pair off in order.
std::vector<std::int32_t> places_among(std::span<const std::string> known,
                                       std::span<const std::string> sought);

struct FeatureMatch {
    /// For each of the dataset's columns, as `places_among` gives them.
    std::vector<std::int32_t> places;
    std::vector<std::string> warnings;
};

/// A category (`heading=value`) may be absent, since a dataset only has those that occur in it.
/// Any other absence is an InputError.
FeatureMatch match_features(std::span<const std::string> trained_on,
                            std::span<const std::string> names, const std::string& dataset);

/// The columns from which the features came, with "=" after those of categories.
std::vector<std::string> feature_headings(std::span<const std::string> names);

}  // namespace edgewise
