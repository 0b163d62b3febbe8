#include "core/experiment/catalogue/model_entry.h"

namespace edgewise {
namespace {

constexpr const char* python_weighted_sage = R"(class WeightedMeanConv(pyg.nn.GraphConv):
    """GraphSAGE with the weighted mean of the neighbours."""

    def forward(self, x, edge_index, edge_weight):
        return super().forward(x, edge_index, shares_of_weight(edge_index, edge_weight, len(x)))
)";

bool takes_maximum(const Config& config) {
    return aggregation_name(config) == "max";
}

/// PyG's SAGEConv takes no weights, but its GraphConv is the same layer with them.
PygLayer sage_in_pyg(const LayerPlace& layer) {
    const auto& aggregation = aggregation_name(layer.config);
    const std::string neighbor = layer.is_weighted ? "lin_rel" : "lin_l";
    const std::string self = layer.is_weighted ? "lin_root" : "lin_r";
    PygLayer sage{{{python("pyg.nn.SAGEConv(%1, %2%3)", layer.inputs, layer.outputs,
                           aggregation == "mean" ? "" : python(R"(, aggr="%1")", aggregation)),
                    {pyg_matrix(neighbor + ".weight", "neighbor", layer.inputs, layer.outputs),
                     pyg_vector(neighbor + ".bias", "bias", layer.outputs),
                     pyg_matrix(self + ".weight", "self", layer.inputs, layer.outputs)}}}};
    if (!layer.is_weighted) return sage;
    sage.modules[0].constructor =
        python("%1(%2, %3)", aggregation == "mean" ? "WeightedMeanConv" : "pyg.nn.GraphConv",
               layer.inputs, layer.outputs);
    sage.edge_values = {"edge_weight"};
    if (aggregation == "mean") sage.definitions = python_weighted_sage;
    return sage;
}

}  // namespace

/// Hamilton and others' GraphSAGE.
ModelEntry sage_model() {
    return {.name = "sage",
            .title = "GraphSAGE",
            .settings = {"aggregation"},
            .aggregation = chosen_aggregation,
            .computes_on_edges = takes_maximum,
            .takes_edge_weights = [](const Config& config) { return !takes_maximum(config); },
            .aggregations = {"mean", "sum", "max"},
            .cost = [](const Config&, std::int64_t) { return LayerCost{.weight_matrices = 2}; },
            .in_pyg = sage_in_pyg};
}

}  // namespace edgewise
