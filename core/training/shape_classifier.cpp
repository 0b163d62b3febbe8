#include <ATen/core/grad_mode.h>

#include "core/base/stopwatch.h"
#include "core/features/shape_points.h"
#include "core/models/shape_network.h"
#include "core/training/classifier.h"

namespace edgewise {
namespace {

class ShapeClassifier : public Classifier {
public:
    ShapeClassifier(const Dataset& dataset, const Config& config, const ProcessGroup& group)
        : dataset_(dataset),
          config_(config),
          group_(group),
          network_(config, dataset.info().classes) {}

    const std::vector<NamedTensor>& parameters() const override { return network_.parameters(); }
    std::vector<NamedTensor> state() const override {
        auto tensors = parameters();
        std::ranges::copy(network_.statistics(), std::back_inserter(tensors));
        return tensors;
    }

    std::int64_t batch_sum_count() const override { return network_.moment_count(); }
    void end_step(std::span<const float> batch_sums, std::int64_t targets) override {
        network_.update_statistics(batch_sums, targets);
    }

    Tensor training_logits(const MicroBatch& piece, Step& step) override {
        const Stopwatch clock;
        const auto points =
            points_of(piece.targets(),
                      PointDraw{RandomKey(config_.seed, Purpose::Augmentation).with(step.number),
                                config_.augment});
        step.gather_seconds += clock.seconds();
        training_ = {piece.targets(), step.number, step.batch_sums};
        return network_.logits(points, &training_);
    }

    Tensor logits(std::span<const NodeId> targets) override {
        const at::NoGradGuard no_gradients;
        auto out = pooled_matrix(std::ssize(targets), dataset_.info().classes);
        const auto at_once = std::max<std::int64_t>(config_.batch_size / group_.size(), 1);
        for (auto rest = share_of(targets, group_.rank(), group_.size()); !rest.empty();) {
            const auto shapes = rest.first(std::min(at_once, std::ssize(rest)));
            out.narrow(0, shapes.data() - targets.data(), std::ssize(shapes))
                .copy_(network_.logits(points_of(shapes, std::nullopt), nullptr));
            rest = rest.subspan(shapes.size());
        }
        group_.exchange_rows(out.data_ptr<float>(), out.size(0), out.size(1));
        return out;
    }

private:
    Tensor points_of(std::span<const NodeId> shapes, const std::optional<PointDraw>& draw) const {
        const auto points = pooled_matrix(std::ssize(shapes), 3 * config_.points);
        fetch_points(dataset_.features(), shapes, draw, values_of(points));
        return points.unflatten(1, {config_.points, 3});
    }

    const Dataset& dataset_;
    const Config& config_;
    const ProcessGroup& group_;
    ShapeNetwork network_;
    ShapeNetwork::Training training_;
};

}  // namespace

std::unique_ptr<Classifier> make_shape_classifier(const Dataset& dataset, const Config& config,
                                                  const ProcessGroup& group) {
    return std::make_unique<ShapeClassifier>(dataset, config, group);
}

}  // namespace edgewise
