#pragma once

#include "core/learning/training/class_shards.h"
#include "core/learning/training/task.h"

namespace edgewise {

/// One rank's predictor. With `--head model` it has only this rank's outputs, and its weights start
/// as the matching slice of the whole network's weights.
class RankModel {
public:
    RankModel(const Task& task, const ModelData& data, const Config& config,
              const ClassShards& shards);

    Predictor& predictor() const { return *predictor_; }
    /// The predictor's parameters, with the sharded ones marked.
    std::vector<NamedTensor> parameters() const;
    const std::vector<NamedTensor>& state() const { return state_; }

    /// Returns an unsharded predictor with the current weights, for evaluation. Every rank must
    /// call it.
    std::shared_ptr<Predictor> whole() const;

private:
    std::unique_ptr<Predictor> make(const ModelData& data) const;

    const Task& task_;
    const ModelData& data_;
    const Config& config_;
    const ClassShards& shards_;
    std::shared_ptr<Predictor> predictor_;
    std::vector<NamedTensor> state_;
};

}  // namespace edgewise
