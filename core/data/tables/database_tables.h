#pragma once

#include "core/data/tables/table_plan.h"

// The tables that graph databases export: Gremlin's, with "~id", "~from" and "~to", and Neo4j's,
// with
// ":ID", ":START_ID" and ":END_ID".
namespace edgewise {

/// "userId:ID(User)" has all three. An ordinary heading is only a name.
struct DatabaseHeading {
    std::string_view name = {};
    /// In lower case: "id", "from", "to", "start_id", "end_id" or "label".
    std::string role = {};
    /// Neo4j keeps the IDs of each space apart.
    std::string_view space = {};
};
DatabaseHeading parse_database_heading(std::string_view heading);

/// Nodes or edges, if the first row is a database's header.
std::optional<TableKind> kind_in_database(const Table& table);

/// Takes tables that have those kinds. The first of each kind and ID space gets the rows of all,
/// and the others are left with a null `table`. Returns whether there are several spaces, which
/// have then become types of node.
bool join_database_tables(const std::vector<PlannedTable*>& tables);

}  // namespace edgewise
