#pragma once

#include "core/metrics/metric.h"
#include "core/metrics/predictions.h"

namespace edgewise {

/// Decision thresholds, which are subtracted from the logits. The predicted class is the one with
/// the largest result. For multi-label data, every label with a positive result is predicted.
struct Thresholds {
    /// Empty when all are zero.
    std::vector<float> logits = {};

    float of(std::size_t label) const { return logits.empty() ? 0 : logits[label]; }
    std::int32_t chosen_class(std::span<const float> row) const;
    bool accepts(std::span<const float> row, std::size_t label) const {
        return row[label] > of(label);
    }
    /// The thresholds as probabilities. A multi-label model predicts each label whose probability
    /// exceeds its threshold. Otherwise the class with the highest ratio of the two wins.
    std::vector<double> probabilities(bool multi_label) const;
};

/// What a classifier answers for one target.
struct Decision {
    /// The predicted class or, for multi-label data, all predicted labels.
    std::vector<std::int32_t> chosen;
    /// The probability that the model gives to that answer as a whole.
    double confidence = 1;
    std::vector<double> probabilities;
};

Decision decide(std::span<const float> logits, const Thresholds& thresholds, bool multi_label);

/// Whether tuning the thresholds can improve the metric. Accuracy is best with the likeliest class.
bool gains_from_thresholds(Metric metric, bool multi_label);

/// The thresholds that maximise F1 on the validation nodes. They stay at zero unless other values
/// score higher. `class_sizes` counts the training nodes of each class.
///
/// | Data | What is tuned | To maximise |
/// |---|---|---|
/// | Two classes | One threshold | macro-F1 |
/// | More classes | The strength of the logit adjustment for class size | macro-F1 |
/// | Multi-label | One threshold for all labels | micro-F1 |
/// | Multi-label, with the metric macro-F1 | A threshold for each common enough label | its F1 |
Thresholds choose_thresholds(const Predictions& validation, Metric metric,
                             std::span<const double> class_sizes);

}  // namespace edgewise
