#include "core/data/tables/target_columns.h"

#include <cmath>

#include "core/data/formats/limits.h"
#include "core/data/tables/table_cells.h"

namespace edgewise {
namespace {

/// More distinct formatted numbers, such as "12%", than this are not classes.
constexpr std::size_t most_decorated_classes = 20;

}  // namespace

TargetColumns::TargetColumns(const PlannedTable& plan, std::vector<std::size_t> columns)
    : plan_(plan),
      columns_(std::move(columns)),
      choices_{UnlabelledValues(plan.unlabelled_values), plan.label_kind, plan.is_for_training,
               plan.target_kind()},
      numbers_(plan),
      tallies_(columns_.size()) {}

float TargetColumns::read(const TableRow& row, std::size_t target) {
    const bool needs_text = plan_.unlabelled_values || !row.typed_number(columns_[target]);
    const auto cell = needs_text ? row[columns_[target]] : "";
    if (needs_text && (cell.empty() || choices_.unlabelled.names(cell))) return NAN;
    if (const auto number = numbers_.read(row, columns_[target])) {
        ++plain_numbers_;
        tallies_[target].add(*number);
        return float(*number);
    }
    if (is_gap_among_numbers(cell)) return NAN;
    not_a_number_.keep_if_first(row, columns_[target]);
    ++words_;
    if (decorated_numbers_.size() <= most_decorated_classes && is_decorated_number(cell))
        decorated_numbers_.emplace(cell);
    return NAN;
}

void TargetColumns::add(const TableRow& row) {
    for (std::size_t target = 0; target < columns_.size(); ++target) {
        const float value = read(row, target);
        if (has_only_numbers()) values_.push_back(value);
    }
}

/// Detects regression targets with a few bad cells, which would otherwise become one class per
/// value.
bool TargetColumns::are_targets_with_bad_cells() const {
    constexpr std::int64_t numbers_per_fault = 10;
    if (choices_.kind) return choices_.kind == LabelKind::Quantities;
    return decorated_numbers_.size() > most_decorated_classes ||
           (plain_numbers_ >= numbers_per_fault * words_ &&
            tallies_[0].verdict(plan_.headings[columns_[0]]) == NumberTally::Verdict::Quantities);
}

bool TargetColumns::finish(std::span<const NodeId> nodes, RawGraph& graph) {
    if (!has_only_numbers()) {
        if (!are_targets_with_bad_cells()) return false;
        const auto error = numbers_.not_a_number(not_a_number_);
        if (error.remedy().find("--decimal") != std::string::npos) throw InputError(error);
        throw InputError(error.message(),
                         tr("Correct it or, if it means 'no label', name it with --unlabelled. If "
                            "the labels are classes, add --task %1.",
                            task_name(choices_.targets, LabelKind::Classes)));
    }
    if (plain_numbers_ == 0) return false;
    std::vector<std::string> names;
    names.reserve(columns_.size());
    for (const auto column : columns_) names.push_back(plan_.headings[column]);
    if (settle_label_kind(tallies_, names, choices_, plan_.file.path(), graph.notes) ==
        LabelKind::Classes)
        return false;

    numbers_.check();
    const auto width = columns_.size();
    limits::require_room(4 * double(width) * graph.node_count,
                         tr("The labels in %1", plan_.file.path()));
    graph.target_names = names;
    graph.target_values.assign(graph.node_count * width, NAN);
    for (std::size_t row = 0; row < nodes.size(); ++row)
        std::ranges::copy(std::span(values_).subspan(row * width, width),
                          &graph.target_values[nodes[row] * width]);
    return true;
}

}  // namespace edgewise
