#pragma once

#include <vector>

#include "core/base/stopwatch.h"
#include "core/job/protocol.h"
#include "core/runs/workspace/history.h"

namespace edgewise {

/// Turns the messages of one run's workers into its row and history in the workspace.
class RunRecorder {
public:
    RunRecorder(const Workspace& workspace, RunRecord run);

    const RunRecord& run() const { return run_; }
    /// The run's elapsed time, including the time before any resume.
    double time() const { return start_time_ + clock_.seconds(); }

    /// New workers are about to start.
    void begin_launch(std::int64_t ranks);
    /// The run's peak memory since `begin_launch`.
    std::int64_t launch_memory_bytes() const { return launch_memory_; }
    /// What the workers now hold, without the pages of mapped files.
    std::int64_t held_memory_bytes() const;
    /// The next workers will restart from the last checkpoint with other settings, so the steps
    /// recorded after it will be replaced.
    void expect_rewind() { run_.replanned = true; }
    void change_config(const Config& config);

    void take(int rank, const Message& message);
    /// For a search, whose trials have recorders of their own.
    void take_search_state(const Scores& best, std::optional<double> seconds_left,
                           std::int64_t memory_bytes);
    void log(const std::string& level, const Translatable& message);
    /// The memory of the run's processes that are not workers.
    void set_other_memory(std::int64_t bytes) { other_memory_ = bytes; }
    void end(RunState state, const Translatable& error);

    /// Stores what has come in since the last call, and returns it.
    History flush();

private:
    void take_start(const Started& started);
    void take_memory(int rank, std::int64_t bytes);
    void take_step(const StepRecord& step);
    void note_progress();
    /// How long the run may go without progress before it counts as stalled.
    double patience_seconds() const;

    const Workspace& workspace_;
    RunRecord run_;
    double start_time_;
    Stopwatch clock_;
    bool has_started_ = false;
    bool has_ever_started_ = false;
    History pending_;
    std::vector<std::int64_t> rank_memory_;
    std::vector<std::int64_t> rank_held_;
    std::vector<std::int64_t> rank_peaks_;
    std::int64_t other_memory_ = 0;
    std::int64_t launch_memory_ = 0;
    /// The first step of this worker launch, from which the pace is measured.
    std::optional<StepRecord> first_step_;
    Stopwatch since_progress_;
    double longest_gap_ = 0;
    bool has_evaluated_ = false;
};

}  // namespace edgewise
