#include "core/data/tables/label_columns.h"

#include <algorithm>
#include <cmath>

#include "core/data/formats/limits.h"
#include "core/data/tables/table_cells.h"

namespace edgewise {

std::optional<bool> read_flag(const PlannedTable& plan, const TableRow& row, std::size_t column) {
    const auto cell = row[column];
    if (is_missing_cell(cell)) return std::nullopt;
    const auto number = parse_cell_number(cell);
    if (!number || (number->value != 0 && number->value != 1)) {
        throw plan.error_at(row.line, tr("'%1' in column '%2' is neither 0 nor 1.",
                                         shown_cell(cell), plan.headings[column]));
    }
    return number->value == 1;
}

LabelColumns::LabelColumns(const PlannedTable& plan)
    : plan_(plan),
      columns_(plan.columns({ColumnRole::Label, ColumnRole::LabelList})),
      is_list_(plan.roles[columns_[0]] == ColumnRole::LabelList),
      unlabelled_(plan.unlabelled_values),
      classes_(plan, columns_[0]),
      shape_(plan, columns_[0]) {
    if (plan.label_kind.value_or(is_list_ ? LabelKind::Classes : LabelKind::Quantities) ==
        LabelKind::Quantities)
        targets_.emplace(plan, columns_);
}

std::int32_t LabelColumns::add_class(std::string_view cell, std::int64_t line) {
    const auto number = parse_cell_number(cell);
    if (cell.starts_with(list_mark) || (number && number->value != std::floor(number->value))) {
        throw plan_.error_at(line, tr("the label '%1' is not a class.", shown_cell(cell)),
                             tr("Name a column of classes with --label, or use --task %1.",
                                task_name(plan_.target_kind(), LabelKind::Quantities)));
    }
    const bool is_decimal = number && number->decimal_mark != 0 && std::abs(number->value) < 0x1p53;
    return classes_.add(is_decimal ? to_text(static_cast<std::int64_t>(number->value)) : cell,
                        line);
}

void LabelColumns::add_flags(const TableRow& row) {
    for (const auto column : columns_) {
        const auto flag =
            unlabelled_.names(row[column]) ? std::nullopt : read_flag(plan_, row, column);
        entries_.push_back(flag ? int{*flag} : unlabelled);
    }
}

bool LabelColumns::is_missing_item(std::string_view item) const {
    if (unlabelled_.is_surely_unlabelled(item)) return true;
    if (unlabelled_.were_named()) return false;
    if (item.starts_with("-1")) return id_key(item) == "-1";
    // In a list of words, "NA" and "None" are words like the others.
    return is_missing_cell(item) && std::ranges::any_of(items_, [](std::string_view other) {
               return parse_cell_number(other).has_value();
           });
}

void LabelColumns::add_list(const TableRow& row) {
    const auto cell = row[columns_[0]];
    split_list(cell, items_);
    const bool is_gap =
        !unlabelled_.were_named() && is_missing_cell(cell) && lowercase(cell) != "none";
    if (is_gap || cell.empty() ||
        std::ranges::any_of(items_, [&](auto item) { return is_missing_item(item); })) {
        entries_.push_back(unlabelled);
        return;
    }
    shape_.observe(items_, row.line);
    for (const auto item : items_) entries_.push_back(add_class(item, row.line));
}

void LabelColumns::add(const TableRow& row) {
    if (targets_) targets_->add(row);
    if (fault_as_classes_ || plan_.label_kind == LabelKind::Quantities) return;
    try {
        add_as_classes(row);
    } catch (const InputError& fault) {
        if (!targets_) throw;
        fault_as_classes_ = fault;
    }
}

void LabelColumns::add_as_classes(const TableRow& row) {
    const auto cell = row[columns_[0]];
    if (columns_.size() > 1) {
        add_flags(row);
    } else if (is_list_) {
        add_list(row);
    } else if (cell.empty() || unlabelled_.names(cell)) {
        entries_.push_back(unlabelled);
    } else {
        entries_.push_back(add_class(cell, row.line));
    }
    row_ends_.push_back(std::ssize(entries_));
}

void LabelColumns::settle_listed_classes(RawGraph& graph) {
    classes_.settle(Vocabulary::Numbers::AreClasses);
    for (auto& entry : entries_)
        entry = entry == unlabelled ? entry : classes_.code_of_entry(entry);
    graph.classes = classes_.code_count();
    graph.class_names = classes_.names();
}

void LabelColumns::settle_single_classes(RawGraph& graph) {
    classes_.settle(Vocabulary::Numbers::AreNames);
    const auto codes = settle_classes(classes_.names(), unlabelled_, graph);
    for (auto& entry : entries_)
        entry = entry == unlabelled ? entry : codes[classes_.code_of_entry(entry)];
    if (std::ranges::any_of(graph.class_names, [](const auto& name) {
            return name.find_first_of("|;") != std::string::npos;
        })) {
        graph.notes.push_back(
            tr("Some labels look like lists. To read them so, add --column %1=label-list.",
               plan_.headings[columns_[0]]));
    }
}

std::vector<bool> LabelColumns::settle_flag_lists(RawGraph& graph) {
    shape_.require_values();
    graph.classes = static_cast<std::int32_t>(shape_.length());
    classes_.settle(Vocabulary::Numbers::AreNames);
    std::vector<bool> is_set;
    for (std::int32_t entry = 0; entry < classes_.size(); ++entry) {
        const auto flag = parse_cell_number(classes_.name(classes_.code_of_entry(entry)));
        is_set.push_back(flag && flag->value == 1);
    }
    return is_set;
}

void LabelColumns::finish(std::span<const NodeId> nodes, RawGraph& graph) {
    if (targets_ && targets_->finish(nodes, graph)) return;
    if (fault_as_classes_) throw InputError(*fault_as_classes_);
    if (plan_.label_kind == LabelKind::Quantities) return;

    std::vector<bool> is_set;
    if (columns_.size() > 1) {
        graph.classes = static_cast<std::int32_t>(columns_.size());
        for (const auto column : columns_) {
            if (plan_.has_headings()) graph.class_names.push_back(plan_.headings[column]);
        }
    } else if (is_list_ && shape_.has_only_zeros_and_ones() && shape_.holds_values()) {
        is_set = settle_flag_lists(graph);
    } else {
        is_list_ ? settle_listed_classes(graph) : settle_single_classes(graph);
        note_lookalikes(plan_.headings[columns_[0]], graph.class_names, graph.notes);
    }
    if (graph.classes == 0) return;
    graph.multi_label =
        columns_.size() > 1 || (is_list_ && (!shape_.is_uniform() || shape_.length() != 1));
    place_labels(nodes, is_set, graph);
}

void LabelColumns::place_labels(std::span<const NodeId> nodes, const std::vector<bool>& is_set,
                                RawGraph& graph) const {
    const std::int64_t width = graph.labels().row_width();
    limits::require_room(4 * double(width) * graph.node_count,
                         tr("The labels in %1", plan_.file.path()));
    graph.label_values.assign(graph.node_count * width, unlabelled);

    for (std::size_t row = 0; row < nodes.size(); ++row) {
        const auto start = row == 0 ? 0 : row_ends_[row - 1];
        const auto entries = std::span(entries_).subspan(start, row_ends_[row] - start);
        const auto values = std::span(graph.label_values).subspan(nodes[row] * width, width);
        if (is_list_ && !entries.empty() && entries[0] == unlabelled) continue;
        if (!is_list_ || !graph.multi_label) {
            std::ranges::copy(entries, values.begin());
        } else if (!is_set.empty()) {
            std::ranges::transform(entries, values.begin(),
                                   [&](auto entry) { return is_set[entry] ? 1 : 0; });
        } else {
            std::ranges::fill(values, 0);
            for (const auto label : entries) values[label] = 1;
        }
    }
}

}  // namespace edgewise
