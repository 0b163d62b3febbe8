#pragma once

#include <span>

#include "core/runs/export/recorded_values.h"

namespace edgewise {

/// The first record of an event file.
std::string tensorboard_header(double wall_time);
/// One scalar, as a record of an event file.
std::string tensorboard_scalar(double wall_time, std::int64_t step, std::string_view tag,
                               float value);

/// The files that `export_tensorboard` writes, one for each run.
std::vector<std::filesystem::path> tensorboard_files(std::span<const RunRecord> runs,
                                                     const std::filesystem::path& folder);

/// Gives each run a folder in `folder`, with all its values in one event file. Exporting a run
/// again replaces that file.
void export_tensorboard(const Workspace& workspace, std::span<const RunRecord> runs,
                        const std::filesystem::path& folder);

}  // namespace edgewise
