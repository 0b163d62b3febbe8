#pragma once

#include "core/learning/training/class_shards.h"
#include "core/learning/training/task.h"

namespace edgewise {

/// One rank's predictor. With `--head model` it is the same network for fewer outputs, whose
/// weights start as those outputs' share of the whole network's.
class RankModel {
public:
    RankModel(const Task& task, const ModelData& data, const Config& config,
              const ClassShards& shards);

    Predictor& predictor() const { return *predictor_; }
    /// The predictor's, marked where they are sharded.
    std::vector<NamedTensor> parameters() const;
    const std::vector<NamedTensor>& state() const { return state_; }

    /// For evaluation: a predictor of all outputs with today's weights. Every rank calls it.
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
