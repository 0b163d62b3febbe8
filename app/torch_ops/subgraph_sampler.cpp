// `torch.classes.edgewise.SubgraphSampler`, which makes the batches of `edgewise.loader`.

#include <ATen/ops/empty.h>
#include <torch/custom_class.h>
#include <torch/library.h>

#include <cstring>
#include <mutex>

#include "core/engine/ops/tensors.h"
#include "core/engine/sampling/block_builder.h"

namespace edgewise {
namespace {

std::vector<NodeId> checked_nodes(const Tensor& indices, std::int64_t count, const char* name) {
    const auto wide = indices.to(at::kCPU, at::kLong).contiguous();
    std::vector<NodeId> nodes;
    nodes.reserve(wide.numel());
    for (const auto node : std::span(wide.const_data_ptr<std::int64_t>(), wide.numel())) {
        TORCH_CHECK_INDEX(node >= 0 && node < count, name, " names node ", node, ", but there are ",
                          count, " nodes");
        nodes.push_back(NodeId(node));
    }
    return nodes;
}

/// Unlike `index_select`, this stays on the calling thread, and leaves the other cores to training.
Tensor gathered_rows(const Tensor& all, const Tensor& indices, std::int64_t rows) {
    TORCH_CHECK_VALUE(all.is_cpu() && all.is_contiguous() && all.dim() > 0 && all.size(0) == rows,
                      "The values must be contiguous, on the CPU, and have ", rows, " rows");
    auto shape = all.sizes().vec();
    shape[0] = indices.numel();
    auto result = at::empty(shape, all.options());
    if (result.numel() == 0) return result;
    constexpr std::int64_t rows_ahead = 8;
    const auto bytes = std::int64_t(all.nbytes()) / rows;
    const auto* from = static_cast<const char*>(all.const_data_ptr());
    auto* to = static_cast<char*>(result.data_ptr());
    const auto* index = indices.const_data_ptr<std::int64_t>();
    for (std::int64_t at = 0; at < shape[0]; ++at) {
        const auto* ahead = from + index[std::min(at + rows_ahead, shape[0] - 1)] * bytes;
        for (std::int64_t line = 0; line < std::min<std::int64_t>(bytes, 512); line += 64)
            __builtin_prefetch(ahead + line);
        std::memcpy(to + at * bytes, from + index[at] * bytes, bytes);
    }
    return result;
}

/// Any number of threads may sample at once. The results own their memory.
class SubgraphSampler : public torch::CustomClassHolder {
public:
    SubgraphSampler(const Tensor& edge_index, std::int64_t nodes, std::vector<std::int64_t> hops)
        : hops_(std::move(hops)) {
        TORCH_CHECK_VALUE(std::in_range<NodeId>(nodes), nodes, " nodes are too many");
        TORCH_CHECK_VALUE(edge_index.dim() == 2 && edge_index.size(0) == 2,
                          "edge_index must have the shape [2, edges], not ", edge_index.sizes());
        EdgeList edges;
        edges.sources = checked_nodes(edge_index[0], nodes, "edge_index");
        edges.destinations = checked_nodes(edge_index[1], nodes, "edge_index");
        arrays_ = compress(NodeId(nodes), std::move(edges), Direction::AsStored);
        graph_ = arrays_.view();
        // A sampler notes the places of its edges only if edges carry something.
        graph_.inputs.has_times = true;
    }

    /// `n_id`, `edge_index`, `e_id`, the rows of the node values, and those of the edge values;
    /// then how many nodes and how many edges each hop has added.
    std::tuple<std::vector<Tensor>, std::vector<std::int64_t>, std::vector<std::int64_t>> sample(
        const Tensor& seeds, std::int64_t key, const std::vector<Tensor>& node_values,
        const std::vector<Tensor>& edge_values) {
        const auto targets = checked_nodes(seeds, graph_.node_count(), "input_nodes");
        auto worker = take_worker();
        worker->builder.build(targets, key, worker->blocks);
        const Block& block = worker->blocks.front();
        auto tensors = indices_of(block);
        for (const auto& values : node_values)
            tensors.push_back(gathered_rows(values, tensors[0], graph_.node_count()));
        for (const auto& values : edge_values)
            tensors.push_back(gathered_rows(values, tensors[2], graph_.edge_count()));

        std::vector new_nodes{std::ssize(targets)};
        std::vector<std::int64_t> new_edges;
        // Nodes are numbered as they are reached, so a hop's last node is its largest column.
        for (std::int64_t begin = 0, end = new_nodes[0]; new_edges.size() < hops_.size();) {
            const auto& offsets = block.edges.offsets;
            const auto drawn = std::span(block.edges.columns)
                                   .subspan(offsets[begin], offsets[end] - offsets[begin]);
            begin = end;
            if (!drawn.empty()) end = std::max<std::int64_t>(end, std::ranges::max(drawn) + 1);
            new_nodes.push_back(end - begin);
            new_edges.push_back(std::ssize(drawn));
        }
        const std::scoped_lock lock(mutex_);
        idle_.push_back(std::move(worker));
        return {tensors, new_nodes, new_edges};
    }

private:
    struct Worker {
        BlockBuilder builder;
        std::vector<Block> blocks = {};
    };

    std::unique_ptr<Worker> take_worker() {
        const std::scoped_lock lock(mutex_);
        if (!idle_.empty()) {
            auto worker = std::move(idle_.back());
            idle_.pop_back();
            return worker;
        }
        const BlockOptions options{.layers = std::ssize(hops_),
                                   .aggregation = Aggregation::Unweighted,
                                   .merges_hops = true};
        return std::make_unique<Worker>(
            Worker{BlockBuilder(graph_, make_neighbor_sampler(graph_, {hops_}), options)});
    }

    std::vector<Tensor> indices_of(const Block& block) const {
        const auto& edges = block.edges;
        const auto nodes = at::empty({block.source_count()}, at::kLong);
        const auto edge_index = at::empty({2, edges.entries()}, at::kLong);
        const auto edge_ids = at::empty({edges.entries()}, at::kLong);
        std::ranges::copy(block.sources, nodes.data_ptr<std::int64_t>());
        write_edge_index(edges, edge_index.data_ptr<std::int64_t>());
        std::ranges::transform(edges.places, edge_ids.data_ptr<std::int64_t>(),
                               [&](EdgeId place) { return graph_.edge_id(place); });
        return {nodes, edge_index, edge_ids};
    }

    std::vector<std::int64_t> hops_;
    GraphArrays arrays_;
    Graph graph_;
    std::mutex mutex_;
    std::vector<std::unique_ptr<Worker>> idle_;
};

}  // namespace
}  // namespace edgewise

// NOLINTNEXTLINE(misc-use-anonymous-namespace, readability-identifier-naming): the macro's own
TORCH_LIBRARY_FRAGMENT(edgewise, library) {
    library.class_<edgewise::SubgraphSampler>("SubgraphSampler")
        .def(torch::init<at::Tensor, std::int64_t, std::vector<std::int64_t>>())
        .def("sample", &edgewise::SubgraphSampler::sample);
}
