#include <ATen/core/grad_mode.h>

#include "core/engine/ops/aggregate.h"
#include "core/engine/ops/edge_operators.h"
#include "core/learning/tasks/predictors.h"
#include "core/learning/training/training_batches.h"

namespace edgewise {
namespace {

/// Message passing, then pooling over each graph's nodes, and then a perceptron with one hidden
/// layer.
class GraphPredictor : public Predictor {
public:
    GraphPredictor(const ModelData& data, const Config& config)
        : data_(data),
          config_(config),
          reader_(data, config),
          features_(reader_.training_features()),
          network_(config, data.features.width, config.hidden, data.network),
          parameters_(network_.parameters()),
          buffers_(network_.buffers()),
          hidden_(add_linear("head.", config.hidden)),
          output_(add_linear("output.", data.outputs)) {
        if (!config.batch_norm) return;
        // Sums over nodes share a large mean, which would hide how graphs differ in size.
        ParameterMaker maker("pooled.", {}, parameters_, data.device().floats());
        ParameterMaker of_buffers("pooled.", {}, buffers_, data.device().floats());
        norm_.emplace(config.hidden, maker, of_buffers);
    }

    const std::vector<NamedTensor>& parameters() const override { return parameters_; }
    std::vector<NamedTensor> state() const override {
        auto tensors = parameters_;
        std::ranges::copy(buffers_, std::back_inserter(tensors));
        return tensors;
    }

    std::int64_t batch_sum_count() const override {
        return network_.batch_sum_count() + (norm_ ? norm_->sum_count() : 0);
    }
    void end_step(const Tensor& batch_sums, std::int64_t /*targets*/) override {
        network_.update_statistics(batch_sums);
        if (norm_) norm_->update_statistics(batch_sums.slice(0, network_.batch_sum_count()));
    }

    Tensor training_outputs(const MicroBatch& piece, Step& step) override {
        return output_.of(training_hidden(piece, step));
    }

    Tensor training_hidden(const MicroBatch& piece, Step& step) override {
        const auto rows = network_.train_forward(
            piece.blocks, feature_input(features_, piece.features, data_.device()),
            {step.number, step.batch_sums});
        const auto pooling = block_at(piece.blocks, 1);
        const auto key =
            RandomKey(config_.seed, Purpose::Dropout).with(step.number).with(config_.layers);
        return hidden_.of(
            pooled(pooling, rows, step.batch_sums.slice(0, network_.batch_sum_count())),
            {true, float(config_.dropout), key, pooling->lists().destinations});
    }

    Tensor output_layer(const Shared<Block>& /*block*/, const Tensor& hidden,
                        std::int64_t /*step*/) override {
        return output_.of(hidden);
    }

    void evaluate(std::span<const NodeId> targets, const RowVisitor& visit) override {
        visit_hidden(targets, [&](auto graphs, const Tensor& rows) {
            visit(graphs, output_.of(rows).cpu());
        });
    }

    AllOutputs all_outputs() override {
        const auto count = data_.graphs->rows();
        AllOutputs all{pooled_matrix(count, data_.outputs), pooled_matrix(count, config_.hidden)};
        visit_hidden(node_range(NodeId(count)), [&](auto graphs, const Tensor& rows) {
            all.values.narrow(0, graphs[0], rows.size(0)).copy_(output_.of(rows));
            all.embeddings.narrow(0, graphs[0], rows.size(0)).copy_(rows);
        });
        return all;
    }

private:
    Linear add_linear(const std::string& name, std::int64_t outputs) {
        ParameterMaker maker(name, RandomKey(config_.seed, Purpose::Initialisation), parameters_,
                             data_.device().floats());
        return {maker, config_.hidden, outputs};
    }

    /// `batch_sums` is undefined in evaluation.
    Tensor pooled(const Shared<Block>& pooling, const Tensor& rows,
                  const Tensor& batch_sums) const {
        const auto of_graphs =
            config_.pooling == "max"
                ? ops::max_of_edges(*pooling, rows)
                : ops::aggregate(pooling->edges, part_of(pooling, pooling->reversed), rows);
        return norm_ ? norm_->forward(of_graphs, batch_sums, {}) : of_graphs;
    }

    /// The first graphs, as many as keep a layer's rows in the processor's cache.
    std::span<const NodeId> first_chunk_of(std::span<const NodeId> graphs) const {
        const std::int64_t most_nodes = data_.device().gpu() != nullptr ? 1 << 17 : 1 << 13;
        std::size_t count = 0;
        for (std::int64_t nodes = 0; count < graphs.size() && nodes < most_nodes; ++count)
            nodes += std::ssize(data_.graphs->row(graphs[count]));
        return graphs.first(count);
    }

    void visit_hidden(std::span<const NodeId> targets, const RowVisitor& visit) const {
        const at::NoGradGuard no_gradients;
        const auto& device = data_.device();
        const auto features = reader_.evaluation_features();
        auto options = training_block_options(data_, config_, false);
        options.for_training = false;
        BlockBuilder builder(data_.graph, make_full_sampler(data_.graph), options);
        while (!targets.empty()) {
            const auto graphs = first_chunk_of(targets);
            targets = targets.subspan(graphs.size());
            const auto blocks = std::make_shared<std::vector<Block>>();
            builder.build(graphs, 0, *blocks);
            const auto rows = infer_batch(network_, device, features, blocks, 1).values;
            visit(graphs, hidden_.of(pooled(device.place(block_at(blocks, 1)), rows, {}), {true}));
        }
    }

    ModelData data_;
    const Config& config_;
    GraphReader reader_;
    FeatureStore features_;
    Network network_;
    std::vector<NamedTensor> parameters_;
    std::vector<NamedTensor> buffers_;
    Linear hidden_;
    Linear output_;
    std::optional<BatchNorm> norm_;
};

}  // namespace

std::unique_ptr<Predictor> make_graph_predictor(const ModelData& data, const Config& config,
                                                const ProcessGroup& group) {
    if (has_own_model(config)) return make_node_predictor(data, config, group);
    return std::make_unique<GraphPredictor>(data, config);
}

}  // namespace edgewise
