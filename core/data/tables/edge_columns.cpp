#include "core/data/tables/edge_columns.h"

#include <bit>

#include "core/data/formats/limits.h"
#include "core/data/formats/text_reader.h"
#include "core/data/tables/label_copies.h"
#include "core/graph/edge_merging.h"

namespace edgewise {
namespace {

void remove_edges(RawGraph& graph, const std::vector<bool>& is_removed) {
    const TypeRanges ranges(graph.edge_types);
    const ListedEdges all{std::move(graph.edges), std::move(graph.edge_features),
                          std::move(graph.edge_times)};
    ListedEdges kept;
    for (EdgeId at = 0; at < std::ssize(is_removed); ++at) {
        if (!is_removed[at]) {
            kept.append(all, at);
        } else if (!graph.edge_types.empty()) {
            --graph.edge_types[ranges.type_of(at)].count;
        }
    }
    graph.edges = std::move(kept.edges);
    graph.edge_features = std::move(kept.features);
    graph.edge_times = std::move(kept.times);
}

bool has_columns_of_pairs(const PlannedTable& plan) {
    using enum ColumnRole;
    return plan.targets == TargetKind::Edges ||
           !plan.columns({Label, LabelList, Split, TrainMask, ValidMask, TestMask, IsLink}).empty();
}

/// The labels of a collection belong to its graphs.
std::vector<NodeId> labelled_rows_of(std::vector<NodeId> nodes, const RawGraph& graph) {
    if (graph.graph_count > 0)
        std::ranges::transform(nodes, nodes.begin(),
                               [&](auto node) { return graph.graph_of_node[node]; });
    return nodes;
}

}  // namespace

EdgeColumns::EdgeColumns(const PlannedTable& plan, bool are_facts)
    : plan_(plan),
      has_header_(plan.has_header),
      lists_pairs_(are_facts || has_columns_of_pairs(plan)),
      split_(plan),
      keys_(plan),
      link_column_(plan.column(ColumnRole::IsLink)) {
    if (plan.columns({ColumnRole::Label, ColumnRole::LabelList}).empty()) return;
    if (link_column_) {
        throw plan.error_in_header(tr("edges with labels cannot be mixed with negatives."),
                                   tr("Leave out the labels to predict links, or the negatives to "
                                      "predict the labels."));
    }
    labels_.emplace(plan);
}

bool EdgeColumns::are_needed(const PlannedTable& plan) {
    return plan.kind == TableKind::Edges &&
           (has_columns_of_pairs(plan) || KeyColumn(plan).exists() ||
            !plan.feature_columns().empty());
}

void EdgeColumns::add(const TableRow& row, std::size_t relation, EdgeId edge) {
    std::optional<bool> is_link = true;
    if (link_column_)
        is_link =
            parse_real(row[*link_column_]) == -1 ? false : read_flag(plan_, row, *link_column_);
    if (!is_link) {
        throw plan_.error_at(row.line,
                             tr("column '%1' does not say whether this row is a link.",
                                plan_.headings[link_column_.value_or(0)]),
                             tr("Write 1 for a link, or 0 for a negative."));
    }
    rows_.push_back({edge, std::int32_t(relation), std::bit_floor(split_.roles_in(row)), *is_link});
    keys_.add(row);
    if (labels_) labels_->add(row);
}

void EdgeColumns::renumber_relations(std::span<const std::int32_t> moved_to) {
    for (auto& row : rows_) row.relation = moved_to[row.relation];
}

void EdgeColumns::add_labels(RawGraph& graph) {
    RawGraph rows;
    rows.node_count = NodeId(rows_.size());
    if (labels_) labels_->finish(node_range(rows.node_count), rows);
    decode_one_hot_labels(rows);
    std::ranges::move(std::exchange(rows.notes, {}), std::back_inserter(graph.notes));
    if (!rows.has_labels()) return;
    for (auto& type : graph.node_types) type.has_labels = false;
    rows.splits = graph.pair_roles;
    rows.split_keys = graph.split_keys;
    graph.take_labels_and_splits(std::move(rows));
    graph.labels_pairs = true;
}

void EdgeColumns::add_note(RawGraph& graph) const {
    std::vector<std::string> headings;
    for (const auto column : plan_.columns({ColumnRole::Label, ColumnRole::LabelList}))
        headings.push_back(plan_.headings[column]);
    if (!headings.empty()) {
        graph.notes.push_back(
            tr("%1 has labels of edges in %2.", plan_.file.name(), heading_list(headings)));
    }
    if (const auto negatives = std::ranges::count(rows_, false, &Row::is_link); negatives > 0) {
        graph.notes.push_back(
            tr("Rows that are negatives, and not edges: %1.", grouped(negatives)));
    }
}

PlannedTable EdgeColumns::plan_as_read() const {
    auto plan = plan_;
    plan.has_header = has_header_;
    return plan;
}

/// From now on, a row's edge is its index among all of the graph's edges.
void EdgeColumns::number_edges(const RawGraph& graph) {
    const TypeRanges ranges(graph.edge_types);
    for (auto& row : rows_) row.edge += ranges.begin(row.relation);
}

/// The edges of a table without times exist as soon as their nodes do.
void EdgeColumns::add_times(RawGraph& graph) const {
    if (!plan_.column(ColumnRole::EventTime)) return;
    const auto times = keys_.finish().values;
    graph.edge_times.resize(graph.edges.sources.size(), no_time + 1);
    for (std::size_t at = 0; at < rows_.size(); ++at) graph.edge_times[rows_[at].edge] = times[at];
    for (auto& type : graph.edge_types) type.has_times = true;
    graph.notes.push_back(tr("%1 has the edges' times in %2.", plan_.file.name(),
                             plan_.headings[plan_.column(ColumnRole::EventTime).value_or(0)]));
    if (const auto undated = std::ranges::count(times, no_time); undated > 0)
        graph.notes.push_back(
            tr("Edges without a time, which no dated target sees: %1.", grouped(undated)));
}

void EdgeColumns::add_pairs(RawGraph& graph, std::vector<bool>& is_negative) const {
    const auto keys = keys_.finish();
    if (keys_.exists() && !(graph.split_keys && graph.split_keys->are_for_pairs)) {
        graph.split_keys.emplace(keys).values.assign(graph.pairs.size(), no_time);
    }
    const bool has_keys = graph.split_keys && graph.split_keys->are_for_pairs;
    for (std::size_t at = 0; at < rows_.size(); ++at) {
        const auto& row = rows_[at];
        const NodePair pair{graph.edges.sources[row.edge], graph.edges.destinations[row.edge],
                            row.relation};
        is_negative[row.edge] = !row.is_link;
        if (!row.is_link) {
            graph.negatives.push_back({pair, row.roles});
            continue;
        }
        graph.pairs.push_back(pair);
        graph.pair_roles.push_back(row.roles);
        if (has_keys)
            graph.split_keys->values.push_back(keys_.exists() ? keys.values[at] : no_time);
    }
    add_note(graph);
}

/// A column may repeat an edge's own label, or that of the node at either end.
void EdgeColumns::refuse_label_copies(const RawGraph& graph, const Progress& progress) const {
    if (!plan_.is_for_training || !graph.has_labels() || (graph.labels_pairs && !labels_)) return;
    std::vector<std::vector<NodeId>> readings{node_range(std::ssize(rows_))};
    if (!graph.labels_pairs) {
        readings.clear();
        for (const auto* ends : {&graph.edges.sources, &graph.edges.destinations}) {
            std::vector<NodeId> nodes(rows_.size());
            std::ranges::transform(rows_, nodes.begin(),
                                   [&](auto row) { return (*ends)[row.edge]; });
            readings.push_back(labelled_rows_of(std::move(nodes), graph));
        }
    }
    const auto label = plan_.column(ColumnRole::Label);
    for (const auto& rows : readings) {
        std::vector<std::string> copies;
        for (const auto column : label_copies_in(plan_as_read(), rows, graph.labels(),
                                                 label ? plan_.headings[*label] : "", progress))
            copies.push_back(plan_.selector(column));
        if (!copies.empty()) throw LateLabelCopies(copies);
    }
}

/// Tables share the features that have the same name, and have zeros for the others.
void EdgeColumns::add_features(std::span<EdgeColumns* const> tables, RawGraph& graph,
                               const Progress& progress) {
    auto& names = graph.edge_feature_names;
    std::vector<NamedFeatures> of_tables;
    std::vector<std::vector<std::size_t>> places;
    for (const auto* table : tables) {
        table->refuse_label_copies(graph, progress);
        of_tables.push_back(read_edge_features(table->plan_as_read(), graph.notes, progress));
        const auto earlier = std::ssize(names);
        places.emplace_back();
        for (const auto& name : of_tables.back().names) {
            const auto place =
                std::find(names.begin(), names.begin() + earlier, name) - names.begin();
            places.back().push_back(place < earlier ? place : names.size());
            if (place == earlier) names.push_back(name);
        }
    }
    const auto width = std::ssize(names);
    if (width == 0) return;
    limits::require_room(4 * double(width) * double(graph.edges.sources.size()),
                         tr("The edges' features"));
    graph.edge_features = {width, std::vector<float>(graph.edges.sources.size() * width), {}, {}};
    for (auto& type : graph.edge_types) type.features = width;
    for (std::size_t at = 0; at < tables.size(); ++at) {
        auto value = of_tables[at].rows.values.begin();
        for (const auto& row : tables[at]->rows_) {
            for (const auto place : places[at])
                graph.edge_features.values[row.edge * width + place] = *value++;
        }
        tables[at]->add_pair_features(graph);
    }
}

/// Only edges that are predicted for need their own features, with labels or without.
void EdgeColumns::add_pair_features(RawGraph& graph) const {
    if (graph.pairs.empty() ||
        (graph.labels_pairs ? !has_labels() : plan_.targets != TargetKind::Edges))
        return;
    graph.pair_features.width = graph.edge_features.width;
    for (const auto& row : rows_) {
        if (row.is_link)
            graph.pair_features.append_row(graph.edge_features.view(), NodeId(row.edge));
    }
}

void EdgeColumns::finish(std::span<EdgeColumns* const> tables, RawGraph& graph,
                         const Progress& progress) {
    const auto labelled = std::ranges::find_if(tables, &EdgeColumns::has_labels);
    const bool has_labels = labelled != tables.end();
    // The nodes' own column decides the split of their labels, and is what new files are read for.
    const bool splits_nodes =
        graph.split_keys && !has_labels &&
        (graph.has_labels() || (!tables.empty() && !tables[0]->plan_.is_for_training &&
                                tables[0]->plan_.targets != TargetKind::Edges));
    std::vector<bool> is_negative(graph.edges.sources.size());
    for (auto* table : tables) {
        table->number_edges(graph);
        table->add_times(graph);
        const bool is_listed = table->lists_pairs_ || table->keys_.exists();
        if (graph.graph_count == 0 && !splits_nodes &&
            (has_labels ? table == *labelled : is_listed))
            table->add_pairs(graph, is_negative);
    }
    narrow<NodeId>(std::ssize(graph.pairs), tr("The number of listed edges"));
    if (std::ranges::count(graph.pair_roles, 0) == std::ssize(graph.pairs))
        graph.pair_roles.clear();
    if (has_labels) (*labelled)->add_labels(graph);
    add_features(tables, graph, progress);
    if (!graph.negatives.empty()) remove_edges(graph, is_negative);
}

}  // namespace edgewise
