#include "core/learning/tasks/label_spreading.h"

#include <ATen/ops/ones_like.h>
#include <ATen/ops/where.h>

#include "core/engine/ops/aggregate.h"

namespace edgewise {
namespace {

constexpr double least_probability = 1e-12;

/// The edges with their weights, apart from those that would bring a node news from its future.
Adjacency edges_to_spread_over(const ModelData& data) {
    const auto& graph = data.graph;
    const auto& inputs = graph.inputs;
    Adjacency edges;
    for (NodeId node = 0; node < graph.node_count(); ++node) {
        for (auto at = graph.offsets[node]; at < graph.offsets[node + 1]; ++at) {
            const NodeId source = graph.sources[at];
            if (inputs.has_times &&
                std::max(inputs.times[at], data.time_of(source)) > data.time_of(node))
                continue;
            edges.columns.push_back(source);
            edges.weights.push_back(inputs.has_weights ? inputs.weights[at] : 1);
        }
        edges.end_row();
    }
    return edges;
}

}  // namespace

LabelSpreader::LabelSpreader(const ModelData& data, const Config& config, const ProcessGroup& group)
    : labels_(data.known_labels),
      config_(config),
      group_(group),
      is_on_part_(data.part != nullptr),
      edges_(edges_to_spread_over(data)),
      values_(borrowed_matrix(labels_->values.data(), edges_.rows(), labels_->columns)),
      is_known_(borrowed_matrix(labels_->is_known.data(), edges_.rows(), labels_->columns)) {
    auto& scales = edges_.row_scales;
    for (std::int64_t row = 0; row < edges_.rows(); ++row) {
        scales.push_back(
            float(std::accumulate(edges_.weights.begin() + edges_.offsets[row],
                                  edges_.weights.begin() + edges_.offsets[row + 1], 0.0)));
    }
    if (is_on_part_) group.sum(std::span(scales));
    for (float& scale : scales) scale = scale > 0 ? 1 / std::sqrt(scale) : 1;
    for (std::size_t at = 0; at < edges_.columns.size(); ++at)
        edges_.weights[at] *= scales[edges_.columns[at]];
}

Tensor LabelSpreader::spread(const Tensor& start, double alpha,
                             const std::function<void(const Tensor&)>& settle) const {
    auto rows = start;
    const auto kept = start.mul(1 - alpha);
    for (std::int64_t step = 0; step < (alpha == 0 ? 1 : config_.propagation_steps); ++step) {
        rows = ops::aggregate(edges_, {}, rows);
        if (is_on_part_) group_.sum(values_of(rows));
        rows.mul_(alpha).add_(kept);
        if (settle) settle(rows);
    }
    return rows;
}

Tensor LabelSpreader::as_outputs(const Tensor& predictions) const {
    if (labels_->kind == LabelKind::Quantities) return predictions;
    constexpr double least_in_float = 1e-7;
    return labels_->are_exclusive ? predictions.clamp_min(least_probability).log()
                                  : predictions.logit(least_in_float);
}

Tensor LabelSpreader::propagate_labels() const {
    const auto mean = values_.sum(0).div(is_known_.sum(0).clamp_min(1));
    // Dividing by how much of any label has arrived makes the result a weighted mean of labels.
    return as_outputs(
        spread(values_, config_.smoothing_alpha)
            .add_(mean, least_probability)
            .div_(spread(is_known_, config_.smoothing_alpha).add_(least_probability)));
}

Tensor LabelSpreader::corrected(const Tensor& predictions) const {
    constexpr double largest_scale = 1000;
    const auto errors = values_.sub(predictions).mul_(is_known_);
    if (!labels_->are_exclusive) {
        return predictions.add(spread(errors, config_.correction_alpha,
                                      [&](const Tensor& rows) { rows.lerp_(errors, is_known_); }));
    }
    const auto spread_errors =
        spread(errors, config_.correction_alpha, [](const Tensor& rows) { rows.clamp_(-1, 1); });
    const auto usual_size = errors.abs().sum().div(is_known_.select(1, 0).sum().clamp_min(1));
    const auto scales = usual_size.div(spread_errors.abs().sum(1, true));
    return predictions.addcmul(at::where(scales.le(largest_scale), scales, 1), spread_errors);
}

Tensor LabelSpreader::correct_and_smooth(const Tensor& outputs) const {
    auto predictions = outputs;
    if (labels_->kind == LabelKind::Classes)
        predictions = labels_->are_exclusive ? outputs.softmax(1) : outputs.sigmoid();
    const auto start = corrected(predictions).lerp_(values_, is_known_);
    const auto alpha = config_.smoothing_alpha;
    if (labels_->are_exclusive)
        return as_outputs(spread(start, alpha, [](const Tensor& rows) { rows.clamp_(0, 1); }));
    const auto arrived = spread(at::ones_like(start.narrow(1, 0, 1).contiguous()), alpha);
    return as_outputs(at::where(arrived.gt(0), spread(start, alpha).div_(arrived), start));
}

}  // namespace edgewise
