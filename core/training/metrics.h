#pragma once

#include <array>
#include <optional>

#include "core/distributed/process_group.h"
#include "core/graph/node_data.h"

namespace edgewise {

/// Adds up a score from 0 to 1, a node at a time and on any number of ranks.
///
/// - "accuracy": the share of right classes or, if multi-label, of right yes-or-no answers.
/// - "micro_f1": F1 over all nodes and labels together. For one label a node, it is the accuracy.
/// - "roc_auc": the mean over the classes of each against the rest, with ties counting half. Only
///   this one keeps the logits.
class ScoreTally {
public:
    ScoreTally(std::string metric, std::int32_t classes, bool multi_label)
        : metric_(std::move(metric)), classes_(classes), multi_label_(multi_label) {}

    void add(std::span<const float> logits, std::span<const std::int32_t> labels);

    /// Every rank calls it. Empty where it is not defined: for no nodes, or for ROC AUC with only
    /// one class present.
    std::optional<double> score(const ProcessGroup& group) const;

private:
    std::string metric_;
    std::int32_t classes_;
    bool multi_label_;
    double nodes_ = 0;
    double hits_ = 0;
    double mistakes_ = 0;
    std::vector<float> logits_;
    std::vector<std::int32_t> labels_;
};

}  // namespace edgewise
