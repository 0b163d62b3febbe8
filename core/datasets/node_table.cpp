#include "core/datasets/node_table.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>

#include "core/datasets/feature_columns.h"
#include "core/datasets/table_cells.h"

namespace edgewise {
namespace {

using Headings = std::initializer_list<std::string_view>;

/// Which of a node table's columns plays which part.
class ColumnRoles {
public:
    ColumnRoles(const TableReader& table, const ImportRequest& request)
        : table_(table), headings_(table.first_row().cells), taken_(headings_.size(), false) {
        if (!request.ignored_columns.empty()) take_named(request.ignored_columns);
        if (!request.label_column.empty()) labels = take_named(request.label_column);
        id = request.id_column.empty() ? guess_id() : take_named(request.id_column).front();
        if (labels.empty()) guess_labels();
        split = take_first({"split"});
        masks = {take_first({"trainmask"}), take_first({"valmask", "validmask"}),
                 take_first({"testmask"})};
        for (std::size_t column = 0; column < headings_.size(); ++column) {
            if (!taken_[column] && !is_row_counter(column)) features.push_back(column);
        }
    }

    static std::optional<Role> role_named(std::string_view cell) {
        const auto word = lowercase(cell);
        if (is_one_of(word, {"train", "training"})) return Role::Train;
        if (is_one_of(word, {"val", "valid", "validation", "dev"})) return Role::Valid;
        if (is_one_of(word, {"test", "testing"})) return Role::Test;
        return std::nullopt;
    }

    std::size_t id = 0;
    std::vector<std::size_t> labels;
    std::optional<std::size_t> split;
    std::array<std::optional<std::size_t>, 3> masks;
    std::vector<std::size_t> features;

private:
    /// pandas and R write their row numbers under an empty heading.
    bool is_row_counter(std::size_t column) const {
        return (column == 0 && headings_[0].empty()) ||
               heading_key(headings_[column]) == "unnamed0";
    }

    std::optional<std::size_t> take_first(Headings keys) {
        for (const auto key : keys) {
            for (std::size_t column = 0; column < headings_.size(); ++column) {
                if (taken_[column] || heading_key(headings_[column]) != key) continue;
                taken_[column] = true;
                return column;
            }
        }
        return std::nullopt;
    }

    /// One heading, or several separated by commas.
    std::vector<std::size_t> take_named(const std::string& names) {
        const bool single = std::ranges::count(headings_, names) > 0;
        std::vector<std::size_t> columns;
        for (const auto name :
             single ? std::vector<std::string_view>{names} : edgewise::split(names, ',')) {
            const auto exact = std::size_t(std::ranges::find(headings_, name) - headings_.begin());
            const auto column = exact < headings_.size() ? exact : take_first({heading_key(name)});
            if (!column) {
                throw InputError(tr("%1 has no column '%2'.", table_.path(), name),
                                 tr("Its columns are: %1.", join(headings_)));
            }
            taken_[*column] = true;
            columns.push_back(*column);
        }
        return columns;
    }

    std::size_t guess_id() {
        if (const auto column = take_first({"id", "nodeid", "node", "vertexid", "vertex"}))
            return *column;
        if (parse_cell_number(headings_[0]) || taken_[0]) {
            throw table_.error_at(table_.first_row().line, tr("no column is named 'id'."),
                                  tr("Add a header row, or name the ID column with --id."));
        }
        taken_[0] = true;
        return 0;
    }

    void guess_labels() {
        if (const auto column =
                take_first({"label", "class", "target", "y", "labels", "category"})) {
            labels = {*column};
            return;
        }
        for (std::size_t column = 0; column < headings_.size(); ++column) {
            if (taken_[column] || !heading_key(headings_[column]).starts_with("label")) continue;
            taken_[column] = true;
            labels.push_back(column);
        }
    }

    const TableReader& table_;
    const std::vector<std::string>& headings_;
    std::vector<bool> taken_;
};

std::optional<bool> read_flag(const TableReader& table, const TableRow& row, std::size_t column) {
    const auto& cell = row.cells[column];
    if (is_missing_cell(cell)) return std::nullopt;
    const auto number = parse_cell_number(cell);
    if (!number || (number->value != 0 && number->value != 1)) {
        throw table.error_at(row.line, tr("'%1' in column '%2' is neither 0 nor 1.", cell,
                                          table.first_row().cells[column]));
    }
    return number->value == 1;
}

RoleBits read_roles(const TableReader& table, const TableRow& row, const ColumnRoles& columns) {
    RoleBits bits = 0;
    if (columns.split && !is_missing_cell(row.cells[*columns.split])) {
        const auto& cell = row.cells[*columns.split];
        const auto role = ColumnRoles::role_named(cell);
        if (!role) {
            throw table.error_at(row.line, tr("'%1' is not a part of a split.", cell),
                                 tr("Write train, valid, test or nothing, or leave the column out "
                                    "with --ignore."));
        }
        bits = bit_of(*role);
    }
    constexpr std::array roles{Role::Train, Role::Valid, Role::Test};
    for (std::size_t i = 0; i < roles.size(); ++i) {
        const auto& column = columns.masks[i];
        if (column && read_flag(table, row, *column).value_or(false)) bits |= bit_of(roles[i]);
    }
    return bits;
}

/// Gathers a single-label column, and numbers its classes once all are known.
class ClassColumn {
public:
    void add(const TableReader& table, const TableRow& row, std::size_t column) {
        const auto name = id_key(row.cells[column]);
        // "None" is a class of its own in too many tables to count as missing.
        if ((is_missing_cell(name) && lowercase(name) != "none") || name == "-1") {
            seen_.push_back(nullptr);
            return;
        }
        if (const auto number = parse_cell_number(name);
            number && number->value != std::floor(number->value)) {
            throw table.error_at(row.line, tr("the label '%1' is not a class.", name),
                                 tr("Name a column of classes with --label."));
        }
        seen_.push_back(&classes_.try_emplace(name, 0).first->second);
    }

    void finish(RawGraph& graph) {
        std::vector<std::pair<std::int64_t, std::string>> order;
        bool numbered = true;
        for (const auto& [name, label] : classes_) {
            const auto number = parse_integer(name);
            numbered = numbered && number.has_value();
            order.emplace_back(number.value_or(INT64_MAX), name);
        }
        std::ranges::sort(order);
        // Class numbers from 0 keep their meaning even if a few are unused.
        const bool as_written = numbered && !order.empty() && order.front().first == 0 &&
                                order.back().first < 2 * std::ssize(order);
        for (const auto& [number, name] : order) {
            classes_[name] = as_written ? static_cast<std::int32_t>(number) : graph.classes;
            graph.classes = classes_[name] + 1;
            if (!as_written) graph.class_names.push_back(name);
        }
        for (const auto* label : seen_) {
            graph.label_values.push_back(label != nullptr ? *label : unlabelled);
        }
    }

private:
    std::map<std::string, std::int32_t> classes_;
    std::vector<const std::int32_t*> seen_;
};

void append_label_row(const TableReader& table, const TableRow& row, const ColumnRoles& columns,
                      std::vector<std::int32_t>& values) {
    bool complete = true;
    for (const auto column : columns.labels) {
        const auto flag = read_flag(table, row, column);
        complete = complete && flag.has_value();
        values.push_back(flag.value_or(false) ? 1 : 0);
    }
    if (!complete) std::fill(values.end() - std::ssize(columns.labels), values.end(), unlabelled);
}

void add_node(const TableReader& table, const TableRow& row, std::size_t column, NodeIndex& index,
              RawGraph& graph) {
    const auto& name = row.cells[column];
    if (name.empty()) throw table.error_at(row.line, tr("this node has no ID."));
    if (row.cells == table.first_row().cells) {
        throw table.error_at(row.line, tr("the header row is repeated."));
    }
    if (is_one_of(heading_key(name), {"total", "totals", "grandtotal", "sum"}) &&
        std::ranges::count(row.cells, "") > 0 && table.is_at_end()) {
        throw table.error_at(row.line, tr("'%1' looks like a row of totals, not a node.", name),
                             tr("Remove that row, or move it up if it is a node."));
    }
    if (!index.try_emplace(id_key(name), graph.node_count).second) {
        throw table.error_at(row.line,
                             tr("the ID '%1' in column '%2' was used before.", name,
                                table.first_row().cells[column]),
                             tr("Give each node one row, or name the ID column with --id."));
    }
    graph.node_names.emplace_back(id_key(name));
    graph.node_count = narrow<NodeId>(index.size(), "nodes");
}

void note_column_roles(const TableReader& table, const ColumnRoles& columns, RawGraph& graph) {
    const auto& headings = table.first_row().cells;
    std::vector<std::string> labels;
    labels.reserve(columns.labels.size());
    for (const auto column : columns.labels) labels.push_back(headings[column]);
    graph.notes.push_back(
        labels.empty() ? tr("IDs: %1. No label column was recognised; name one with --label.",
                            headings[columns.id])
                       : tr("IDs: %1. Labels: %2.", headings[columns.id], join(labels)));
    if (!graph.multi_label) return;
    graph.class_names = labels;
    graph.classes = static_cast<std::int32_t>(labels.size());
}

}  // namespace

NodeIndex read_node_table(const ImportRequest& request, RawGraph& graph, const Progress& progress) {
    TableReader table(request.nodes);
    const ColumnRoles columns(table, request);
    const bool has_split =
        columns.split || columns.masks[0] || columns.masks[1] || columns.masks[2];
    graph.multi_label = columns.labels.size() > 1;
    note_column_roles(table, columns, graph);

    const auto for_each_row = [&](const std::string& stage, auto visit) {
        table.rewind(true);
        TableRow row;
        for (std::int64_t count = 0; table.next(row); ++count) {
            if (count % 1024 == 0) progress.update(stage, table.fraction_read());
            visit(row);
        }
    };
    NodeIndex index;
    ClassColumn classes;
    FeatureColumns features(table, columns.features);
    for_each_row(tr("Reading nodes"), [&](const TableRow& row) {
        add_node(table, row, columns.id, index, graph);
        features.observe(row);
        if (has_split) graph.splits.push_back(read_roles(table, row, columns));
        if (graph.multi_label) append_label_row(table, row, columns, graph.label_values);
        if (columns.labels.size() == 1) classes.add(table, row, columns.labels[0]);
    });
    if (index.empty()) throw InputError(tr("%1 lists no nodes.", table.path()));
    if (columns.labels.size() == 1) {
        classes.finish(graph);
        note_lookalikes(table.first_row().cells[columns.labels[0]], graph.class_names, graph.notes);
    }
    features.decide(graph.notes);
    graph.feature_names = features.names();
    for_each_row(tr("Reading features"),
                 [&](const TableRow& row) { features.append(row, graph.features); });
    return index;
}

}  // namespace edgewise
