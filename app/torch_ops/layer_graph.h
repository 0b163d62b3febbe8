#pragma once

#include <ATen/core/ivalue.h>

#include "core/engine/ops/tensors.h"
#include "core/graph/block.h"

namespace edgewise {

/// A PyG `edge_index` in the form that the kernels take, as `torch.classes.edgewise.Graph`. It may
/// be bipartite. The layers of `edgewise.nn` are composed from its methods, whose values on edges
/// are in the order of `order()`.
class LayerGraph : public torch::CustomClassHolder {
public:
    using Pointer = c10::intrusive_ptr<LayerGraph>;

    /// With `replaces_loops`, the graph's own self-loops give way to one for each node that is both
    /// a source and a destination. `order()` is then meaningless.
    LayerGraph(const Tensor& edge_index, std::int64_t sources, std::int64_t destinations,
               bool replaces_loops);
    /// The edges into the first destinations, from as few of the first sources as they need, but at
    /// least `least_sources`. Only a graph that is made `for_gradients` allows a backward pass.
    LayerGraph(const LayerGraph& whole, std::int64_t destinations, std::int64_t least_sources,
               bool for_gradients);

    std::int64_t sources() const { return host_->source_count(); }
    std::int64_t destinations() const { return host_->edges.rows(); }
    /// The destinations from this one on have no edges.
    std::int64_t reached() const;
    /// Each edge's column in `edge_index`.
    Tensor order() const;
    Tensor degrees() const;

    /// The block on the graph's device. It also gives the kernels torch's number of threads.
    const Shared<Block>& block() const;

private:
    at::Device device_;
    Shared<Block> host_;
    /// A graph that only serves to make others is never copied to a GPU.
    Shared<Block> placed_;
    Tensor order_;
};

}  // namespace edgewise
