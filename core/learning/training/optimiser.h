#pragma once

#include <vector>

#include "core/learning/models/layer.h"

namespace edgewise {

/// LibTorch's fused Adam, AdamW or SGD. All gradients live in one
/// flat buffer, so that ranks can sum them with a single call.
class Optimiser {
public:
    /// `spare_values` more floats follow the gradients in the buffer, for the caller's own use.
    Optimiser(const std::vector<NamedTensor>& parameters, const Config& config,
              std::int64_t spare_values = 0);

    const Tensor& gradients() const { return buffer_; }
    /// The end of the gradient buffer, which has everything but the gradients of sharded weights.
    Tensor shared_gradients() const { return buffer_.slice(0, sharded_count_); }

    /// Applies the gradients. `steps_done` does not count this step.
    void step(double learning_rate, std::int64_t steps_done);

    /// The squared norms of the sharded gradients, which each rank has its own of, and of the
    /// others.
    std::pair<Tensor, Tensor> squared_norms() const;
    /// Scales the gradients so that `norm` becomes at most `most`, as clip_grad_norm_ does.
    void clip(const Tensor& norm, double most);

    /// The moving averages, which a checkpoint must hold.
    std::vector<NamedTensor> state() const;

private:
    bool is_adam_;
    bool decouples_decay_;
    double momentum_;
    double weight_decay_;
    Tensor buffer_;
    std::int64_t sharded_count_ = 0;
    std::int64_t count_ = 0;
    std::vector<NamedTensor> parameters_;
    std::vector<Tensor> values_;
    std::vector<Tensor> gradients_;
    std::vector<Tensor> means_;
    /// Empty for SGD.
    std::vector<Tensor> variances_;
};

}  // namespace edgewise
