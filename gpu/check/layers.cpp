#include "gpu/check/layers.h"

#include <ATen/ops/cat.h>
#include <ATen/ops/leaky_relu.h>
#include <ATen/ops/tensor.h>
#include <torch/csrc/autograd/autograd.h>

#include "core/engine/ops/gpu_operators.h"
#include "core/engine/ops/gpu_passes.h"
#include "core/engine/ops/reference.h"

namespace edgewise::gpu_check {
namespace {

using ops::End;
using Tensors = std::vector<Tensor>;

constexpr std::int64_t head_count = 4;
constexpr std::int64_t kernel_count = 3;
constexpr std::int64_t pseudo_dims = 2;

/// The single steps of message passing on a block, by the reference or on the GPU.
struct Steps {
    Shared<Block> block;

    bool is_on_gpu() const { return block->edges.is_on_gpu(); }
    Tensor at(End end, const Tensor& x) const {
        return is_on_gpu() ? ops::on_gpu::spread_to_edges(block, end, x)
                           : reference::spread_to_edges(*block, end, x);
    }
    Tensor sum(const Tensor& values) const {
        return is_on_gpu() ? ops::on_gpu::sum_of_edges(block, values)
                           : reference::sum_of_edges(*block, values);
    }
    Tensor max(const Tensor& values) const {
        return (is_on_gpu() ? ops::on_gpu::max_of_edges : reference::max_of_edges)(*block, values);
    }
    Tensor weighted_sum(const Tensor& weights, const Tensor& z) const {
        return is_on_gpu() ? ops::on_gpu::weighted_sum(block, weights, z)
                           : reference::weighted_sum(*block, weights, z);
    }
    /// The sum of z's rows, weighted by the softmax of each node's scores.
    Tensor attend(const Tensor& scores, const Tensor& z) const {
        const auto powers = scores.sub(at(End::Destination, max(scores.detach()))).exp();
        return weighted_sum(powers.div(at(End::Destination, sum(powers))), z);
    }
};

struct LayerForms {
    using Form = std::function<Tensor(const Shared<Block>&, const Tensors&)>;

    std::string name;
    /// The shapes of the inputs after x. x has a row for each node.
    std::vector<std::vector<std::int64_t>> shapes;
    std::vector<std::pair<std::string, Form>> forms;
};

Tensor projected(const Tensors& in) {
    return ops::on_gpu::linear_planes(in[0], in[1], 1, Precision::Float32);
}

LayerForms gcn_forms(std::int64_t width) {
    const auto ending = [](const Shared<Block>& block, const Tensors& in) {
        return ops::AggregateOptions{
            {}, in[1], {false, 0.5, RandomKey(), block->lists().destinations}};
    };
    const auto naive = [=](const Shared<Block>& block, const Tensors& in) {
        if (!block->edges.is_on_gpu())
            return reference::aggregate(block->edges, in[0], ending(block, in));
        const Steps steps{block};
        const auto column = [&](auto values) {
            return tensor_over(values, in[0].device()).unsqueeze(1);
        };
        const auto sums =
            steps.sum(steps.at(End::Source, in[0]).mul(column(block->edges.on_gpu.weights)));
        return ops::on_gpu::activate(sums.mul(column(block->edges.on_gpu.row_scales)), in[1],
                                     ending(block, in).activation);
    };
    const auto fused = [=](const Shared<Block>& block, const Tensors& in) {
        return ops::on_gpu::aggregate(block->edges, part_of(block, block->reversed), in[0],
                                      ending(block, in));
    };
    return {"GCN", {{width}}, {{"naive", naive}, {"fused", fused}}};
}

LayerForms gat_forms(std::int64_t width) {
    const auto naive = [](const Shared<Block>& block, const Tensors& in) {
        const Steps steps{block};
        const auto z = in[0].mm(in[1]);
        const auto by_head = [&](End end) {
            return steps.at(end, z).unflatten(1, {head_count, -1});
        };
        const auto ends = at::cat({by_head(End::Source), by_head(End::Destination)}, 2);
        const auto scores =
            at::leaky_relu(ends.mul(at::cat({in[2], in[3]}, 1)).sum(2), leaky_slope);
        return steps.attend(scores, z).add(in[4]);
    };
    const auto fused = [](EdgeValues edge_values) {
        return [=](const Shared<Block>& block, const Tensors& in) {
            return ops::on_gpu::fused_attention(block, projected(in), {in[2], in[3], in[4]},
                                                {{}, {}, edge_values});
        };
    };
    const std::vector vectors{head_count, width / head_count};
    return {"GAT",
            {{width, width}, vectors, vectors, {width}},
            {{"naive", naive},
             {"fused", fused(EdgeValues::Stashed)},
             {"recompute", fused(EdgeValues::Recomputed)}}};
}

/// With edge features. They get no gradient, so they are a constant map of the inputs.
LayerForms gatv2_forms(std::int64_t width) {
    const auto messages_of = [](const Shared<Block>& block, const Tensors& in) {
        const auto features =
            Steps{block}.at(End::Source, in[0].detach().narrow(1, 0, pseudo_dims).contiguous());
        return ops::Messages{in[0].mm(in[1]), in[0].mm(in[2]), features, in[3], leaky_slope};
    };
    const auto naive = [=](const Shared<Block>& block, const Tensors& in) {
        const Steps steps{block};
        const auto messages = messages_of(block, in);
        const auto sums = steps.at(End::Source, messages.sources)
                              .add(steps.at(End::Destination, messages.destinations))
                              .add(messages.features.mm(in[3]));
        return steps.attend(
            at::leaky_relu(sums, leaky_slope).unflatten(1, in[4].sizes()).mul(in[4]).sum(2),
            messages.sources);
    };
    const auto fused = [=](const Shared<Block>& block, const Tensors& in) {
        const auto messages = messages_of(block, in);
        const auto scores = ops::on_gpu::with_gradients(
            {messages.sources, messages.destinations, in[3], in[4]},
            [&](Tensors& /*saved*/) {
                return ops::on_gpu::message_scores(*block, messages, in[4]);
            },
            [=](const Tensors& /*saved*/, const Tensor& gradient) {
                const auto [of_sources, of_destinations, totals] =
                    ops::on_gpu::message_gradients(*block, messages, gradient, in[4].view({1, -1}));
                return Tensors{of_sources, of_destinations, totals.slice(0, 0, -1),
                               totals[-1].view_as(in[4])};
            });
        return Steps{block}.attend(scores, messages.sources);
    };
    return {
        "GATv2",
        {{width, width}, {width, width}, {pseudo_dims, width}, {head_count, width / head_count}},
        {{"naive", naive}, {"fused", fused}}};
}

LayerForms transformer_forms(std::int64_t width) {
    const auto form = [width](bool is_fused) {
        return [=](const Shared<Block>& block, const Tensors& in) {
            const Steps steps{block};
            const auto keys = in[0].mm(in[1]);
            const auto queries = in[0].mm(in[2]).div(width);
            return steps.attend(is_fused ? ops::on_gpu::edge_dots(block, keys, queries, head_count)
                                         : steps.at(End::Source, keys)
                                               .mul(steps.at(End::Destination, queries))
                                               .unflatten(1, {head_count, -1})
                                               .sum(2),
                                in[0]);
        };
    };
    return {"Transformer",
            {{width, width}, {width, width}},
            {{"naive", form(false)}, {"fused", form(true)}}};
}

LayerForms edge_conv_forms(std::int64_t width) {
    const auto naive = [](const Shared<Block>& block, const Tensors& in) {
        const Steps steps{block};
        const auto gaps = steps.at(End::Source, in[0]).sub(steps.at(End::Destination, in[0]));
        return steps.max(gaps.mm(in[1]).add(steps.at(End::Destination, in[0].mm(in[2]))));
    };
    const auto fused = [](const Shared<Block>& block, const Tensors& in) {
        return ops::on_gpu::fused_max(
            *block, ops::on_gpu::linear_planes(in[0], at::cat({in[1], in[2].sub(in[1])}, 1), 2,
                                               Precision::Float32));
    };
    return {"EdgeConv", {{width, width}, {width, width}}, {{"naive", naive}, {"fused", fused}}};
}

LayerForms monet_forms(std::int64_t width, std::int64_t edges) {
    const auto naive = [](const Shared<Block>& block, const Tensors& in) {
        const auto weights =
            in[2].unsqueeze(1).sub(in[3]).mul(in[4]).square().sum(2).mul(-0.5).exp();
        return Steps{block}
            .weighted_sum(weights, in[0].mm(in[1]))
            .unflatten(1, {kernel_count, -1})
            .sum(1);
    };
    const auto fused = [](EdgeValues edge_values) {
        return [=](const Shared<Block>& block, const Tensors& in) {
            return ops::on_gpu::fused_mixture(block, projected(in), in[2], {in[3], in[4]},
                                              edge_values);
        };
    };
    const std::vector gaussians{kernel_count, pseudo_dims};
    return {"MoNet",
            {{width, kernel_count * width}, {edges, pseudo_dims}, gaussians, gaussians},
            {{"naive", naive},
             {"fused", fused(EdgeValues::Stashed)},
             {"recompute", fused(EdgeValues::Recomputed)}}};
}

/// Eighths from -1 to 1, so that products are exact and both precisions see the same ties.
Tensor eighths(const std::vector<std::int64_t>& shape, RandomStream& random) {
    std::vector<float> values(c10::multiply_integers(shape));
    for (float& value : values) value = float(random.below(17) - 8) / 8;
    return at::tensor(values).view(shape);
}

class LayerWork {
public:
    explicit LayerWork(const InputSize& size) : size_(size) {
        const auto graph = skewed_graph(size);
        BlockBuilder(graph.view(), make_full_sampler(graph.view()),
                     {.aggregation = Aggregation::SymmetricInGraph,
                      .compact_input = true,
                      .for_edge_layers = true})
            .build(node_range(size.nodes), 0, *blocks_);
    }

    Shared<Block> block() const { return block_at(blocks_, 0); }
    std::vector<LayerForms> layers() const {
        return {gcn_forms(size_.width),       gat_forms(size_.width),
                gatv2_forms(size_.width),     transformer_forms(size_.width),
                edge_conv_forms(size_.width), monet_forms(size_.width, size_.edges)};
    }

    /// The last tensor is the output's gradient.
    Tensors inputs(const LayerForms& layer, at::TensorOptions options) const {
        RandomStream random(RandomKey(0, Purpose::Benchmark));
        auto shapes = layer.shapes;
        shapes.insert(shapes.begin(), {size_.nodes, size_.width});
        Tensors tensors;
        for (const auto& shape : shapes)
            tensors.push_back(eighths(shape, random).to(options).requires_grad_());
        tensors.push_back(eighths(shapes[0], random).to(options));
        return tensors;
    }

private:
    InputSize size_;
    std::shared_ptr<std::vector<Block>> blocks_ = std::make_shared<std::vector<Block>>();
};

/// Returns the gradients, and then the output.
Tensors both_passes(const LayerForms::Form& form, const Shared<Block>& block, Tensors inputs) {
    const auto out = form(block, inputs);
    const auto gradient = inputs.back();
    inputs.pop_back();
    auto results = torch::autograd::grad({out}, inputs, {gradient});
    results.push_back(out.detach());
    return results;
}

std::string disagreement(const Tensors& actual, const Tensors& expected) {
    for (std::size_t at = 0; at < expected.size(); ++at) {
        const double error = actual[at].cpu().sub(expected[at]).abs().max().item<double>() /
                             std::max(1.0, expected[at].abs().max().item<double>());
        if (std::isnan(error) || error > 1e-4) return tr("result %1 is off by %2", at, error);
    }
    return {};
}

}  // namespace

std::vector<Outcome> check_layers(const Device& device, const InputSize& size) {
    const LayerWork work(size);
    const auto placed = device.place(work.block());
    std::vector<Outcome> outcomes;
    for (const auto& layer : work.layers()) {
        const auto expected =
            both_passes(layer.forms[0].second, work.block(), work.inputs(layer, at::kDouble));
        const auto inputs = work.inputs(layer, device.floats());
        for (const auto& [name, form] : layer.forms)
            outcomes.push_back({layer.name + " " + name,
                                disagreement(both_passes(form, placed, inputs), expected)});
    }
    return outcomes;
}

std::vector<Outcome> time_layers(Device device, const InputSize& size,
                                 const std::vector<NamedTuning>& tunings) {
    const LayerWork work(size);
    const auto placed = device.place(work.block());
    const auto began = device.gpu()->make_event();
    const auto ended = device.gpu()->make_event();
    std::vector<Outcome> outcomes;
    const auto measured = [&](std::string name, const auto& form, const Tensors& inputs) {
        both_passes(form, placed, inputs);
        device.reset_peak_bytes();
        std::array<double, 11> times{};
        for (double& time : times) {
            began->record(Stream::Compute);
            both_passes(form, placed, inputs);
            ended->record(Stream::Compute);
            time = 1000 * ended->seconds_since(*began);
        }
        std::ranges::sort(times);
        return Outcome{std::move(name), {}, times[times.size() / 2], device.peak_bytes()};
    };
    for (const auto& layer : work.layers()) {
        const auto inputs = work.inputs(layer, device.floats());
        if (tunings.empty()) {
            for (const auto& [name, form] : layer.forms)
                outcomes.push_back(measured(layer.name + " " + name, form, inputs));
        }
        for (const auto& [name, tuning] : tunings) {
            device.gpu()->tuning = tuning;
            outcomes.push_back(
                measured(layer.name + ", " + name, layer.forms.back().second, inputs));
        }
    }
    return outcomes;
}

}  // namespace edgewise::gpu_check
