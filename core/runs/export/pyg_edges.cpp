#include "core/runs/export/pyg_edges.h"

#include <regex>

#include "core/experiment/catalogue/catalogue.h"
#include "core/runs/export/pyg_encoding.h"

namespace edgewise {
namespace {

constexpr const char* python_missing_loops = R"(def with_missing_loops(edge_index, nodes):
    lacking = torch.ones(nodes, dtype=torch.bool, device=edge_index.device)
    lacking[edge_index[0, edge_index[0] == edge_index[1]]] = False
    return torch.cat([edge_index, lacking.nonzero().T.expand(2, -1)], dim=1)
)";

constexpr const char* python_shares = R"(def shares_of_weight(edge_index, edge_weight, nodes):
    """Each edge's share of the weight of all edges into its target."""
    totals = pyg.utils.scatter(edge_weight, edge_index[1], 0, nodes)
    return edge_weight / torch.where(totals > 0, totals, 1)[edge_index[1]]
)";

constexpr const char* python_spread =
    R"(def spread(start, edge_index, edge_weight, alpha, settle=lambda rows: rows):
    degrees = pyg.utils.scatter(edge_weight, edge_index[1], 0, len(start))
    scale = torch.where(degrees > 0, degrees, 1).rsqrt()
    weights = (scale[edge_index[0]] * edge_weight * scale[edge_index[1]])[:, None]
    rows = start
    for _ in range(%1):
        sums = pyg.utils.scatter(weights * rows[edge_index[0]], edge_index[1], 0, len(start))
        rows = settle(alpha * sums + (1 - alpha) * start)
    return rows
)";

constexpr const char* python_spread_labels = R"(
    def spread_labels(self, %1y, train_mask, edge_index, edge_weight=None):
        """What `edgewise predict` gives: %2. Only the training labels are read."""
        edges = edge_index, %3
        %4
        return %5
)";

void add_self_loops(const PygLayer& layer, const Config& config, PythonModule& module) {
    module.define(python_missing_loops);
    module.forward.emplace_back("edge_index = with_missing_loops(edge_index, len(x))");
    const auto pad = [&](const char* name, const char* columns, int value) {
        module.forward.push_back(python(
            "%1 = F.pad(%1, (%2, edge_index.size(1) - len(%1)), value=%3)", name, columns, value));
    };
    if (module.arguments.find("edge_weight") != std::string::npos) pad("edge_weight", "0", 1);
    if (std::ranges::count(layer.edge_values, "edge_attr") > 0) pad("edge_attr", "0, 0, 0", 0);
    if (config.edge_directions) pad("edge_direction", "0", both_directions);
}

std::vector<std::string> propagation_statements(const Config& config) {
    return {python("arrived = spread(known, *edges, %1) + 1e-12", config.smoothing_alpha),
            "mean = labels.sum(0) / known.sum(0).clamp(min=1)",
            python("rows = (spread(labels, *edges, %1) + 1e-12 * mean) / arrived",
                   config.smoothing_alpha)};
}

std::vector<std::string> correction_statements(const Config& config, bool are_exclusive) {
    const auto correction = config.correction_alpha;
    const auto smoothing = config.smoothing_alpha;
    if (are_exclusive) {
        return {
            "errors = (labels - rows) * known",
            python("moved = spread(errors, *edges, %1, lambda each: each.clamp(-1, 1))",
                   correction),
            "scale = errors.abs().sum() / train_mask.sum() / moved.abs().sum(1, keepdim=True)",
            "rows = torch.lerp(rows + torch.where(scale <= 1000, scale, 1) * moved, labels, known)",
            python("rows = spread(rows, *edges, %1, lambda each: each.clamp(0, 1))", smoothing)};
    }
    return {
        "errors = (labels - rows) * known",
        python("moved = spread(errors, *edges, %1, lambda each: torch.lerp(each, errors, known))",
               correction),
        "rows = torch.lerp(rows + moved, labels, known)",
        python("arrived = spread(torch.ones_like(rows), *edges, %1)", smoothing),
        python("rows = torch.where(arrived > 0, spread(rows, *edges, %1) / arrived, rows)",
               smoothing)};
}

/// How labels and outputs become rows to spread, and how those become outputs again.
struct SpreadForm {
    std::vector<std::string> labels;
    std::string from_outputs;
    std::string to_outputs;
};

SpreadForm spread_form(const ModelSchema& schema) {
    const auto* cast = ".to(torch.get_default_dtype())";
    if (!schema.target_scales.empty()) {
        std::vector<double> means;
        std::vector<double> deviations;
        for (const auto& [mean, deviation] : schema.target_scales) {
            means.push_back(mean);
            deviations.push_back(deviation);
        }
        return {{python("means, deviations = y.new_tensor([[%1], [%2]])", join(means),
                        join(deviations)),
                 "y = (y.view(len(y), -1) - means) / deviations",
                 python("known = (train_mask[:, None] & ~y.isnan())%1", cast),
                 "labels = y.nan_to_num() * known"},
                "(out - means) / deviations",
                "means + deviations * rows"};
    }
    if (schema.multi_label) {
        return {{python("known = (train_mask[:, None] & (y >= 0))%1", cast), "labels = y * known"},
                "out.sigmoid()",
                "rows.logit(1e-7)"};
    }
    return {{python("known = train_mask[:, None].expand(-1, %1)%2", schema.outputs(), cast),
             python("labels = F.one_hot(y.clamp(min=0), %1) * known", schema.outputs())},
            "out.softmax(dim=1)",
            "rows.clamp(min=1e-12).log()"};
}

void define_weight_encoding(const EdgeEncoding& encoding, PythonModule& module) {
    module.define(pyg_rescaling_source());
    module.define(pyg_weight_encoding_source(encoding.weights));
}

}  // namespace

void add_edge_preparation(const TrainedModel& model, PythonModule& module) {
    const auto& config = model.config;
    const auto& encoding = model.schema.edge_encoding;
    const auto layer = model.layer_in_pyg(0);
    const bool reads_features = std::ranges::count(layer.edge_values, "edge_attr") > 0;
    if (encoding.features.columns > 0) {
        module.define(pyg_rescaling_source());
        module.define(pyg_edge_encoding_source(encoding));
    }
    if (!reads_edges(config)) return;
    if (encoding.weight_use != WeightUse::None) {
        module.arguments += ", edge_weight";
        define_weight_encoding(encoding, module);
        module.forward.emplace_back("edge_weight = encode_weights(edge_weight)");
    }
    if (reads_features && encoding.features.columns > 0) {
        module.arguments += ", edge_attr";
        module.forward.emplace_back("edge_attr = encode_edges(edge_attr)");
    }
    if (encoding.weight_use == WeightUse::Feature) {
        module.forward.emplace_back(
            encoding.features.columns > 0
                ? "edge_attr = torch.cat([edge_attr, edge_weight[:, None]], dim=1)"
                : "edge_attr = edge_weight[:, None]");
    }
    if (config.edge_directions) module.arguments += ", edge_direction";
    module.arguments += layer.more_parameters;
    if (!layer.definitions.empty() && !has_own_model(config)) module.define(python_shares);
    module.define(layer.definitions);
    if (config.self_loops) add_self_loops(layer, config, module);
    std::ranges::copy(layer.preparation, std::back_inserter(module.forward));
    if (config.edge_directions)
        module.forward.emplace_back(
            "incoming, outgoing = edge_direction != 2, edge_direction != 1");
}

std::string call_of_layer(const TrainedModel& model, std::int64_t layer) {
    const auto own = model.layer_in_pyg(0);
    const auto call = [&](const std::string& prefix, const std::string& chosen) {
        auto text =
            "self.convs[%1](" + own.arguments + (chosen.empty() ? "" : "[:, " + chosen + "]");
        for (const auto& values : own.edge_values)
            text += ", " + values + (chosen.empty() ? "" : "[" + chosen + "]");
        text = std::regex_replace(text + ")", std::regex(R"(self\.)"), "self." + prefix);
        return python(text.c_str(), layer);
    };
    return model.config.edge_directions ? call("", "incoming") + " + " + call("out_", "outgoing")
                                        : call("", "");
}

std::string label_spreading_method(const TrainedModel& model, PythonModule& module) {
    const auto& config = model.config;
    const auto& schema = model.schema;
    const bool is_weighted = schema.edge_encoding.weight_use == WeightUse::Factor;
    if (is_weighted) define_weight_encoding(schema.edge_encoding, module);
    module.define(python(python_spread, config.propagation_steps));
    auto [statements, from_outputs, to_outputs] = spread_form(schema);
    if (config.correct_and_smooth) statements.push_back("rows = " + from_outputs);
    std::ranges::move(
        config.correct_and_smooth
            ? correction_statements(config, !schema.class_names.empty() && !schema.multi_label)
            : propagation_statements(config),
        std::back_inserter(statements));
    return python(python_spread_labels, config.correct_and_smooth ? "out, " : "",
                  config.correct_and_smooth ? "the outputs of `forward`, corrected and smoothed"
                                            : "the propagated labels",
                  is_weighted ? "encode_weights(edge_weight)"
                              : "torch.ones(edge_index.size(1), device=edge_index.device)",
                  join(statements, next_statement), to_outputs);
}

}  // namespace edgewise
