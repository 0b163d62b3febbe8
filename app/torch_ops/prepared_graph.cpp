#include "app/torch_ops/prepared_graph.h"

#include <ATen/ops/tensor.h>
#include <torch/csrc/autograd/function.h>

#include <algorithm>
#include <mutex>

#include "core/base/buffer_pool.h"
#include "core/engine/sampling/block_builder.h"

namespace edgewise {
namespace {

/// A new graph needs buffers of other sizes, so idle buffers beyond this limit are released.
constexpr std::size_t idle_bytes_between_graphs = std::size_t{256} << 20U;

class LatestGraph {
public:
    std::shared_ptr<const PreparedGraph> get() {
        const std::scoped_lock lock(mutex_);
        return graph_;
    }
    void set(std::shared_ptr<const PreparedGraph> graph) {
        const std::scoped_lock lock(mutex_);
        graph_.swap(graph);
    }

private:
    std::mutex mutex_;
    std::shared_ptr<const PreparedGraph> graph_;
};

LatestGraph& latest_graph() {
    // Never destroyed: LibTorch may be gone by the time that Python unloads this library.
    static auto* const latest = new LatestGraph;
    return *latest;
}

class SecondDerivativeRefusal : public torch::autograd::FunctionPreHook {
public:
    torch::autograd::variable_list operator()(
        const torch::autograd::variable_list& gradients) override {
        TORCH_CHECK(!at::GradMode::is_enabled(),
                    "Edgewise's operators have no second derivatives, so create_graph=True cannot "
                    "be used");
        return gradients;
    }
};

}  // namespace

PreparedGraph::PreparedGraph(const char* name, std::span<const std::int64_t> ends,
                             std::int64_t nodes) {
    ends_.reserve(ends.size());
    for (const auto node : ends) {
        TORCH_CHECK_INDEX(node >= 0 && node < nodes, name, ": edge_index names node ", node,
                          ", but x has ", nodes, " rows");
        ends_.push_back(static_cast<NodeId>(node));
    }
    const auto middle = ends_.begin() + std::ssize(ends_) / 2;
    const auto graph =
        compress(static_cast<NodeId>(nodes), {{ends_.begin(), middle}, {middle, ends_.end()}, {}},
                 Direction::AsStored);
    block_ = unsampled_block(graph.view());
    if (graph.edge_ids.empty()) return;
    // A later call may be for training, and autograd refuses tensors from inference mode.
    const c10::InferenceMode for_any_mode(false);
    edge_ids_ = at::tensor(at::ArrayRef<EdgeId>(graph.edge_ids));
}

std::shared_ptr<const PreparedGraph> PreparedGraph::of(const char* name, const Tensor& edge_index,
                                                       std::int64_t nodes) {
    const auto type = edge_index.scalar_type();
    TORCH_CHECK_TYPE((type == at::kLong || type == at::kInt) && edge_index.is_cpu() &&
                         edge_index.layout() == at::kStrided,
                     name, ": edge_index must be a dense integer tensor on the CPU, not ",
                     edge_index.toString());
    TORCH_CHECK_VALUE(edge_index.dim() == 2 && edge_index.size(0) == 2, name,
                      ": edge_index must have the shape [2, edges], not ", edge_index.sizes());
    TORCH_CHECK_VALUE(std::in_range<NodeId>(nodes), name, ": ", nodes, " nodes are too many");
    const auto wide = edge_index.to(at::kLong).contiguous();
    const std::span ends(wide.const_data_ptr<std::int64_t>(), std::size_t(wide.numel()));

    auto graph = latest_graph().get();
    if (graph && graph->block_->edges.rows() == nodes && std::ranges::equal(graph->ends_, ends))
        return graph;
    graph.reset(new PreparedGraph(name, ends, nodes));
    latest_graph().set(graph);
    release_idle_buffers(idle_bytes_between_graphs);
    return graph;
}

void PreparedGraph::forget_latest() {
    latest_graph().set(nullptr);
}

Tensor PreparedGraph::in_block_order(const Tensor& edge_rows) const {
    return edge_ids_.defined() ? edge_rows.index_select(0, edge_ids_) : edge_rows.contiguous();
}

Tensor PreparedGraph::inverse_degrees() const {
    const auto degrees = at::tensor(at::ArrayRef<std::int32_t>(block_->source_degrees));
    return degrees.clamp_min(1).to(at::kFloat).reciprocal().unsqueeze(1);
}

Tensor refusing_second_derivatives(Tensor out) {
    if (const auto& node = out.grad_fn())
        node->add_pre_hook(std::make_unique<SecondDerivativeRefusal>());
    return out;
}

}  // namespace edgewise
