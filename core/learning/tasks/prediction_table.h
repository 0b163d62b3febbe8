#pragma once

#include <functional>

#include "core/job/model_schema.h"
#include "core/engine/kernels/matrix.h"
#include "core/metrics/thresholds.h"

namespace edgewise {

/// Logits as CSV: `node,prediction,confidence`, where the confidence is the probability that the
/// model gives to its answer. A multi-label answer lists its classes with "|" between them.
struct PredictionTable {
    ConstMatrix logits;
    const ModelSchema& schema;
    const Thresholds& thresholds;
    /// Empty when they are the numbers from zero.
    std::span<const std::string> node_names;
    /// Adds a column `p(NAME)` for each class.
    bool with_probabilities = false;

    /// `sink` gets the text piece by piece.
    void write(const std::function<void(std::string_view)>& sink) const;
};

}  // namespace edgewise
