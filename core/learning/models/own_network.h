#pragma once

#include "core/learning/models/layer.h"

namespace edgewise {

struct OwnNetworkOptions {
    /// From `own_model_json`.
    std::string description;
    /// What the edges carry. These are passed even for a batch without edges.
    std::int64_t edge_width = 0;
    bool has_weights = false;
};

/// A user's `torch.nn.Module`. The worker then runs inside Python, where `edgewise._worker` has
/// registered operators that build and call the module. LibTorch's dispatcher is the only link, so
/// autograd reaches the module's parameters, and the ordinary optimiser updates them in place.
class OwnNetwork {
public:
    /// Adds the module's tensors to the two lists.
    OwnNetwork(OwnNetworkOptions options, const Config& config, Device device,
               std::vector<NamedTensor>& parameters, std::vector<NamedTensor>& buffers);

    /// A row for each target. `blocks` are on the host, and built with `merges_hops`. In training,
    /// `step` selects the random numbers, and the changes of the buffers are added to `sums`.
    Tensor forward(const std::vector<Block>& blocks, const Tensor& x,
                   std::optional<std::int64_t> step, const Tensor& sums) const;

    at::Device device() const { return device_.torch(); }
    std::int64_t sum_count() const { return sum_count_; }
    /// Moves each buffer, such as batch norm's mean, by its mean change over the micro-batches.
    void update_buffers(const Tensor& sums) const;

private:
    /// A copy that the module may change.
    template <typename T>
    Tensor copy_of(const std::vector<T>& values) const;

    OwnNetworkOptions options_;
    Device device_;
    std::int64_t seed_;
    bool has_graphs_;
    bool has_types_;
    std::vector<Tensor> buffers_;
    /// The buffers' values, and then the number of micro-batches.
    std::int64_t sum_count_ = 1;
};

}  // namespace edgewise
