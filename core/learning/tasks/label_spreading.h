#pragma once

#include "core/engine/distributed/process_group.h"
#include "core/learning/training/model_data.h"

namespace edgewise {

/// Spreads the training labels over the edges. Matrices are on the CPU, with a row for every node
/// and in the form of a model's outputs: logits, or standardised quantities. All ranks must
/// construct it and call it together.
///
/// If the split follows time, a node only hears from nodes and edges that exist at its own time.
class LabelSpreader {
public:
    /// The data must have known labels.
    LabelSpreader(const ModelData& data, const Config& config, const ProcessGroup& group);

    /// Zhou and others' label spreading, as PyG's LabelPropagation. A node that no label reaches
    /// gets the mean of all training labels.
    Tensor propagate_labels() const;

    /// Huang and others' Correct and Smooth, as PyG's CorrectAndSmooth. Only exclusive classes use
    /// its autoscale. Other labels keep the training errors fixed.
    Tensor correct_and_smooth(const Tensor& outputs) const;

private:
    /// Repeats rows = alpha · edges · rows + (1 - alpha) · start, and then `settle(rows)`.
    Tensor spread(const Tensor& start, double alpha,
                  const std::function<void(const Tensor&)>& settle = {}) const;
    Tensor corrected(const Tensor& predictions) const;
    Tensor as_outputs(const Tensor& predictions) const;

    Shared<KnownLabels> labels_;
    const Config& config_;
    const ProcessGroup& group_;
    bool is_on_part_;
    /// D^-½ A D^-½. On a part, the rows of other parts' nodes are empty.
    Adjacency edges_;
    Tensor values_;
    Tensor is_known_;
};

}  // namespace edgewise
