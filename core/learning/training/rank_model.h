#pragma once

#include "core/learning/training/class_shards.h"
#include "core/learning/training/predictor.h"

namespace edgewise {

/// One rank's classifier. With `--head model` it is the same network for fewer classes, whose
/// weights start as those classes' share of the whole network's.
class RankModel {
public:
    RankModel(const ModelData& data, const Config& config, const ClassShards& shards);

    Classifier& classifier() const { return *classifier_; }
    /// The classifier's, marked where they are sharded.
    std::vector<NamedTensor> parameters() const;
    const std::vector<NamedTensor>& state() const { return state_; }

    /// For evaluation: a classifier of all classes with today's weights. Every rank calls it.
    std::shared_ptr<Classifier> whole() const;

private:
    std::unique_ptr<Classifier> make(const ModelData& data) const;

    const ModelData& data_;
    const Config& config_;
    const ClassShards& shards_;
    std::shared_ptr<Classifier> classifier_;
    std::vector<NamedTensor> state_;
};

}  // namespace edgewise
