#include <ATen/core/grad_mode.h>

#include "core/base/stopwatch.h"
#include "core/engine/features/shape_points.h"
#include "core/learning/models/shape_network.h"
#include "core/learning/tasks/predictors.h"

namespace edgewise {
namespace {

class ShapePredictor : public Predictor {
public:
    ShapePredictor(const ModelData& data, const Config& config, const ProcessGroup& group)
        : data_(data),
          config_(config),
          group_(group),
          network_(config, data.outputs, data.device()) {}

    const std::vector<NamedTensor>& parameters() const override { return network_.parameters(); }
    std::vector<NamedTensor> state() const override {
        auto tensors = parameters();
        std::ranges::copy(network_.statistics(), std::back_inserter(tensors));
        return tensors;
    }

    std::int64_t batch_sum_count() const override { return network_.moment_count(); }
    void end_step(const Tensor& batch_sums, std::int64_t targets) override {
        network_.update_statistics(batch_sums, targets);
    }

    Tensor training_outputs(const MicroBatch& piece, Step& step) override {
        return network_.classify(training_hidden(piece, step));
    }

    Tensor training_hidden(const MicroBatch& piece, Step& step) override {
        const Stopwatch clock;
        const auto points =
            points_of(piece.targets,
                      PointDraw{RandomKey(config_.seed, Purpose::Augmentation).with(step.number),
                                config_.augment});
        step.gather_seconds += clock.seconds();
        training_ = {piece.blocks->back().lists().destinations, step.number, step.batch_sums};
        return network_.hidden(points, &training_);
    }

    Tensor output_layer(const Shared<Block>& /*block*/, const Tensor& hidden,
                        std::int64_t /*step*/) override {
        return network_.classify(hidden);
    }

    void evaluate(std::span<const NodeId> targets, const RowVisitor& visit) override {
        visit_hidden(targets, [&](auto shapes, const Tensor& rows) {
            visit(shapes, network_.classify(rows).cpu());
        });
    }

    AllOutputs all_outputs() override {
        const at::NoGradGuard no_gradients;
        const auto shapes = node_range(data_.graph.node_count());
        const auto hidden = pooled_matrix(std::ssize(shapes), network_.hidden_width());
        visit_hidden(shapes, [&](auto some, const Tensor& rows) {
            hidden.narrow(0, some[0], rows.size(0)).copy_(rows);
        });
        return {network_.classify(moved_to(hidden, data_.device().torch())).cpu(), hidden};
    }

private:
    void visit_hidden(std::span<const NodeId> targets, const RowVisitor& visit) const {
        const at::NoGradGuard no_gradients;
        const auto at_once = std::max<std::int64_t>(config_.batch_size / group_.size(), 1);
        while (!targets.empty()) {
            const auto shapes = targets.first(std::min(at_once, std::ssize(targets)));
            visit(shapes, network_.hidden(points_of(shapes, std::nullopt), nullptr));
            targets = targets.subspan(shapes.size());
        }
    }

    Tensor points_of(std::span<const NodeId> shapes, const std::optional<PointDraw>& draw) const {
        const auto points = pooled_matrix(std::ssize(shapes), 3 * config_.points);
        fetch_points(data_.features, shapes, draw, values_of(points));
        return moved_to(points.unflatten(1, {config_.points, 3}), data_.device().torch());
    }

    ModelData data_;
    const Config& config_;
    const ProcessGroup& group_;
    ShapeNetwork network_;
    ShapeNetwork::Training training_;
};

}  // namespace

std::unique_ptr<Predictor> make_shape_predictor(const ModelData& data, const Config& config,
                                                const ProcessGroup& group) {
    return std::make_unique<ShapePredictor>(data, config, group);
}

}  // namespace edgewise
