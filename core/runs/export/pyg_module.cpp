#include "core/runs/export/pyg_module.h"

#include "core/experiment/catalogue/catalogue.h"
#include "core/runs/export/pyg_encoding.h"

namespace edgewise {
namespace {

constexpr const char* python_imports = R"(import torch
import torch.nn.functional as F
import torch_geometric as pyg
from torch import nn
)";

constexpr const char* python_missing_loops = R"(def with_missing_loops(edge_index, nodes):
    lacking = torch.ones(nodes, dtype=torch.bool, device=edge_index.device)
    lacking[edge_index[0, edge_index[0] == edge_index[1]]] = False
    return torch.cat([edge_index, lacking.nonzero().T.expand(2, -1)], dim=1)
)";

constexpr const char* python_degree_profile = R"(def degree_profile(edge_index, nodes):
    degree = pyg.utils.degree(edge_index[1], nodes, torch.float64)

    def over_neighbors(values, how):
        return pyg.utils.scatter(values[edge_index[0]], edge_index[1], 0, nodes, how)

    least, largest, mean = (over_neighbors(degree, how) for how in ("min", "max", "mean"))
    deviation = (over_neighbors(degree**2, "mean") - mean**2).clamp(min=0).sqrt()
    return torch.stack([degree, least, largest, mean, deviation], dim=1).log1p()
)";

constexpr const char* python_nearest_neighbors = R"(def nearest_neighbors(x, k):
    """An edge to each point from the k nearest of its shape, itself included."""
    shapes, points, _ = x.shape
    nearest = torch.cdist(x, x).topk(k, largest=False).indices
    places = torch.arange(shapes * points, device=x.device).view(shapes, points, 1)
    return torch.stack([nearest + places[:, :1], places.expand_as(nearest)]).flatten(1)
)";

/// The parts of a Python file with one class in it.
struct PythonModule {
    std::vector<std::string> functions;
    std::vector<std::string> members;
    std::string arguments;
    std::vector<std::string> forward;
    /// The last statement of `decide`, and the thresholds that it uses.
    std::string decision = {};
    std::string thresholds = {};

    /// `kind` is "List" or "Dict". Without items there is no member.
    void add_container(const std::string& name, const std::string& kind,
                       const std::vector<std::string>& items) {
        if (items.empty()) return;
        const bool is_list = kind == "List";
        members.push_back("self." + name + " = nn.Module" + kind + (is_list ? "([" : "({"));
        for (const auto& item : items) members.push_back("    " + item + ",");
        members.emplace_back(is_list ? "])" : "})");
    }

    std::string source() const {
        constexpr const char* next_statement = "\n        ";
        std::string text = python_imports;
        for (const auto& function : functions) text += "\n\n" + function;
        return text + substitute(R"(

class Model(nn.Module):
    def __init__(self):
        super().__init__()
        %1

    def forward(self, %2):
        %3

    def decide(self, logits):
        """The answers that `edgewise predict` gives for these logits."""
        thresholds = torch.tensor(%4, device=logits.device)
        %5
)",
                                 {join(members, next_statement), arguments,
                                  join(forward, next_statement), thresholds, decision});
    }
};

template <typename... Values>
std::string python(const char* pattern, const Values&... values) {
    return substitute(pattern, {to_text(values)...});
}

std::string conv_constructor(const TrainedModel& model, std::int64_t layer) {
    const auto& config = model.config;
    const auto inputs = model.width_before(layer);
    const auto outputs = model.width_before(layer + 1);
    if (config.model == "sage") return python("pyg.nn.SAGEConv(%1, %2)", inputs, outputs);
    if (config.model == "mlp") return python("nn.Linear(%1, %2)", inputs, outputs);
    if (config.model == "rgcn")
        return python("pyg.nn.RGCNConv(%1, %2, %3)", inputs, outputs, model.schema.relations);
    if (config.model == "gcn")
        return python("pyg.nn.GCNConv(%1, %2, normalize=False)", inputs, outputs);
    if (config.model == "edgeconv")
        return python("pyg.nn.EdgeConv(nn.Linear(%1, %2, bias=False))", 2 * inputs, outputs);
    if (config.model == "gat") {
        const auto heads = layer + 1 < config.layers ? config.heads : 1;
        return python("pyg.nn.GATConv(%1, %2, heads=%3, dropout=%4, add_self_loops=False)", inputs,
                      outputs / heads, heads, config.attention_dropout);
    }
    if (config.model == "monet") {
        return python(R"(pyg.nn.GMMConv(%1, %2, %3, %4, aggr="%5", root_weight=False))", inputs,
                      outputs, config.pseudo_dims, config.kernels, config.aggregation);
    }
    if (config.model != "gin") throw Error(tr("PyG has no layer that matches %1.", config.model));
    return python(
        "pyg.nn.GINConv(nn.Sequential(nn.Linear(%1, %2), nn.ReLU(), nn.Linear(%2, %3)), "
        R"(train_eps=True, aggr="%4"))",
        inputs, config.hidden, outputs, config.aggregation);
}

void add_node_input(const TrainedModel& model, PythonModule& module) {
    const auto& config = model.config;
    module.arguments = "x, edge_index";
    if (config.has_embeddings()) {
        module.arguments = "edge_index";
        module.members.push_back(
            python("self.embedding = nn.Embedding(%1, %2)", model.schema.inputs, config.hidden));
        if (config.reads_spectral())
            module.members.emplace_back("self.embedding.requires_grad_(False)");
        module.forward.emplace_back("x = self.embedding.weight");
    } else if (config.reads_degrees()) {
        module.arguments = "edge_index, nodes";
        module.functions.emplace_back(python_degree_profile);
        module.forward.emplace_back(
            "x = degree_profile(edge_index, nodes).to(torch.get_default_dtype())");
    } else if (auto encode = pyg_encoding_source(model.schema); !encode.empty()) {
        module.functions.push_back(std::move(encode));
        module.forward.emplace_back("x = encode(x)");
    }
    // Embeddings are picked by rows that hold a single 1: those are normalised, and drop as one.
    if (config.normalize_features && !config.has_embeddings())
        module.forward.emplace_back("x = F.normalize(x, p=1)");
    if (config.input_dropout == 0) return;
    module.forward.push_back(python(config.has_embeddings()
                                        ? "x = F.dropout1d(x, %1, self.training)"
                                        : "x = F.dropout(x, %1, self.training)",
                                    config.input_dropout));
}

void add_typed_input_lines(const TrainedModel& model, PythonModule& module) {
    const auto& types = model.schema.input_types;
    if (types.empty()) return;
    const TypeRanges ranges(types);
    std::vector<std::string> inputs;
    std::vector<std::string> rows;
    for (std::size_t at = 0; at < types.size(); ++at) {
        const auto width = types[at].features;
        inputs.push_back(
            width > 0 ? python("nn.Linear(%1, %2, bias=False)", width, model.config.hidden)
                      : python("nn.Embedding(%1, %2)", types[at].count, model.config.hidden));
        rows.push_back(width > 0 ? python("self.inputs[%1](x[%2:%3, :%4])", at, ranges.begin(at),
                                          ranges.end(at), width)
                                 : python("F.dropout1d(self.inputs[%1].weight, %2, self.training)",
                                          at, model.config.input_dropout));
    }
    module.add_container("inputs", "List", inputs);
    module.forward.push_back(types.size() == 1 ? "x = self.inputs[0](x)"
                                               : "x = torch.cat([" + join(rows) + "])");
}

/// Returns the arguments of a layer's call, with %1 for the layer's number.
std::string add_edge_values(const Config& config, PythonModule& module) {
    if (config.model == "mlp") return "x";
    auto& forward = module.forward;
    if (config.reads_relations()) {
        module.arguments += ", edge_type=None";
        forward.emplace_back(
            "edge_type = torch.zeros_like(edge_index[0]) if edge_type is None else edge_type");
        return "x, edge_index, edge_type";
    }
    if (config.self_loops) {
        module.functions.emplace_back(python_missing_loops);
        forward.emplace_back("edge_index = with_missing_loops(edge_index, len(x))");
    }
    if (!is_one_of(config.model, {"gcn", "monet"})) return "x, edge_index";

    const auto add_scale = [&](const char* name, int end) {
        forward.push_back(python(
            "%1 = pyg.utils.degree(edge_index[%2], len(x)).clamp(min=1).rsqrt()", name, end));
    };
    add_scale("scale", 1);
    if (config.model == "monet") {
        forward.emplace_back("ends = scale[edge_index].T");
        // Given a plain x, GMMConv looks for the root weight that it was told not to have.
        return "(x, None), edge_index, self.pseudos[%1](ends).tanh()";
    }
    const bool by_out_degree = config.gcn_norm == "block";
    if (by_out_degree) add_scale("out_scale", 0);
    forward.push_back(python("edge_weight = %1[edge_index[0]] * scale[edge_index[1]]",
                             by_out_degree ? "out_scale" : "scale"));
    return "x, edge_index, edge_weight";
}

void add_hidden_ending(const Config& config, std::int64_t layer, PythonModule& module) {
    std::string value = config.layer_norm ? python("self.norms[%1](x)", layer) : "x";
    if (config.activation != "none") value = python("F.%1(%2)", config.activation, value);
    if (config.dropout > 0)
        value = python("F.dropout(%1, %2, self.training)", value, config.dropout);
    if (value != "x") module.forward.push_back("x = " + value);
}

PythonModule node_module(const TrainedModel& model, const std::vector<std::string>& convs) {
    const auto& config = model.config;
    PythonModule module;
    add_node_input(model, module);
    add_typed_input_lines(model, module);
    const auto call = "x = self.convs[%1](" + add_edge_values(config, module) + ")";
    std::vector<std::string> pseudos;
    std::vector<std::string> shortcuts;
    std::vector<std::string> norms;
    for (std::int64_t layer = 0; layer < config.layers; ++layer) {
        const auto outputs = model.width_before(layer + 1);
        if (config.model == "monet")
            pseudos.push_back(python("nn.Linear(2, %1)", config.pseudo_dims));
        module.forward.push_back(python(call.c_str(), layer));
        if (has_shortcut_map(config, layer)) {
            shortcuts.push_back(python(R"("%1": nn.Linear(%2, %3, bias=False))", layer,
                                       model.width_before(layer), outputs));
            module.forward.back() += python(R"( + self.shortcuts["%1"](x))", layer);
        } else if (config.residual) {
            module.forward.back() += " + x";
        }
        if (layer + 1 == config.layers) break;
        if (config.layer_norm) norms.push_back(python("nn.LayerNorm(%1)", outputs));
        add_hidden_ending(config, layer, module);
    }
    module.forward.emplace_back("return x");
    module.add_container("convs", "List", convs);
    module.add_container("pseudos", "List", pseudos);
    module.add_container("shortcuts", "Dict", shortcuts);
    module.add_container("norms", "List", norms);
    return module;
}

PythonModule shape_module(const TrainedModel& model, const std::vector<std::string>& convs) {
    const auto& config = model.config;
    const auto widths = shape_head_widths(config);
    PythonModule module{{python_nearest_neighbors}, {}, "points", {}};
    module.add_container("convs", "List", convs);
    module.members.push_back(
        python("self.projection = nn.Linear(%1, %2)", widths.joined, widths.projected));
    std::vector<std::string> head;
    head.reserve(widths.hidden.size());
    auto inputs = 2 * widths.projected;
    for (const auto outputs : widths.hidden) {
        head.push_back(python("nn.Sequential(nn.Linear(%1, %2), nn.BatchNorm1d(%2))",
                              std::exchange(inputs, outputs), outputs));
    }
    module.add_container("head", "List", head);
    module.members.push_back(
        python("self.output = nn.Linear(%1, %2)", inputs, model.schema.class_names.size()));
    module.forward = {
        R"("""points has the shape [shapes, points, 3].""")",
        python("x, outputs = points[:, :%1], []", config.points),
        "for conv in self.convs:",
        python("    x = conv(x.flatten(0, 1), nearest_neighbors(x, %1))", config.knn),
        "    x = F.leaky_relu(x, 0.2).unflatten(0, (len(points), -1))",
        "    outputs.append(x)",
        "x = self.projection(torch.cat(outputs, dim=2))",
        "x = torch.cat([x.amax(dim=1), x.mean(dim=1)], dim=1)",
        "for layer in self.head:",
        python("    x = F.dropout(F.leaky_relu(layer(x), 0.2), %1, self.training)", config.dropout),
        "return self.output(x)"};
    return module;
}

}  // namespace

std::string pyg_module_source(const TrainedModel& model) {
    std::vector<std::string> convs;
    convs.reserve(model.config.layers);
    for (std::int64_t layer = 0; layer < model.config.layers; ++layer)
        convs.push_back(conv_constructor(model, layer));
    const bool for_points = sampler_entry(model.config.sampler).for_point_clouds;
    auto module = (for_points ? shape_module : node_module)(model, convs);
    const auto& thresholds = model.weights.thresholds(model.schema.class_names.size()).logits;
    module.thresholds = thresholds.empty() ? "0.0" : "[" + join(thresholds) + "]";
    module.decision = model.schema.multi_label ? "return logits > thresholds"
                                               : "return (logits - thresholds).argmax(dim=1)";
    return module.source();
}

}  // namespace edgewise
