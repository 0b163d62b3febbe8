#pragma once

#include "core/data/tables/column_sample.h"
#include "core/data/tables/table_plan.h"

namespace edgewise {

/// One table's columns, as they are given their roles. Guesses leave alone what is taken.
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
    /// The user's choice. False if there is no such column, or none that could have the role.
    bool choose(std::string_view selector, ColumnRole role);
    /// An earlier import's finding, which gives way to the user's choices. False if there is no
    /// such column.
    bool recall(std::string_view selector, ColumnRole role);
    void take_as_label_copy(std::size_t column);

    /// The first fault is the one that is kept.
    void fail(const std::string& what, const std::string& remedy = {});

protected:
    PlannedTable& plan_;
    std::vector<std::string> keys_;
    std::vector<bool> taken_;

private:
    std::optional<std::size_t> find_selected(std::string_view selector) const;
};

}  // namespace edgewise
