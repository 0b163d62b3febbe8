#pragma once

#include "core/data/store/dataset.h"
#include "core/runs/workspace/runs.h"

// Runs that were never trained, for what only reads a workspace.

namespace edgewise::test {

/// "g", with five features, two classes and two splits. It has no files.
DatasetInfo made_up_dataset(std::int64_t nodes = 100);

Config made_up_config(const Settings& typed, const DatasetInfo& dataset = made_up_dataset());

struct MadeUpResult {
    double test = 0.5;
    double epoch_seconds = 1;
    std::int64_t memory_bytes = 1 << 20U;
    RunState state = RunState::Finished;
};

/// It has four epochs of five steps. Its loss is 1 / step, and its validation score rises evenly
/// to the test score.
RunRecord add_made_up_run(const Workspace& workspace, const Settings& settings = {},
                          const MadeUpResult& result = {});

}  // namespace edgewise::test
