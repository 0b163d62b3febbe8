#pragma once

#include <cstdint>
#include <filesystem>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/base/text.h"
#include "core/graph/node_data.h"

namespace edgewise {

enum class TableKind : std::uint8_t {
    Edges,
    Adjacency,
    Nodes,
    Features,
    Labels,
    LabelLists,
    /// A row for each graph of a collection.
    Graphs,
    Split,
    Train,
    Valid,
    Test,
    Unused,
};

enum class ColumnRole : std::uint8_t {
    Source,
    Target,
    Weight,
    Id,
    Label,
    LabelList,
    Split,
    TrainMask,
    ValidMask,
    TestMask,
    /// A feature of unspecified kind. It gets whichever role from `Number` to `Tags` fits all its
    /// cells, or is left out if none does.
    Feature,
    Number,
    /// Dates or times. The next two roles say how to read a date such as 01/02/2024.
    Date,
    DayFirstDate,
    MonthFirstDate,
    Category,
    Vector,
    Tags,
    /// These two are for features in long format, with rows of (node, feature, value).
    FeatureId,
    FeatureValue,
    /// These four make a graph heterogeneous.
    NodeKind,
    SourceType,
    TargetType,
    EdgeKind,
    /// The graph that a node or an edge belongs to, in a collection.
    GraphId,
    /// 1 for an edge, and 0 for a pair of nodes that is known not to be one.
    IsLink,
    /// These two decide the split: by time, or by keeping each group in one part. Times also limit
    /// the edges that a target sees.
    EventTime,
    Group,
    /// What outputs call a node, beside its ID.
    Name,
    Ignored,
};

/// Overrides format detection, for a file that is ambiguous.
enum class GraphFormat : std::uint8_t { Metis, Bipartite, Unipartite };

/// Whether IDs are compared as numbers, so that "7" equals "7.0", or as text.
enum class IdSpelling : std::uint8_t { Numbers, Text };

enum class DecimalMark : std::uint8_t { Point, Comma };

/// A choice's spelling on the command line (`key`) and its label in the window (`title`).
template <typename Choice>
struct ChoiceName {
    Choice value;
    std::string key;
    std::string title;
};

/// Such as "edge-regression". Links have no labels.
std::string task_name(TargetKind targets, LabelKind labels = LabelKind::Classes);

/// The remedy for a task on whole graphs whose files hold one graph.
Translatable how_to_give_whole_graphs();

/// Defined for the five enumerations above.
template <typename Choice>
std::span<const ChoiceName<Choice>> choice_names();

template <typename Choice>
const ChoiceName<Choice>& name_of(Choice value) {
    return choice_names<Choice>()[static_cast<std::size_t>(value)];
}

/// Throws InputError, listing the known keys, for an unknown key.
template <typename Choice>
Choice choice_named(std::string_view key);

/// The roles that a column may have in that kind of table.
std::vector<ColumnRole> roles_in(TableKind kind);

/// Whether at most one column of a table may have this role.
bool is_for_one_column(ColumnRole role);

struct TableChoice {
    /// Absolute, or relative to the imported folder or the working directory.
    std::filesystem::path file;
    std::optional<TableKind> kind = {};
    std::optional<bool> has_header = {};

    bool operator==(const TableChoice&) const = default;
};

struct ColumnChoice {
    /// `HEADING`, `FILE:HEADING` or `FILE:NUMBER`. FILE has no folder, and numbers start at 1.
    std::string column;
    ColumnRole role = ColumnRole::Ignored;

    bool operator==(const ColumnChoice&) const = default;
};

/// `TABLE:HEADING`, or `TABLE:NUMBER` if the heading is missing, repeated or itself a number.
std::string column_selector(const std::string& table, std::span<const std::string> headings,
                            std::size_t column);

/// What an import inferred. Later imports reuse it when they re-read the same files, or read new
/// files for the same model.
struct ImportFindings {
    /// The columns of IDs, edge endpoints, labels and splits, and each date column's day/month
    /// order. Copies of the labels are listed as `Ignored`.
    std::vector<ColumnChoice> roles;
    /// The columns of the feature array that duplicate the labels, and the array's original width.
    std::vector<std::int32_t> copied_features;
    std::int64_t array_width = 0;
    /// Whether link prediction reads some column of the edges in another way than other tasks do.
    bool differs_for_links = false;

    bool operator==(const ImportFindings&) const = default;
};

/// What to import, and the user's choices about it. Anything left empty is inferred.
struct ImportRequest {
    std::filesystem::path path;
    std::filesystem::path edges;
    std::filesystem::path nodes;
    /// More files, or choices about those in the folder. Later entries win.
    std::vector<TableChoice> tables;
    std::string id_column;
    /// Several columns, separated by commas, give several labels or targets per node.
    std::string label_column;
    std::string ignored_columns;
    std::vector<ColumnChoice> columns;
    /// Set when the choices were made for other files, so that a missing column is not an error.
    bool columns_may_be_absent = false;
    /// The feature columns that a model was trained on: their headings, with "=" appended for
    /// categorical ones. Matching columns in these files are read the same way.
    std::vector<std::string> expected_features;
    std::optional<Direction> direction;
    std::optional<GraphFormat> format;
    std::optional<DecimalMark> decimal_mark;
    std::optional<IdSpelling> id_spelling;
    /// The label values that mean "no label", separated by commas. An empty string means none do.
    std::optional<std::string> unlabelled_values;
    /// These two follow from the task, if one was named.
    std::optional<LabelKind> label_kind;
    std::optional<TargetKind> targets;
    /// Unless it is 0, the splits are this many folds of a cross-validation.
    std::int64_t folds = 0;
    /// A column of times or groups that the split follows.
    std::string split_by;
    /// If set, a split with these shares is drawn, in place of any that the files give.
    std::optional<SplitShares> shares;
    /// Such as "type=airport". Only the rows that meet all of them are read.
    std::vector<std::string> conditions;
    ImportFindings findings;

    bool operator==(const ImportRequest&) const = default;
    /// `label_kind`, unless it was meant for edges and these are not, or the other way round.
    std::optional<LabelKind> kind_of_labels_on(TargetKind kind) const {
        const bool applies =
            !targets || (targets == TargetKind::Edges) == (kind == TargetKind::Edges);
        return applies ? label_kind : std::nullopt;
    }
    /// Whether the two requests are equal apart from their `findings`.
    bool has_choices_of(ImportRequest other) const {
        other.findings = findings;
        return other == *this;
    }
};

void to_json(nlohmann::json& json, const ImportRequest& object);
void from_json(const nlohmann::json& json, ImportRequest& object);

/// Reads "70/15/15", "70,15,15" or "0.7,0.15,0.15". Throws InputError for anything else.
SplitShares parse_shares(std::string_view text);
/// Such as "70/15/15".
std::string shares_text(SplitShares shares);

/// A request to read `path` with an earlier import's choices. Tables are matched by file name.
ImportRequest with_choices_of(const ImportRequest& earlier, const std::filesystem::path& path);

/// The equivalent `edgewise data import` command line.
std::vector<std::string> import_command(const ImportRequest& request, const std::string& name);

}  // namespace edgewise
