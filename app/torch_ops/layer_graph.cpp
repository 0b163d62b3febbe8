#include "app/torch_ops/layer_graph.h"

#include <ATen/Parallel.h>
#include <ATen/ops/empty.h>
#include <c10/core/AutogradState.h>
#include <torch/custom_class.h>
#include <torch/library.h>

#include <mutex>
#include <numeric>

#include "app/torch_ops/prepared_graph.h"
#include "core/base/parallel.h"
#include "core/engine/ops/activate.h"
#include "core/engine/ops/aggregate.h"
#include "core/engine/ops/cuda_backend.h"
#include "core/engine/ops/edge_messages.h"
#include "core/engine/ops/edge_operators.h"
#include "core/engine/ops/fused_attention.h"
#include "core/engine/ops/fused_mixture.h"
#include "core/engine/ops/linear.h"

namespace edgewise {
namespace {

/// The kernels serve one GPU in a process, which is the first that is asked for. Null for any
/// other, and if this build has no CUDA.
const Device* engine_device(at::Device wanted) {
    static const Device cpu;
    if (!wanted.is_cuda()) return wanted.is_cpu() ? &cpu : nullptr;
    // Never destroyed: CUDA may be gone by the time that Python unloads this library.
    static const auto* const gpu = [&]() -> const Device* {
        const auto backend = cuda_backend();
        if (backend.survey().gpus.empty()) return nullptr;
        // Opening a GPU changes this for a worker's sake.
        const auto autograd = c10::AutogradState::get_tls_state();
        const auto* opened = new Device(backend.open(wanted.index(), Mapping::Vertex));
        c10::AutogradState::set_tls_state(autograd);
        return opened;
    }();
    return gpu != nullptr && gpu->torch() == wanted ? gpu : nullptr;
}

std::shared_ptr<Block> empty_block(std::int64_t sources, std::int64_t destinations) {
    TORCH_CHECK_VALUE(std::in_range<NodeId>(std::max(sources, destinations)),
                      "edgewise.nn: there are too many nodes");
    auto block = std::make_shared<Block>();
    block->is_compact = true;
    block->sources = node_range(sources);
    block->destinations = node_range(destinations);
    return block;
}

void check_ends(std::span<const std::int64_t> ends, std::int64_t nodes, const char* kind) {
    if (ends.empty()) return;
    const auto [lowest, highest] = std::ranges::minmax(ends);
    TORCH_CHECK_INDEX(lowest >= 0 && highest < nodes, "edge_index names node ",
                      lowest < 0 ? lowest : highest, ", but there are ", nodes, " ", kind);
}

/// How many of a matrix's first rows hold all its nonzero values.
std::int64_t nonzero_rows(const Tensor& matrix) {
    const auto contiguous = matrix.contiguous();
    const auto values = matrix_of(contiguous);
    const auto* bits = reinterpret_cast<const std::uint32_t*>(values.data);
    set_thread_count(at::get_num_threads());
    std::mutex mutex;
    std::int64_t rows = 0;
    parallel_for(values.rows, 4096, [&](std::int64_t begin, std::int64_t end) {
        for (; end > begin; --end) {
            const auto* row = bits + (end - 1) * values.columns;
            // Without the sign, so that -0 is zero too.
            if (std::reduce(row, row + values.columns, 0U, std::bit_or()) << 1U != 0) break;
        }
        const std::scoped_lock lock(mutex);
        if (end > begin) rows = std::max(rows, end);
    });
    return rows;
}

}  // namespace

LayerGraph::LayerGraph(const Tensor& edge_index, std::int64_t sources, std::int64_t destinations,
                       bool replaces_loops)
    : device_(edge_index.device()) {
    const auto type = edge_index.scalar_type();
    TORCH_CHECK_TYPE(type == at::kLong || type == at::kInt, "edge_index must hold integers, not ",
                     type);
    TORCH_CHECK_VALUE(edge_index.dim() == 2 && edge_index.size(0) == 2,
                      "edge_index must have the shape [2, edges], not ", edge_index.sizes());
    const auto ends = edge_index.to(at::kCPU, at::kLong).contiguous();
    const auto count = ends.size(1);
    const std::span from(ends.const_data_ptr<std::int64_t>(), count);
    const std::span to(from.data() + count, count);
    check_ends(from, sources, "sources");
    check_ends(to, destinations, "destinations");

    const auto loops = replaces_loops ? std::min(sources, destinations) : 0;
    const auto is_kept = [&](std::int64_t edge) {
        return !replaces_loops || from[edge] != to[edge];
    };
    const auto block = empty_block(sources, destinations);
    auto& offsets = block->edges.offsets;
    auto& columns = block->edges.columns;
    offsets.assign(destinations + 1, 0);
    std::fill_n(offsets.begin() + 1, loops, 1);
    for (std::int64_t edge = 0; edge < count; ++edge) offsets[to[edge] + 1] += int{is_kept(edge)};
    std::partial_sum(offsets.begin(), offsets.end(), offsets.begin());

    // A later call may be for training, and autograd refuses tensors from inference mode.
    const c10::InferenceMode for_any_mode(false);
    order_ = at::empty({offsets.back()}, at::kLong);
    auto* order = order_.data_ptr<std::int64_t>();
    columns.resize(offsets.back());
    auto next = offsets;
    const auto add = [&](std::int64_t source, std::int64_t destination, std::int64_t edge) {
        order[next[destination]] = edge;
        columns[next[destination]++] = NodeId(source);
    };
    for (std::int64_t edge = 0; edge < count; ++edge) {
        if (is_kept(edge)) add(from[edge], to[edge], edge);
    }
    for (std::int64_t node = 0; node < loops; ++node) add(node, node, no_edge);
    host_ = block;
}

LayerGraph::LayerGraph(const LayerGraph& whole, std::int64_t destinations,
                       std::int64_t least_sources, bool for_gradients)
    : device_(whole.device_) {
    const auto& all = whole.host_->edges;
    TORCH_CHECK_VALUE(destinations >= 0 && destinations <= all.rows(), "There is no destination ",
                      destinations);
    const auto columns = std::span(all.columns).first(all.offsets[destinations]);
    const auto needed = columns.empty() ? 0 : std::ranges::max(columns) + 1;
    const auto block = empty_block(std::max<std::int64_t>(needed, least_sources), destinations);
    block->edges.offsets.assign(all.offsets.begin(), all.offsets.begin() + destinations + 1);
    block->edges.columns.assign(columns.begin(), columns.end());
    set_thread_count(at::get_num_threads());
    if (for_gradients)
        transpose(block->edges, block->source_count(), block->reversed, &block->reversed_positions);
    const auto* device = engine_device(device_);
    TORCH_CHECK(device != nullptr, "Edgewise has no kernels for ", device_);
    placed_ = device->place<Block>(host_ = block);
    const c10::InferenceMode for_any_mode(false);
    order_ = whole.order_.slice(0, 0, std::ssize(columns));
}

std::int64_t LayerGraph::reached() const {
    const auto& offsets = host_->edges.offsets;
    return std::ranges::lower_bound(offsets, offsets.back()) - offsets.begin();
}

Tensor LayerGraph::order() const {
    return order_.to(device_);
}

Tensor LayerGraph::degrees() const {
    return tensor_over<std::int64_t>(host_->edges.offsets, at::kCPU).diff().to(device_, at::kFloat);
}

const Shared<Block>& LayerGraph::block() const {
    TORCH_CHECK(placed_, "This graph only serves to make others");
    // OpenMP's thread count is a setting of each thread, and Python may call from any.
    set_thread_count(at::get_num_threads());
    return placed_;
}

namespace {

using Self = const LayerGraph::Pointer&;

kernels::EdgeDropout dropout_of(double rate, std::int64_t seed) {
    return {float(rate), RandomKey(seed, Purpose::EdgeDropout)};
}

Tensor sum_of_sources(Self graph, const Tensor& x) {
    const auto& block = graph->block();
    ops::check_edge_block("sum", *block, x, needs_gradient({x}));
    return ops::aggregate(block->edges, part_of(block, block->reversed), x.contiguous());
}

Tensor attention(Self graph, const Tensor& z, const Tensor& source, const Tensor& destination,
                 const Tensor& bias, double rate, std::int64_t seed) {
    TORCH_CHECK(graph->sources() >= graph->destinations(), "attention: the graph is bipartite");
    return ops::fused_attention(graph->block(), z.contiguous(),
                                {source.contiguous(), destination.contiguous(), bias},
                                {dropout_of(rate, seed), {}});
}

/// `weight` is as torch keeps it, with a row for each output.
Tensor linear_of_rows(const Tensor& x, const Tensor& weight) {
    TORCH_CHECK(x.dim() == 2 && weight.dim() == 2 && x.size(1) == weight.size(1),
                "linear: rows of shape ", x.sizes(), " do not fit a weight of shape ",
                weight.sizes());
    set_thread_count(at::get_num_threads());
    return ops::linear(x.contiguous(), weight.t().contiguous());
}

Tensor dropout(const Tensor& x, double rate, std::int64_t seed) {
    set_thread_count(at::get_num_threads());
    const auto rows = node_range(x.size(0));
    return refusing_second_derivatives(
        ops::activate(x, {}, {false, float(rate), RandomKey(seed, Purpose::Dropout), rows}));
}

void define_graph(torch::Library& library) {
    library.class_<LayerGraph>("Graph")
        .def(torch::init<Tensor, std::int64_t, std::int64_t, bool>())
        .def("part",
             [](Self graph, std::int64_t destinations, std::int64_t sources, bool for_gradients) {
                 return c10::make_intrusive<LayerGraph>(*graph, destinations, sources,
                                                        for_gradients);
             })
        .def("sources", &LayerGraph::sources)
        .def("destinations", &LayerGraph::destinations)
        .def("reached", &LayerGraph::reached)
        .def("order", &LayerGraph::order)
        .def("degrees", &LayerGraph::degrees)
        .def("sum", [](Self graph, const Tensor& x) { return sum_of_sources(graph, x); })
        .def("max",
             [](Self graph, const Tensor& x) { return ops::max_of_sources(*graph->block(), x); })
        .def("weighted_sum",
             [](Self graph, const Tensor& weights, const Tensor& z) {
                 return ops::weighted_sum(graph->block(), weights, z.contiguous());
             })
        .def("from_sources",
             [](Self graph, const Tensor& x) {
                 return ops::spread_to_edges(graph->block(), ops::End::Source, x);
             })
        .def("from_destinations",
             [](Self graph, const Tensor& x) {
                 return ops::spread_to_edges(graph->block(), ops::End::Destination, x);
             })
        .def("sum_of_edges",
             [](Self graph, const Tensor& values) {
                 return ops::sum_of_edges(graph->block(), values);
             })
        .def("softmax",
             [](Self graph, const Tensor& scores) {
                 return ops::edge_softmax(graph->block(), scores);
             })
        .def("dropout_factors",
             [](Self graph, const Tensor& like, double rate, std::int64_t seed) {
                 return ops::edge_dropout_factors(*graph->block(), dropout_of(rate, seed), like);
             })
        .def("dots",
             [](Self graph, const Tensor& sources, const Tensor& destinations, std::int64_t heads) {
                 return ops::edge_dots(graph->block(), sources, destinations, heads);
             })
        .def("message_scores",
             [](Self graph, const Tensor& sources, const Tensor& destinations,
                const OptionalTensor& features, const OptionalTensor& weights, double slope,
                const Tensor& vectors) {
                 return ops::message_scores(graph->block(),
                                            {sources, destinations, features.value_or(Tensor()),
                                             weights.value_or(Tensor()), float(slope)},
                                            vectors);
             })
        .def("attention",
             [](Self graph, const Tensor& z, const Tensor& source, const Tensor& destination,
                const Tensor& bias, double rate, std::int64_t seed) {
                 return attention(graph, z, source, destination, bias, rate, seed);
             })
        .def("mixture", [](Self graph, const Tensor& x, const Tensor& weight, const Tensor& pseudo,
                           const Tensor& means, const Tensor& inverse_widths) {
            return ops::projected_mixture(graph->block(), x, weight, pseudo.contiguous(),
                                          {means.contiguous(), inverse_widths.contiguous()},
                                          EdgeValues::Recomputed);
        });
}

}  // namespace
}  // namespace edgewise

// NOLINTNEXTLINE(misc-use-anonymous-namespace, readability-identifier-naming): the macro's own
TORCH_LIBRARY_FRAGMENT(edgewise, library) {
    edgewise::define_graph(library);
    library.def("_nonzero_rows(Tensor matrix) -> int", &edgewise::nonzero_rows);
    library.def("_linear(Tensor x, Tensor weight) -> Tensor", &edgewise::linear_of_rows);
    library.def("_dropout(Tensor x, float rate, int seed) -> Tensor", &edgewise::dropout);
    library.def("_has_kernels(Device device) -> bool",
                [](at::Device device) { return edgewise::engine_device(device) != nullptr; });
}
