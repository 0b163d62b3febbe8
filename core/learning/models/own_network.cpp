#include "core/learning/models/own_network.h"

#include <ATen/core/dispatch/Dispatcher.h>
#include <ATen/ops/empty.h>

#include "core/job/own_model_job.h"

namespace edgewise {
namespace {

/// Each of these operators returns the traceback of any exception as its last result.
torch::jit::Stack call_python(const char* name, torch::jit::Stack stack) {
    const auto found = c10::Dispatcher::singleton().findSchema({name, ""});
    if (!found) throw Error(tr("A model of your own needs a worker that runs in Python."));
    found->callBoxed(stack);
    if (const auto& failure = stack.back().toStringRef(); !failure.empty()) throw Error(failure);
    return stack;
}

Tensor edge_index_of(const Adjacency& edges) {
    auto ends = at::empty({2, edges.entries()}, at::kLong);
    write_edge_index(edges, ends.data_ptr<std::int64_t>());
    return ends;
}

}  // namespace

OwnNetwork::OwnNetwork(OwnNetworkOptions options, const Config& config, Device device,
                       std::vector<NamedTensor>& parameters, std::vector<NamedTensor>& buffers)
    : options_(std::move(options)),
      device_(std::move(device)),
      seed_(config.seed),
      has_graphs_(is_on_whole_graphs(config)),
      has_types_(reads_relations(config)) {
    const auto made =
        call_python("edgewise_model::create",
                    {options_.description, seed_, device_.torch(), config.computes_in_bfloat16()});
    const auto names = made[0].toListRef();
    for (std::size_t at = 0; const auto& value : made[1].toTensorVector()) {
        (value.requires_grad() ? parameters : buffers)
            .push_back({own_model_prefix + names[at++].toStringRef(), value});
    }
    buffers_ = made[2].toTensorVector();
    for (const auto& buffer : buffers_) sum_count_ += buffer.numel();
}

template <typename T>
Tensor OwnNetwork::copy_of(const std::vector<T>& values) const {
    const auto copy =
        at::empty({std::ssize(values)}, std::is_floating_point_v<T> ? at::kFloat : at::kLong);
    using Element = std::conditional_t<std::is_floating_point_v<T>, float, std::int64_t>;
    std::ranges::copy(values, copy.template data_ptr<Element>());
    return moved_to(copy, device_.torch());
}

Tensor OwnNetwork::forward(const std::vector<Block>& blocks, const Tensor& x,
                           std::optional<std::int64_t> step, const Tensor& sums) const {
    const auto& edges = blocks[0].edges;
    const auto& picks = blocks[1].edges;

    OptionalTensor weights;
    OptionalTensor features;
    OptionalTensor types;
    OptionalTensor batch;
    if (options_.has_weights) weights = copy_of(edges.weights);
    if (options_.edge_width > 0)
        features = copy_of(blocks[0].edge_features).view({edges.entries(), options_.edge_width});
    if (has_types_)
        types = copy_of(edges.types.empty() ? std::vector<TypeId>(edges.entries()) : edges.types);
    if (has_graphs_) batch = moved_to(edge_index_of(picks)[1], device_.torch());
    // Ranks that all see the whole graph then draw the same dropout masks.
    const auto key =
        RandomKey(seed_, Purpose::Dropout).with(step.value_or(-1)).with(blocks[0].sources.front());
    const auto rows = call_python("edgewise_model::forward",
                                  {x, moved_to(edge_index_of(edges), device_.torch()), weights,
                                   features, types, batch, std::int64_t(key.bits() / 2),
                                   step ? OptionalTensor(sums) : std::nullopt})[0]
                          .toTensor();
    return has_graphs_ ? rows : rows.index_select(0, copy_of(picks.columns));
}

void OwnNetwork::update_buffers(const Tensor& sums) const {
    const auto means = sums.div(sums[-1].clamp_min(1));
    for (std::int64_t first = 0; const auto& buffer : buffers_) {
        buffer.add_(means.narrow(0, first, buffer.numel()).view(buffer.sizes()));
        first += buffer.numel();
    }
}

}  // namespace edgewise
