#pragma once

#include <memory>
#include <optional>
#include <set>

#include "core/data/formats/table.h"
#include "core/data/store/import_request.h"
#include "core/graph/graph_types.h"

namespace edgewise {

/// A table, and the part that it and each of its columns will play.
struct PlannedTable {
    InputFile file;
    /// The key under which a JSON file has it, where the file holds both nodes and edges.
    std::string section = {};
    TableKind kind = TableKind::Unused;
    /// From its name, in a heterogeneous graph: the type of its nodes, or that of its edges.
    std::string node_type = {};
    std::optional<EdgeType> relation = {};
    /// Null if it could not be opened.
    std::shared_ptr<const Table> table = {};
    bool has_header = false;
    bool header_was_chosen = false;
    /// Whether no heading or choice says where its IDs are.
    bool ids_are_a_guess = false;
    /// "column 1" and so on if the table has none.
    std::vector<std::string> headings = {};
    std::vector<ColumnRole> roles = {};
    /// The columns that are left out because they are the labels under another name or coding.
    std::vector<std::size_t> label_copies = {};
    /// These four are the user's choices.
    std::optional<DecimalMark> decimal_mark = {};
    std::optional<IdSpelling> id_spelling = {};
    std::optional<std::string> unlabelled_values = {};
    std::optional<LabelKind> label_kind = {};
    /// False if the files are read for a model that is trained already.
    bool is_for_training = true;
    /// Why it cannot be read as planned.
    std::optional<InputError> fault = {};

    bool has_edges() const { return kind == TableKind::Edges || kind == TableKind::Adjacency; }
    bool has_labels() const { return kind == TableKind::Labels || kind == TableKind::LabelLists; }
    /// Whether its headings are the file's own, from a row or a comment.
    bool has_headings() const { return has_header || headings == table->traits().commented_header; }

    /// Whether its first row, though taken for data, is "0" or "0,1", as pandas heads columns.
    bool may_have_numbered_header() const;

    std::vector<std::size_t> columns(std::initializer_list<ColumnRole> wanted) const;
    std::optional<std::size_t> column(ColumnRole role) const;
    /// The sample without its header.
    std::span<const SampleRow> body() const {
        return std::span(table->sample()).subspan(has_header ? 1 : 0);
    }

    /// Those cells of the first 100,000 rows, for a guess that the sample is too short to settle.
    std::vector<SampleRow> longer_sample(const std::vector<std::size_t>& wanted) const;
    /// How a ColumnChoice names the column.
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

/// What will be made of some tables. It is drawn up as far as can be, so that the user can correct
/// one that has a fault.
struct TablePlan {
    std::vector<PlannedTable> tables;
    std::optional<InputError> fault;

    bool is_heterogeneous() const;
    /// What `ImportFindings::roles` keeps of it.
    std::vector<ColumnChoice> roles_to_keep() const;
};

/// Thrown when the data shows that a first row, which looked like any other, is a header. The
/// import then starts again.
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
    /// With the user's choices about each.
    std::vector<std::pair<InputFile, TableChoice>> named;
    /// Other tables in the imported folder.
    std::vector<InputFile> found;
    /// Whether the edges come from elsewhere.
    bool has_graph = false;
    /// Those for which a `LateHeader` was thrown.
    std::set<std::filesystem::path> with_late_header = {};

    bool empty() const { return named.empty() && found.empty(); }
};

TablePlan plan_tables(const TableFiles& files, const ImportRequest& request,
                      const Progress& progress);

}  // namespace edgewise
