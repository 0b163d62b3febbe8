#pragma once

#include <memory>
#include <optional>
#include <set>

#include "core/data/formats/table.h"
#include "core/data/store/import_request.h"
#include "core/graph/graph_types.h"

namespace edgewise {

/// A table, with its kind and the role of each column.
struct PlannedTable {
    InputFile file;
    /// The table's name in a file that holds both nodes and edges.
    std::string section = {};
    TableKind kind = TableKind::Unused;
    /// In a heterogeneous graph, the table's node type or edge type, as its file name gives it.
    std::string node_type = {};
    std::optional<EdgeType> relation = {};
    /// Null if it could not be opened.
    std::shared_ptr<const Table> table = {};
    bool has_header = false;
    bool header_was_chosen = false;
    /// Whether neither a heading nor the user's choice identifies the ID column.
    bool ids_are_a_guess = false;
    /// "column 1" and so on if the table has no header.
    std::vector<std::string> headings = {};
    std::vector<ColumnRole> roles = {};
    /// For each column, whether the user gave it its role.
    std::vector<bool> were_roles_chosen = {};
    /// A column of groups to split by that has another role too, such as an edge's source.
    std::optional<std::size_t> grouping_column = {};
    /// For the column of times: the order of its dates, and what its numbers are multiplied by to
    /// make them whole.
    ColumnRole time_order = ColumnRole::Date;
    double time_scale = 1;
    /// The columns that are left out because they are the labels under another name or coding.
    std::vector<std::size_t> label_copies = {};
    /// These five are the user's choices.
    std::optional<TargetKind> targets = {};
    std::optional<DecimalMark> decimal_mark = {};
    std::optional<IdSpelling> id_spelling = {};
    std::optional<std::string> unlabelled_values = {};
    std::optional<LabelKind> label_kind = {};
    /// Whether arrays, which may hold labels, come with the tables.
    bool is_beside_arrays = false;
    /// False if the files are read for a model that is trained already.
    bool is_for_training = true;
    /// For the tables of a GraphML, GEXF or GML file: the roles that the format gives to columns,
    /// in the order in which they are tried, the edges' direction, and what the user should know.
    std::vector<std::pair<std::size_t, ColumnRole>> usual_roles = {};
    std::optional<bool> is_directed = {};
    std::vector<std::string> notes = {};
    /// If the user keeps only some rows: the conditions, their test, and the table before it.
    std::vector<std::string> conditions = {};
    std::function<bool(const TableRow&)> keeps_row = {};
    std::shared_ptr<const Table> all_rows = {};
    /// Why the table cannot be read as planned, if it cannot.
    std::optional<InputError> fault = {};

    bool has_edges() const { return kind == TableKind::Edges || kind == TableKind::Adjacency; }
    bool has_labels() const { return kind >= TableKind::Labels && kind <= TableKind::Graphs; }
    /// What labels in this table would belong to.
    TargetKind target_kind() const {
        if (has_edges()) return TargetKind::Edges;
        return kind == TableKind::Graphs ? TargetKind::Graphs : TargetKind::Nodes;
    }
    /// Whether the headings come from the file, in a header row or a comment.
    bool has_headings() const { return has_header || headings == table->traits().commented_header; }

    /// Whether the first row was read as data but is "0" or "0,1", like pandas' default header.
    bool may_have_numbered_header() const;

    std::vector<std::size_t> columns(std::initializer_list<ColumnRole> wanted) const;
    std::optional<std::size_t> column(ColumnRole role) const;
    /// The columns with a role from `Feature` to `Tags`.
    std::vector<std::size_t> feature_columns() const;
    std::optional<std::size_t> group_column() const {
        return grouping_column ? grouping_column : column(ColumnRole::Group);
    }
    /// The sample without its header.
    std::span<const SampleRow> body() const {
        return std::span(table->sample()).subspan(has_header ? 1 : 0);
    }

    /// The `wanted` cells of the first 100,000 rows, for guesses that need more than the sample.
    std::vector<SampleRow> longer_sample(const std::vector<std::size_t>& wanted) const;
    /// The text by which a ColumnChoice refers to this column.
    std::string selector(std::size_t column) const;

    void read(const Table::Visitors& visit, const Progress& progress) const {
        table->read(has_header, visit, progress);
    }
    InputError error_at(std::int64_t line, const std::string& what,
                        const std::string& remedy = {}) const {
        return table->error_at(line, what, remedy);
    }
    InputError error_in_header(const std::string& what, const std::string& remedy = {}) const {
        return error_at(table->sample().front().line, what, remedy);
    }
};

/// How a set of tables will be read. Even with a fault, the plan is filled in as far as possible,
/// so that the user can see and correct it.
struct TablePlan {
    std::vector<PlannedTable> tables;
    std::optional<InputError> fault;

    bool is_heterogeneous() const;
    /// The roles to record in `ImportFindings::roles`.
    std::vector<ColumnChoice> roles_to_keep() const;
};

/// Thrown when a first row that was read as data turns out to be a header. The import then starts
/// again.
struct LateHeader : std::exception {
    explicit LateHeader(const PlannedTable& plan) : file(plan.file.path()) {}
    std::filesystem::path file;
};

/// Thrown when columns that were to be features turn out to be copies of the labels. The import
/// then starts again without them.
struct LateLabelCopies : std::exception {
    explicit LateLabelCopies(std::vector<std::string> selectors) : columns(std::move(selectors)) {}
    std::vector<std::string> columns;
};

struct TableFiles {
    /// The tables that the user named, with the choices about each.
    std::vector<std::pair<InputFile, TableChoice>> named;
    /// Other tables in the imported folder.
    std::vector<InputFile> found;
    /// Whether the edges come from a file that is not a table.
    bool has_graph = false;
    /// Whether arrays give features or labels.
    bool has_arrays = false;
    /// The files for which a `LateHeader` was thrown.
    std::set<std::filesystem::path> with_late_header = {};

    bool empty() const { return named.empty() && found.empty(); }
};

TablePlan plan_tables(const TableFiles& files, const ImportRequest& request,
                      const Progress& progress);

}  // namespace edgewise
