#include "core/learning/training/rank_model.h"

#include "core/learning/training/tensor_exchange.h"

namespace edgewise {

RankModel::RankModel(const Task& task, const ModelData& data, const Config& config,
                     const ClassShards& shards)
    : task_(task),
      data_(data),
      config_(config),
      shards_(shards),
      predictor_(make(data)),
      state_(predictor_->state()) {
    if (!config.shards_output_layer()) return;
    const auto& group = shards.group();
    auto own = data;
    own.outputs = shards.own_count();
    own.network.sum_over_shards = [&group](const Tensor& values) {
        return differentiable_sum_over_ranks(group, values);
    };
    predictor_ = make(own);
    const auto whole = std::exchange(state_, predictor_->state());
    for (std::size_t at = 0; at < state_.size(); ++at) {
        auto& [name, value, is_sharded] = state_[at];
        is_sharded = value.sizes() != whole[at].value.sizes();
        value.detach().copy_(is_sharded ? shards.share_of_rank(whole[at].value, group.rank())
                                        : whole[at].value.detach());
    }
}

std::unique_ptr<Predictor> RankModel::make(const ModelData& data) const {
    return task_.make_predictor(data, config_, shards_.group());
}

std::vector<NamedTensor> RankModel::parameters() const {
    return {state_.begin(), state_.begin() + std::ssize(predictor_->parameters())};
}

std::shared_ptr<Predictor> RankModel::whole() const {
    if (!config_.shards_output_layer()) return predictor_;
    auto whole = make(data_);
    const auto tensors = whole->state();
    for (std::size_t at = 0; at < state_.size(); ++at) {
        const auto value = state_[at].value.detach();
        tensors[at].value.detach().copy_(
            state_[at].is_sharded ? shards_.gather(value.cpu(), ClassShards::Receiver::All)
                                  : value);
    }
    return whole;
}

}  // namespace edgewise
