#pragma once

#include "core/base/progress.h"
#include "core/graph/graph.h"

namespace edgewise {

/// How to search and sort the rows of a long table, whose cells are made on demand.
struct RowSearch {
    /// Each of its words must occur in a row's `searched` text, in any case.
    std::string text = {};
    /// The first line is the row's ID. A row whose whole ID has been typed comes first.
    std::function<std::string(NodeId row)> searched = {};
    /// Without it, the rows keep their order. Cells that start with a number sort by that.
    std::function<std::string(NodeId row)> sorted_by_text = {};
    /// Or else this, which is quicker.
    std::function<double(NodeId row)> sorted_by_number = {};
    bool is_descending = false;
};

std::vector<NodeId> search_rows(std::vector<NodeId> rows, const RowSearch& search,
                                const Progress& progress = {});

/// The number that a cell such as "1,200", "81.5%" or "3.2 ± 0.1" starts with.
std::optional<double> leading_number(std::string_view cell);

}  // namespace edgewise
