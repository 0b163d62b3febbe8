#include "tests/learning/models/variant_case.h"

#include <ATen/core/grad_mode.h>
#include <ATen/ops/empty.h>
#include <torch/csrc/autograd/autograd.h>

#include <algorithm>
#include <numeric>

#include "core/engine/kernels/edge_tiles.h"
#include "core/engine/ops/linear.h"
#include "core/engine/sampling/block_builder.h"
#include "core/lab/benchmarks/workload.h"
#include "core/lab/measuring/layer_trial.h"

namespace edgewise::test {
namespace {

Shared<Block> whole_block_for(const std::string& model, const Graph& graph) {
    Config config;
    config.model = model;
    auto options = block_options(config);
    options.layers = 1;
    options.compact_input = true;
    std::vector<NodeId> nodes(graph.node_count());
    std::iota(nodes.begin(), nodes.end(), 0);
    std::vector<Block> blocks;
    BlockBuilder(graph, make_full_sampler(graph), options).build(nodes, 0, blocks);
    return share(blocks.front());
}

/// With no bias and no weight for a node's own row, the output is the aggregate's alone.
bool handles_empty_rows(const std::string& model, const Graph& graph, const LayerSpec& spec,
                        const Device& device) {
    const auto block = whole_block_for(model, graph);
    const auto placed = device.place(block);
    std::vector<NamedTensor> parameters;
    ParameterMaker maker({}, {}, parameters, device.floats());
    const auto layer = layer_factory(model)(spec, maker);

    RandomStream random{RandomKey()};
    const auto x = coarse_tensor({graph.node_count(), spec.inputs}, random, 8, 0.25)
                       .add(3)
                       .to(device.floats());
    std::vector<Tensor> leaves{x.requires_grad_()};
    for (const auto& parameter : parameters) {
        if (is_one_of(parameter.name, {"self", "bias", "skip", "skip_bias"}))
            parameter.value.detach().fill_(0);
        leaves.push_back(parameter.value);
    }
    const auto out = layer->forward(placed, {x}, {});
    auto results = torch::autograd::grad(
        {out}, leaves, {coarse_tensor(out.sizes(), random, 8, 0.125).to(device.floats())});
    const auto rows = results.emplace_back(out).detach().cpu();
    for (NodeId node = 0; node < graph.node_count(); ++node) {
        if (rows[node].eq(0).all().item<bool>() != (graph.in_degree(node) == 0)) return false;
    }
    return std::ranges::all_of(results, [](const Tensor& result) {
        return result.detach().cpu().isfinite().all().item<bool>();
    });
}

}  // namespace

Tensor coarse_tensor(at::IntArrayRef shape, RandomStream& random, std::int64_t count, float step) {
    auto tensor = at::empty(shape, at::kFloat);
    for (float& value : values_of(tensor))
        value = step * float(random.below(2 * count + 1) - count);
    return tensor;
}

Shared<Block> awkward_block(NodeId nodes, std::int64_t edge_count, std::int64_t seed) {
    auto edges = random_edges(nodes, edge_count, seed);
    for (std::size_t edge = 1; nodes > 1 && edge < edges.sources.size(); edge += 3)
        edges.sources[edge] = 1;
    const auto graph = compress(nodes, edges, Direction::AsStored);
    std::vector<NodeId> targets;
    for (NodeId node = nodes - 1; node >= 0; --node) {
        if (node % 5 != 3) targets.push_back(node);
    }
    return unsampled_block(graph.view(), targets);
}

std::vector<Tensor> VariantCase::results(Variant variant, at::ScalarType type,
                                         const Device& device) const {
    const auto options = device.floats().dtype(type);
    const auto placed = device.place(block);
    RandomStream random(RandomKey().with(seed));
    std::vector<NamedTensor> parameters;
    ParameterMaker maker({}, {}, parameters, options);
    auto own_spec = spec;
    own_spec.variant = variant;
    const auto layer = layer_factory(model)(own_spec, maker);

    LayerInput input{
        coarse_tensor({std::ssize(block->sources), spec.inputs}, random, input_range, 0.25)
            .to(options)};
    input.edge_dropout_key = RandomKey().with(seed);
    std::vector<Tensor> leaves{input.dense.requires_grad_()};
    if (spec.is_given_coordinates) {
        input.pseudo_coordinates =
            coarse_tensor({std::ssize(block->edges.columns), spec.pseudo_dims}, random, 8, 0.125)
                .to(options);
        leaves.push_back(input.pseudo_coordinates.requires_grad_());
    }
    for (const auto& [name, value, is_sharded] : parameters) {
        const at::NoGradGuard no_gradients;
        const bool sharpens = model == "gatv2" ? name == "attention"
                                               : is_one_of(name, {"source", "destination", "query",
                                                                  "query_bias", "inverse_widths"});
        value.copy_(coarse_tensor(value.sizes(), random, 4, 0.125F * (sharpens ? sharpness : 1)));
        // A weighted mean of equal rows could otherwise land on ReLU's kink, on either side of it.
        if (name == "skip_bias") value.add_(1.0 / 128);
        leaves.push_back(value);
    }
    const Activation dropout{has_relu, seed % 2 == 0 ? 0 : 0.5F, RandomKey().with(seed),
                             placed->lists().destinations};
    const auto out = layer->forward(placed, input, dropout);
    auto all = torch::autograd::grad({out}, leaves,
                                     {coarse_tensor(out.sizes(), random, 8, 0.125).to(options)});
    all.insert(all.begin(), out);
    for (auto& result : all) result = result.detach().cpu();
    return all;
}

std::string VariantCase::disagreement(double tolerance, const Device& device) const {
    const auto expected = results(Variant::Naive, at::kDouble);
    for (const auto& variant : variant_catalogue()) {
        if (model_entry(model).kernel_for(variant.name).id != variant.id) continue;
        const auto actual = results(variant.id, at::kFloat, device);
        for (std::size_t i = 0; i < expected.size(); ++i) {
            const double error = relative_error(actual[i], expected[i]);
            if (error > tolerance)
                return edgewise::tr("%1 %2, seed %3: result %4 is off by %5", model, variant.name,
                                    seed, i, error);
        }
    }
    return {};
}

std::string VariantCase::disagreement(const Device& device) const {
    // Float32 sums of a hub's thousands of terms round more.
    return disagreement(EdgeTiles(block->edges).parts() > 0 ? check_tolerance : 1e-5, device);
}

std::vector<std::string> models_with_edge_kernels() {
    auto models = benchmark_models();
    models.insert(models.end(), {"gin", "sage"});
    return models;
}

VariantCase variant_case(const std::string& model, std::int64_t seed) {
    constexpr std::array<std::int64_t, 11> widths{1, 3, 4, 7, 8, 16, 17, 32, 47, 64, 211};
    constexpr std::array<std::int64_t, 7> counts{1, 2, 3, 4, 5, 8, 9};
    RandomStream random(RandomKey().with(seed));
    const auto count = counts.at(seed % counts.size());
    const auto width = widths.at(seed % widths.size());
    const bool has_hubs = seed % 4 == 1 && count * width < 200;
    const auto nodes =
        static_cast<NodeId>(1 + random.below(seed % 3 == 0 && width < 40 ? 600 : 40));
    const auto& entry = model_entry(model);
    // GIN has its own kernels only with edge features.
    const bool has_features = entry.reads_edge_features && (model == "gin" || seed % 5 > 2);
    const auto edge_width = has_features ? 1 + seed % 4 : 0;
    auto block =
        *awkward_block(nodes, has_hubs ? 12 * EdgeTile::most_edges : seed % 9 * nodes / 2, seed);
    RandomStream for_edges(RandomKey().with(seed).with(1));
    block.edge_features.resize(block.edges.entries() * edge_width);
    for (float& value : block.edge_features) value = float(for_edges.below(9) - 4) / 4;
    return {model,
            share(std::move(block)),
            {.inputs = 1 + random.below(20),
             .outputs = std::ranges::count(entry.settings, "heads") > 0 ? count * width : width,
             .hidden = 1 + seed % 9,
             .heads = count,
             .attention_dropout = seed % 3 == 1 ? 0.4F : 0,
             .kernels = count,
             .pseudo_dims = 1 + seed % 5,
             .is_given_coordinates = model == "monet" && seed % 6 != 5,
             .edge_width = edge_width,
             .takes_maximum = model == "sage"},
            seed % 3 == 2 ? 1 : 8,
            // These scores grow with the width, and a saturated softmax is for the extreme cases.
            is_one_of(model, {"gatv2", "transformer"}) ? 1.0F / 16 : 1,
            seed};
}

VariantCase extreme_case(const std::string& model, std::int64_t seed) {
    auto extreme = variant_case(model, seed);
    extreme.has_relu = false;
    extreme.sharpness = model == "gat" ? 1024 : 32;
    if (is_one_of(model, {"gatv2", "transformer"})) extreme.sharpness = 8;
    extreme.spec.is_given_coordinates = model == "monet";
    return extreme;
}

std::string fault_without_neighbors(const Device& device) {
    const std::array graphs{compress(2, {}, Direction::AsStored),
                            compress(3, {{0}, {1}, {}}, Direction::AsStored)};
    for (const std::string model :
         {"sage", "gcn", "gat", "gatv2", "transformer", "edgeconv", "monet"}) {
        const auto& entry = model_entry(model);
        for (const auto& variant : variant_catalogue()) {
            // A linear layer has no variants, but is only fused up to some width.
            const bool is_wide = !entry.has_variants() && variant.id == Variant::Naive;
            if (!is_wide && entry.kernel_for(variant.name).id != variant.id) continue;
            const LayerSpec spec{.inputs = 3,
                                 .outputs = is_wide ? ops::widest_tiled_matmul + 1 : 4,
                                 .variant = variant.id,
                                 .heads = 2,
                                 .kernels = 3,
                                 .pseudo_dims = 2};
            for (const auto& graph : graphs) {
                if (!handles_empty_rows(model, graph.view(), spec, device))
                    return edgewise::tr("%1 %2, on %3 nodes", model, variant.name,
                                        graph.view().node_count());
            }
        }
    }
    return {};
}

}  // namespace edgewise::test
