#pragma once

#include "core/learning/models/layer.h"

namespace edgewise {

/// Wang and others' dynamic graph CNN, which classifies point clouds. Each EdgeConv layer finds
/// every point's neighbours afresh, among the features that it is given.
class ShapeNetwork {
public:
    ShapeNetwork(const Config& config, std::int64_t classes, const Device& device = {});

    const std::vector<NamedTensor>& parameters() const { return parameters_; }
    /// Batch norm's running means and variances.
    const std::vector<NamedTensor>& statistics() const { return statistics_; }

    /// What a pass in training needs beyond the points.
    struct Training {
        /// Must be on the network's device.
        std::span<const NodeId> shapes;
        std::int64_t step = 0;
        /// `moment_count` sums over the shapes, for `update_statistics`.
        Tensor moments;
    };
    std::int64_t moment_count() const;

    /// `points` is shapes × points × 3. Without `training`, there is no dropout, and batch norm
    /// uses its running statistics.
    Tensor logits(const Tensor& points, Training* training) const {
        return classify(hidden(points, training));
    }
    /// `logits` in two steps: the last hidden layer's output, and the logits from that output.
    Tensor hidden(const Tensor& points, Training* training) const;
    Tensor classify(const Tensor& rows) const { return output_.bias.addmm(rows, output_.weight); }
    std::int64_t hidden_width() const { return output_.weight.size(0); }

    /// Updates batch norm's running statistics from the moments of a whole batch, summed over its
    /// micro-batches.
    void update_statistics(const Tensor& moments, std::int64_t shapes);

private:
    struct NormalisedLinear {
        Linear linear;
        Tensor scale;
        Tensor shift;
        Tensor mean;
        Tensor variance;
    };

    Linear add_linear(const std::string& name, std::int64_t inputs, std::int64_t outputs);
    Tensor embed(const Tensor& points, Training* training) const;
    static Tensor normalise(const NormalisedLinear& layer, const Tensor& x, const Tensor& moments);

    Config config_;
    at::TensorOptions floats_;
    Variant variant_;
    std::vector<NamedTensor> parameters_;
    std::vector<NamedTensor> statistics_;
    std::vector<std::unique_ptr<Layer>> convolutions_;
    Linear projection_;
    std::vector<NormalisedLinear> head_;
    Linear output_;
};

}  // namespace edgewise
