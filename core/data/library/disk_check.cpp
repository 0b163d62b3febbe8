#include "core/data/library/disk_check.h"

#include <algorithm>

#include "core/data/tables/feature_columns.h"
#include "core/machine/spilling.h"

namespace edgewise {
namespace {

/// The mean count, in the first rows, of the numbers among the features that are not 0.
double values_per_row(const PlannedTable& table) {
    const auto roles = FeatureColumns::likely_roles(table);
    std::vector<std::string_view> items;
    double values = 0;
    for (const auto& row : table.body()) {
        for (const auto column : table.feature_columns()) {
            if (roles[column] != ColumnRole::Number && roles[column] != ColumnRole::Vector)
                continue;
            split_list(row.cells[column], items);
            values += double(std::ranges::count_if(
                items, [](auto item) { return parse_real(item).value_or(0) != 0; }));
        }
    }
    return values / double(std::max<std::size_t>(table.body().size(), 1));
}

}  // namespace

std::int64_t least_import_bytes(const TablePlan& plan, std::int64_t memory_bytes) {
    // An edge is two IDs in its list, and 12 bytes while it is sorted. A feature is first spooled
    // with its column, and then stored.
    constexpr double working_bytes_per_edge = 20;
    constexpr double bytes_per_feature = 12;
    double edges = 0;
    double features = 0;
    for (const auto& table : plan.tables) {
        const auto rows =
            table.kind == TableKind::Unused ? 0 : double(table.table->estimated_rows());
        if (table.has_edges()) edges += rows;
        if (rows > 0 && !table.has_edges()) features += rows * values_per_row(table);
    }
    const double spilled = std::max(working_bytes_per_edge * edges - double(memory_bytes), 0.0);
    return std::int64_t(std::min(
        std::max(bytes_per_feature * features, 4 * features + std::max(spilled, 4 * edges)),
        0x1p62));
}

void check_disk_space(const TablePlan& plan, const std::filesystem::path& folder) {
    // Where conditions leave rows out, there is no telling.
    if (std::ranges::any_of(plan.tables,
                            [](const auto& table) { return !table.conditions.empty(); }))
        return;
    std::error_code unknown;
    const auto free = std::int64_t(std::filesystem::space(folder, unknown).available);
    const auto needed = unknown ? 0 : least_import_bytes(plan, bytes_before_spilling());
    if (unknown || needed <= free) return;
    throw InputError(tr("This import needs at least %1 of disk space, but %2 has %3 free.",
                        readable_bytes(needed), folder, readable_bytes(free)),
                     tr("Free some space, or choose a --workspace on another disk."));
}

}  // namespace edgewise
