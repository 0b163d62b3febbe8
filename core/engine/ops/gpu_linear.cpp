// The GPU's operators for rows and matrix products.

#include <ATen/ops/cat.h>
#include <ATen/ops/constant_pad_nd.h>
#include <ATen/ops/mm.h>

#include "core/engine/ops/gpu_operators.h"
#include "core/engine/ops/gpu_passes.h"

namespace edgewise::ops::on_gpu {
namespace {

at::ScalarType type_of_factors(Precision precision) {
    return precision == Precision::Bfloat16 ? at::kBFloat16 : at::kFloat;
}

/// The result is float32, whichever type both factors have.
Tensor product(const Tensor& left, const Tensor& right, Tensor out = {}) {
    if (!out.defined()) out = with_rows(left.size(0), right);
    return left.scalar_type() == at::kFloat ? at::mm_out(out, left, right)
                                            : at::mm_out(out, left, right, at::kFloat);
}

Tensor row_major(const Tensor& x) {
    return x.stride(1) == 1 ? x : x.contiguous();
}

/// What `graph_linear` multiplies by its weights: the destinations' own rows beside their
/// aggregates.
Tensor terms_of(const Block& block, const Tensor& x, const LinearWeights& weights,
                const GraphLinearOptions& options) {
    const auto type = type_of_factors(options.precision);
    const auto rows = block.edges.rows();
    const auto width = x.size(1);
    const auto& known = options.aggregate;
    if (!weights.self && known.defined()) return known.to(type);
    if (!weights.neighbor && block.is_compact) return x.narrow(0, 0, rows).to(type);
    auto terms = x.new_empty({rows, (weights.self && weights.neighbor ? 2 : 1) * width}, type);
    if (weights.self)
        copy_rows(x, terms.narrow(1, 0, width),
                  block.on_gpu.destinations.first(block.is_compact ? 0 : rows));
    const auto aggregates = terms.narrow(1, -width, width);
    if (known.defined()) {
        copy_rows(known, aggregates);
    } else if (weights.neighbor) {
        summed({on_device(block.edges)}, x, aggregates);
    }
    return terms;
}

}  // namespace

void copy_rows(const Tensor& x, const Tensor& out, std::span<const std::int32_t> from_rows,
               std::span<const std::int32_t> to_rows) {
    run_on_gpu(gpu::CopyRows{input_on_device(x), stored_on_device(out), from_rows, to_rows});
    count_traffic(2 * std::int64_t(std::min(x.nbytes(), out.nbytes())));
}

Tensor activate(const Tensor& x, const OptionalTensor& bias, const Activation& activation) {
    const variable_list inputs{row_major(x), bias.value_or(Tensor())};
    const auto forward = [&](variable_list& saved) {
        auto out = with_rows(x.size(0), x);
        run_on_gpu(gpu::CopyRows{.x = input_on_device(inputs[0]),
                                 .out = on_device(out),
                                 .ending = {{}, on_device(inputs[1]), activation}});
        count_traffic({x, out});
        saved = {activation.relu ? out : Tensor()};
        return out;
    };
    const auto backward = [activation, has_bias = bias.has_value()](const variable_list& saved,
                                                                    const Tensor& gradient) {
        const auto [of_x, of_bias] = EndingGradients(activation, has_bias, saved[0], gradient);
        return variable_list{of_x, of_bias};
    };
    return with_gradients(inputs, forward, backward);
}

Tensor aggregate(const Adjacency& edges, const Shared<Adjacency>& reversed, const Tensor& x,
                 const AggregateOptions& options) {
    const variable_list inputs{row_major(x), options.addend ? row_major(*options.addend) : Tensor(),
                               options.bias.value_or(Tensor())};
    const auto activation = options.activation;
    const auto forward = [&](variable_list& saved) {
        auto out = summed({.edges = on_device(edges),
                           .ending = {on_device(inputs[1]), on_device(inputs[2]), activation}},
                          inputs[0]);
        count_traffic({inputs[1]});
        saved = {activation.relu ? out : Tensor()};
        return out;
    };
    const auto backward = [reversed, activation, has_bias = inputs[2].defined(),
                           learns_x = x.requires_grad()](const variable_list& saved,
                                                         const Tensor& gradient) {
        const auto [of_sums, of_bias] = EndingGradients(activation, has_bias, saved[0], gradient);
        return variable_list{learns_x ? summed({reversed->on_gpu}, of_sums) : Tensor(), of_sums,
                             of_bias};
    };
    return with_gradients(inputs, forward, backward);
}

Tensor linear_planes(const Tensor& x, const Tensor& weight, std::int64_t planes,
                     Precision precision) {
    const auto type = type_of_factors(precision);
    const auto forward = [&](variable_list& saved) {
        saved = {x.to(type), weight.to(type)};
        auto out = x.new_empty({planes, x.size(0), weight.size(1) / planes}, at::kFloat);
        const auto weights = saved[1].chunk(planes, 1);
        for (std::int64_t plane = 0; plane < planes; ++plane)
            product(saved[0], weights[plane], out[plane]);
        // Autograd lets nobody change a view that an operator of ours returns.
        return out.flatten(0, 1).tensor_data();
    };
    const auto backward = [planes, type, learns_x = x.requires_grad()](const variable_list& saved,
                                                                       const Tensor& gradient) {
        const auto gradients = gradient.to(type).unflatten(0, {planes, saved[0].size(0)});
        const auto weights = saved[1].chunk(planes, 1);
        Tensor of_x;
        variable_list of_weights;
        for (std::int64_t plane = 0; plane < planes; ++plane) {
            of_weights.push_back(product(saved[0].t(), gradients[plane]));
            if (!learns_x) continue;
            const auto factor = weights[plane].t();
            if (plane == 0) {
                of_x = product(gradients[plane], factor);
            } else {
                type == at::kFloat ? of_x.addmm_(gradients[plane], factor)
                                   : of_x.add_(product(gradients[plane], factor));
            }
        }
        return variable_list{of_x, planes == 1 ? of_weights[0] : at::cat(of_weights, 1)};
    };
    return with_gradients({x, weight}, forward, backward);
}

Tensor graph_linear(const Shared<Block>& block, const Tensor& x, const LinearWeights& weights,
                    const Activation& activation, const GraphLinearOptions& options) {
    const auto type = type_of_factors(options.precision);
    const variable_list inputs{row_major(x), weights.self.value_or(Tensor()),
                               weights.neighbor.value_or(Tensor()), weights.bias};
    const bool has_own = weights.self.has_value();
    const bool has_neighbors = weights.neighbor.has_value();
    const auto forward = [&](variable_list& saved) {
        const auto weight =
            has_own && has_neighbors ? at::cat({inputs[1], inputs[2]}) : inputs[has_own ? 1 : 2];
        saved = {terms_of(*block, inputs[0], weights, options), weight.to(type)};
        auto out = product(saved[0], saved[1]);
        run_on_gpu(gpu::CopyRows{.x = input_on_device(out),
                                 .out = on_device(out),
                                 .ending = {{}, on_device(weights.bias), activation}});
        count_traffic({out, out});
        saved.push_back(activation.relu ? out : Tensor());
        return out;
    };
    const auto backward = [block, activation, type, has_own, has_neighbors, width = x.size(1),
                           learns_x = x.requires_grad()](const variable_list& saved,
                                                         const Tensor& gradient) {
        const auto [of_sums, of_bias] = EndingGradients(activation, true, saved[2], gradient, type);
        const auto of_weight = product(saved[0].t(), of_sums);
        variable_list result{
            {}, of_weight.narrow(0, 0, width), of_weight.narrow(0, -width, width), of_bias};
        if (!learns_x) return result;
        const auto of_terms = product(of_sums, saved[1].t());
        const auto of_own = has_own ? of_terms.narrow(1, 0, width) : Tensor();
        const auto others = block->source_count() - of_terms.size(0);
        if (has_neighbors) {
            result[0] = summed({.edges = on_device(block->reversed), .ending = {on_device(of_own)}},
                               of_terms.narrow(1, -width, width));
        } else {
            result[0] = others > 0 ? at::constant_pad_nd(of_own, {0, 0, 0, others}) : of_own;
        }
        return result;
    };
    return with_gradients(inputs, forward, backward);
}

std::pair<Tensor, Tensor> fused_loss(const Tensor& outputs, const LossTargets& targets,
                                     double scale) {
    const auto moved = [&](const Tensor& values) {
        return values.defined() ? moved_to(values, outputs.device()) : values;
    };
    const auto rows = outputs.detach().contiguous();
    const auto truth = moved(targets.truth);
    const auto weights = moved(targets.weights);
    const auto losses = rows.new_empty({rows.size(0), 1});
    const auto gradient = with_rows(rows.size(0), rows);
    gpu::Loss task{targets.kind,
                   on_device(rows),
                   {},
                   targets.smoothing,
                   {},
                   on_device(weights),
                   float(scale),
                   on_device(losses),
                   on_device(gradient)};
    if (targets.kind == gpu::LossKind::Softmax) {
        task.classes = {on_device<std::int32_t>(truth).data, std::size_t(truth.numel())};
    } else {
        task.truth = on_device(truth);
    }
    run_on_gpu(task);
    count_traffic({rows, truth, gradient});
    return {losses.sum(), gradient};
}

}  // namespace edgewise::ops::on_gpu
