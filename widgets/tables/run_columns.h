#pragma once

#include "core/experiment/settings/parameter.h"
#include "widgets/tables/run_list_model.h"

namespace edgewise::ui {

/// By key: "run", "state", "loss", "valid", "test", "progress", "time", "memory", "tags", or a
/// setting's.
RunListModel::Column run_column(const QString& key);

/// All of those.
std::vector<RunListModel::Column> all_run_columns();

/// Among the runs in which it has an effect.
bool varies(const Parameter& entry, std::span<const RunRecord* const> runs);

}  // namespace edgewise::ui
