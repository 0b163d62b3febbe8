#include "core/data/store/dataset_summary.h"

#include <algorithm>

#include "core/base/text.h"
#include "core/data/formats/text_reader.h"

namespace edgewise {
namespace {

using SummaryRows = std::vector<std::pair<std::string, std::string>>;

SummaryRows graph_rows(const DatasetInfo& info) {
    return {
        {tr("Nodes"),
         tr("%1 (%2 isolated)", grouped(info.nodes), grouped(info.statistics.isolated))},
        {tr("Edges"), tr("%1 directed (%2 self-loops)", grouped(info.edges),
                         grouped(info.statistics.self_loops))},
        {tr("Direction"),
         info.undirected
             ? tr("made undirected; %1 duplicates merged", grouped(info.duplicate_edges))
             : tr("as stored; %1 duplicates kept", grouped(info.duplicate_edges))},
        {tr("In-degree"),
         tr("mean %1, largest %2", fixed(double(info.edges) / double(info.nodes), 1),
            grouped(info.statistics.max_degree))},
        {tr("Features"),
         info.sparse_features ? tr("%1, sparse", grouped(info.features)) : grouped(info.features)},
    };
}

SummaryRows type_rows(const DatasetInfo& info) {
    SummaryRows rows;
    const auto add = [&](const std::string& name, const std::string& count, const auto& type) {
        std::vector<std::string> facts{count};
        if (type.features > 0)
            facts.push_back(tr_count("%1 feature", "%1 features", type.features));
        if (type.has_times) facts.push_back(tr("times"));
        rows.emplace_back(name, join(facts));
    };
    for (const auto& type : info.node_types) {
        const auto count = grouped(type.count);
        add(tr("Type %1", type.name),
            type.has_labels ? tr("%1 labelled nodes", count) : tr("%1 nodes", count), type);
    }
    constexpr std::size_t most_shown = 24;
    for (const auto& type :
         std::span(info.edge_types).first(std::min(most_shown, info.edge_types.size()))) {
        add(tr("Relation %1", type.name),
            tr("%1 edges from %2 to %3", grouped(type.count), type.source, type.destination), type);
    }
    if (info.edge_types.size() > most_shown)
        rows.emplace_back(tr("Other relations"), to_text(info.edge_types.size() - most_shown));
    return rows;
}

SummaryRows point_cloud_rows(const DatasetInfo& info) {
    return {{tr("Shapes"), grouped(info.nodes)},
            {tr("Points"), tr("%1 in each shape", grouped(info.points))}};
}

SummaryRows::value_type label_row(const DatasetInfo& info) {
    if (info.targets.empty())
        return {tr("Classes"),
                info.multi_label ? tr("%1, multi-label", info.classes) : grouped(info.classes)};
    if (info.targets.size() > 1) return {tr("Targets"), heading_list(info.target_names())};
    const auto& target = info.targets.front();
    return {tr("Target"),
            tr("%1, from %2 to %3", target.name, float(target.lowest), float(target.highest))};
}

}  // namespace

std::string classes_cell(const DatasetInfo& info) {
    if (info.targets.empty()) return grouped(info.classes);
    return tr_count("%1 target", "%1 targets", info.outputs());
}

SizeCells size_cells(const DatasetInfo& info) {
    if (info.is_point_cloud())
        return {tr("%1 shapes", grouped(info.nodes)), "–", tr("%1 points", grouped(info.points))};
    return {info.is_collection() ? tr("%1 graphs", grouped(info.graphs)) : grouped(info.nodes),
            grouped(info.edges), grouped(info.features)};
}

std::vector<std::pair<std::string, std::string>> summary_rows(const DatasetInfo& info) {
    const auto split = info.splits.empty() ? info.pairs.given_split : info.first_split();
    auto sizes = tr("%1 train, %2 valid, %3 test", grouped(split.train), grouped(split.valid),
                    grouped(split.test));
    if (info.splits.size() > 1) sizes = tr("%1 (first of %2 splits)", sizes, info.splits.size());
    auto rows = info.is_point_cloud() ? point_cloud_rows(info) : graph_rows(info);
    if (info.is_collection()) {
        rows.emplace(rows.begin(), tr("Graphs"),
                     tr("%1, with %2 nodes on average", grouped(info.graphs),
                        fixed(double(info.nodes) / double(info.graphs), 1)));
    }
    if (info.is_heterogeneous()) std::ranges::move(type_rows(info), std::back_inserter(rows));
    if (info.pairs.are_labelled)
        rows.emplace_back(tr("Edges to predict for"), grouped(info.pairs.count));
    if (info.pairs.negatives > 0) rows.emplace_back(tr("Negatives"), grouped(info.pairs.negatives));
    const SummaryRows shared = {
        label_row(info),
        {tr("Split"), split == SplitSizes() ? tr("none") : sizes},
        {tr("Size"), readable_bytes(info.bytes)},
        {tr("Checksum"), info.checksum},
    };
    rows.insert(rows.end(), shared.begin(), shared.end());
    return rows;
}

bool may_affect_results(const std::string& note) {
    // A manifest keeps only a note's text.
    constexpr std::array routine{
        "Numeric features:",  "Categorical features,",    "Edge features:",
        "Lists with a value", "Lists of the features",    "Dates and times,",
        " has edges from ",   " has labels of edges in ", "were read as one table:",
        "Generated ",         "Renumbered from ",         " drawn from the IDs.",
        " has IDs in "};
    return std::ranges::none_of(
        routine, [&](const char* words) { return note.find(words) != std::string::npos; });
}

}  // namespace edgewise
