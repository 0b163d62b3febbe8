#include "core/learning/training/rank_model.h"

#include "core/learning/training/tensor_exchange.h"

namespace edgewise {

RankModel::RankModel(const ModelData& data, const Config& config, const ClassShards& shards)
    : data_(data),
      config_(config),
      shards_(shards),
      classifier_(make(data)),
      state_(classifier_->state()) {
    if (!config.shards_output_layer()) return;
    const auto& group = shards.group();
    auto own = data;
    own.classes = shards.own_count();
    own.network.sum_over_shards = [&group](const Tensor& values) {
        return differentiable_sum_over_ranks(group, values);
    };
    classifier_ = make(own);
    const auto whole = std::exchange(state_, classifier_->state());
    for (std::size_t at = 0; at < state_.size(); ++at) {
        auto& [name, value, is_sharded] = state_[at];
        is_sharded = value.sizes() != whole[at].value.sizes();
        value.detach().copy_(is_sharded ? shards.share_of_rank(whole[at].value, group.rank())
                                        : whole[at].value.detach());
    }
}

std::unique_ptr<Classifier> RankModel::make(const ModelData& data) const {
    return classifier_factory(config_)(data, config_, shards_.group());
}

std::vector<NamedTensor> RankModel::parameters() const {
    return {state_.begin(), state_.begin() + std::ssize(classifier_->parameters())};
}

std::shared_ptr<Classifier> RankModel::whole() const {
    if (!config_.shards_output_layer()) return classifier_;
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
