#include "core/learning/tasks/batched_evaluation.h"

#include "core/experiment/settings/own_model_settings.h"
#include "core/learning/training/node_rows.h"
#include "core/learning/training/training_batches.h"

namespace edgewise {
namespace {

Config with_evaluation_sampler(Config config, const ModelData& data) {
    if (!has_own_model(config) || data.graphs || data.samples_in_time(config)) return config;
    // PyG's layers hold a row for each edge.
    constexpr std::int64_t most_values = 1 << 28;
    const auto values = (data.graph.edge_count() + data.graph.node_count()) *
                        std::max(data.features.width, config.hidden);
    const bool is_frugal = data.part != nullptr || data.disk != nullptr;
    if (own_model_sees_whole_graph(config, false) || (values <= most_values && !is_frugal)) {
        config.sampler = "full";
    } else if (sampler_entry(config.sampler).is_planned) {
        config.sampler = "neighbor";
    }
    return config;
}

}  // namespace

BatchedEvaluation::BatchedEvaluation(const ModelData& data, const Config& config,
                                     const Network& network)
    : data_(data),
      config_(with_evaluation_sampler(config, data)),
      network_(network),
      reader_(data, config_) {}

std::size_t BatchedEvaluation::targets_at_once() const {
    constexpr std::int64_t most_unsampled = 256;
    if (sampler_entry(config_.sampler).uses_batches) return config_.batch_size;
    return data_.samples_in_time(config_) ? most_unsampled : SIZE_MAX;
}

AllOutputs BatchedEvaluation::outputs_at(std::span<const NodeId> targets,
                                         std::span<const Timestamp> times) {
    const at::NoGradGuard no_gradients;
    if (!builder_) {
        auto options = training_block_options(data_, config_, false);
        options.for_training = false;
        builder_ = reader_.make_builder(options);
    }
    const auto blocks = std::make_shared<std::vector<Block>>();
    builder_->build(targets, 0, *blocks, times);
    return infer_batch(network_, data_.device(), reader_.evaluation_features(), blocks);
}

void BatchedEvaluation::visit_batches(
    std::span<const NodeId> targets,
    const std::function<void(std::span<const NodeId>, const AllOutputs&)>& take) {
    while (!targets.empty()) {
        const auto chunk = targets.first(std::min(targets_at_once(), targets.size()));
        targets = targets.subspan(chunk.size());
        // The times may be those of pairs, whose nodes then see every edge.
        take(chunk, outputs_at(chunk, is_on_pairs(config_) ? std::vector(chunk.size(), end_of_time)
                                                           : data_.times_of(chunk)));
    }
}

void BatchedEvaluation::visit_outputs(std::span<const NodeId> targets, const RowVisitor& visit) {
    visit_batches(targets,
                  [&](auto chunk, const AllOutputs& rows) { visit(chunk, rows.values.cpu()); });
}

AllOutputs BatchedEvaluation::all_outputs() {
    AllOutputs all;
    const std::int64_t count = data_.graphs ? data_.graphs->rows() : data_.graph.node_count();
    visit_batches(node_range(count), [&](auto chunk, const AllOutputs& rows) {
        if (!all.values.defined())
            all = {pooled_matrix(count, rows.values.size(1)),
                   pooled_matrix(count, rows.embeddings.size(1))};
        put_rows(all.values, chunk, rows.values.cpu());
        put_rows(all.embeddings, chunk, rows.embeddings.cpu().contiguous());
    });
    return all;
}

}  // namespace edgewise
