#pragma once

#include "core/experiment/settings/parameter.h"
#include "widgets/support/workspace_mirror.h"
#include "widgets/tables/run_list_model.h"

namespace edgewise::ui {

/// `key` is "run", "state", "loss", "valid", "test", "progress", "time", "memory", "tags", or the
/// key of a setting.
RunListModel::Column run_column(const QString& key);

/// What the run's grid varies. The mirror must outlive the column.
RunListModel::Column settings_column(const WorkspaceMirror& mirror);

/// A column for each of those keys.
std::vector<RunListModel::Column> all_run_columns();

/// Whether the parameter differs among the runs in which it has an effect.
bool varies(const Parameter& entry, std::span<const RunRecord* const> runs);

}  // namespace edgewise::ui
