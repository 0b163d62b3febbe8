#pragma once

#include "core/datasets/table_plan.h"

// Whether a table has a header, and what its headings say.
namespace edgewise {

/// Settles `has_header` and `headings`. `chosen` is the user's word on it.
void find_headings(PlannedTable& plan, std::optional<bool> chosen);

/// The keys of the headings that mean this role, the surest first. There are none for most roles.
std::span<const std::string_view> headings_for(ColumnRole role);

/// Whether it means an ID, label, split or end of an edge.
bool is_known_heading(std::string_view heading);

/// Whether the row has both a source's heading and a target's.
bool names_edge_ends(const std::vector<std::string>& cells);

}  // namespace edgewise
