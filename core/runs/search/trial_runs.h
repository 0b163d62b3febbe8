#pragma once

#include "core/runs/queue/dispatcher.h"
#include "core/runs/workspace/history.h"

namespace edgewise {

/// A search's trials and repeats are ordinary runs in a workspace of their own, which lies in the
/// search's folder and shares the datasets. That workspace's queue starts them.
class TrialRuns {
public:
    /// `search` is the search's own run. Up to `jobs` trials share `machine`.
    TrialRuns(const Workspace& outer, const RunRecord& search, QueueMachine machine,
              std::int64_t jobs);
    /// Kills what still trains.
    ~TrialRuns();

    /// Deletes all of a search's trial runs.
    static void remove_all(const Workspace& outer, RunId search);

    /// How many runs of this configuration could train at once, beside the outer workspace's runs.
    std::int64_t lanes_for(const Config& config, const DatasetInfo& dataset) const;

    /// Queues the run to go on until this epoch, or a new one if it does not exist. Returns its ID.
    RunId train(RunId id, Config config, const DatasetInfo& dataset, std::int64_t until_epoch);
    /// Starts what fits, and returns the runs that have not ended.
    std::vector<RunRecord> dispatch();
    /// Asks all runs to stop, and returns whether they have.
    bool stop(StopRequest request) const;

    RunRecord run(RunId id) const;
    std::vector<EpochRecord> epochs_of(RunId id) const;
    void remove(RunId id) const;
    /// Copies runs into the outer workspace, with their history and weights. The records give each
    /// copy its state and configuration.
    std::vector<RunId> copy_out(std::span<const RunRecord> runs) const;

private:
    std::vector<RunRecord> other_runs() const;
    Config with_device(Config config, const DatasetInfo& dataset) const;

    const Workspace& outer_;
    RunRecord search_;
    QueueMachine machine_;
    std::int64_t jobs_;
    Workspace own_;
    Dispatcher dispatcher_;
};

}  // namespace edgewise
