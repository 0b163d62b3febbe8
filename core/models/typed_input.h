#pragma once

#include "core/graph/graph_types.h"
#include "core/models/layer.h"

namespace edgewise {

/// Brings every type of node to one width: by a linear map of its features, or else by a learnt
/// embedding for each node.
class TypedInput {
public:
    TypedInput(std::vector<NodeType> types, std::int64_t width, ParameterMaker& parameters);

    /// `features` has a row for each of `nodes`.
    Tensor forward(std::span<const NodeId> nodes, const LayerInput& features) const;

private:
    Tensor rows_of_type(std::size_t type, const std::vector<std::int64_t>& places,
                        std::span<const NodeId> nodes, const LayerInput& features) const;

    std::vector<NodeType> types_;
    TypeRanges ranges_;
    std::vector<Tensor> weights_;
};

/// Small, so that what a node learns soon outweighs what it was dealt.
inline constexpr double embedding_deviation = 0.1;

}  // namespace edgewise
