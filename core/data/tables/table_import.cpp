#include "core/data/tables/table_import.h"

#include <algorithm>
#include <deque>

#include "core/data/formats/limits.h"
#include "core/data/formats/text_reader.h"
#include "core/data/tables/edge_table.h"
#include "core/data/tables/graph_tables.h"
#include "core/data/tables/label_copies.h"
#include "core/data/tables/node_table.h"
#include "core/data/tables/table_cells.h"
#include "core/data/tables/used_numbers.h"
#include "core/graph/graph_collection.h"

namespace edgewise {
namespace {

class TableJoiner {
public:
    TableJoiner(const TablePlan& plan, RawGraph& graph, const Progress& progress)
        : graph_(graph),
          progress_(progress),
          ids_(std::make_shared<NodeIds>(plan.tables.front().id_spelling)) {
        const bool is_collection = std::ranges::any_of(plan.tables, [](const auto& table) {
            return table.kind == TableKind::Nodes && table.column(ColumnRole::GraphId);
        });
        for (const auto& table : plan.tables) {
            if (is_collection && describes_graphs(table)) {
                about_graphs_.tables.push_back(table);
                continue;
            }
            note_what_is_passed_over(table);
            if (table.has_edges()) {
                edge_table_ = &table;
                if (EdgeColumns::are_needed(table)) edge_columns_.emplace(table);
            } else if (table.kind != TableKind::Unused) {
                tables_.emplace_back(table);
            }
        }
    }

    void join(const std::filesystem::path& source) {
        const bool has_own_nodes = graph_.node_count > 0;
        if (has_own_nodes && edge_table_ != nullptr) name_rows_after_node_table(source);
        if (has_own_nodes) ids_->take_from(graph_, source);
        scan_node_tables();
        const auto known = ids_->count();
        if (edge_table_ != nullptr) {
            graph_.edges =
                read_edge_table(*edge_table_, *ids_, edge_columns_ ? &*edge_columns_ : nullptr,
                                graph_.notes, progress_);
            refuse_disjoint_ids(known);
            if (!has_own_nodes) refuse_numbered_header();
        }
        progress_.update(tr("Numbering nodes"));
        renumber(ids_->settle_order(graph_.notes));
        const bool were_listed = ids_->is_closed();
        ids_->close(source);
        graph_.node_count = ids_->count();
        for (NodeId node = 0; !has_own_nodes && !has_plain_ids_ && node < graph_.node_count; ++node)
            graph_.node_names.push_back(ids_->name(node));
        if (!were_listed && ids_->has_words())
            note_lookalikes(source.filename(), graph_.node_names, graph_.notes);

        if (std::ranges::any_of(tables_, &NodeTable::has_split)) graph_.splits.clear();
        for (auto& table : tables_) table.add_labels_and_split(graph_);
        auto collection = read_graphs();
        if (!graph_.has_labels() && !tables_.empty() && about_graphs_.tables.empty() &&
            !(edge_columns_ && edge_columns_->lists_pairs()))
            graph_.notes.push_back(tr("No label column was recognised; name one with --label."));
        decode_one_hot_labels(graph_);
        if (graph_.has_labels()) leave_out_label_copies();
        add_features();
        if (collection) {
            collect_graphs(graph_, std::move(collection->graph_of_node),
                           std::move(collection->graphs), source);
        }
        if (!edge_columns_) return;
        if (collection && edge_columns_->has_labels()) {
            throw InputError(tr("The labels are in %1, but the nodes belong to separate graphs.",
                                edge_table_->file.path()),
                             tr("To predict for edges, leave the nodes' graph out with --ignore."));
        }
        EdgeColumns::finish(std::array{&*edge_columns_}, graph_, progress_);
    }

    bool has_features() const {
        return std::ranges::any_of(
            tables_, [](const NodeTable& table) { return table.features().width() > 0; });
    }

private:
    struct Collection {
        std::vector<std::int32_t> graph_of_node;
        RawGraph graphs = {};
    };

    /// If the nodes carry graph IDs, this joins the tables about graphs as if those were nodes. It
    /// lends their labels to the nodes, so that a feature that copies them is found.
    std::optional<Collection> read_graphs() {
        const auto nodes = std::ranges::find(
            tables_, TableKind::Nodes, [](const NodeTable& each) { return each.plan().kind; });
        const auto column =
            nodes == tables_.end() ? std::nullopt : nodes->plan().column(ColumnRole::GraphId);
        if (!column) return std::nullopt;
        const auto& plan = nodes->plan();
        if (graph_.has_labels()) {
            throw InputError(
                tr("The labels are in %1, which has a row for each node.", plan.file.path()),
                tr("To predict for whole graphs, give their labels in a table of "
                   "graphs, with --table FILE=graphs."));
        }
        Collection found{std::vector<std::int32_t>(graph_.node_count, -1)};
        auto& [owners, graphs] = found;
        NodeIds ids(plan.id_spelling);
        auto node = nodes->nodes().begin();
        plan.read({[&](const TableRow& row) {
                      found.graph_of_node[*node++] = ids.node(plan, row[*column], row.line);
                  }},
                  progress_);
        for (; graphs.node_count < ids.count(); ++graphs.node_count)
            graphs.node_names.push_back(ids.name(graphs.node_count));
        if (!about_graphs_.tables.empty())
            read_tables(about_graphs_, graphs, plan.file.path(), progress_);
        if (std::ranges::count(owners, -1) > 0) return found;
        if (graphs.splits.empty() && !graph_.splits.empty()) {
            graphs.splits.resize(graphs.node_count);
            for (std::size_t at = 0; at < owners.size(); ++at)
                graphs.splits[owners[at]] |= graph_.splits[at];
        }
        spread_labels(graphs, owners, graph_);
        return found;
    }

    void note_what_is_passed_over(const PlannedTable& table) {
        if (table.table && !table.table->traits().stacked_files.empty()) {
            graph_.notes.push_back(tr("These files were read as one table: %1.",
                                      heading_list(table.table->traits().stacked_files)));
        }
        if (table.kind == TableKind::Unused) {
            graph_.notes.push_back(tr("%1 was not used.", table.file.name()));
        } else if (table.table->traits().title_rows > 0) {
            graph_.notes.push_back(tr("The text above line %1 of %2 was skipped as a title.",
                                      table.table->sample().front().line, table.file.name()));
        }
    }

    void leave_out_label_copies() const {
        std::string heading;
        for (const auto& table : tables_) {
            if (const auto column = table.plan().column(ColumnRole::Label))
                heading = table.plan().has_headings() ? table.plan().headings[*column] : "";
        }
        std::vector<std::string> copies;
        for (const auto& table : tables_) {
            const auto& plan = table.plan();
            if (!plan.is_for_training) continue;
            for (const auto column :
                 label_copies_in(plan, table.nodes(), graph_.labels(), heading, progress_))
                copies.push_back(plan.selector(column));
        }
        if (!copies.empty()) throw LateLabelCopies(copies);
    }

    /// Arrays have no IDs, so row i is either the node with ID i or the node table's row i.
    void name_rows_after_node_table(const std::filesystem::path& arrays) {
        const auto table = std::ranges::find(
            tables_, TableKind::Nodes, [](const NodeTable& each) { return each.plan().kind; });
        if (table == tables_.end() || !graph_.node_names.empty()) return;
        const auto& plan = table->plan();
        const auto column = plan.column(ColumnRole::Id);
        if (!column) return;
        NodeIds listed(plan.id_spelling);
        plan.read({[&](const TableRow& row) { listed.node(plan, row[*column], row.line); }},
                  progress_);
        if (listed.count() != graph_.node_count || listed.are_row_numbers()) return;
        if (listed.are_shuffled_row_numbers()) {
            throw plan.error_in_header(tr("the rows are not in the order of their IDs, so the rows "
                                          "of %1 could follow either these rows or the IDs.",
                                          arrays.filename()),
                                       tr("Sort both by ID."));
        }
        for (NodeId node = 0; node < listed.count(); ++node)
            graph_.node_names.push_back(listed.name(node));
        graph_.notes.push_back(tr("The arrays' rows follow those of %1.", plan.file.name()));
    }

    /// If pandas' header "0,1,…" is misread as data, it adds a node that has no edges.
    void refuse_numbered_header() const {
        for (const auto& table : tables_) {
            const auto& plan = table.plan();
            if (!plan.may_have_numbered_header() || !table.adds_nodes()) continue;
            const auto added = plan.column(ColumnRole::Id) ? ids_->find("0") : ids_->count() - 1;
            const auto& edges = graph_.edges;
            if (std::ranges::count(edges.sources, added) > 0 ||
                std::ranges::count(edges.destinations, added) > 0)
                continue;
            throw plan.error_in_header(
                tr("this row may be pandas' heading for unnamed columns: as data, it makes a node "
                   "'%1' that has no edges.",
                   ids_->name(added)),
                tr("Add --header %1 or --no-header %1.", plan.file.path().filename()));
        }
    }

    void scan_node_tables() {
        // Scan the table that lists all nodes first, and prefer one that has IDs.
        const auto rank = [](const NodeTable* table) {
            return std::tuple(!table->lists_nodes(), !table->plan().column(ColumnRole::Id),
                              table->plan().kind);
        };
        std::vector<NodeTable*> order;
        order.reserve(tables_.size());
        for (auto& table : tables_) order.push_back(&table);
        std::ranges::stable_sort(order, {}, rank);
        for (auto* table : order) {
            table->scan(*ids_, graph_.notes, progress_);
            if (table->lists_nodes() && !ids_->is_closed()) ids_->close(table->plan().file.path());
        }
    }

    /// If no table lists all nodes, IDs that are spelled differently would silently double the
    /// nodes.
    void refuse_disjoint_ids(NodeId known) const {
        const auto is_known = [&](NodeId node) { return node < known; };
        const auto& edges = graph_.edges;
        if (known == 0 || edges.sources.empty() || std::ranges::any_of(edges.sources, is_known) ||
            std::ranges::any_of(edges.destinations, is_known)) {
            return;
        }
        throw InputError(
            tr("%1 has IDs such as '%2', and %3 such as '%4'. They have none in common.",
               edge_table_->file.path(), ids_->name(edges.sources[0]),
               tables_.front().plan().file.name(), ids_->name(0)),
            tr("Spell them alike, or name the ID column with --id."));
    }

    void renumber(const std::vector<NodeId>& moved_to) {
        has_plain_ids_ = ids_->are_row_numbers();
        if (moved_to.empty()) return;
        for (auto& table : tables_) table.renumber(moved_to);
        for_each_end(graph_.edges, [&](NodeId& node) { node = moved_to[node]; });
    }

    void add_features() {
        std::int64_t width = 0;
        std::vector<std::string> names;
        const InputFile* last_file = nullptr;
        for (const auto& table : tables_) {
            if (table.features().width() == 0) continue;
            last_file = &table.plan().file;
            width += table.features().width();
            std::ranges::move(table.features().names(), std::back_inserter(names));
        }
        if (last_file == nullptr) return;
        limits::require_features(width, last_file->path());
        if (graph_.features.width > 0) {
            graph_.notes.push_back(
                tr("The features in %1 replace the graph's own.", last_file->name()));
        }
        if (std::ssize(names) != width) names.clear();
        const auto spool = std::make_shared<FeatureSpool>(last_file->path(), last_file->scratch(),
                                                          graph_.node_count, width,
                                                          FeatureSpool::Repeats::CountOnce);
        std::int64_t first = 0;
        for (auto& table : tables_) {
            table.add_features(*ids_, first, *spool, progress_);
            first += table.features().width();
        }
        graph_.features = {width, {}, {}, {}};
        graph_.feature_names = names;
        graph_.streamed_features = [spool, ids = ids_, names](const FeatureVisitor& visit) {
            spool->stream(
                visit, [&](NodeId node) { return ids->name(node); },
                [&](std::int32_t column) {
                    return names.empty() ? to_text(column) : names[column];
                });
        };
    }

    RawGraph& graph_;
    const Progress& progress_;
    std::shared_ptr<NodeIds> ids_;
    bool has_plain_ids_ = false;
    const PlannedTable* edge_table_ = nullptr;
    std::optional<EdgeColumns> edge_columns_;
    std::deque<NodeTable> tables_;
    TablePlan about_graphs_;
};

}  // namespace

bool read_tables(const TablePlan& plan, RawGraph& graph, const std::filesystem::path& source,
                 const Progress& progress) {
    if (plan.fault) throw InputError(*plan.fault);
    const auto scoped = with_ids_within_graphs(plan);
    TableJoiner joiner(scoped, graph, progress);
    joiner.join(source);
    return joiner.has_features();
}

}  // namespace edgewise
