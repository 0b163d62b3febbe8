#pragma once

#include "core/graph/graph_types.h"
#include "core/learning/models/layer.h"

namespace edgewise {

/// Projects every node type to one width: by a linear map of its features or, if it has none, by a
/// learnt embedding for each node.
class TypedInput {
public:
    TypedInput(std::vector<NodeType> types, std::int64_t width, ParameterMaker& parameters,
               std::span<const NodeId> original_nodes = {});

    /// Dropout removes a node's whole embedding.
    struct Dropout {
        float rate = 0;
        RandomKey key = {};
    };
    /// `features` has a row for each of `nodes`.
    Tensor forward(std::span<const NodeId> nodes, const LayerInput& features,
                   const Dropout& dropout) const;

private:
    NodeId original(NodeId node) const {
        return original_nodes_.empty() ? node : original_nodes_[node];
    }
    template <typename T>
    Tensor beside_weights(const std::vector<T>& values) const;
    Tensor embedded(std::size_t type, std::vector<std::int64_t> places,
                    std::span<const NodeId> nodes, const Dropout& dropout) const;
    Tensor projected(std::size_t type, const std::vector<std::int64_t>& places,
                     const LayerInput& features) const;

    std::vector<NodeType> types_;
    TypeRanges ranges_;
    std::span<const NodeId> original_nodes_;
    std::vector<Tensor> weights_;
};

}  // namespace edgewise
