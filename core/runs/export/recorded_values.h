#pragma once

#include <functional>

#include "core/runs/workspace/workspace.h"

namespace edgewise {

struct RecordedValue {
    /// Empty for a value that belongs to the whole run.
    std::optional<std::int64_t> rank;
    std::int64_t step = 0;
    double time = 0;
    std::string_view metric;
    double value = 0;
};

/// Visits every value that a run has recorded: first steps, then epochs, then memory.
void for_each_value(const Workspace& workspace, const RunRecord& run,
                    const std::function<void(const RecordedValue&)>& take);

}  // namespace edgewise
