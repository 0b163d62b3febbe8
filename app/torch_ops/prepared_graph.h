#pragma once

#include <memory>

#include "core/engine/ops/tensors.h"
#include "core/graph/block.h"

namespace edgewise {

/// A PyG `edge_index` in the form that the kernels take.
class PreparedGraph {
public:
    /// Sorting the edges can take as long as a layer does, so the latest graph is cached and reused
    /// while the edges stay the same. `name` is the operator's name, for error messages.
    static std::shared_ptr<const PreparedGraph> of(const char* name, const Tensor& edge_index,
                                                   std::int64_t nodes);
    static void forget_latest();

    const Shared<Block>& block() const { return block_; }
    /// Reorders per-edge rows from the order of `edge_index` to the order of the block's edges.
    Tensor in_block_order(const Tensor& edge_rows) const;
    /// A column with 1 / in-degree for each node, and 1 where there are no edges.
    Tensor inverse_degrees() const;

private:
    PreparedGraph(const char* name, std::span<const std::int64_t> ends, std::int64_t nodes);

    /// All sources, then all destinations. Comparing these detects any change, whereas a tensor's
    /// version counter would miss one that was made through NumPy.
    std::vector<NodeId> ends_;
    Shared<Block> block_;
    /// Undefined if the edges were in order already.
    Tensor edge_ids_;
};

/// Makes a backward pass through `out` fail with a clear error under `create_graph=True`.
Tensor refusing_second_derivatives(Tensor out);

}  // namespace edgewise
