#include "core/experiment/catalogue/model_entry.h"

namespace edgewise {
namespace {

constexpr const char* python_weighted_gin = R"(class Weighted%1(pyg.nn.MessagePassing):
    """PyG's %1, with each message multiplied by its edge's weight."""

    def __init__(self, mlp, train_eps, aggr, edge_dim=None):
        super().__init__(aggr="sum")
        self.nn, self.takes_means = mlp, aggr == "mean"
        self.eps = nn.Parameter(torch.zeros(1), train_eps)
        self.lin = nn.Linear(edge_dim, mlp[0].in_features) if edge_dim else None

    def forward(self, x, edge_index, edge_weight, edge_attr=None):
        if self.takes_means:
            edge_weight = shares_of_weight(edge_index, edge_weight, len(x))
        sums = self.propagate(edge_index, x=x, edge_weight=edge_weight, edge_attr=edge_attr)
        return self.nn(sums + (1 + self.eps) * x)

    def message(self, x_j, edge_weight, edge_attr):
        return edge_weight[:, None] * (F.relu(x_j + self.lin(edge_attr)) if self.lin else x_j)
)";

PygLayer gin_in_pyg(const LayerPlace& layer) {
    const auto hidden = layer.config.hidden;
    const auto* kind = layer.edge_width > 0 ? "GINEConv" : "GINConv";
    PygLayer gin{{{python("%1%2(nn.Sequential(nn.Linear(%3, %4), nn.ReLU(), nn.Linear(%4, %5)), "
                          R"(train_eps=True, aggr="%6"%7))",
                          layer.is_weighted ? "Weighted" : "pyg.nn.", kind, layer.inputs, hidden,
                          layer.outputs, aggregation_name(layer.config), pyg_edge_dim(layer)),
                   {pyg_vector("eps", "epsilon", 1),
                    pyg_matrix("nn.0.weight", "inner", layer.inputs, hidden),
                    pyg_vector("nn.0.bias", "inner_bias", hidden),
                    pyg_matrix("nn.2.weight", "outer", hidden, layer.outputs),
                    pyg_vector("nn.2.bias", "bias", layer.outputs)}}}};
    if (layer.is_weighted) {
        gin.edge_values.emplace_back("edge_weight");
        gin.definitions = python(python_weighted_gin, kind);
    }
    if (layer.edge_width == 0) return gin;
    gin.edge_values.emplace_back("edge_attr");
    gin.modules[0].weights.push_back(
        pyg_matrix("lin.weight", "edge", layer.edge_width, layer.inputs));
    gin.modules[0].weights.push_back(pyg_vector("lin.bias", "edge_bias", layer.inputs));
    return gin;
}

}  // namespace

/// Xu and others' graph isomorphism network and, with edge features, Hu and others' GINE.
ModelEntry gin_model() {
    return {.name = "gin",
            .title = "GIN",
            .settings = {"aggregation"},
            .aggregation = chosen_aggregation,
            .computes_on_edges = [](const Config& config) { return config.edge_features; },
            .takes_edge_weights = always,
            .reads_edge_features = true,
            .aggregations = {"sum", "mean"},
            .in_pyg = gin_in_pyg};
}

}  // namespace edgewise
