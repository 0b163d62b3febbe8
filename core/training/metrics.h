#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>

#include "core/graph/node_data.h"
#include "core/kernels/matrix.h"

namespace edgewise {

/// The score of `logits`, whose row i belongs to `nodes[i]`, from 0 to 1. Empty where it is not
/// defined: for no nodes, or for ROC AUC with only one class present.
///
/// - "accuracy": the share of right classes or, if multi-label, of right yes-or-no answers.
/// - "micro_f1": F1 over all nodes and labels together. For one label a node, it is the accuracy.
/// - "roc_auc": the mean over the classes of each against the rest, with ties counting half.
std::optional<double> score(const std::string& metric, ConstMatrix logits,
                            std::span<const NodeId> nodes, const Labels& labels);

/// `logits_of` is asked at most once, for all the nodes of both roles.
std::pair<std::optional<double>, std::optional<double>> validation_and_test_scores(
    const std::string& metric, std::span<const RoleBits> split, const Labels& labels,
    const std::function<ConstMatrix(std::span<const NodeId>)>& logits_of);

}  // namespace edgewise
