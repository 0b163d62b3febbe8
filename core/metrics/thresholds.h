#pragma once

#include "core/metrics/metric.h"
#include "core/metrics/predictions.h"

namespace edgewise {

/// How logits become answers. Each class's threshold is subtracted from its logit. The largest
/// result is then the answer or, for multi-label data, all those above zero.
struct Thresholds {
    /// Empty when all are zero.
    std::vector<float> logits = {};

    float of(std::size_t label) const { return logits.empty() ? 0 : logits[label]; }
    std::int32_t chosen_class(std::span<const float> row) const;
    bool accepts(std::span<const float> row, std::size_t label) const {
        return row[label] > of(label);
    }
    /// The same thresholds for probabilities. A label is given where its probability exceeds its
    /// threshold, and of single classes the one that exceeds it by the largest factor.
    std::vector<double> probabilities(bool multi_label) const;
};

/// Accuracy is best served by the likeliest answer. Other metrics gain from moving the thresholds.
bool gains_from_thresholds(Metric metric, bool multi_label);

/// The thresholds that give the validation nodes their best F1 score. They stay at zero unless
/// others do better. `class_sizes` count the training nodes.
///
/// | Data | What is searched | For the best |
/// |---|---|---|
/// | Two classes | One threshold | macro-F1 |
/// | More classes | How far to divide out the classes' sizes | macro-F1 |
/// | Multi-label | One threshold for all labels | micro-F1 |
/// | Multi-label, with the metric macro-F1 | One for each label that is common enough | its F1 |
Thresholds choose_thresholds(const Predictions& validation, Metric metric,
                             std::span<const double> class_sizes);

}  // namespace edgewise
