#pragma once

#include "core/learning/tasks/node_predictor.h"
#include "core/learning/tasks/pair_scorer.h"

namespace edgewise {

/// Graph layers give each node an embedding, and a decoder gives outputs for pairs of nodes. In
/// training, a link's row has its own score and then those of its negatives.
class PairPredictor : public Predictor {
public:
    PairPredictor(const ModelData& data, const Config& config, const ProcessGroup& group);

    const std::vector<NamedTensor>& parameters() const override { return parameters_; }
    std::vector<NamedTensor> state() const override;
    std::int64_t batch_sum_count() const override { return encoder_->batch_sum_count(); }
    void end_step(const Tensor& batch_sums, std::int64_t targets) override {
        encoder_->end_step(batch_sums, targets);
    }

    Tensor training_outputs(const MicroBatch& piece, Step& step) override;
    Tensor training_hidden(const MicroBatch& piece, Step& step) override;
    Tensor output_layer(const Shared<Block>& /*block*/, const Tensor& hidden,
                        std::int64_t /*step*/) override {
        return decoder_->output(hidden);
    }

    /// The targets are indices of the dataset's pairs.
    void evaluate(std::span<const NodeId> targets, const RowVisitor& visit) override;
    /// Both matrices are the nodes' embeddings.
    AllOutputs all_outputs() override;

    /// Computes the embeddings of all nodes with the current weights. Every rank must call it.
    PairScorer scorer();

private:
    struct Picked {
        Tensor anchors;
        Tensor queries;
        Tensor answers;
        Tensor negatives;
        Tensor features;
    };
    Picked pick_rows(const MicroBatch& piece, Step& step);
    /// On the CPU. Undefined unless the decoder reads the pairs' own features.
    Tensor features_of(std::span<const NodeId> pairs) const;
    Tensor outputs_in_time(std::span<const NodeId> pairs, PairSampler& sampler);

    ModelData data_;
    const Config& config_;
    const ProcessGroup& group_;
    std::unique_ptr<NodePredictor> encoder_;
    std::vector<NamedTensor> parameters_;
    std::unique_ptr<Decoder> decoder_;
};

/// Adds the decoder's parameters to the list.
std::unique_ptr<Decoder> make_decoder(const ModelData& data, const Config& config,
                                      std::vector<NamedTensor>& parameters);

}  // namespace edgewise
