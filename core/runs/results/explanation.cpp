#include "core/runs/results/explanation.h"

#include "core/base/json.h"
#include "core/data/exploration/graph_explorer.h"
#include "core/data/store/dataset_columns.h"
#include "core/figures/layout.h"
#include "core/metrics/ranking.h"
#include "core/runs/results/embedding_map.h"
#include "core/runs/results/prediction_list.h"

namespace edgewise {
namespace {

std::int32_t usual_output(const Outcomes& outcomes, NodeId row) {
    if (outcomes.kind() == AnswerKind::Link) return 0;
    if (outcomes.kind() == AnswerKind::Class) return outcomes.verdict(row).predicted;
    const auto& labels = outcomes.dataset().labels();
    const auto outputs = outcomes.outputs(row);
    const auto interest = [&](std::int32_t at) -> std::pair<bool, double> {
        if (outcomes.kind() == AnswerKind::Quantities) {
            const double error = outputs[at] - outcomes.schema().target_scales[at].standardised(
                                                   labels.quantities_of(outcomes.target(row))[at]);
            return {false, std::isnan(error) ? -1 : std::abs(error)};
        }
        const auto truth = labels.of(outcomes.target(row))[at];
        const bool is_wrong =
            truth != unlabelled && outcomes.thresholds().accepts(outputs, at) != (truth == 1);
        return {is_wrong, is_wrong ? std::abs(outputs[at]) : outputs[at]};
    };
    return std::ranges::max(node_range(std::ssize(outputs)), {}, interest);
}

void convert_to_unit(const TargetScale& scale, Attribution& attribution) {
    for (auto* value :
         {&attribution.value, &attribution.without_columns, &attribution.without_nodes})
        *value = scale.in_own_unit(*value);
    for (auto* effect : {&attribution.other_columns, &attribution.other_nodes})
        *effect *= scale.deviation;
    for (auto& column : attribution.columns) column.effect *= scale.deviation;
    for (auto& node : attribution.nodes) node.effect *= scale.deviation;
}

/// Finds the names and values of the columns that a worker has measured.
class ColumnNamer {
public:
    ColumnNamer(const Outcomes& outcomes, NodeId row)
        : outcomes_(outcomes),
          row_(row),
          of_nodes_(with_dates_marked(independent_columns_of(outcomes.dataset().features(),
                                                             outcomes.dataset().feature_names()),
                                      outcomes.dataset().info().notes)),
          edge_rows_{outcomes.schema().edge_encoding.features.columns,
                     outcomes.dataset().edge_features(),
                     {},
                     {}},
          pair_rows_{edge_rows_.width, outcomes.dataset().pair_features(), {}, {}},
          of_edges_(independent_columns_of(
              outcomes.graph().edge_features().empty() ? pair_rows_ : edge_rows_,
              outcomes.schema().edge_encoding.names)) {}

    Explanation::Column operator()(const ColumnEffect& effect) const {
        if (effect.owner == ColumnOwner::Edges || effect.owner == ColumnOwner::Pair) {
            if (effect.feature == ColumnEffect::edge_weight)
                return {tr("%1 of edges", tr("weight"))};
            const auto& column = column_at(of_edges_, effect.feature);
            return {
                tr("%1 of edges", column.name),
                pair_rows_.values.empty() ? "" : column.text(pair_rows_, outcomes_.target(row_))};
        }
        if (outcomes_.run().config.reads_degrees()) {
            return {std::array{tr("degree"), tr("lowest degree of a neighbour"),
                               tr("highest degree of a neighbour"),
                               tr("mean degree of the neighbours"),
                               tr("spread of the neighbours' degrees")}
                        .at(effect.feature)};
        }
        const auto& column = column_at(of_nodes_, effect.feature);
        const auto& types = outcomes_.dataset().info().node_types;
        const bool is_own = outcomes_.target_kind() == TargetKind::Nodes &&
                            effect.type == outcomes_.schema().labelled_type;
        return {(types.size() > 1 ? types[effect.type].name + ": " : "") + column.name,
                is_own ? column.text(outcomes_.dataset().features(), outcomes_.target(row_)) : ""};
    }

private:
    static const DatasetColumn& column_at(const std::vector<DatasetColumn>& columns,
                                          std::int64_t feature) {
        return *(std::ranges::upper_bound(columns, feature, {}, &DatasetColumn::first) - 1);
    }

    const Outcomes& outcomes_;
    NodeId row_;
    std::vector<DatasetColumn> of_nodes_;
    Features edge_rows_;
    Features pair_rows_;
    std::vector<DatasetColumn> of_edges_;
};

std::vector<Explanation::Column> named_columns(const Outcomes& outcomes, NodeId row,
                                               std::span<const ColumnEffect> effects) {
    const ColumnNamer name(outcomes, row);
    std::vector<Explanation::Column> columns;
    for (const auto& effect : effects) {
        const auto named = name(effect);
        auto found = std::ranges::find(columns, named.name, &Explanation::Column::name);
        if (found == columns.end()) found = columns.insert(found, named);
        (effect.owner == ColumnOwner::Target || effect.owner == ColumnOwner::Pair
             ? found->own
             : found->around) += effect.effect;
    }
    std::ranges::stable_sort(columns, std::greater(), [](const auto& column) {
        return std::abs(column.own) + std::abs(column.around);
    });
    return columns;
}

std::string effect_text(double effect) {
    const int decimals =
        std::clamp(2 - int(std::floor(std::log10(std::abs(effect) + 1e-12))), 0, 3);
    return effect == 0 ? "" : (effect > 0 ? "+" : "") + fixed(effect, decimals);
}

/// In a whole graph, such as a molecule, a node's type says more than its ID.
std::string node_title(const Outcomes& outcomes, NodeId node) {
    auto title = outcomes.nodes().title(node);
    const auto& features = outcomes.dataset().features();
    if (outcomes.target_kind() != TargetKind::Graphs || features.width == 0) return title;
    const auto first = columns_of(features, outcomes.dataset().feature_names()).front();
    return first.kind == DatasetColumn::Kind::Category
               ? title + " (" + first.text(features, node) + ")"
               : title;
}

/// The roots, and then the nodes with the largest effects, each with its way to a root.
std::vector<NodeId> nodes_to_draw(const Outcomes& outcomes, NodeId row,
                                  std::span<const NodeEffect> effects) {
    std::vector<NodeId> nodes;
    if (outcomes.target_kind() == TargetKind::Nodes) nodes = {outcomes.target(row)};
    if (is_pair_of_nodes(outcomes.target_kind()))
        nodes = {outcomes.pair(row).source, outcomes.pair(row).target};
    nodes.erase(std::ranges::unique(nodes).begin(), nodes.end());
    const std::size_t most_nodes = nodes.empty() ? 300 : 25;
    for (const auto& effect : effects) {
        if (nodes.size() >= most_nodes) break;
        const bool is_slight = 40 * std::abs(effect.effect) < std::abs(effects.front().effect);
        if (is_slight && effect.hops > 1 && nodes.size() >= most_nodes / 2) continue;
        for (NodeId node = effect.node; std::ranges::count(nodes, node) == 0;) {
            nodes.push_back(node);
            node = std::ranges::find(effects, node, &NodeEffect::node)->next;
        }
    }
    return nodes;
}

Drawing draw_explanation(const Outcomes& outcomes, NodeId row, std::span<const NodeEffect> effects,
                         const Progress& progress) {
    const bool is_on_nodes = outcomes.target_kind() == TargetKind::Nodes;
    const bool is_on_graphs = outcomes.target_kind() == TargetKind::Graphs;
    const auto nodes = nodes_to_draw(outcomes, row, effects);
    const LabelGroups groups(outcomes.dataset());
    const double largest = effects.empty() ? 1 : std::abs(effects.front().effect) + 1e-12;
    Drawing drawing;
    for (const NodeId node : nodes) {
        auto& drawn = drawing.nodes.emplace_back(DrawnNode{node,
                                                           {},
                                                           2.4,
                                                           node_title(outcomes, node),
                                                           outcomes.nodes().title(node),
                                                           groups.of_node(node)});
        if (const auto own = is_on_nodes ? outcomes.row_of(node) : std::nullopt) {
            drawn.details = describe_row(outcomes, *own);
            drawn.ring_group = predicted_group(outcomes, groups, *own);
        }
        const auto found = std::ranges::find(effects, node, &NodeEffect::node);
        drawn.is_focus = found == effects.end();
        if (drawn.is_focus) continue;
        drawn.radius = 0.9 + 1.3 * std::sqrt(std::abs(found->effect) / largest);
        drawn.details += "\n" + tr("Effect") + ": " + effect_text(found->effect);
        if (is_on_graphs) drawn.group = int{found->effect < 0};
    }
    drawing.edges = edges_among(outcomes.graph().graph(), nodes);
    const ColorGroups sides{
        [](std::int64_t side) { return side == 0 ? tr("speaks for it") : tr("speaks against it"); },
        2};
    drawing.color(is_on_graphs ? sides : groups.groups_of_nodes());
    lay_out(drawing, progress);
    drawing.caption = is_on_nodes ? tr("Inside: the label. Ring: the prediction. Size: the effect.")
                                  : tr("A node's size shows its effect.");
    return drawing;
}

std::string headline_of(const Outcomes& outcomes, NodeId row) {
    const auto name = outcomes.name(row).empty()
                          ? outcomes.id(row)
                          : outcomes.name(row) + " (" + outcomes.id(row) + ")";
    const auto prediction = outcomes.prediction_text(row).empty() ? std::string(tr("no label"))
                                                                  : outcomes.prediction_text(row);
    if (outcomes.kind() == AnswerKind::Link) return tr("%1 has the score %2.", name, prediction);
    const auto answer = outcomes.kind() == AnswerKind::Quantities
                            ? tr("%1: the model says %2.", name, prediction)
                            : tr("%1: the model says %2, with %3 confidence.", name, prediction,
                                 prediction_cell(outcomes, row, PredictionColumn::Confidence));
    const auto truth = outcomes.truth_text(row);
    return truth.empty() ? std::string(answer) : answer + " " + tr("The truth is %1.", truth);
}

std::string summary_of(const Outcomes& outcomes, const Explanation& explanation) {
    // Only effects that are not small beside the largest are named.
    const auto strongest = [](const auto& items, const auto& effect_of, const auto& name_of) {
        std::vector<std::string> names;
        double largest = 0;
        for (const auto& item : items) largest = std::max(largest, effect_of(item));
        for (const auto& item : items) {
            if (names.size() < 3 && effect_of(item) > largest / 4) names.push_back(name_of(item));
        }
        return join(names);
    };
    const auto columns = strongest(
        explanation.columns, [](const auto& column) { return column.own + column.around; },
        [](const auto& column) { return column.name; });
    const auto nodes = strongest(
        explanation.neighbors, [](const auto& neighbor) { return neighbor.effect; },
        [&](const auto& neighbor) { return node_title(outcomes, neighbor.node); });

    if (explanation.columns.empty() && explanation.neighbors.empty())
        return tr(
            "No column or neighbour changes this answer. It comes from what the model has stored, "
            "such as an embedding for each node.");
    std::vector<std::string> sentences{
        tr("Effects are Shapley values, in the log odds of %1.", explanation.output)};
    if (outcomes.kind() == AnswerKind::Quantities)
        sentences = {tr("Effects are Shapley values, in the unit of %1.", explanation.output)};
    if (outcomes.kind() == AnswerKind::Link)
        sentences = {tr("Effects are Shapley values, in the link's score.")};
    if (!columns.empty()) sentences.push_back(tr("The columns that raise it most: %1.", columns));
    if (!nodes.empty()) sentences.push_back(tr("The nodes that raise it most: %1.", nodes));
    if (explanation.is_approximate)
        sentences.push_back(tr("They were measured on a sample of the neighbourhood."));
    return join(sentences, " ");
}

}  // namespace

Explanation explain(const Outcomes& outcomes, NodeId row, std::optional<std::int32_t> output,
                    const Progress& progress) {
    if (outcomes.target_kind() == TargetKind::PointClouds)
        throw InputError(
            tr("A point cloud has no columns or neighbours to explain its answer by."));
    const auto chosen = output.value_or(usual_output(outcomes, row));
    const auto& schema = outcomes.schema();
    Explanation explanation;
    auto& totals = explanation.totals;
    progress.update(tr("Explaining %1", outcomes.id(row)));
    outcomes.inspect({.explained = outcomes.target(row), .output = chosen}, progress,
                     [&](const std::filesystem::path& folder) {
                         totals =
                             Json::parse(MappedFile(folder / inspection_files::attribution).bytes())
                                 .get<Attribution>();
                     });

    const double actual =
        log_odds(outcomes.outputs(row), chosen, outcomes.kind() != AnswerKind::Class);
    explanation.is_approximate = std::abs(totals.value - actual) > 1e-3 * (1 + std::abs(actual));
    if (outcomes.kind() == AnswerKind::Quantities)
        convert_to_unit(schema.target_scales[chosen], totals);
    if (outcomes.kind() != AnswerKind::Link)
        explanation.output =
            (schema.class_names.empty() ? schema.target_names : schema.class_names)[chosen];

    explanation.row = row;
    explanation.columns = named_columns(outcomes, row, std::exchange(totals.columns, {}));
    auto effects = std::exchange(totals.nodes, {});
    std::ranges::stable_sort(effects, [](const auto& one, const auto& other) {
        return std::pair(-std::abs(one.effect), one.hops) <
               std::pair(-std::abs(other.effect), other.hops);
    });
    for (const auto& [node, hops, next, effect] : effects) {
        if (effect != 0)
            explanation.neighbors.push_back(
                {node, hops,
                 outcomes.target_kind() == TargetKind::Nodes ? outcomes.row_of(node) : std::nullopt,
                 effect});
    }
    explanation.drawing = draw_explanation(outcomes, row, effects, progress);
    explanation.headline = headline_of(outcomes, row);
    explanation.summary = summary_of(outcomes, explanation);
    return explanation;
}

TextTable column_table(const Explanation& explanation, std::size_t most_rows) {
    TextTable table{{tr("Column"), tr("Value"), tr("Own"), tr("Neighbours'")}};
    for (const auto& column : explanation.columns) {
        if (table.size() <= most_rows)
            table.push_back(
                {column.name, column.value, effect_text(column.own), effect_text(column.around)});
    }
    if (const double others = explanation.totals.other_columns;
        others != 0 && table.size() <= most_rows)
        table.push_back({tr("all others"), "", "", effect_text(others)});
    return table;
}

TextTable neighbor_table(const Outcomes& outcomes, const Explanation& explanation,
                         std::size_t most_rows) {
    TextTable table{{tr("Node"), tr("Hops"), tr("Truth"), tr("Prediction"), tr("Effect")}};
    for (const auto& [node, hops, row, effect] : explanation.neighbors) {
        if (table.size() > most_rows) break;
        table.push_back({node_title(outcomes, node), to_text(hops),
                         row ? outcomes.truth_text(*row) : "",
                         row ? outcomes.prediction_text(*row) : "", effect_text(effect)});
    }
    if (const double others = explanation.totals.other_nodes;
        others != 0 && table.size() <= most_rows)
        table.push_back({tr("all others"), "", "", "", effect_text(others)});
    // Only a node has a truth of its own, and in a whole graph no node is farther than another.
    const auto last_unused = outcomes.target_kind() == TargetKind::Nodes ? 2 : 4;
    for (auto& row : table)
        row.erase(row.begin() + (outcomes.target_kind() == TargetKind::Graphs ? 1 : 2),
                  row.begin() + last_unused);
    return table;
}

Json explanation_json(const Outcomes& outcomes, const Explanation& explanation) {
    const auto& totals = explanation.totals;
    Json json = row_json(outcomes, explanation.row);
    json.update({{"run", outcomes.run().name},
                 {"method", "KernelSHAP"},
                 {"output", text_or_null(explanation.output)},
                 {"value", totals.value},
                 {"without_columns", totals.without_columns},
                 {"other_columns", totals.other_columns},
                 {"without_neighbors", totals.without_nodes},
                 {"other_neighbors", totals.other_nodes},
                 {"approximate", explanation.is_approximate},
                 {"summary", explanation.headline + " " + explanation.summary},
                 {"columns", Json::array()},
                 {"neighbors", Json::array()}});
    for (const auto& [name, value, own, around] : explanation.columns)
        json["columns"].push_back({{"column", name},
                                   {"value", text_or_null(value)},
                                   {"effect", own + around},
                                   {"own", own},
                                   {"neighbors", around}});
    const auto& nodes = outcomes.nodes();
    for (const auto& [node, hops, row, effect] : explanation.neighbors) {
        json["neighbors"].push_back(
            {{"node", nodes.full_id(node)},
             {"name", nodes.has_display_names() ? Json(nodes.display_name(node)) : Json()},
             {"hops", hops},
             {"effect", effect},
             {"label", text_or_null(row ? outcomes.truth_text(*row) : "")},
             {"prediction", text_or_null(row ? outcomes.prediction_text(*row) : "")}});
    }
    return json;
}

}  // namespace edgewise
