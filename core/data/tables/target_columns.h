#pragma once

#include "core/data/tables/label_kind.h"
#include "core/data/tables/number_reader.h"

#include <set>

namespace edgewise {

/// Collects a table's label columns as numbers, in case they turn out to be regression targets.
class TargetColumns {
public:
    TargetColumns(const PlannedTable& plan, std::vector<std::size_t> columns);

    void add(const TableRow& row);
    /// Whether every cell so far was a number or missing.
    bool has_only_numbers() const { return not_a_number_.line == 0; }

    /// If the labels are regression targets, stores them in the graph and returns true. `nodes` has
    /// the node of each row.
    bool finish(std::span<const NodeId> nodes, RawGraph& graph);

private:
    float read(const TableRow& row, std::size_t target);
    bool are_targets_with_bad_cells() const;

    const PlannedTable& plan_;
    std::vector<std::size_t> columns_;
    LabelChoices choices_;
    NumberReader numbers_;
    std::vector<NumberTally> tallies_;
    std::vector<float> values_;
    NumberReader::Example not_a_number_;
    std::int64_t plain_numbers_ = 0;
    std::int64_t words_ = 0;
    /// The first few distinct formatted numbers, such as "12%" or "$5".
    std::set<std::string> decorated_numbers_;
};

}  // namespace edgewise
