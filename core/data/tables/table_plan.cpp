#include "core/data/tables/table_plan.h"

#include <algorithm>
#include <set>

#include "core/data/formats/graph_document.h"
#include "core/data/formats/json_table.h"
#include "core/data/formats/open_table.h"
#include "core/data/tables/bipartite_tables.h"
#include "core/data/tables/column_roles.h"
#include "core/data/tables/database_tables.h"
#include "core/data/tables/document_tables.h"
#include "core/data/tables/file_kinds.h"
#include "core/data/tables/graph_tables.h"
#include "core/data/tables/row_conditions.h"
#include "core/data/tables/split_files.h"
#include "core/data/tables/table_cells.h"
#include "core/data/tables/table_headings.h"
#include "core/data/tables/type_names.h"

namespace edgewise {
namespace {

/// Adjacency lists count as edges, and label lists as labels.
TableKind family_of(TableKind kind) {
    if (kind == TableKind::Adjacency) return TableKind::Edges;
    return kind == TableKind::LabelLists ? TableKind::Labels : kind;
}

bool holds_lists(const PlannedTable& plan) {
    return plan.table->width() == 2 &&
           std::ranges::any_of(plan.table->sample(), [](const SampleRow& row) {
               return row.cells[1].starts_with(list_mark);
           });
}

bool has_node_heading(const std::vector<std::string>& cells) {
    return std::ranges::any_of(cells, [](const auto& cell) {
        return is_one_of(heading_key(cell), {"id", "label", "class"});
    });
}

/// An edge list's first column may repeat, but a node table's cannot.
bool first_column_repeats(const Table& table) {
    if (table.width() < 2) return false;
    std::set<std::string_view> sources;
    for (const auto& row : table.sample()) {
        if (!sources.insert(row.cells[0]).second) return true;
    }
    return false;
}

class TablePlanner {
public:
    TablePlanner(const ImportRequest& request, const Progress& progress)
        : request_(request), progress_(progress) {}

    TablePlan plan(const TableFiles& files) {
        has_graph_ = files.has_graph;
        for (const auto& [file, choice] : files.named) add(file, choice, true);
        for (const auto& file : files.found) add(file, {}, false);
        if (!has_graph_ && !has_document_) join_parts_of_edges();
        if (!take_database_export() && !take_types_from_names()) {
            yield_to_chosen_kinds();
            settle_unknown_kinds();
        }

        TablePlan result;
        for (auto& entry : entries_) {
            entry.plan.kind = entry.kind.value_or(TableKind::Unused);
            entry.plan.is_beside_arrays = files.has_arrays;
            entry.plan.label_kind = request_.kind_of_labels_on(entry.plan.target_kind());
            attempt(entry.plan, [&] { read_as_lists_if_need_be(entry); });
            if (files.with_late_header.contains(entry.plan.file.path())) entry.has_header = true;
            if (entry.plan.table) find_headings(entry.plan, entry.has_header);
            result.tables.push_back(std::move(entry.plan));
        }
        try {
            apply_conditions(result.tables, request_, progress_);
            // Assign roles first, so that the preview has them even if the files have another
            // fault.
            assign_roles_and_types(result.tables);
            refuse_unused_conditions(result.tables);
        } catch (const InputError& error) {
            result.fault = error;
        }
        if (auto fault = fault_of_files(result.tables)) result.fault = std::move(fault);
        return result;
    }

private:
    struct Entry {
        PlannedTable plan;
        std::optional<TableKind> kind = {};
        std::optional<bool> has_header = {};
        bool kind_was_chosen = false;
        bool was_named = false;
    };

    static void attempt(PlannedTable& plan, const std::function<void()>& work) {
        try {
            work();
        } catch (const InputError& error) {
            plan.fault = error;
            plan.table = nullptr;
        }
    }

    void assign_roles_and_types(std::vector<PlannedTable>& tables) {
        std::vector<std::size_t> may_list_graphs;
        for (std::size_t at = 0; at < tables.size(); ++at) {
            const auto& entry = entries_[at];
            if (!entry.kind || entry.kind == TableKind::Labels) may_list_graphs.push_back(at);
        }
        if (!has_typed_names_ && assign_roles_for_graphs(tables, may_list_graphs, request_)) return;
        auto without_roles = tables;
        // A chosen column may be in a table that is only used once the two node types are known.
        std::optional<InputError> fault;
        try {
            assign_column_roles(tables, request_);
        } catch (const InputError& error) {
            fault = error;
        }
        const bool may_be_bipartite =
            !has_graph_ && !has_typed_names_ && count_of(TableKind::Edges) == 1;
        const auto relation =
            may_be_bipartite ? bipartite_relation(tables, request_) : std::nullopt;
        if (!relation && fault) throw InputError(*fault);
        if (!relation) return;
        has_typed_names_ = true;
        for (std::size_t at = 0; at < tables.size(); ++at) {
            auto& table = without_roles[at];
            if (table.has_edges()) {
                table.relation = relation;
            } else if (table.table && (table.kind != TableKind::Unused || !entries_[at].kind)) {
                give_node_type(table, *relation);
            }
        }
        tables = std::move(without_roles);
        assign_column_roles(tables, request_);
        refuse_tables_without_a_type(tables, *relation);
    }

    /// Knowledge graphs come with lists such as entity2id.txt and relation2text.txt.
    static bool is_id_list(const Entry& entry) {
        const auto stem = entry.plan.file.stem();
        return !entry.kind_was_chosen &&
               (stem.starts_with("entity2") || stem.starts_with("relation2"));
    }

    static bool is_plain_edge_list(const Entry& entry) {
        return entry.kind == TableKind::Edges && entry.plan.table && !is_id_list(entry) &&
               !part_of_edges_named(entry.plan.file);
    }

    /// A bare "train.csv" beside an edge list is a list of nodes.
    static std::optional<PartOfEdges> part_in(const Entry& entry, bool is_beside_edge_list) {
        if (is_plain_edge_list(entry)) return PartOfEdges();
        const auto part = part_of_edges_named(entry.plan.file);
        if (!part || !entry.plan.table || entry.plan.table->width() < 2 ||
            (entry.kind_was_chosen && entry.kind != TableKind::Edges))
            return std::nullopt;
        const auto& first = entry.plan.table->sample().front().cells;
        const bool has_edges = part->names_edges || names_edge_ends(first) ||
                               (!is_beside_edge_list && !has_node_heading({first[0], first[1]}));
        return has_edges ? part : std::nullopt;
    }

    /// Files such as train.txt and test_edges.csv become one table of edges, together with any
    /// plain edge list.
    void join_parts_of_edges() {
        const auto lists = std::ranges::count_if(entries_, [&](const Entry& entry) {
            return is_plain_edge_list(entry) || entry.kind == TableKind::Adjacency ||
                   (!entry.kind && entry.plan.table &&
                    names_edge_ends(entry.plan.table->sample().front().cells) &&
                    !part_of_edges_named(entry.plan.file));
        });
        std::set<std::vector<std::string>> first_rows;
        for (const auto& entry : entries_) {
            if (part_in(entry, lists > 0).value_or(PartOfEdges()).role)
                first_rows.insert(entry.plan.table->sample().front().cells);
        }
        // With the headings of all the parts, ratings.csv is the table that they were taken from.
        const auto is_whole = [&](const Entry& entry) {
            return !entry.kind && entry.plan.table && first_rows.size() == 1 &&
                   !parse_real(first_rows.begin()->front()) &&
                   first_rows.contains(entry.plan.table->sample().front().cells);
        };
        std::vector<EdgeFile> parts;
        std::vector<Entry> others;
        for (const auto& entry : entries_) {
            if (const auto part = part_in(entry, lists > 0); part || is_whole(entry)) {
                parts.push_back({entry.plan, part.value_or(PartOfEdges()), entry.has_header});
            } else {
                others.push_back(entry);
                if (is_id_list(entry)) others.back().kind = TableKind::Unused;
            }
        }
        if (lists > 1 || parts.size() < 2) return;
        Entry joined{parts.front().plan, TableKind::Edges, true, true};
        attempt(joined.plan, [&] {
            joined.plan.table = stack_parts_of_edges(std::move(parts));
            joined.plan.file = joined.plan.table->file();
        });
        entries_ = std::move(others);
        entries_.push_back(std::move(joined));
    }

    /// A graph database's export shows each table's kind in its headings, and may have several
    /// tables of one kind.
    bool take_database_export() {
        std::vector<PlannedTable*> parts;
        for (auto& entry : entries_) {
            const auto kind = entry.plan.table ? kind_in_database(*entry.plan.table) : std::nullopt;
            if (!kind || (entry.kind_was_chosen && entry.kind != kind)) continue;
            // A file of labels or features adds columns to the same nodes, so it is not
            // concatenated.
            if (kind == TableKind::Nodes && entry.kind > TableKind::Nodes) continue;
            entry.kind = entry.plan.kind = *kind;
            entry.has_header = true;
            parts.push_back(&entry.plan);
        }
        has_typed_names_ = join_database_tables(parts);
        std::erase_if(entries_,
                      [](const Entry& entry) { return !entry.plan.table && !entry.plan.fault; });
        return has_typed_names_;
    }

    void add(const InputFile& file, const TableChoice& choice, bool was_named) {
        Entry entry{{file},
                    choice.kind ? choice.kind : kind_by_name(file),
                    choice.has_header,
                    choice.kind.has_value(),
                    was_named};
        if (!choice.kind && holds_predictions(file)) entry.kind = TableKind::Unused;
        entry.plan.decimal_mark = request_.decimal_mark;
        entry.plan.id_spelling = request_.id_spelling;
        entry.plan.unlabelled_values = request_.unlabelled_values;
        entry.plan.targets = request_.targets;
        entry.plan.is_for_training = !request_.columns_may_be_absent;
        attempt(entry.plan, [&] {
            if (!document_format(file).empty()) {
                if (choice.kind != TableKind::Unused) add_document(entry);
                return;
            }
            if (is_json_file(file) && choice.kind != TableKind::Unused) add_json_sections(entry);
            entry.plan.table =
                entry.plan.section.empty()
                    ? open_table(file, progress_)
                    : std::make_shared<JsonTable>(file, entry.plan.section, progress_);
        });
        entries_.push_back(std::move(entry));
    }

    /// `entry` becomes the edges.
    void add_document(Entry& entry) {
        has_document_ = entry.kind_was_chosen = entry.was_named = true;
        entry.kind = TableKind::Edges;
        auto [nodes, edges] = tables_of_document(entry.plan, progress_);
        entries_.push_back({std::move(nodes), TableKind::Nodes, {}, true, true});
        entry.plan = std::move(edges);
    }

    /// NetworkX and D3 keep "nodes" and "links" in one file. `entry` becomes the edges.
    void add_json_sections(Entry& entry) {
        const auto& file = entry.plan.file;
        const auto keys = first_json_keys(file, progress_);
        const auto edges = std::ranges::find_if(
            keys, [](const auto& key) { return is_one_of(key, {"edges", "links"}); });
        if (edges == keys.end()) {
            const auto has = [&](const char* key) { return std::ranges::count(keys, key) > 0; };
            if (has("directed") && (has("adjacency") || has("elements"))) {
                throw InputError(
                    tr("%1 is one of NetworkX's forms that are not read.", file.path()),
                    tr("Save networkx.node_link_data(graph) instead."));
            }
            if (keys.empty() || !(is_known_heading(keys[0]) || keys[0] == "columns")) return;
            throw InputError(tr("%1 holds a table column by column.", file.path()),
                             tr("Save it by rows: in pandas, to_json(orient='records')."));
        }
        entry.plan.section = *edges;
        entry.kind = TableKind::Edges;
        if (std::ranges::count(keys, "nodes") == 0) return;
        auto nodes = entry;
        nodes.kind = TableKind::Nodes;
        nodes.plan.section = "nodes";
        nodes.plan.table = std::make_shared<JsonTable>(file, "nodes", progress_);
        entries_.push_back(std::move(nodes));
    }

    std::int64_t count_of(std::optional<TableKind> family) const {
        return std::ranges::count_if(entries_, [&](const Entry& entry) {
            return (entry.kind ? std::optional(family_of(*entry.kind)) : std::nullopt) == family;
        });
    }

    bool take_types_from_names() {
        if (has_graph_ || has_document_ || !request_.edges.empty()) return false;
        std::vector<TableLook> tables;
        tables.reserve(entries_.size());
        for (const auto& entry : entries_) {
            const auto& table = entry.plan.table;
            tables.push_back({entry.plan.file,
                              table ? table->sample().front().cells : std::vector<std::string>()});
        }
        const auto names = typed_names(tables);
        for (std::size_t at = 0; at < names.size(); ++at) {
            auto& entry = entries_[at];
            entry.plan.node_type = names[at].node_type;
            entry.plan.relation = names[at].relation;
            if (names[at].kind && !entry.kind_was_chosen && entry.kind != TableKind::Unused)
                entry.kind = names[at].kind;
        }
        return has_typed_names_ = !names.empty();
    }

    /// If the user has chosen a file for some kind of table, no other file is guessed to be that
    /// kind.
    void yield_to_chosen_kinds() {
        for (auto& entry : entries_) {
            if (entry.kind_was_chosen || !entry.kind) continue;
            const auto family = family_of(*entry.kind);
            const auto has_that_part = [&](const Entry& other) {
                return other.kind_was_chosen && other.kind && family_of(*other.kind) == family;
            };
            if (std::ranges::any_of(entries_, has_that_part) ||
                (has_graph_ && family == TableKind::Edges))
                entry.kind = entry.was_named ? std::nullopt : std::optional(TableKind::Unused);
        }
    }

    void settle_unknown_kinds() {
        const auto lacks_edges = [&] { return !has_graph_ && count_of(TableKind::Edges) == 0; };
        const auto settle = [&](TableKind kind, auto fits) {
            for (auto& entry : entries_) {
                if (!entry.kind && fits(entry)) entry.kind = kind;
            }
        };
        const auto starts_with = [](const Entry& entry, auto test) {
            return entry.plan.table && test(entry.plan.table->sample().front().cells);
        };
        if (lacks_edges())
            settle(TableKind::Edges,
                   [&](const Entry& entry) { return starts_with(entry, names_edge_ends); });
        // A lone table can only be the edges, whatever its name.
        if (entries_.size() == 1 && lacks_edges() && !entries_[0].kind_was_chosen &&
            entries_[0].kind != TableKind::Unused)
            entries_[0].kind.reset();
        const auto settle_only = [&](auto fits) {
            const auto could_be = [&](const Entry& entry) { return !entry.kind && fits(entry); };
            if (lacks_edges() && std::ranges::count_if(entries_, could_be) == 1)
                settle(TableKind::Edges, could_be);
        };
        settle_only([&](const Entry& entry) { return !starts_with(entry, has_node_heading); });
        settle_only([](const Entry& entry) {
            return entry.plan.table && first_column_repeats(*entry.plan.table);
        });
        settle_only([](const Entry& entry) { return entry.plan.table && holds_lists(entry.plan); });
        if (lacks_edges()) return;
        settle(TableKind::Features, [&](const Entry& entry) {
            return entry.plan.table && holds_lists(entry.plan) &&
                   count_of(TableKind::Features) == 0;
        });
        const bool lacks_nodes = count_of(TableKind::Nodes) + count_of(TableKind::Features) == 0;
        const bool is_alone = count_of(std::nullopt) == 1;
        settle(TableKind::Nodes,
               [&](const Entry& entry) { return entry.was_named || (lacks_nodes && is_alone); });
        is_unclear_ = lacks_nodes && count_of(std::nullopt) > 0 &&
                      count_of(TableKind::Nodes) == 0 &&
                      std::ranges::none_of(entries_, &Entry::kind_was_chosen);
    }

    void read_as_lists_if_need_be(Entry& entry) const {
        auto& plan = entry.plan;
        if (!plan.table) return;
        if (plan.table->traits().separator == 0) {
            if (plan.has_edges())
                plan.kind = holds_lists(plan) ? TableKind::Adjacency : TableKind::Edges;
            return;
        }
        const bool ragged = plan.table->traits().is_ragged;
        const bool says_list =
            (plan.file.stem() + plan.file.extension()).find("list") != std::string::npos;
        if (!entry.kind_was_chosen && plan.kind == TableKind::Adjacency && !ragged && !says_list)
            plan.kind = TableKind::Edges;
        if (plan.kind == TableKind::Labels && ragged && plan.table->traits().separator == ' ')
            plan.kind = TableKind::LabelLists;
        if (plan.kind == TableKind::Adjacency || plan.kind == TableKind::LabelLists)
            plan.table = open_table(plan.file, progress_, DelimitedTable::Rows::Lists);
    }

    std::optional<InputError> fault_of_files(const std::vector<PlannedTable>& tables) const {
        bool unclear = is_unclear_ || (!has_graph_ && count_of(TableKind::Edges) != 1);
        std::vector<std::string> names;
        for (std::size_t i = 0; i < tables.size(); ++i) {
            if (i == 0 || tables[i].file.path() != tables[i - 1].file.path())
                names.push_back(tables[i].file.path().filename());
            if (tables[i].kind == TableKind::Unused) continue;
            if (tables[i].fault) return tables[i].fault;
            unclear =
                unclear || (!entries_[i].was_named && count_of(family_of(tables[i].kind)) > 1);
        }
        if (!unclear || has_typed_names_) return std::nullopt;
        if (tables.size() == 1) {
            return InputError(
                tr("%1 seems to describe nodes, and there is no edge list.", tables[0].file.path()),
                tr("Import its folder, or name the edge list with --edges."));
        }
        return InputError(
            tr("It is not clear how these files in %1 make a graph: %2.",
               tables.front().file.path().parent_path(), join(names)),
            tr("Name one edge list with --edges, and the others with --nodes, "
               "--features or --labels. Tables of nodes, such as one for training and one "
               "for testing, must be merged; a column 'split' keeps them apart."));
    }

    const ImportRequest& request_;
    const Progress& progress_;
    std::vector<Entry> entries_;
    bool has_graph_ = false;
    bool has_document_ = false;
    bool is_unclear_ = false;
    bool has_typed_names_ = false;
};

}  // namespace

bool TablePlan::is_heterogeneous() const {
    using enum ColumnRole;
    return std::ranges::any_of(tables, [](const PlannedTable& table) {
        return table.kind != TableKind::Unused &&
               (table.relation ||
                !table.columns({NodeKind, SourceType, TargetType, EdgeKind}).empty());
    });
}

std::vector<ColumnChoice> TablePlan::roles_to_keep() const {
    using enum ColumnRole;
    std::vector<ColumnChoice> kept;
    for (const auto& table : tables) {
        if (table.kind == TableKind::Unused) continue;
        for (const auto column : table.label_copies)
            kept.push_back({table.selector(column), Ignored});
        // Without a header, a later import could not tell whether a column is still the same.
        if (!table.has_header) continue;
        for (const auto column :
             table.columns({Source, Target, Id, Label, LabelList, Split, TrainMask, ValidMask,
                            TestMask, GraphId, IsLink, EventTime, DayFirstDate, MonthFirstDate}))
            kept.push_back({table.selector(column), table.roles[column]});
    }
    return kept;
}

std::vector<SampleRow> PlannedTable::longer_sample(const std::vector<std::size_t>& wanted) const {
    struct HasEnough : std::exception {};
    constexpr std::size_t most_rows = 100'000;
    std::vector<SampleRow> rows;
    const auto keep = [&](const TableRow& row) {
        auto& cells = rows.emplace_back().cells;
        for (const auto at : wanted) cells.emplace_back(row[at]);
        if (rows.size() == most_rows) throw HasEnough();
    };
    try {
        read({keep}, {});
    } catch (const HasEnough&) {
        return rows;
    } catch (const InputError&) {
        return rows;  // the import will name the damaged row
    }
    return rows;
}

std::string PlannedTable::selector(std::size_t column) const {
    return column_selector(section.empty() ? file.path().filename().string() : section,
                           has_header ? std::span(headings) : std::span<const std::string>(),
                           column);
}

bool PlannedTable::may_have_numbered_header() const {
    return !has_header && !header_was_chosen && counts_from_zero(table->sample().front().cells);
}

std::vector<std::size_t> PlannedTable::columns(std::initializer_list<ColumnRole> wanted) const {
    std::vector<std::size_t> found;
    for (std::size_t at = 0; at < roles.size(); ++at) {
        if (std::ranges::count(wanted, roles[at]) > 0) found.push_back(at);
    }
    return found;
}

std::vector<std::size_t> PlannedTable::feature_columns() const {
    using enum ColumnRole;
    return columns({Feature, Number, Date, DayFirstDate, MonthFirstDate, Category, Vector, Tags});
}

std::optional<std::size_t> PlannedTable::column(ColumnRole role) const {
    const auto found = std::ranges::find(roles, role);
    return found == roles.end() ? std::nullopt : std::optional<std::size_t>(found - roles.begin());
}

TablePlan plan_tables(const TableFiles& files, const ImportRequest& request,
                      const Progress& progress) {
    return TablePlanner(request, progress).plan(files);
}

}  // namespace edgewise
