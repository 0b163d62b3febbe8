#pragma once

#include <functional>

#include "core/runs/workspace/workspace.h"

namespace edgewise {

struct RecordedValue {
    /// Empty for what belongs to the whole run.
    std::optional<std::int64_t> rank;
    std::int64_t step = 0;
    double time = 0;
    std::string_view metric;
    double value = 0;
};

/// Every value that a run has recorded, unsampled: its steps', its epochs', and then its memory.
void for_each_value(const Workspace& workspace, const RunRecord& run,
                    const std::function<void(const RecordedValue&)>& take);

}  // namespace edgewise
