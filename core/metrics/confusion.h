#pragma once

#include <optional>

#include "core/metrics/thresholds.h"

namespace edgewise {

/// Counts, for each class, how often it was true, how often predicted, and how often both.
class Confusion {
public:
    Confusion(std::int32_t classes, bool multi_label)
        : classes_(classes), multi_label_(multi_label), counts_(3 * std::size_t(classes) + 1) {}

    void add(const Predictions& predictions, const Thresholds& thresholds);
    /// Those of several ranks can be added up element by element.
    std::span<double> counts() { return counts_; }

    /// Empty for no nodes, and for a metric that ranks.
    std::optional<double> score(Metric metric) const;
    /// What the same nodes would score if every one of them were given this class alone.
    std::optional<double> score_of_constant(Metric metric, std::int32_t label) const;

private:
    enum Kind : std::uint8_t { True, Predicted, Both };

    double& count(Kind kind, std::size_t label) { return counts_[3 * label + kind]; }
    double count(Kind kind, std::size_t label) const { return counts_[3 * label + kind]; }
    double nodes() const { return counts_.back(); }

    std::int32_t classes_;
    bool multi_label_;
    std::vector<double> counts_;
};

/// The cross-entropy, summed over the nodes. For multi-label data each node's is the mean over its
/// labels, as the reported training loss is.
double summed_loss(const Predictions& predictions);

}  // namespace edgewise
