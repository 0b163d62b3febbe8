#pragma once

#include <cstdint>
#include <filesystem>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/graph/node_data.h"

namespace edgewise {

enum class TableKind : std::uint8_t {
    Edges,
    Adjacency,
    Nodes,
    Features,
    Labels,
    LabelLists,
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
    /// Whichever of the roles from here to `Tags` fits all of the column's cells, or else nothing.
    Feature,
    Number,
    /// Dates or times. The two roles after it settle what 01/02/2024 means.
    Date,
    DayFirstDate,
    MonthFirstDate,
    Category,
    Vector,
    Tags,
    /// These two make rows of (node, feature, value).
    FeatureId,
    FeatureValue,
    /// These four make a graph heterogeneous.
    NodeKind,
    SourceType,
    TargetType,
    EdgeKind,
    Ignored,
};

/// For a file that cannot be recognised by itself.
enum class GraphFormat : std::uint8_t { Metis, Bipartite, Unipartite };

/// Whether "7" and "7.0" are one ID, as numbers are, or two, as texts are.
enum class IdSpelling : std::uint8_t { Numbers, Text };

enum class DecimalMark : std::uint8_t { Point, Comma };

/// A choice as the command line spells it, and as the window offers it.
template <typename Choice>
struct ChoiceName {
    Choice value;
    std::string key;
    std::string title;
};

/// For the five enumerations above, and for LabelKind, which is spelled as its task is.
template <typename Choice>
std::span<const ChoiceName<Choice>> choice_names();

template <typename Choice>
const ChoiceName<Choice>& name_of(Choice value) {
    return choice_names<Choice>()[static_cast<std::size_t>(value)];
}

/// An unknown key is an error that lists the known ones.
template <typename Choice>
Choice choice_named(std::string_view key);

/// The roles that a column may have in that kind of table.
std::vector<ColumnRole> roles_in(TableKind kind);

/// Whether a table can have only one such column.
bool is_for_one_column(ColumnRole role);

struct TableChoice {
    /// Absolute, or relative to the imported folder or the working one.
    std::filesystem::path file;
    std::optional<TableKind> kind = {};
    std::optional<bool> has_header = {};

    bool operator==(const TableChoice&) const = default;
};

struct ColumnChoice {
    /// `HEADING`, `FILE:HEADING` or `FILE:NUMBER`, with the file's name alone and numbers from 1.
    std::string column;
    ColumnRole role = ColumnRole::Ignored;

    bool operator==(const ColumnChoice&) const = default;
};

/// `TABLE:HEADING`, or `TABLE:NUMBER` where no heading singles the column out.
std::string column_selector(const std::string& table, std::span<const std::string> headings,
                            std::size_t column);

/// What an import worked out, and a later one holds to when it reads the same files again or other
/// files for the same model.
struct ImportFindings {
    /// The IDs, ends of edges, labels, splits and the order of dates; and as `Ignored`, the copies
    /// of the labels.
    std::vector<ColumnChoice> roles;
    /// The columns of the feature array that are copies of the labels, and how many it had in all.
    std::vector<std::int32_t> copied_features;
    std::int64_t array_width = 0;

    bool operator==(const ImportFindings&) const = default;
};

/// What to import, and the user's choices about it. Empty means "work it out".
struct ImportRequest {
    std::filesystem::path path;
    std::filesystem::path edges;
    std::filesystem::path nodes;
    /// More files, or choices about those in the folder. Later entries win.
    std::vector<TableChoice> tables;
    std::string id_column;
    /// Several, separated by commas, make a multi-label dataset.
    std::string label_column;
    std::string ignored_columns;
    std::vector<ColumnChoice> columns;
    /// As they may be when the choices were made for other files.
    bool columns_may_be_absent = false;
    /// What a model was trained on: headings, with "=" after those of categories. Such columns,
    /// where there are any, are read the same way.
    std::vector<std::string> expected_features;
    std::optional<Direction> direction;
    std::optional<GraphFormat> format;
    std::optional<DecimalMark> decimal_mark;
    std::optional<IdSpelling> id_spelling;
    /// The labels that mean "no label", separated by commas. An empty text names none.
    std::optional<std::string> unlabelled_values;
    std::optional<LabelKind> label_kind;
    ImportFindings findings;

    bool operator==(const ImportRequest&) const = default;
    /// Whether the two differ in nothing but their findings.
    bool has_choices_of(ImportRequest other) const {
        other.findings = findings;
        return other == *this;
    }
};

void to_json(nlohmann::json& json, const ImportRequest& object);
void from_json(const nlohmann::json& json, ImportRequest& object);

/// For reading `path` as an earlier import read its files. Tables are matched by their names.
ImportRequest with_choices_of(const ImportRequest& earlier, const std::filesystem::path& path);

/// The words of the command that makes this import.
std::vector<std::string> import_command(const ImportRequest& request, const std::string& name);

}  // namespace edgewise
