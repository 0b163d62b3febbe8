#include "core/data/tables/typed_tables.h"

#include <cmath>
#include <deque>
#include <map>

#include "core/data/formats/edited_table.h"
#include "core/data/formats/text_reader.h"
#include "core/data/tables/edge_columns.h"
#include "core/data/tables/node_ids.h"
#include "core/data/tables/number_reader.h"
#include "core/data/tables/table_cells.h"
#include "core/data/tables/table_import.h"
#include "core/graph/typed_graph.h"

namespace edgewise {
namespace {

class TypedTableReader {
public:
    TypedTableReader(const std::filesystem::path& source, const Progress& progress)
        : source_(source), progress_(progress) {}

    RawGraph read(const TablePlan& plan) {
        std::vector<const PlannedTable*> untyped;
        std::vector<std::string> notes;
        id_spelling_ = plan.tables.front().id_spelling;
        for (const auto& table : plan.tables) {
            if (table.kind == TableKind::Unused) {
                notes.push_back(tr("%1 was not used.", table.file.name()));
            } else if (const auto column = table.column(ColumnRole::NodeKind)) {
                deal_out_rows(table, *column);
            } else if (!table.node_type.empty()) {
                types_[type_for(table.node_type)].plan.tables.push_back(table);
            } else if (!table.has_edges()) {
                untyped.push_back(&table);
            }
        }
        for (const auto* table : untyped)
            types_[type_described_by(*table)].plan.tables.push_back(*table);
        for (auto& type : types_) read_node_tables(type);
        if (std::ranges::count_if(types_, [](const Type& type) { return type.data.has_labels(); }) >
            1) {
            throw InputError(
                tr("%1 has labels for several types of node, and only one can have them.", source_),
                tr("Leave the other types' labels empty, or make the types a feature with --column "
                   "node_type=category."));
        }
        for (const auto& table : plan.tables) {
            if (table.has_edges()) read_edges(table, notes);
        }
        if (has_triples_) sort_relations();
        std::set<std::string> names;
        for (const auto& relation : relations_) names.insert(relation.name);
        note_lookalikes(source_.filename(), {names.begin(), names.end()}, notes);
        std::vector<TypedNodes> nodes;
        for (std::size_t type = 0; type < types_.size(); ++type) {
            number_unlisted_nodes(type);
            nodes.push_back({types_[type].name, std::move(types_[type].data)});
        }
        auto graph = combine_types(std::move(nodes), std::move(relations_));
        graph.notes.insert(graph.notes.end(), notes.begin(), notes.end());
        std::vector<EdgeColumns*> listed;
        listed.reserve(edge_columns_.size());
        for (auto& columns : edge_columns_) listed.push_back(&columns);
        EdgeColumns::finish(listed, graph, progress_);
        graph.has_directed_pairs = has_triples_;
        return graph;
    }

private:
    struct Type {
        std::string name;
        TablePlan plan = {};
        RawGraph data = {};
        NodeIds ids;
    };

    std::size_t type_for(std::string_view name) {
        const std::size_t found = std::ranges::find(types_, name, &Type::name) - types_.begin();
        if (found < types_.size()) return found;
        constexpr std::size_t most_node_types = 64;
        if (found == most_node_types) {
            throw InputError(tr("%1 has more than %2 types of node in its tables.", source_, found),
                             tr("If the column holds no types, leave it out with --ignore."));
        }
        types_.push_back({std::string(name), {}, {}, NodeIds(id_spelling_)});
        return found;
    }

    static std::string_view type_in(const PlannedTable& table, const TableRow& row,
                                    std::size_t column) {
        if (row[column].empty())
            throw table.error_at(row.line,
                                 tr("there is no type in column '%1'.", table.headings[column]),
                                 tr("Fill it in, or leave the column out with --ignore."));
        return row[column];
    }

    void deal_out_rows(const PlannedTable& table, std::size_t column) {
        std::set<std::size_t> present;
        table.read(
            {[&](const TableRow& row) { present.insert(type_for(type_in(table, row, column))); }},
            progress_);
        for (const auto type : present) {
            const auto is_of_type = [column, name = types_[type].name](const TableRow& row, auto) {
                return row[column] == name;
            };
            types_[type].plan.tables.emplace_back(table).table =
                std::make_shared<EditedTable>(table.table, table.has_header, is_of_type, progress_);
        }
    }

    /// The node type of a table such as labels.csv or train.csv: the type that has labels, or else
    /// the only type that has all of the table's IDs.
    std::size_t type_described_by(const PlannedTable& table) {
        if (types_.empty()) return type_for("node");
        const auto id = table.column(ColumnRole::Id);
        std::vector<std::size_t> holders;
        for (std::size_t type = 0; type < types_.size(); ++type) {
            const auto& tables = types_[type].plan.tables;
            const auto has_labels = [](const PlannedTable& own) {
                return !own.column(ColumnRole::NodeKind) &&
                       !own.columns({ColumnRole::Label, ColumnRole::LabelList}).empty();
            };
            if (table.kind >= TableKind::Split && std::ranges::any_of(tables, has_labels))
                return type;
            if (types_.size() == 1 || (id && lists_all_of(tables[0], table.body(), *id)))
                holders.push_back(type);
        }
        if (holders.size() == 1) return holders[0];
        throw InputError(
            tr("It is not clear which type of node %1 is about.", table.file.path()),
            tr("Give it a column 'node_type', or start the file's name with its type, as in %1_%2.",
               types_[0].name, table.file.name()));
    }

    bool lists_all_of(const PlannedTable& table, std::span<const SampleRow> rows,
                      std::size_t column) const {
        const auto id = table.column(ColumnRole::Id);
        if (!id) return false;
        std::set<std::string> wanted;
        for (const auto& row : rows) wanted.insert(id_key(row.cells[column]));
        table.read({[&](const TableRow& row) { wanted.erase(id_key(row[*id])); }}, progress_);
        return wanted.empty();
    }

    void read_node_tables(Type& type) const {
        const auto& file = type.plan.tables.front().file.path();
        read_tables(type.plan, type.data, file, progress_);
        if (!type.data.has_labels())
            std::erase(type.data.notes,
                       tr("No label column was recognised; name one with --label."));
        // A list of labels need not name every node.
        const auto lists_nodes = [](const PlannedTable& table) {
            return table.kind == TableKind::Nodes || table.kind == TableKind::Features;
        };
        type.ids.take_from(type.data, file);
        if (std::ranges::none_of(type.plan.tables, lists_nodes)) type.ids.close({});
    }

    /// The node type of an edge's endpoint: from a column, from the file's name, or else from its
    /// ID.
    std::size_t type_of_end(const PlannedTable& table, const TableRow& row, std::size_t end,
                            std::optional<std::size_t> type_column, const std::string& named) {
        if (type_column) return type_for(type_in(table, row, *type_column));
        if (!named.empty()) return type_for(named);
        if (types_.size() <= 1) return types_.empty() ? type_for("node") : 0;
        const auto has_it = [&](const Type& type) { return type.ids.contains(row[end]); };
        const auto holders = std::ranges::count_if(types_, has_it);
        if (holders == 1) return std::ranges::find_if(types_, has_it) - types_.begin();
        throw table.error_at(
            row.line, tr("%1 types of node have the ID '%2'.", holders, shown_cell(row[end])),
            holders == 0 ? tr("Add it to the nodes, or remove this row.")
                         : tr("Add the columns 'source_type' and 'target_type'."));
    }

    std::size_t relation_for(std::size_t from, std::string_view name, std::size_t to) {
        const auto [entry, is_new] =
            places_.try_emplace({from, std::string(name), to}, relations_.size());
        if (is_new) relations_.push_back({std::string(name), from, to});
        if (relations_.size() > most_types) {
            throw InputError(
                tr("%1 has more than the limit of %2 relations.", source_, grouped(most_types)),
                tr("If the column holds no relations, leave it out with --ignore."));
        }
        return entry->second;
    }

    void read_edges(const PlannedTable& table, std::vector<std::string>& notes) {
        using enum ColumnRole;
        const auto source = table.column(Source).value_or(0);
        const auto target = table.column(Target).value_or(0);
        const auto source_type = table.column(SourceType);
        const auto target_type = table.column(TargetType);
        const auto name = table.column(EdgeKind);
        const auto weight = table.column(Weight);
        const auto named = table.relation.value_or(EdgeType{"to", {}, {}});
        NumberReader numbers(table);
        // Without labels the graph is for link prediction, where "ann likes bob" has a direction.
        const bool holds_triples =
            name &&
            std::ranges::none_of(types_, [](const Type& type) { return type.data.has_labels(); }) &&
            (table.is_for_training || table.targets);
        has_triples_ = has_triples_ || holds_triples;
        auto* columns = holds_triples || EdgeColumns::are_needed(table)
                            ? &edge_columns_.emplace_back(table, holds_triples)
                            : nullptr;
        std::vector<std::string_view> ends;
        const auto add = [&](const TableRow& row) {
            ends.assign(1, row[target]);
            if (table.kind == TableKind::Adjacency) split_list(row[target], ends);
            const auto from = type_of_end(table, row, source, source_type, named.source);
            const auto to = type_of_end(table, row, target, target_type, named.destination);
            const auto relation =
                relation_for(from, name ? type_in(table, row, *name) : named.name, to);
            auto& edges = relations_[relation].edges;
            if (columns != nullptr) columns->add(row, relation, std::ssize(edges.sources));
            const bool weighted = weight && !is_missing_cell(row[*weight]);
            const auto sender = types_[from].ids.node(table, row[source], row.line);
            for (const auto end : ends) {
                edges.add(sender, types_[to].ids.node(table, end, row.line),
                          weighted ? static_cast<float>(numbers.require(row, *weight)) : 1);
            }
        };
        table.read({add}, progress_);
        numbers.check();
        if (const auto& files = table.table->traits().stacked_files; !files.empty())
            notes.push_back(tr("These files were read as one table: %1.", heading_list(files)));
        if (!table.has_header) return;
        notes.push_back(tr("%1 has edges from %2 to %3.", table.file.name(), table.headings[source],
                           table.headings[target]));
    }

    /// A newer file of triples then fits a model, whatever the order of its rows.
    void sort_relations() {
        std::vector<std::int32_t> moved_to(relations_.size());
        std::vector<Relation> sorted;
        for (const auto& [key, place] : places_) {
            moved_to[place] = std::int32_t(sorted.size());
            sorted.push_back(std::move(relations_[place]));
        }
        relations_ = std::move(sorted);
        for (auto& columns : edge_columns_) columns.renumber_relations(moved_to);
    }

    /// Numbers the nodes that appear only in edges.
    void number_unlisted_nodes(std::size_t type) {
        auto& [name, plan, data, ids] = types_[type];
        if (ids.is_closed()) return;
        const auto moved_to = ids.settle_order(data.notes);
        for (auto& relation : moved_to.empty() ? std::span<Relation>() : std::span(relations_)) {
            const auto move = [&](NodeId& node) { node = moved_to[node]; };
            if (relation.source_type == type) std::ranges::for_each(relation.edges.sources, move);
            if (relation.destination_type == type)
                std::ranges::for_each(relation.edges.destinations, move);
        }
        add_bare_nodes(data, ids.count());
        data.node_names.clear();
        for (NodeId node = 0; node < (ids.are_row_numbers() ? 0 : ids.count()); ++node)
            data.node_names.push_back(ids.name(node));
        if (ids.has_words()) note_lookalikes(source_.filename(), data.node_names, data.notes);
    }

    static void add_bare_nodes(RawGraph& data, NodeId count) {
        const auto added = std::size_t(count - data.node_count);
        if (data.classes > 0)
            data.label_values.resize(count * data.labels().row_width(), unlabelled);
        data.target_values.resize(count * data.target_names.size(), NAN);
        if (!data.splits.empty()) data.splits.resize(count);
        if (!data.node_times.empty()) data.node_times.resize(count, no_time);
        if (data.streamed_features) {
            data.streamed_features = [added, width = data.features.width,
                                      listed =
                                          data.streamed_features](const FeatureVisitor& visit) {
                listed(visit);
                const std::vector<std::int64_t> offsets(added + 1, 0);
                visit({width, {}, offsets, {}});
            };
        }
        if (!data.display_names.empty()) data.display_names.resize(count);
        data.node_count = count;
    }

    const std::filesystem::path& source_;
    const Progress& progress_;
    std::optional<IdSpelling> id_spelling_;
    std::deque<Type> types_;
    std::vector<Relation> relations_;
    std::deque<EdgeColumns> edge_columns_;
    bool has_triples_ = false;
    std::map<std::tuple<std::size_t, std::string, std::size_t>, std::size_t> places_;
};

}  // namespace

RawGraph read_typed_tables(const TablePlan& plan, const std::filesystem::path& source,
                           const Progress& progress) {
    return TypedTableReader(source, progress).read(plan);
}

}  // namespace edgewise
