#include "core/runs/export/pyg_module.h"

#include "core/experiment/catalogue/catalogue.h"
#include "core/runs/export/pyg_decoder.h"
#include "core/runs/export/pyg_edges.h"
#include "core/runs/export/pyg_encoding.h"

#include <map>

namespace edgewise {
namespace {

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

/// One list for the layers themselves, and one for each kind of module that helps them.
void add_layer_lists(const TrainedModel& model, PythonModule& module) {
    std::map<std::string, std::vector<std::string>> lists;
    for (std::int64_t layer = 0; layer < model.config.layers; ++layer) {
        for (const auto& member : model.layer_in_pyg(layer).modules) {
            lists[member.list].push_back(member.constructor);
            if (model.config.edge_directions)
                lists["out_" + member.list].push_back(member.constructor);
        }
    }
    for (const auto& [name, constructors] : lists) module.add_container(name, "List", constructors);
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
        module.define(pyg_rescaling_source());
        module.define(encode);
        module.forward.emplace_back("x = encode(x)");
    }
    // Embeddings are selected by one-hot rows, which need no normalisation and are dropped whole.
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

/// Applies PyG's MLP with these widths, if they make any layer.
void add_perceptron_lines(const char* name, std::span<const std::int64_t> widths,
                          const Config& config, PythonModule& module) {
    if (widths.size() < 2) return;
    const auto activation = config.activation == "none" ? "None" : '"' + config.activation + '"';
    module.members.push_back(python("self.%1 = pyg.nn.MLP([%2], dropout=%3, act=%4, norm=None)",
                                    name, join(widths), fixed(config.dropout, 6), activation));
    module.forward.push_back(python("x = self.%1(x)", name));
}

void add_jumping_knowledge(const Config& config, PythonModule& module) {
    const std::map<std::string, const char*> joined{
        {"cat", "torch.cat(layers, dim=1)"},
        {"max", "torch.stack(layers).max(dim=0).values"},
        {"sum", "torch.stack(layers).sum(dim=0)"}};
    if (config.jumps_knowledge())
        module.forward.push_back(python("x = %1", joined.at(config.jumping_knowledge)));
}

void add_hidden_activation(const Config& config, std::int64_t layer, PythonModule& module) {
    std::string value = config.batch_norm ? python("self.batch_norms[%1](x)", layer) : "x";
    if (config.layer_norm) value = python("self.norms[%1](%2)", layer, value);
    if (config.activation != "none") value = python("F.%1(%2)", config.activation, value);
    if (config.dropout > 0)
        value = python("F.dropout(%1, %2, self.training)", value, config.dropout);
    if (value != "x") module.forward.push_back("x = " + value);
}

void add_pooling_and_head(const TrainedModel& model, PythonModule& module) {
    const auto& config = model.config;
    module.members.push_back(python("self.head = nn.Linear(%1, %1)", config.hidden));
    module.members.push_back(
        python("self.output = nn.Linear(%1, %2)", config.hidden, model.schema.outputs()));
    module.forward.push_back(python("x = pyg.nn.global_%1_pool(x, batch)",
                                    config.pooling == "sum" ? "add" : config.pooling));
    if (config.batch_norm) {
        module.members.push_back(python("self.pooled_norm = nn.BatchNorm1d(%1)", config.hidden));
        module.forward.emplace_back("x = self.pooled_norm(x)");
    }
    module.forward.push_back(
        python("x = F.dropout(F.relu(self.head(x)), %1, self.training)", config.dropout));
    module.output = "self.output(x)";
}

void add_own_model(const TrainedModel& model, PythonModule& module) {
    const auto own = model.layer_in_pyg(0);
    module.members.push_back("self.own = " + own.modules.front().constructor);
    module.members.emplace_back("self.model = self.own.build()");
    std::string keywords = is_on_whole_graphs(model.config) ? ", batch=batch" : "";
    for (const auto& name : own.edge_values) keywords += python(", %1=%1", name);
    module.forward.push_back(python("x = self.own.call(self.model, x, edge_index%1)", keywords));
}

PythonModule node_module(const TrainedModel& model) {
    const auto& config = model.config;
    PythonModule module;
    add_node_input(model, module);
    if (is_on_whole_graphs(config)) module.arguments += ", batch";
    add_typed_input_lines(model, module);
    add_perceptron_lines("pre", model.pre_widths(), config, module);
    add_edge_preparation(model, module);
    if (has_own_model(config)) {
        add_own_model(model, module);
        return module;
    }
    if (config.jumps_knowledge()) module.forward.emplace_back("layers = []");
    std::vector<std::string> shortcuts;
    std::vector<std::string> norms;
    for (std::int64_t layer = 0; layer < config.layers; ++layer) {
        const auto outputs = model.width_before(layer + 1);
        module.forward.push_back("x = " + call_of_layer(model, layer));
        if (has_shortcut_map(config, layer)) {
            shortcuts.push_back(python(R"("%1": nn.Linear(%2, %3, bias=False))", layer,
                                       model.width_before(layer), outputs));
            module.forward.back() += python(R"( + self.shortcuts["%1"](x))", layer);
        } else if (config.residual) {
            module.forward.back() += " + x";
        }
        if (layer == hidden_layers(config)) break;
        if (config.layer_norm) norms.push_back(python("nn.LayerNorm(%1)", outputs));
        add_hidden_activation(config, layer, module);
        if (config.jumps_knowledge()) module.forward.emplace_back("layers.append(x)");
    }
    add_jumping_knowledge(config, module);
    add_perceptron_lines("post", model.post_widths(), config, module);
    add_layer_lists(model, module);
    module.add_container("shortcuts", "Dict", shortcuts);
    module.add_container("norms", "List", norms);
    module.add_container("batch_norms", "List",
                         std::vector(config.batch_norm ? hidden_layers(config) : 0,
                                     python("nn.BatchNorm1d(%1)", config.hidden)));
    if (is_on_whole_graphs(config)) add_pooling_and_head(model, module);
    return module;
}

/// `forward` then returns the embeddings, and the task's ending applies to a method `decode`.
PygOutput add_decoder(const TrainedModel& model, const PygOutput& ending, PythonModule& module) {
    auto decoder = decoder_in_pyg(model);
    std::ranges::copy(decoder.members, std::back_inserter(module.members));
    if (const auto rate = model.config.embedding_dropout; rate > 0)
        module.forward.push_back(python("x = F.dropout(x, %1, self.training)", rate));
    decoder.preparation.insert(decoder.preparation.begin(), "source, target = z[edge_label_index]");
    return {decoder.embeddings,
            python(R"(
    def decode(self, z, edge_label_index, edge_label_type=None%4):
        """The outputs for these pairs of nodes, from the embeddings that `forward` returns."""
        %1
        return %2
%3)",
                   join(decoder.preparation, next_statement),
                   python(ending.result.c_str(), decoder.outputs), ending.methods,
                   model.schema.reads_pair_features ? ", *, edge_label_attr" : "")};
}

PythonModule shape_module(const TrainedModel& model) {
    const auto& config = model.config;
    const auto widths = shape_head_widths(config);
    PythonModule module{{python_nearest_neighbors}, {}, "points", {}};
    add_layer_lists(model, module);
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
        python("self.output = nn.Linear(%1, %2)", inputs, model.schema.outputs()));
    module.forward = {R"("""points has the shape [shapes, points, 3].""")",
                      python("x, outputs = points[:, :%1], []", config.points),
                      "for conv in self.convs:",
                      python("    x = conv(x.flatten(0, 1), nearest_neighbors(x, %1))", config.knn),
                      "    x = F.leaky_relu(x, 0.2).unflatten(0, (len(points), -1))",
                      "    outputs.append(x)",
                      "x = self.projection(torch.cat(outputs, dim=2))",
                      "x = torch.cat([x.amax(dim=1), x.mean(dim=1)], dim=1)",
                      "for layer in self.head:",
                      python("    x = F.dropout(F.leaky_relu(layer(x), 0.2), %1, self.training)",
                             config.dropout)};
    module.output = "self.output(x)";
    return module;
}

}  // namespace

std::string pyg_module_source(const TrainedModel& model) {
    const auto& schema = model.schema;
    const bool is_trained = model_entry(model.config.model).is_trained;
    PythonModule module{{},
                        {},
                        "y, train_mask, edge_index, edge_weight=None",
                        {"x = self.spread_labels(y, train_mask, edge_index, edge_weight)"}};
    if (is_trained)
        module = is_on_point_clouds(model.config) ? shape_module(model) : node_module(model);
    auto ending =
        task_entry(model.config)
            .in_pyg({schema.multi_label, model.weights.thresholds(schema.outputs()).logits,
                     schema.target_scales});
    if (!is_trained) ending.result = "%1";
    if (spreads_labels(model.config)) ending.methods += label_spreading_method(model, module);
    if (is_on_pairs(model.config)) ending = add_decoder(model, ending, module);
    return module.source(ending);
}

}  // namespace edgewise
