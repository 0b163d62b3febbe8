#pragma once

#include <optional>

#include "core/metrics/thresholds.h"

namespace edgewise {

/// Counts, for each class, the true labels, the predictions and the true positives. A gap in
/// multi-label data counts for nothing.
class Confusion {
public:
    Confusion(std::int32_t classes, bool multi_label)
        : classes_(classes),
          multi_label_(multi_label),
          counts_(KindCount * std::size_t(classes) + 1) {}

    void add(const Predictions& predictions, const Thresholds& thresholds);
    /// The raw counts. They can be summed element-wise across ranks.
    std::span<double> counts() { return counts_; }

    /// Empty if there are no nodes, or for a ranking metric such as ROC AUC.
    std::optional<double> score(Metric metric) const;
    struct OfClass {
        std::int64_t actual = 0;
        std::int64_t predicted = 0;
        std::int64_t both = 0;
        /// The nodes for which it is known whether they have the class.
        std::int64_t known = 0;
    };
    OfClass of_class(std::int32_t label) const {
        return {std::int64_t(count(True, label)), std::int64_t(count(Predicted, label)),
                std::int64_t(count(Both, label)), std::int64_t(nodes() - count(Missing, label))};
    }

    /// The score of predicting `label`, and no other label, for every node.
    std::optional<double> score_of_constant(Metric metric, std::int32_t label) const;

private:
    enum Kind : std::uint8_t { True, Predicted, Both, Missing, KindCount };

    double& count(Kind kind, std::size_t label) { return counts_[KindCount * label + kind]; }
    double count(Kind kind, std::size_t label) const { return counts_[KindCount * label + kind]; }
    double nodes() const { return counts_.back(); }

    std::int32_t classes_;
    bool multi_label_;
    std::vector<double> counts_;
};

/// The cross-entropy, summed over the nodes. For multi-label data a node's loss is the mean over
/// its labels, with zero for a gap, as in the reported training loss.
double summed_loss(const Predictions& predictions);

}  // namespace edgewise
