#include "core/data/store/import_request.h"

#include <cmath>
#include <numeric>

#include "core/base/error.h"
#include "core/base/json.h"
#include "core/data/formats/table_parts.h"

namespace edgewise {

// NOLINTBEGIN: the expansions are the library's
NLOHMANN_JSON_SERIALIZE_ENUM(Direction, {{Direction::AsStored, "as_stored"},
                                         {Direction::Undirected, "undirected"}})
NLOHMANN_JSON_SERIALIZE_ENUM(LabelKind, {{LabelKind::Classes, "node-classification"},
                                         {LabelKind::Quantities, "node-regression"}})
NLOHMANN_JSON_SERIALIZE_ENUM(TargetKind, {{TargetKind::Nodes, "node"},
                                          {TargetKind::PointClouds, "point-cloud"},
                                          {TargetKind::Graphs, "graph"},
                                          {TargetKind::Edges, "edge"},
                                          {TargetKind::Links, "link"}})
// NOLINTEND

// Each list is in the order of its enumeration.

template <>
std::span<const ChoiceName<TableKind>> choice_names() {
    using enum TableKind;
    static const std::vector<ChoiceName<TableKind>> names = {
        {Edges, "edges", tr("Edges")},          {Adjacency, "adjacency", tr("Lists of neighbours")},
        {Nodes, "nodes", tr("Nodes")},          {Features, "features", tr("Features")},
        {Labels, "labels", tr("Labels")},       {LabelLists, "label-lists", tr("Lists of labels")},
        {Graphs, "graphs", tr("Graphs")},       {Split, "split", tr("Split")},
        {Train, "train", tr("Training nodes")}, {Valid, "valid", tr("Validation nodes")},
        {Test, "test", tr("Test nodes")},       {Unused, "unused", tr("Not used")}};
    return names;
}

template <>
std::span<const ChoiceName<ColumnRole>> choice_names() {
    using enum ColumnRole;
    static const std::vector<ChoiceName<ColumnRole>> names = {
        {Source, "source", tr("Source")},
        {Target, "target", tr("Target")},
        {Weight, "weight", tr("Weight")},
        {Id, "id", tr("ID")},
        {Label, "label", tr("Label")},
        {LabelList, "label-list", tr("List of labels")},
        {Split, "split", tr("Split")},
        {TrainMask, "train-mask", tr("Training mask")},
        {ValidMask, "valid-mask", tr("Validation mask")},
        {TestMask, "test-mask", tr("Test mask")},
        {Feature, "feature", tr("Feature")},
        {Number, "number", tr("Number")},
        {Date, "date", tr("Date or time")},
        {DayFirstDate, "date-day-first", tr("Date, day first")},
        {MonthFirstDate, "date-month-first", tr("Date, month first")},
        {Category, "category", tr("Category")},
        {Vector, "vector", tr("List of values")},
        {Tags, "tags", tr("List of features")},
        {FeatureId, "feature-id", tr("Feature's ID")},
        {FeatureValue, "feature-value", tr("Feature's value")},
        {NodeKind, "node-type", tr("Node's type")},
        {SourceType, "source-type", tr("Source's type")},
        {TargetType, "target-type", tr("Target's type")},
        {EdgeKind, "relation", tr("Relation")},
        {GraphId, "graph", tr("Graph's ID")},
        {IsLink, "is-link", tr("Link or negative")},
        {EventTime, "time", tr("Time, to split by")},
        {Group, "group", tr("Group, to split by")},
        {Name, "name", tr("Display name")},
        {Ignored, "ignored", tr("Left out")}};
    return names;
}

template <>
std::span<const ChoiceName<GraphFormat>> choice_names() {
    static const std::vector<ChoiceName<GraphFormat>> names = {
        {GraphFormat::Metis, "metis", tr("METIS graph")},
        {GraphFormat::Bipartite, "bipartite", tr("Two types of node")},
        {GraphFormat::Unipartite, "unipartite", tr("One type of node")}};
    return names;
}

template <>
std::span<const ChoiceName<IdSpelling>> choice_names() {
    static const std::vector<ChoiceName<IdSpelling>> names = {
        {IdSpelling::Numbers, "numbers", tr("Numbers: 7.0 is 7")},
        {IdSpelling::Text, "text", tr("Text: 7.0 is not 7")}};
    return names;
}

template <>
std::span<const ChoiceName<DecimalMark>> choice_names() {
    static const std::vector<ChoiceName<DecimalMark>> names = {
        {DecimalMark::Point, "point", tr("Point: 1,234.5")},
        {DecimalMark::Comma, "comma", tr("Comma: 1.234,5")}};
    return names;
}

std::string task_name(TargetKind targets, LabelKind labels) {
    const auto start = Json(targets).get<std::string>();
    if (targets == TargetKind::Links) return start + "-prediction";
    return start + (labels == LabelKind::Classes ? "-classification" : "-regression");
}

Translatable how_to_give_whole_graphs() {
    return tr(
        "Whole graphs need the TU format, OGB's layout, or a table of graphs beside "
        "nodes that carry a graph's ID.");
}

template <typename Choice>
Choice choice_named(std::string_view key) {
    std::vector<std::string> keys;
    for (const auto& name : choice_names<Choice>()) {
        if (name.key == lowercase(key)) return name.value;
        keys.push_back(name.key);
    }
    throw InputError(tr("'%1' is not one of: %2.", key, join(keys)));
}
template TableKind choice_named(std::string_view);
template ColumnRole choice_named(std::string_view);
template GraphFormat choice_named(std::string_view);
template DecimalMark choice_named(std::string_view);
template IdSpelling choice_named(std::string_view);

std::vector<ColumnRole> roles_in(TableKind kind) {
    using enum ColumnRole;
    switch (kind) {
        case TableKind::Edges:
            return {Source,     Target,    Weight,       Label,          LabelList,
                    Split,      TrainMask, ValidMask,    TestMask,       SourceType,
                    TargetType, EdgeKind,  GraphId,      IsLink,         Feature,
                    Number,     Date,      DayFirstDate, MonthFirstDate, Category,
                    Vector,     Tags,      EventTime,    Group,          Ignored};
        case TableKind::Adjacency:
            return {Source, Target, Ignored};
        case TableKind::Train:
            return {Id, TrainMask, Ignored};
        case TableKind::Valid:
            return {Id, ValidMask, Ignored};
        case TableKind::Test:
            return {Id, TestMask, Ignored};
        case TableKind::Graphs:
            return {Id,        Label,    LabelList, Split, TrainMask,
                    ValidMask, TestMask, EventTime, Group, Ignored};
        case TableKind::Unused:
            return {Ignored};
        default:
            return {Id,       Label,     LabelList, Split,     TrainMask,    ValidMask,
                    TestMask, Feature,   Number,    Date,      DayFirstDate, MonthFirstDate,
                    Category, Vector,    Tags,      FeatureId, FeatureValue, NodeKind,
                    GraphId,  EventTime, Group,     Name,      Ignored};
    }
}

bool is_for_one_column(ColumnRole role) {
    using enum ColumnRole;
    return role != Label && role != Ignored && (role < Feature || role > Tags);
}

template <typename Choice>
concept NamedChoice = std::same_as<Choice, TableKind> || std::same_as<Choice, ColumnRole> ||
                      std::same_as<Choice, GraphFormat> || std::same_as<Choice, DecimalMark> ||
                      std::same_as<Choice, IdSpelling>;

// NOLINTBEGIN(misc-use-anonymous-namespace): the library looks in the type's own namespace
template <NamedChoice Choice>
static void to_json(Json& json, Choice value) {
    json = name_of(value).key;
}
template <NamedChoice Choice>
static void from_json(const Json& json, Choice& value) {
    value = choice_named<Choice>(json.get<std::string>());
}
// NOLINTEND(misc-use-anonymous-namespace)

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(TableChoice, file, kind, has_header)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(SplitShares, train, valid)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ColumnChoice, column, role)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(ImportFindings, roles, copied_features, array_width,
                                                differs_for_links)
EDGEWISE_JSON_MEMBERS(ImportRequest, path, edges, nodes, tables, id_column, label_column,
                      ignored_columns, columns, columns_may_be_absent, expected_features, direction,
                      format, decimal_mark, id_spelling, unlabelled_values, label_kind, targets,
                      folds, split_by, shares, conditions, findings)

SplitShares parse_shares(std::string_view text) {
    std::string plain(text);
    std::erase(plain, '%');
    std::ranges::replace_if(plain, [](char letter) { return letter == ',' || letter == ':'; }, '/');
    std::vector<double> parts;
    for (const auto part : split(plain, '/'))
        parts.push_back(parse_real(trimmed(part)).value_or(0));
    const double sum = std::accumulate(parts.begin(), parts.end(), 0.0);
    const double whole = sum < 2 ? 1 : 100;
    if (parts.size() == 3 && std::ranges::min(parts) > 0 && std::abs(sum / whole - 1) < 1e-6) {
        const auto share = [&](double part) { return std::round(1e8 * part / whole) / 1e8; };
        return {share(parts[0]), share(parts[1])};
    }
    throw InputError(tr("'%1' are not the shares of training, validation and testing.", text),
                     tr("Give three numbers above 0 that add up to 100, as in 70/15/15."));
}

std::string shares_text(SplitShares shares) {
    const auto percent = [](double share) { return to_text(std::round(1e8 * share) / 1e6); };
    return substitute("%1/%2/%3",
                      {percent(shares.train), percent(shares.valid), percent(shares.test())});
}

std::string column_selector(const std::string& table, std::span<const std::string> headings,
                            std::size_t column) {
    const auto heading = column < headings.size() ? headings[column] : "";
    const bool is_plain =
        !heading.empty() && !parse_integer(heading) && std::ranges::count(headings, heading) == 1;
    return table + ":" + (is_plain ? heading : to_text(column + 1));
}

ImportRequest with_choices_of(const ImportRequest& earlier, const std::filesystem::path& path) {
    auto request = earlier;
    request.path = path;
    request.columns_may_be_absent = true;
    request.folds = 0;
    std::erase_if(request.findings.roles, [](const ColumnChoice& found) {
        using enum ColumnRole;
        return found.role != Ignored && found.role != GraphId && found.role != EventTime &&
               found.role != DayFirstDate && found.role != MonthFirstDate;
    });
    auto tables = std::exchange(request.tables, {});
    tables.insert(tables.begin(), {{std::exchange(request.edges, {}), TableKind::Edges},
                                   {std::exchange(request.nodes, {}), TableKind::Nodes}});
    for (auto& table : tables) {
        if (table.file.empty()) continue;
        const bool was_the_whole = table.file == earlier.path;
        table.file =
            was_the_whole && InputFile(path).is_file() ? path : path / table.file.filename();
        const InputFile file(table.file);
        if ((file.is_file() && !file.is_folder()) || is_folder_of_parts(file))
            request.tables.push_back(table);
    }
    if (path.extension() != earlier.path.extension()) request.format.reset();
    return request;
}

namespace {

template <typename Choice>
std::string key_if_chosen(std::optional<Choice> choice) {
    return choice ? name_of(*choice).key : "";
}

std::string task_if_chosen(const ImportRequest& request) {
    if (!request.label_kind && request.targets != TargetKind::Links) return "";
    return task_name(request.targets.value_or(TargetKind::Nodes),
                     request.label_kind.value_or(LabelKind::Classes));
}

}  // namespace

namespace {

std::vector<std::pair<std::string, std::string>> flags_for(std::span<const TableChoice> tables) {
    std::vector<std::pair<std::string, std::string>> flags;
    for (const auto& table : tables) {
        if (table.kind)
            flags.emplace_back("--table", table.file.string() + "=" + name_of(*table.kind).key);
        if (table.has_header)
            flags.emplace_back(*table.has_header ? "--header" : "--no-header", table.file);
    }
    return flags;
}

}  // namespace

std::vector<std::string> import_command(const ImportRequest& request, const std::string& name) {
    std::vector<std::string> words{"edgewise", "data", "import"};
    // A value that starts with a dash would be read as a flag, so join it to its flag with "=".
    const auto add = [&](const std::string& flag, const std::string& value) {
        if (value.starts_with('-')) {
            words.push_back(flag + "=" + value);
        } else if (!value.empty()) {
            words.insert(words.end(), {flag, value});
        }
    };
    const auto add_path = [&](const std::string& path) {
        if (!path.empty()) words.push_back(path.starts_with('-') ? "./" + path : path);
    };
    add_path(request.path);
    for (const auto& table : request.tables) {
        if (!table.kind && !table.has_header) add_path(table.file);
    }
    add("--edges", request.edges);
    add("--nodes", request.nodes);
    for (const auto& [flag, value] : flags_for(request.tables)) add(flag, value);
    add("--id", request.id_column);
    add("--label", request.label_column);
    add("--task", task_if_chosen(request));
    add("--ignore", request.ignored_columns);
    for (const auto& choice : request.columns)
        add("--column", choice.column + "=" + name_of(choice.role).key);
    add("--format", key_if_chosen(request.format));
    add("--decimal", key_if_chosen(request.decimal_mark));
    add("--ids", key_if_chosen(request.id_spelling));
    if (request.unlabelled_values == "") words.insert(words.end(), {"--unlabelled", ""});
    add("--unlabelled", request.unlabelled_values.value_or(""));
    if (request.folds > 0) add("--folds", to_text(request.folds));
    add("--split-by", request.split_by);
    add("--split-shares", request.shares ? shares_text(*request.shares) : "");
    for (const auto& condition : request.conditions) add("--where", condition);
    add("--name", name);
    if (request.direction == Direction::Undirected) words.emplace_back("--undirected");
    if (request.direction == Direction::AsStored) words.emplace_back("--directed");
    return words;
}

}  // namespace edgewise
