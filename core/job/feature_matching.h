#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/engine/features/derived_features.h"

// Matches a newer dataset's columns or nodes to the inputs of a trained model.
namespace edgewise {

/// For each name in `sought`, its index in `known`, or `no_column`. Repeated names pair off in
/// order.
std::vector<std::int32_t> indices_in(std::span<const std::string> known,
                                     std::span<const std::string> sought);

struct FeatureMatch {
    /// For each of the dataset's columns, the index of the model's input, or `no_column`.
    std::vector<std::int32_t> places;
    std::vector<std::string> warnings;
};

/// A one-hot feature (`heading=value`) may be absent, since a dataset only has the categories that
/// occur in it. Any other missing feature is an InputError.
FeatureMatch match_features(std::span<const std::string> trained_on,
                            std::span<const std::string> names, const std::string& dataset);

/// The headings of the table columns that the features came from. Categorical ones end in "=".
std::vector<std::string> feature_headings(std::span<const std::string> names);

}  // namespace edgewise
