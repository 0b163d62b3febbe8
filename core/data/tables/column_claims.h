#pragma once

#include "core/data/tables/column_sample.h"
#include "core/data/tables/table_plan.h"

namespace edgewise {

/// Tracks which of a table's columns have a role yet. Guesses only assign free columns.
class ColumnClaims {
public:
    explicit ColumnClaims(PlannedTable& plan);

    const PlannedTable& plan() const { return plan_; }
    /// Each heading's `column_key`.
    const std::vector<std::string>& keys() const { return keys_; }
    ColumnSample sample(std::size_t column) const { return {plan_.body(), column}; }

    bool has(ColumnRole role) const { return plan_.column(role).has_value(); }
    bool has_label() const { return has(ColumnRole::Label) || has(ColumnRole::LabelList); }
    bool is_free(std::size_t column) const { return !taken_[column]; }
    std::vector<std::size_t> free_columns() const;

    void take(std::size_t column, ColumnRole role);
    /// These two do nothing if a column already has the role.
    void take_if_free(std::size_t column, ColumnRole role);
    void take_first_free(ColumnRole role);
    /// Applies a user's choice. False if there is no such column, or this table cannot have the
    /// role.
    bool choose(std::string_view selector, ColumnRole role);
    /// Applies an earlier import's finding, unless it conflicts with a user's choice. False if
    /// there is no such column.
    bool recall(std::string_view selector, ColumnRole role);
    void take_as_label_copy(std::size_t column);
    /// Keeps any order of day and month that the column was given.
    void take_as_times(std::size_t column);
    void set_time_scale(double scale) { plan_.time_scale = scale; }
    /// The column stays free to be an ID or an edge's end, but does not become a feature.
    void group_by(std::size_t column) { plan_.grouping_column = column; }
    /// The column that a ColumnChoice names, if this table has it.
    std::optional<std::size_t> find_selected(std::string_view selector) const;

    /// Records a fault in the plan, unless it already has one.
    void fail(const std::string& what, const std::string& remedy = {});

protected:
    PlannedTable& plan_;
    std::vector<std::string> keys_;
    std::vector<bool> taken_;
};

}  // namespace edgewise
