#pragma once

#include <set>
#include <span>

#include "core/base/stopwatch.h"
#include "core/runs/workspace/history.h"

namespace edgewise::cli {

/// Prints the progress of runs to standard error.
class TrainingReport {
public:
    void show(const RunRecord& run, const History& news);

private:
    /// Each line is shown once, since the runs of a series all log the same opening lines.
    std::set<std::string> lines_shown_;
    Stopwatch since_epoch_line_;
    bool said_stopping_ = false;
};

/// Prints any tuning trials, then each run's scores and costs. For several runs it adds the mean
/// and standard deviation.
void print_results(const Workspace& workspace, std::span<const RunRecord> runs);

}  // namespace edgewise::cli
