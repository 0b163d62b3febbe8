#include "core/lab/measuring/layer_trial.h"

#include <ATen/core/grad_mode.h>
#include <ATen/ops/tensor.h>
#include <ATen/ops/zeros_like.h>
#include <torch/csrc/autograd/autograd.h>

#include <cmath>
#include <set>
#include <unordered_map>

#include "core/base/parallel.h"
#include "core/lab/benchmarks/workload.h"

namespace edgewise {
namespace {

enum TrialStream : std::uint8_t { Inputs, Coordinates, Gradient, Parameters, CheckedRows };

RandomKey trial_key(TrialStream stream) {
    return RandomKey(0, Purpose::Benchmark).with(stream);
}

/// Random multiples of 1/8 between -`largest` and `largest`.
Tensor random_eighths(std::int64_t rows, std::int64_t columns, std::int64_t largest,
                      RandomKey key) {
    auto values = pooled_matrix(rows, columns);
    const auto matrix = matrix_of(values);
    parallel_for(rows, 4096, [&](std::int64_t begin, std::int64_t end) {
        RandomStream random(key.with(begin));
        for (float* value = matrix.row(begin); value < matrix.row(end); ++value)
            *value = static_cast<float>(random.below(16 * largest + 1) - 8 * largest) / 8;
    });
    return values;
}

/// Replaces the initial values by random ones of the same scale, with four significant bits.
void coarsen(const Tensor& parameter, RandomKey key) {
    const at::NoGradGuard no_gradients;
    const auto largest = parameter.abs().max().item<double>();
    const double scale = largest > 0 ? std::exp2(std::round(std::log2(largest))) : 1;
    parameter.copy_(random_eighths(1, parameter.numel(), 1, key).mul(scale).view_as(parameter));
}

std::vector<NodeId> rows_to_check(const Adjacency& edges, std::int64_t most_edges) {
    constexpr std::size_t most_rows = 1024;
    const auto degree = [&](std::int64_t row) { return std::ssize(edges.row(row)); };
    NodeId hub = -1;
    NodeId loneliest = 0;
    for (NodeId row = 0; row < edges.rows(); ++row) {
        if (degree(row) <= most_edges && (hub < 0 || degree(row) > degree(hub))) hub = row;
        if (degree(row) < degree(loneliest)) loneliest = row;
    }
    std::set<NodeId> rows{loneliest, hub < 0 ? loneliest : hub};
    RandomStream random(trial_key(CheckedRows));
    std::int64_t taken = 0;
    for (std::size_t draw = 0; draw < most_rows; ++draw) {
        const auto row = static_cast<NodeId>(random.below(edges.rows()));
        if (taken + degree(row) <= most_edges && rows.insert(row).second) taken += degree(row);
    }
    return {rows.begin(), rows.end()};
}

/// Some rows of a block. Its node IDs are indices into the whole block's input.
struct BlockPart {
    Block block;
    /// Where its edges are in the whole block.
    std::vector<EdgeId> positions;

    BlockPart(const Adjacency& whole, const std::vector<NodeId>& rows) {
        block.is_compact = true;
        block.destinations = rows;
        std::unordered_map<NodeId, std::int32_t> places;
        const auto place_of = [&](NodeId node) {
            const auto [entry, is_new] = places.try_emplace(node, std::int32_t(places.size()));
            if (is_new) block.sources.push_back(node);
            return entry->second;
        };
        for (const NodeId row : rows) place_of(row);
        for (const NodeId row : rows) {
            for (auto edge = whole.offsets[row]; edge < whole.offsets[row + 1]; ++edge) {
                block.edges.columns.push_back(place_of(whole.columns[edge]));
                positions.push_back(edge);
            }
            block.edges.end_row();
        }
    }
};

template <typename T>
Tensor index_of(const std::vector<T>& places) {
    return at::tensor(at::ArrayRef<T>(places)).to(at::kLong);
}

std::vector<Tensor> gradients_of(const Tensor& out, const Tensor& out_gradient, const Tensor& x,
                                 const std::vector<NamedTensor>& parameters) {
    std::vector<Tensor> inputs{x};
    for (const auto& parameter : parameters) inputs.push_back(parameter.value);
    return torch::autograd::grad({out}, inputs, {out_gradient});
}

/// Scales each row's error by that row's size, so that a hub's large values hide no other errors.
double error_by_row(const Tensor& actual, const Tensor& expected) {
    if (actual.sizes() != expected.sizes()) return INFINITY;
    const auto sizes = expected.detach().abs().amax(1, true);
    const auto scale = sizes.clamp_min(std::max(1.0, sizes.max().item<double>() / 100));
    const auto error =
        actual.detach().sub(expected.detach()).abs_().amax(1, true).div(scale).max().item<double>();
    return std::isnan(error) ? INFINITY : error;
}

}  // namespace

double relative_error(const Tensor& actual, const Tensor& expected) {
    if (actual.sizes() != expected.sizes()) return INFINITY;
    if (actual.numel() == 0) return 0;
    const auto error = actual.detach().sub(expected.detach()).abs().max().item<double>() /
                       std::max(1.0, expected.abs().max().item<double>());
    return std::isnan(error) ? INFINITY : error;
}

LayerTrial::LayerTrial(const Shared<Block>& block, const Workload& workload,
                       const std::string& variant, const Device& device)
    : block_(block), device_(device), placed_(device.place(block)), workload_(workload) {
    const auto type = device.floats().dtype(workload.dtype == "float64" ? at::kDouble : at::kFloat);
    layer_ = make_layer(model_entry(workload.model).kernel_for(variant).id, type, parameters_);
    x_ = random_eighths(std::ssize(block->sources), workload.inputs, 2, trial_key(Inputs)).to(type);
    x_.requires_grad_();
    out_gradient_ =
        random_eighths(block->edges.rows(), workload.width, 2, trial_key(Gradient)).to(type);
    if (!model_entry(workload.model).has_setting("pseudo_dims")) return;
    pseudo_ = random_eighths(std::ssize(block->edges.columns), workload.pseudo_dims, 1,
                             trial_key(Coordinates))
                  .to(type);
}

std::unique_ptr<Layer> LayerTrial::make_layer(Variant variant, at::TensorOptions options,
                                              std::vector<NamedTensor>& parameters) const {
    ParameterMaker maker({}, trial_key(Parameters), parameters, options);
    auto layer = layer_factory(workload_.model)({.inputs = workload_.inputs,
                                                 .outputs = workload_.width,
                                                 .variant = variant,
                                                 .heads = workload_.heads,
                                                 .kernels = workload_.kernels,
                                                 .pseudo_dims = workload_.pseudo_dims,
                                                 .is_given_coordinates = true},
                                                maker);
    for (std::int64_t i = 0; i < std::ssize(parameters); ++i)
        coarsen(parameters[i].value, trial_key(Parameters).with(i));
    return layer;
}

Tensor LayerTrial::forward() const {
    return layer_->forward(placed_, {.dense = x_, .pseudo_coordinates = pseudo_}, {});
}

void LayerTrial::step() const {
    const auto out = forward();
    if (workload_.direction == "both") gradients_of(out, out_gradient_, x_, parameters_);
}

double LayerTrial::error(std::int64_t memory_bytes) const {
    const auto pieces = std::int64_t(layer_cost(workload_).messages);
    // The reference holds up to eight float64 copies of the widest row on each edge.
    const auto edge_bytes = 64 * std::max(workload_.inputs, pieces * workload_.width);
    const auto budget = std::min(memory_bytes / 2, std::int64_t{1} << 29U);
    const BlockPart part(block_->edges, rows_to_check(block_->edges, budget / edge_bytes));
    const auto rows = index_of(part.block.destinations);
    const auto sources = index_of(part.block.sources);
    const auto row_gradient = out_gradient_.cpu().index_select(0, rows);

    std::vector<NamedTensor> exact_parameters;
    const auto exact_x =
        x_.detach().cpu().index_select(0, sources).to(at::kDouble).requires_grad_();
    LayerInput exact_input{exact_x};
    if (pseudo_.defined())
        exact_input.pseudo_coordinates =
            pseudo_.cpu().index_select(0, index_of(part.positions)).to(at::kDouble);
    const auto exact_out = make_layer(Variant::Naive, at::kDouble, exact_parameters)
                               ->forward(share(part.block), exact_input, {});

    const auto out = forward();
    double error = error_by_row(out.detach().cpu().index_select(0, rows), exact_out);
    if (workload_.direction != "both") return error;

    auto expected =
        gradients_of(exact_out, row_gradient.to(at::kDouble), exact_x, exact_parameters);
    expected[0] =
        at::zeros_like(x_, at::kCPU).index_copy_(0, sources, expected[0].to(x_.scalar_type()));
    const auto actual = gradients_of(out,
                                     at::zeros_like(out_gradient_, at::kCPU)
                                         .index_copy_(0, rows, row_gradient)
                                         .to(device_.torch()),
                                     x_, parameters_);
    for (std::size_t i = 0; i < actual.size(); ++i)
        error =
            std::max(error, (i == 0 ? error_by_row : relative_error)(actual[i].cpu(), expected[i]));
    return error;
}

}  // namespace edgewise
