#pragma once

#include "core/job/best_weights.h"
#include "core/job/predict_job.h"
#include "core/learning/tasks/pair_scorer.h"
#include "core/learning/tasks/prediction_data.h"
#include "core/learning/training/open_gpu.h"
#include "core/learning/training/predictor.h"
#include "core/learning/training/task.h"

namespace edgewise {

/// A trained model in a worker, with the dataset that it is applied to.
class LoadedModel {
public:
    explicit LoadedModel(const PredictJob& request);

    using WeightReader = std::function<Tensor(const NamedTensor&)>;
    /// Reads the best weights of a parameter or buffer.
    Tensor stored(const std::string& name, const Shape& shape) const;
    /// `read` gives each tensor's values, which are otherwise the stored ones.
    void load(const std::vector<NamedTensor>& tensors, const WeightReader& read = {}) const;

    /// Calls `use` with a network that has the best weights, and that reads `from`.
    void with_predictor(const ModelData& from, const std::function<void(Predictor&)>& use,
                        const WeightReader& read = {}) const;

    /// Encodes the features of the job's pairs, or else of the dataset's, if the decoder reads
    /// them.
    void read_features_of_pairs();
    /// The outputs and embeddings of all nodes or graphs, on a GPU if the job allows it.
    AllOutputs all_outputs(const GpuBackend& gpus, Predicted& result);
    /// Calls `use` with the decoder on the CPU. The embeddings are those of `all_outputs`.
    void with_scorer(const Tensor& embeddings, const std::function<void(const PairScorer&)>& use);
    /// The outputs of the pairs that `read_features_of_pairs` was for.
    Tensor outputs_of_pairs(std::span<const NodePair> pairs, const PairScorer& scorer) const;

    const PredictJob& job;
    Dataset dataset;
    /// Its edges pass the messages.
    Dataset graph;
    ModelSchema schema;
    PredictionData input;
    ModelData& data;
    BestWeights weights;
    std::unique_ptr<Task> task;
    /// The settings with which networks are made.
    Config config;

private:
    std::vector<float> pair_features_;
};

}  // namespace edgewise
