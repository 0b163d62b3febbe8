#pragma once

#include "core/data/tables/table_plan.h"

// Whether a table has a header, and what its headings say.
namespace edgewise {

/// Sets `has_header` and `headings`. `chosen` is the user's choice of whether there is a header.
void find_headings(PlannedTable& plan, std::optional<bool> chosen);

/// The heading keys that suggest this role, the most certain first. Empty for some roles.
std::span<const std::string_view> headings_for(ColumnRole role);

/// Like `heading_key`, but it also understands graph databases' headings: "~id" and "name:ID" are
/// "id", "~from" is "from", ":START_ID(User)" is "startid", and "age:int" is "age".
std::string column_key(std::string_view heading);

/// Whether the heading ends like "user_id", "user id" or "userId".
bool ends_in_id(std::string_view heading);

/// Whether a word in a heading, such as "amount" or "date", names an edge attribute rather than a
/// node.
bool describes_an_edge(std::string_view word);

/// Whether the heading names an ID, a label, a split or an edge's source.
bool is_known_heading(std::string_view heading);

/// Whether the cells are "0", "1" and so on, which is pandas' header for unnamed columns.
bool counts_from_zero(std::span<const std::string> cells);

struct EdgeEnds {
    std::size_t source = 0;
    std::size_t target = 0;
};
/// The columns of a pair such as "src" and "dst", or "from_account" and "to_account".
std::optional<EdgeEnds> find_edge_ends(const std::vector<std::string>& headings);

/// Whether the row has both a source's heading and a target's.
bool names_edge_ends(const std::vector<std::string>& cells);

}  // namespace edgewise
