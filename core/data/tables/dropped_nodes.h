#pragma once

#include "core/data/formats/edited_table.h"
#include "core/data/tables/table_plan.h"

namespace edgewise {

/// A node whose row fails a condition leaves the graph, with its edges and its rows in other
/// tables. A graph of a collection takes its nodes along in the same way.
class DroppedNodes {
public:
    DroppedNodes(TablePlan plan, const Progress& progress);

    /// The tables without those rows.
    const TablePlan& plan() const { return plan_; }
    /// Says how many rows were left out. Call it after the tables have been read.
    void add_notes(std::vector<std::string>& notes) const;

private:
    struct Ids;

    void number_rows(PlannedTable& table) const;
    /// `describes` chooses the tables whose rows have the IDs.
    std::shared_ptr<Ids> find_dropped(const std::function<bool(const PlannedTable&)>& describes);
    void drop_graphs();
    void drop_nodes(bool is_collection);

    TablePlan plan_;
    const Progress& progress_;
    /// For each table, its rows that meet its conditions, and those of them that remain.
    std::vector<std::shared_ptr<const EditedTable>> chosen_;
    std::vector<std::shared_ptr<const EditedTable>> remaining_;
};

}  // namespace edgewise
