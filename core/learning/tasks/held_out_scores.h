#pragma once

#include "core/metrics/confusion.h"
#include "core/metrics/ranking.h"
#include "core/metrics/score_report.h"
#include "core/learning/training/predictor.h"

namespace edgewise {

/// One evaluation of the validation and test nodes. The ranks share the nodes, so they all make one
/// together, and all get the same results.
class HeldOutScores {
public:
    HeldOutScores(Classifier& classifier, const RankData& data, const Config& config,
                  const ProcessGroup& group);

    /// If not, there are no scores.
    bool are_logits_finite() const { return are_logits_finite_; }
    /// In the run's metric.
    const HeldOutScore& score() const { return score_; }
    std::optional<double> valid_loss() const { return valid_loss_; }
    const Thresholds& thresholds() const { return thresholds_; }
    /// With every metric that applies, which takes longer than the run's own.
    ScoreReport report();

private:
    /// The validation nodes, or the test nodes.
    struct Nodes {
        Confusion confusion;
        /// Empty unless the logits are kept.
        std::vector<float> logits = {};
        std::vector<std::int32_t> labels = {};
        std::optional<RankingScores> ranking = {};
    };

    void collect(Classifier& classifier, const Config& config, const ProcessGroup& group);
    Predictions predictions_of(const Nodes& nodes) const;
    const RankingScores& ranking_of(Nodes& nodes) const;
    std::optional<double> score_of(Nodes& nodes, Metric metric) const;
    std::optional<double> baseline_of(Nodes& nodes) const;

    const RankData& data_;
    const DatasetInfo& info_;
    const MetricEntry& metric_;
    bool chooses_thresholds_;
    bool keeps_logits_;
    Nodes valid_;
    Nodes test_;
    bool are_logits_finite_ = true;
    std::optional<double> valid_loss_;
    Thresholds thresholds_;
    HeldOutScore score_;
};

}  // namespace edgewise
