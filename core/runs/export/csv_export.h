#pragma once

#include <functional>
#include <span>
#include <string_view>

#include "core/runs/workspace/workspace.h"

namespace edgewise {

/// Every recorded value, unsampled, as `run,seed,rank,step,time_s,metric,value`.
/// `write` gets the text piece by piece.
void write_metrics_csv(const Workspace& workspace, std::span<const RunRecord> runs,
                       const std::function<void(std::string_view)>& write);

/// Writes the same table to a file, atomically, in the format that the file's name asks for.
void export_metrics_csv(const Workspace& workspace, std::span<const RunRecord> runs,
                        const std::filesystem::path& file);

}  // namespace edgewise
