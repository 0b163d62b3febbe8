#pragma once

#include "core/learning/models/layer.h"
#include "core/runs/workspace/bench_records.h"

namespace edgewise {

/// The largest relative error that counts as agreement with the reference.
inline constexpr double check_tolerance = 1e-4;

/// The largest difference, relative to the largest expected value or 1. Infinite if either has a
/// NaN.
double relative_error(const Tensor& actual, const Tensor& expected);

/// One variant of a layer on a block, with seeded inputs and parameters. These are small multiples
/// of powers of two, so that linear maps are exact in float32. Otherwise rounding could give a
/// different argmax, or a different sign before LeakyReLU, than in float64.
class LayerTrial {
public:
    /// The block must be on the host, and built for training a layer that computes on edges.
    LayerTrial(const Shared<Block>& block, const Workload& workload, const std::string& variant,
               const Device& device = {});

    /// Lets tests of the check replace the layer by a faulty one.
    std::unique_ptr<Layer>& layer() { return layer_; }

    /// Runs the forward pass and, if the workload asks for it, the backward pass.
    void step() const;

    /// The `relative_error` of the output and of all gradients, against float64 autograd of the
    /// naive form. The variant runs on the whole block, but only some destinations, a hub among
    /// them, get a gradient. So the reference needs only their edges, and fits where the variant
    /// does.
    /// The reference keeps within about half of `memory_bytes`.
    double error(std::int64_t memory_bytes) const;

private:
    std::unique_ptr<Layer> make_layer(Variant variant, at::TensorOptions options,
                                      std::vector<NamedTensor>& parameters) const;
    Tensor forward() const;

    Shared<Block> block_;
    Device device_;
    Shared<Block> placed_;
    Workload workload_;
    std::vector<NamedTensor> parameters_;
    std::unique_ptr<Layer> layer_;
    Tensor x_;
    Tensor pseudo_;
    Tensor out_gradient_;
};

}  // namespace edgewise
