#pragma once

#include <vector>

#include "core/runs/workspace/workspace.h"

namespace edgewise {

/// All that a run has recorded, or a part of it, in the order of recording.
struct History {
    std::vector<StepRecord> steps;
    std::vector<EpochRecord> epochs;
    std::vector<MemoryRecord> memory;
    std::vector<LogRecord> log;
    std::vector<MarkerRecord> markers;

    bool empty() const {
        return steps.empty() && epochs.empty() && memory.empty() && log.empty() && markers.empty();
    }
    void append(const History& later);
};

/// A reader's position in a run's history. A new cursor is at the beginning.
struct HistoryCursor {
    std::int64_t steps = 0;
    std::int64_t epochs = 0;
    std::int64_t memory = 0;
    std::int64_t log = 0;
    std::int64_t markers = 0;
};

/// Stores the new records and the run's row in one transaction. A step or epoch that is repeated
/// after a crash keeps its first record.
void record_history(const Workspace& workspace, const RunRecord& run, const History& news);

/// Removes a replanned run's steps and epochs after its checkpoint. This invalidates cursors into
/// the history, which their holders learn from the "resume" marker that follows.
void rewind_history(const Workspace& workspace, RunId run, std::int64_t steps, std::int64_t epochs);

/// 0 if there is no checkpoint.
std::int64_t last_checkpoint_step(const Workspace& workspace, RunId run);

/// What has been recorded beyond the cursor, which is then moved on. With a `limit`, at most that
/// many records of each kind.
History read_history(const Workspace& workspace, RunId run, HistoryCursor& cursor,
                     std::int64_t limit = -1);

/// Over all of a run's steps and ranks.
struct StepTotals {
    std::int64_t exchanged_bytes = 0;
    std::int64_t peak_gpu_memory_bytes = 0;
    CacheCounts gpu_cache;
    CacheCounts cpu_cache;
};
StepTotals step_totals(const Workspace& workspace, RunId run);

std::vector<EpochRecord> read_epochs(const Workspace& workspace, RunId run);

}  // namespace edgewise
