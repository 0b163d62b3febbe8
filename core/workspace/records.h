#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/base/cache_counts.h"
#include "core/experiment/config.h"

// What a workspace records. Steps and epochs count from 1, and times are seconds that the run has
// been going, over all its resumes.
namespace edgewise {

using RunId = std::int64_t;

enum class RunState : std::uint8_t {
    Queued,
    Running,
    Finished,
    Failed,
    /// Stopped on request.
    Cancelled,
    /// Its supervisor vanished.
    Lost,
    /// Alive, and without progress for much longer than usual. It may yet go on.
    Stalled,
};

/// The word in the database and in JSON.
std::string state_name(RunState state);
RunState state_named(const std::string& name);

enum class StopRequest : std::uint8_t { None, WithCheckpoint, Kill };

/// At the best validation epoch so far; with no validation nodes, at the last evaluation.
struct Scores {
    std::int64_t epoch = 0;
    std::optional<double> valid;
    std::optional<double> test;
    /// A ScoreReport as JSON, or empty.
    std::string report = {};

    bool operator==(const Scores&) const = default;
};

/// What the queue has given a run for itself.
struct Allotment {
    std::vector<int> cpus = {};
    /// Places among the machine's visible GPUs.
    std::vector<int> gpus = {};

    bool operator==(const Allotment&) const = default;
};

/// What users add to a run.
struct Annotations {
    std::vector<std::string> tags = {};
    std::string notes = {};
    /// Its colour and dashes in every plot. The seeds of a configuration share one.
    std::int64_t style = 0;

    bool operator==(const Annotations&) const = default;
};

struct RunRecord {
    RunId id = 0;
    /// Such as "sage-3", or "auto-3" if a race chose the model.
    std::string name;
    RunState state = RunState::Queued;
    Config config;
    std::string dataset_checksum;
    /// The name of the earlier run whose tuning this one uses, if any.
    std::string tuned_by;
    /// JSON objects, from the latest start.
    std::string hardware;
    std::string build;
    /// Seconds since 1970.
    double created = 0;

    double seconds = 0;
    std::int64_t steps_done = 0;
    std::int64_t steps_per_epoch = 0;
    std::optional<double> loss;
    Scores best;
    std::int64_t peak_memory_bytes = 0;
    StopRequest stop_request = StopRequest::None;
    std::string error;
    /// Resumed with changes, so what it recorded beyond its checkpoint will not come true again.
    bool replanned = false;

    /// From the pace so far, evaluations included.
    std::optional<double> seconds_left;
    /// When it counts as stalled, in seconds since 1970, unless it makes progress before.
    std::optional<double> stalls_at;
    /// The loss at a few evenly spaced steps.
    std::vector<double> trend;
    Annotations annotations;

    /// The queue's order. 0 if the run is not listed there.
    std::int64_t queue_place = 0;
    /// Whether it waits for the queue to start it. Other queued runs have their supervisor.
    bool is_waiting = false;
    Allotment allotment;
    std::int64_t expected_memory_bytes = 0;

    bool is_under_way() const { return state == RunState::Running || state == RunState::Stalled; }
    bool is_active() const { return state == RunState::Queued || is_under_way(); }
    bool can_resume() const { return !is_active() && state != RunState::Finished; }
    bool operator==(const RunRecord&) const = default;
};

std::vector<RunId> ids_of(std::span<const RunRecord> runs);
std::vector<std::string> names_of(std::span<const RunRecord> runs);

/// One step as one rank's trainer saw it. The four phases add up to the step's latency.
struct StepRecord {
    std::int64_t step = 0;
    std::int64_t rank = 0;
    double time = 0;
    /// Of the whole batch, so the same on every rank.
    double loss = 0;
    /// Waiting for the sampler. Sampling that ran ahead costs nothing here.
    double sample_seconds = 0;
    /// Waiting for feature rows, and gathering them inside the first layer.
    double fetch_seconds = 0;
    double compute_seconds = 0;
    /// Summing gradients, which includes waiting for slower ranks.
    double sync_seconds = 0;
    /// The rank's proportional set size when it was last measured.
    std::int64_t memory_bytes = 0;
    /// On parts: what it sent and received for this step's neighbours, features and labels.
    std::int64_t exchanged_bytes = 0;
    /// What is in use on the rank's GPU, by any process.
    std::int64_t gpu_memory_bytes = 0;
    /// For this step's feature rows. The GPU's cache is asked first.
    CacheCounts gpu_cache = {};
    CacheCounts cpu_cache = {};

    double seconds() const {
        return sample_seconds + fetch_seconds + compute_seconds + sync_seconds;
    }
};

struct EpochRecord {
    std::int64_t epoch = 0;
    /// The epoch's last step.
    std::int64_t step = 0;
    double time = 0;
    /// The mean over the epoch's targets.
    double loss = 0;
    /// Training only.
    double seconds = 0;
    std::int64_t steps = 0;
    std::optional<double> valid;
    std::optional<double> test;
    std::optional<double> valid_loss = {};
};

/// The summed proportional set size of the run's processes.
struct MemoryRecord {
    double time = 0;
    std::int64_t step = 0;
    std::int64_t bytes = 0;
};

struct LogRecord {
    double time = 0;
    /// Empty when the supervisor speaks.
    std::optional<std::int64_t> rank;
    /// "info", "warning", "error", or "output" for what a process has printed.
    std::string level;
    std::string text;
};

struct MarkerRecord {
    double time = 0;
    std::int64_t step = 0;
    /// "checkpoint", "resume", "non-finite", or the tuner's "switch".
    std::string kind;
};

}  // namespace edgewise
