#pragma once

#include "core/data/tables/table_plan.h"

// The tables that graph databases export: Gremlin's, with "~id", "~from" and "~to", and Neo4j's,
// with
// ":ID", ":START_ID" and ":END_ID".
namespace edgewise {

/// The parts of a heading such as "userId:ID(User)". An ordinary heading has only a name.
struct DatabaseHeading {
    std::string_view name = {};
    /// In lower case: "id", "from", "to", "start_id", "end_id" or "label".
    std::string role = {};
    /// Neo4j's ID space. Equal IDs in different spaces are different nodes.
    std::string_view space = {};
};
DatabaseHeading parse_database_heading(std::string_view heading);

/// Whether the table holds nodes or edges, if its header is that of a database export.
std::optional<TableKind> kind_in_database(const Table& table);

/// Concatenates database tables of the same kind and ID space. The first table of each group gets
/// all the rows, and the others get a null `table`. Returns whether there are several ID spaces,
/// which then become node types.
bool join_database_tables(const std::vector<PlannedTable*>& tables);

}  // namespace edgewise
