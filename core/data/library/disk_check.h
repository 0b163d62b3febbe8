#pragma once

#include "core/data/tables/table_plan.h"

namespace edgewise {

/// A low estimate of the disk space that importing these tables takes at its peak, if arrays spill
/// to disk beyond `memory_bytes`.
std::int64_t least_import_bytes(const TablePlan& plan, std::int64_t memory_bytes);

/// Throws InputError if `folder` has less than that free.
void check_disk_space(const TablePlan& plan, const std::filesystem::path& folder);

}  // namespace edgewise
