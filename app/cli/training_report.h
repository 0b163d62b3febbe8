#pragma once

#include <set>
#include <span>

#include "core/base/stopwatch.h"
#include "core/runs/workspace/history.h"

namespace edgewise::cli {

/// Tells standard error how runs are going.
class TrainingReport {
public:
    void show(const RunRecord& run, const History& news);

private:
    /// The runs of a series all begin with the same lines.
    std::set<std::string> lines_shown_;
    Stopwatch since_epoch_line_;
    bool said_stopping_ = false;
};

/// Any trials, and the runs' scores and costs, with the mean and deviation if there are several.
void print_results(const Workspace& workspace, std::span<const RunRecord> runs);

}  // namespace edgewise::cli
