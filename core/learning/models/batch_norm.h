#pragma once

#include "core/learning/models/layer.h"

namespace edgewise {

/// torch.nn.BatchNorm1d, for a batch that ranks share. In training, each micro-batch is normalised
/// by its own statistics. Their sums travel with the gradients, and then update the running ones.
class BatchNorm {
public:
    /// The running statistics go into `buffers`.
    BatchNorm(std::int64_t width, ParameterMaker& parameters, ParameterMaker& buffers);

    std::int64_t sum_count() const { return 1 + 2 * mean_.numel(); }

    /// activation(normalised x). In training, it adds to the `sum_count` values of `sums`. If
    /// `sums` is undefined, or there is only one row, it uses the running statistics.
    Tensor forward(const Tensor& x, const Tensor& sums, const Activation& activation) const;
    /// `sums` covers a whole batch.
    void update_statistics(const Tensor& sums) const;

private:
    Tensor scale_;
    Tensor shift_;
    Tensor mean_;
    Tensor variance_;
};

}  // namespace edgewise
