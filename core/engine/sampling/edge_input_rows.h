#pragma once

#include <algorithm>
#include <vector>

#include "core/graph/graph.h"

namespace edgewise {

/// Owns the inputs of some edges, copied from a graph or received from another rank.
struct EdgeInputRows {
    std::vector<float> weights;
    std::vector<DirectionBits> directions;
    std::vector<Timestamp> times;
    std::vector<float> features;

    void clear() {
        weights.clear();
        directions.clear();
        times.clear();
        features.clear();
    }

    void append(const EdgeInputs& from, EdgeId place) {
        if (from.has_weights) weights.push_back(from.weights[place]);
        if (from.has_directions) directions.push_back(from.directions[place]);
        if (from.has_times) times.push_back(from.times[place]);
        if (from.feature_width > 0)
            std::ranges::copy(from.features_at(place), std::back_inserter(features));
    }

    /// `form` says which inputs there are.
    EdgeInputs view(EdgeInputs form) const {
        form.weights = weights;
        form.directions = directions;
        form.times = times;
        form.features = features;
        form.feature_rows = {};
        return form;
    }

    /// Calls `visit(list, values_per_edge)` for each input that `form` has, always in one order.
    void for_each_list(const EdgeInputs& form, const auto& visit) {
        if (form.has_weights) visit(weights, 1);
        if (form.has_directions) visit(directions, 1);
        if (form.has_times) visit(times, 1);
        if (form.feature_width > 0) visit(features, form.feature_width);
    }
};

}  // namespace edgewise
