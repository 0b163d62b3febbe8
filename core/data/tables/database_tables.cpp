#include "core/data/tables/database_tables.h"

#include <algorithm>
#include <map>

#include "core/data/formats/stacked_table.h"

namespace edgewise {
namespace {

/// The ID space of the first column with one of these roles.
std::optional<std::string> space_of(const Table& table,
                                    std::initializer_list<std::string_view> roles) {
    for (const auto& heading : table.sample().front().cells) {
        const auto parts = parse_database_heading(heading);
        if (is_one_of(parts.role, roles))
            return std::string(parts.space.empty() ? "node" : parts.space);
    }
    return std::nullopt;
}

/// Columns with the same role are merged, whatever their names.
std::string stacking_key(const std::string& heading) {
    const auto parts = parse_database_heading(heading);
    return parts.role.empty() ? std::string(parts.name) : ":" + parts.role;
}

}  // namespace

DatabaseHeading parse_database_heading(std::string_view heading) {
    if (is_one_of(heading, {"~id", "~from", "~to"})) return {{}, std::string(heading.substr(1))};
    const auto colon = heading.find(':');
    if (colon == std::string_view::npos) return {heading};
    const auto name = heading.substr(0, colon);
    const auto rest = heading.substr(colon + 1);
    const auto type = rest.substr(0, rest.find_first_of("([{"));
    if (is_one_of(type, {"ID", "START_ID", "END_ID", "LABEL"})) {
        const auto bracketed = rest.substr(type.size());
        return {name, lowercase(type),
                bracketed.starts_with('(') ? bracketed.substr(1, bracketed.find(')') - 1) : ""};
    }
    const bool is_typed = is_one_of(
        lowercase(type), {"string", "char", "int", "long", "short", "byte", "float", "double",
                          "bool", "boolean", "date", "datetime", "localdatetime"});
    return {is_typed && !name.empty() ? name : heading};
}

std::optional<TableKind> kind_in_database(const Table& table) {
    if (space_of(table, {"from", "start_id"}) && space_of(table, {"to", "end_id"}))
        return TableKind::Edges;
    return space_of(table, {"id"}) ? std::optional(TableKind::Nodes) : std::nullopt;
}

bool join_database_tables(const std::vector<PlannedTable*>& tables) {
    // Edge tables are grouped by both ID spaces. For node tables the second is empty.
    std::map<std::pair<std::string, std::string>, std::vector<PlannedTable*>> groups;
    std::set<std::string> spaces;
    for (auto* plan : tables) {
        const auto& table = *plan->table;
        const auto first =
            plan->has_edges() ? space_of(table, {"from", "start_id"}) : space_of(table, {"id"});
        const auto second = space_of(table, {"to", "end_id"});
        groups[{first.value_or(""), plan->has_edges() ? second.value_or("") : ""}].push_back(plan);
        spaces.insert({first.value_or(""), second.value_or(first.value_or(""))});
    }
    const bool has_types = spaces.size() > 1;
    for (const auto& [ends, group] : groups) {
        auto& first = *group.front();
        if (has_types && first.has_edges())
            first.relation = EdgeType{"to", ends.first, ends.second};
        if (has_types && !first.has_edges()) first.node_type = ends.first;
        if (group.size() == 1) continue;
        std::vector<std::shared_ptr<const Table>> parts;
        for (auto* plan : group) parts.push_back(std::exchange(plan->table, nullptr));
        first.table = std::make_shared<StackedTable>(std::move(parts), stacking_key);
    }
    return has_types;
}

}  // namespace edgewise
