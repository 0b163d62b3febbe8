#pragma once

#include "core/data/tables/table_plan.h"

// Whether a table has a header, and what its headings say.
namespace edgewise {

/// Settles `has_header` and `headings`. `chosen` is the user's word on it.
void find_headings(PlannedTable& plan, std::optional<bool> chosen);

/// The keys of the headings that mean this role, the surest first. There are none for most roles.
std::span<const std::string_view> headings_for(ColumnRole role);

/// As `heading_key`, but it also knows how graph databases write headings: "~id" and "name:ID" are
/// "id", "~from" is "from", ":START_ID(User)" is "startid", and "age:int" is "age".
std::string column_key(std::string_view heading);

/// Whether it ends as "user_id", "user id" or "userId" does.
bool ends_in_id(std::string_view heading);

/// Whether a word of a heading, such as "amount" or "date", says something about an edge and does
/// not name a node.
bool describes_an_edge(std::string_view word);

/// Whether it means an ID, label, split or end of an edge.
bool is_known_heading(std::string_view heading);

/// As pandas heads columns that have no names.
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
