#include "core/learning/models/typed_input.h"

#include <ATen/ops/cat.h>
#include <ATen/ops/constant_pad_nd.h>
#include <ATen/ops/tensor.h>

#include "core/engine/ops/linear.h"

namespace edgewise {

TypedInput::TypedInput(std::vector<NodeType> types, std::int64_t width, ParameterMaker& parameters,
                       std::span<const NodeId> original_nodes)
    : types_(std::move(types)), ranges_(types_), original_nodes_(original_nodes) {
    // Small, so that untrained embeddings do not drown out the features of other types.
    constexpr double deviation = 0.01;
    for (const auto& type : types_) {
        const auto name = "inputs." + to_text(weights_.size());
        weights_.push_back(type.features > 0
                               ? parameters.xavier(name, type.features, width)
                               : parameters.normal(name, {type.count, width}, deviation));
    }
}

template <typename T>
Tensor TypedInput::beside_weights(const std::vector<T>& values) const {
    return moved_to(at::tensor(values), weights_[0].device());
}

Tensor TypedInput::embedded(std::size_t type, std::vector<std::int64_t> places,
                            std::span<const NodeId> nodes, const Dropout& dropout) const {
    std::vector<float> factors;
    for (auto& place : places) {
        const auto node = original(nodes[place]);
        factors.push_back(float(DropoutMask(dropout.key.with(node), dropout.rate).keeps(0)) /
                          (1 - dropout.rate));
        place = node - ranges_.begin(type);
    }
    const auto rows = weights_[type].index_select(0, beside_weights(places));
    return dropout.rate == 0 ? rows : rows.mul(beside_weights(factors).unsqueeze(1));
}

Tensor TypedInput::projected(std::size_t type, const std::vector<std::int64_t>& places,
                             const LayerInput& features) const {
    const auto width = types_[type].features;
    if (features.sparse == nullptr)
        return ops::linear(
            features.dense.slice(1, 0, width).index_select(0, beside_weights(places)),
            weights_[type], features.precision);
    const auto widest = std::ranges::max(types_, {}, &NodeType::features).features;
    return features.project(at::constant_pad_nd(weights_[type], {0, 0, 0, widest - width}))
        .index_select(0, beside_weights(places));
}

Tensor TypedInput::forward(std::span<const NodeId> nodes, const LayerInput& features,
                           const Dropout& dropout) const {
    if (types_.size() == 1) return features.project(weights_[0]);
    std::vector<std::vector<std::int64_t>> places(types_.size());
    for (std::int64_t place = 0; place < std::ssize(nodes); ++place)
        places[ranges_.type_of(original(nodes[place]))].push_back(place);
    std::vector<Tensor> pieces;
    std::vector<std::int64_t> row_of(nodes.size());
    std::int64_t row = 0;
    for (std::size_t type = 0; type < types_.size(); ++type) {
        if (places[type].empty()) continue;
        pieces.push_back(types_[type].features > 0 ? projected(type, places[type], features)
                                                   : embedded(type, places[type], nodes, dropout));
        for (const auto place : places[type]) row_of[place] = row++;
    }
    return at::cat(pieces).index_select(0, beside_weights(row_of));
}

}  // namespace edgewise
