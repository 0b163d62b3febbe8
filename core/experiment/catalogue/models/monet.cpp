#include "core/experiment/catalogue/model_entry.h"

namespace edgewise {
namespace {

LayerCost monet_cost(const Config& config, std::int64_t /*relations*/) {
    const auto kernels = double(config.kernels);
    LayerCost cost{.weight_matrices = kernels, .messages = kernels};
    if (config.variant == "naive") cost.edge_arrays = 4 * kernels;
    if (config.variant == "reorganized") cost.edge_arrays = 3 * kernels;
    return cost;
}

PygLayer monet_in_pyg(const LayerPlace& layer) {
    const auto& config = layer.config;
    const std::vector gaussians{config.kernels, config.pseudo_dims};
    const PygModule conv{
        python(R"(pyg.nn.GMMConv(%1, %2, %3, %4, aggr="%5", root_weight=False))", layer.inputs,
               layer.outputs, config.pseudo_dims, config.kernels, aggregation_name(config)),
        {{"g", {"weight"}, {layer.inputs, config.kernels * layer.outputs}},
         {"mu", {"means"}, gaussians},
         {"sigma", {"inverse_widths"}, gaussians, PygWeight::Change::Reciprocal},
         pyg_vector("bias", "bias", layer.outputs)}};
    const PygModule coordinates{python("nn.Linear(2, %1)", config.pseudo_dims),
                                {pyg_matrix("weight", "pseudo_weight", 2, config.pseudo_dims),
                                 pyg_vector("bias", "pseudo_bias", config.pseudo_dims)},
                                "pseudos"};
    // Given a plain x, GMMConv looks for the root weight that it was told not to have.
    return {{conv, coordinates},
            "(x, None), edge_index",
            {"self.pseudos[%1](ends).tanh()"},
            {pyg_degree_scale("scale", 1), "ends = scale[edge_index].T"}};
}

}  // namespace

/// Monti and others' mixture of Gaussian kernels.
ModelEntry monet_model() {
    using enum Variant;
    return {.name = "monet",
            .title = "MoNet",
            .settings = {"aggregation", "kernels", "pseudo_dims"},
            .aggregation = chosen_aggregation,
            .self_loops = SelfLoops::Needed,
            .computes_on_edges = always,
            .reads_source_degrees = true,
            .aggregations = {"sum", "mean"},
            // The textbook form already has its linear map on the nodes.
            .kernel_of = {Naive, Naive, Fused, Recompute},
            .fastest = Recompute,
            // The Gaussians start out flat, so a sum would begin with no correction for degree.
            .adjust_presets = [](Config& config) { config.aggregation = "mean"; },
            .cost = monet_cost,
            .in_pyg = monet_in_pyg};
}

}  // namespace edgewise
