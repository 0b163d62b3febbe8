#include "core/data/tables/edge_columns.h"

#include <bit>

#include "core/data/formats/text_reader.h"

namespace edgewise {
namespace {

void remove_edges(RawGraph& graph, const std::vector<bool>& is_removed) {
    const TypeRanges ranges(graph.edge_types);
    const auto all = std::exchange(graph.edges, {});
    for (std::size_t at = 0; at < is_removed.size(); ++at) {
        if (!is_removed[at]) {
            graph.edges.add(all.sources[at], all.destinations[at],
                            all.weights.empty() ? 1 : all.weights[at]);
        } else if (!graph.edge_types.empty()) {
            --graph.edge_types[ranges.type_of(EdgeId(at))].count;
        }
    }
}

}  // namespace

EdgeColumns::EdgeColumns(const PlannedTable& plan)
    : plan_(plan), split_(plan), link_column_(plan.column(ColumnRole::IsLink)) {
    if (plan.columns({ColumnRole::Label, ColumnRole::LabelList}).empty()) return;
    if (link_column_) {
        throw plan.error_in_header(tr("edges with labels cannot be mixed with negatives."),
                                   tr("Leave out the labels to predict links, or the negatives to "
                                      "predict the labels."));
    }
    labels_.emplace(plan);
}

bool EdgeColumns::are_needed(const PlannedTable& plan) {
    using enum ColumnRole;
    return plan.kind == TableKind::Edges &&
           (plan.targets == TargetKind::Edges ||
            !plan.columns({Label, LabelList, Split, TrainMask, ValidMask, TestMask, IsLink})
                 .empty());
}

void EdgeColumns::add(const TableRow& row, std::size_t relation, EdgeId edge) {
    std::optional<bool> is_link = true;
    if (link_column_)
        is_link = parse_real(row.cells[*link_column_]) == -1 ? false
                                                             : read_flag(plan_, row, *link_column_);
    if (!is_link) {
        throw plan_.error_at(row.line,
                             tr("column '%1' does not say whether this row is a link.",
                                plan_.headings[link_column_.value_or(0)]),
                             tr("Write 1 for a link, or 0 for a negative."));
    }
    rows_.push_back({edge, std::int32_t(relation), std::bit_floor(split_.roles_in(row)), *is_link});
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

void EdgeColumns::finish(std::span<EdgeColumns* const> tables, RawGraph& graph) {
    const auto labelled = std::ranges::find_if(tables, &EdgeColumns::has_labels);
    const bool has_labels = labelled != tables.end();
    const TypeRanges ranges(graph.edge_types);
    std::vector<bool> is_negative(graph.edges.sources.size());
    for (const auto* table : has_labels ? std::span(labelled, 1) : tables) {
        for (const auto& row : table->rows_) {
            const auto edge = ranges.begin(row.relation) + row.edge;
            const NodePair pair{graph.edges.sources[edge], graph.edges.destinations[edge],
                                row.relation};
            is_negative[edge] = !row.is_link;
            if (row.is_link) {
                graph.pairs.push_back(pair);
                graph.pair_roles.push_back(row.roles);
            } else {
                graph.negatives.push_back({pair, row.roles});
            }
        }
        table->add_note(graph);
    }
    narrow<NodeId>(std::ssize(graph.pairs), tr("The number of listed edges"));
    if (std::ranges::count(graph.pair_roles, 0) == std::ssize(graph.pairs))
        graph.pair_roles.clear();
    if (!graph.negatives.empty()) remove_edges(graph, is_negative);
    if (has_labels) (*labelled)->add_labels(graph);
}

}  // namespace edgewise
