#include "core/data/tables/node_table.h"

#include <algorithm>

#include "core/data/formats/limits.h"
#include "core/data/formats/text_reader.h"
#include "core/data/tables/table_cells.h"
#include "core/data/tables/table_headings.h"

namespace edgewise {

NodeTable::NodeTable(const PlannedTable& plan)
    : plan_(plan),
      id_column_(plan.column(ColumnRole::Id)),
      name_column_(plan.column(ColumnRole::Name)),
      has_triplets_(plan.column(ColumnRole::FeatureId).has_value()),
      split_(plan),
      keys_(plan),
      features_(plan) {
    for (const auto column : plan.columns({ColumnRole::Feature})) {
        if (plan.ids_are_a_guess && plan.has_header && plan.body().size() > 4 &&
            IdIndex::as_number(plan.body()[0].cells[column]))
            possible_ids_.push_back({column});
    }
    if (!plan.columns({ColumnRole::Label, ColumnRole::LabelList}).empty()) labels_.emplace(plan);
}

bool NodeTable::lists_nodes() const {
    return !id_column_ || (!has_triplets_ &&
                           (plan_.kind == TableKind::Nodes || plan_.kind == TableKind::Features));
}

void NodeTable::refuse_stray_row(const TableRow& row) {
    if (plan_.has_header && row.repeats(plan_.headings) && !counts_from_zero(plan_.headings))
        throw plan_.error_at(row.line, tr("the header row is repeated."));
    // Only the last row can be a row of totals.
    totals_row_.reset();
    if (!row.typed.empty()) return;
    const auto name = row[id_column_.value_or(0)];
    if (is_total_heading(name) && std::ranges::count(row.texts, "") > 0) {
        totals_row_ =
            plan_.error_at(row.line, tr("'%1' looks like a row of totals, not a node.", name),
                           tr("Remove that row, or move it up if it is a node."));
    }
}

NodeId NodeTable::node_of(const TableRow& row, NodeIds& ids) {
    if (!id_column_) {
        if (!ids.is_closed()) return ids.node(plan_, std::ssize(nodes_), row.line);
        if (std::ssize(nodes_) < ids.count()) return static_cast<NodeId>(nodes_.size());
        if (plan_.may_have_numbered_header()) throw LateHeader(plan_);
        throw plan_.error_at(
            row.line,
            tr("there are more rows than the %1 nodes in %2.", grouped(ids.count()),
               ids.listed_in()),
            tr("If the first row is a header, add --header %1.", plan_.file.path().filename()));
    }
    const auto node = ids.node_in(plan_, row, *id_column_);
    if (has_triplets_ || split_.are_in_one_part()) return node;
    has_row_.resize(std::max<std::size_t>(has_row_.size(), node + std::size_t{1}));
    if (has_row_[node]) {
        if (plan_.may_have_numbered_header() && node == nodes_[0]) throw LateHeader(plan_);
        throw plan_.error_at(row.line,
                             tr("the ID '%1' in column '%2' was used before.",
                                shown_cell(row[*id_column_]), plan_.headings[*id_column_]),
                             tr("Give each node one row, or name the ID column with --id."));
    }
    has_row_[node] = true;
    return node;
}

void NodeTable::watch_possible_ids(const TableRow& row) {
    if (possible_ids_.empty()) return;
    const auto own_id =
        id_column_ ? plain_number_in(row, *id_column_) : std::optional(std::ssize(nodes_) - 1);
    if (!own_id) possible_ids_.clear();
    std::erase_if(possible_ids_, [&](PossibleIds& possible) {
        const auto number = plain_number_in(row, possible.column).value_or(INT64_MAX);
        if (number > std::numeric_limits<NodeId>::max()) return true;
        // A few rows are enough to rule out most columns.
        constexpr std::size_t rows_to_compare = 64;
        if (nodes_.size() <= rows_to_compare && !possible.first.insert(number).second) return true;
        possible.largest = std::max(possible.largest, number);
        possible.sum += number;
        possible.differs = possible.differs || number != own_id;
        return false;
    });
}

void NodeTable::refuse_possible_ids() const {
    const auto rows = std::ssize(nodes_);
    for (const auto& possible : possible_ids_) {
        if (!possible.differs || possible.largest != rows - 1 ||
            possible.sum != rows * (rows - 1) / 2)
            continue;
        const auto& heading = plan_.headings[possible.column];
        throw plan_.error_in_header(
            tr("column '%1' holds the numbers from 0 to %2, so it may be the nodes' IDs.", heading,
               rows - 1),
            tr("If so, add --id %1. If it is a feature, add --column %1=number.", heading));
    }
}

std::string NodeTable::display_name_in(const TableRow& row, std::size_t column) const {
    const auto name = row[column];
    if (name.size() <= limits::name_bytes)
        return name.starts_with(list_mark) ? shown_cell(name) : to_text(name);
    throw plan_.error_at(
        row.line, tr("'%1' in column '%2' is longer than the limit of %3 bytes.", shown_cell(name),
                     plan_.headings[column], grouped(limits::name_bytes)));
}

void NodeTable::note_roles(std::vector<std::string>& notes) const {
    const auto headings_of = [&](std::initializer_list<ColumnRole> roles) {
        std::vector<std::string> headings;
        for (const auto column : plan_.columns(roles)) {
            const auto& heading = plan_.headings[column];
            headings.push_back(heading.empty() ? tr("column %1", column + 1) : heading);
        }
        return heading_list(headings);
    };
    auto note = id_column_
                    ? tr("%1 has IDs in %2.", plan_.file.name(), headings_of({ColumnRole::Id}))
                    : tr("%1 has no IDs, so its rows are the nodes in order.", plan_.file.name());
    if (labels_)
        note += " " + tr("Labels: %1.", headings_of({ColumnRole::Label, ColumnRole::LabelList}));
    if (name_column_) note += " " + tr("Names: %1.", headings_of({ColumnRole::Name}));
    if (plan_.column(ColumnRole::Ignored))
        note += " " + tr("Left out: %1.", headings_of({ColumnRole::Ignored}));
    notes.push_back(note);
    for (const auto column : plan_.label_copies) {
        notes.push_back(tr("'%1' in %2 is a copy of the labels, so it is not a feature.",
                           plan_.headings[column], plan_.file.name()));
    }
}

void NodeTable::scan(NodeIds& ids, std::vector<std::string>& notes, const Progress& progress) {
    if (!id_column_ && ids.are_shuffled_row_numbers()) {
        throw plan_.error_in_header(
            tr("there is no ID column, and %1 is not in the order of its IDs, so these rows could "
               "follow either its rows or its IDs.",
               ids.listed_in()),
            tr("Add a column 'id'."));
    }
    const auto visit = [&](const TableRow& row) {
        refuse_stray_row(row);
        const auto node = node_of(row, ids);
        features_.observe(row);
        if (has_triplets_) return;
        nodes_.push_back(node);
        watch_possible_ids(row);
        if (has_split()) roles_.push_back(split_.roles_in(row));
        keys_.add(row);
        if (name_column_) names_.push_back(display_name_in(row, *name_column_));
        if (labels_) labels_->add(row);
    };
    const auto known = ids.count();
    plan_.read({visit}, progress);
    adds_nodes_ = !split_.are_in_one_part() && !has_triplets_ && ids.count() > known;
    if (totals_row_) throw InputError(*totals_row_);
    if (nodes_.empty() && lists_nodes())
        throw InputError(tr("%1 lists no nodes.", plan_.file.path()));
    if (!id_column_ && std::ssize(nodes_) != ids.count()) {
        throw InputError(
            tr("%1 has no ID column and %2 rows, but %3 has %4 nodes.", plan_.file.path(),
               grouped(std::ssize(nodes_)), ids.listed_in(), grouped(ids.count())),
            tr("Give it a row for every node, or a column 'id'."));
    }
    refuse_possible_ids();
    note_roles(notes);
    features_.decide(notes);
    if (features_.width() > 0 && !has_triplets_ && ids.is_closed() &&
        std::ssize(nodes_) < ids.count()) {
        notes.push_back(
            tr("Nodes without a row in %1, whose features from that file are missing: %2.",
               plan_.file.name(), grouped(ids.count() - std::ssize(nodes_))));
    }
}

void NodeTable::renumber(std::span<const NodeId> moved_to) {
    for (auto& node : nodes_) node = moved_to[node];
}

void NodeTable::add_labels_and_split(RawGraph& graph) {
    if (labels_) {
        graph.classes = 0;
        graph.class_names.clear();
        graph.label_values.clear();
        graph.target_names.clear();
        graph.target_values.clear();
        graph.doubtful_label.clear();
        labels_->finish(nodes_, graph);
    }
    if (name_column_) graph.display_names.resize(graph.node_count);
    for (std::size_t row = 0; row < names_.size(); ++row)
        graph.display_names[nodes_[row]] = std::move(names_[row]);
    if (keys_.exists()) {
        auto& keys = graph.split_keys.emplace(keys_.finish());
        const auto of_rows = std::exchange(keys.values, std::vector(graph.node_count, no_time));
        for (std::size_t row = 0; row < nodes_.size(); ++row)
            keys.values[nodes_[row]] = of_rows[row];
        if (keys.are_times) graph.node_times = keys.values;
    }
    if (roles_.empty()) return;
    graph.splits.resize(graph.node_count);
    for (std::size_t row = 0; row < nodes_.size(); ++row) graph.splits[nodes_[row]] |= roles_[row];
}

void NodeTable::add_features(NodeIds& ids, std::int64_t first, FeatureSpool& spool,
                             const Progress& progress) {
    if (features_.width() == 0) return;
    std::size_t count = 0;
    const auto visit = [&](const TableRow& row) {
        if (!has_triplets_ && count == nodes_.size())
            throw plan_.error_at(row.line, tr("the file changed while it was being read."));
        features_.encode(row, has_triplets_ ? node_of(row, ids) : nodes_[count++], first, spool);
    };
    plan_.read({visit}, progress);
    if (has_triplets_) return;
    std::vector<bool> has_row(ids.count());
    for (const NodeId node : nodes_) has_row[node] = true;
    for (NodeId node = 0; node < ids.count(); ++node) {
        if (!has_row[node]) features_.encode_absent(node, first, spool);
    }
}

}  // namespace edgewise
