#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/experiment/catalogue/config.h"
#include "core/job/reports.h"
#include "core/metrics/metric.h"

// What a workspace records about a run, beyond its workers' reports.
namespace edgewise {

using RunId = std::int64_t;

enum class RunState : std::uint8_t {
    Queued,
    Running,
    Finished,
    Failed,
    /// Stopped on request.
    Cancelled,
    /// The run's supervisor vanished.
    Lost,
    /// Alive, and without progress for much longer than usual. It may yet go on.
    Stalled,
};

/// The word in the database and in JSON.
std::string state_name(RunState state);
RunState state_named(const std::string& name);

enum class StopRequest : std::uint8_t { None, WithCheckpoint, Kill };

/// The CPUs and GPUs that the queue has reserved for a run.
struct Allotment {
    std::vector<int> cpus = {};
    /// Indices among the machine's visible GPUs.
    std::vector<int> gpus = {};

    bool operator==(const Allotment&) const = default;
};

/// What users add to a run.
struct Annotations {
    std::vector<std::string> tags = {};
    std::string notes = {};
    /// The run's colour and line style in every plot. The seeds of a configuration share one style.
    std::int64_t style = 0;

    bool operator==(const Annotations&) const = default;
};

struct RunRecord {
    RunId id = 0;
    /// Such as "sage-3", or "auto-3" if a race chose the model.
    std::string name;
    RunState state = RunState::Queued;
    Config config;
    /// A search trains no model itself. Its configuration and scores are those of its winner.
    bool is_search = false;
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
    Translatable error;
    /// Whether the run was resumed with changes, which invalidates its records after the
    /// checkpoint.
    bool replanned = false;

    /// From the pace so far, evaluations included.
    std::optional<double> seconds_left;
    /// When the run will count as stalled unless it makes progress, in seconds since 1970.
    std::optional<double> stalls_at;
    /// The loss at a few evenly spaced steps.
    std::vector<double> trend;
    Annotations annotations;

    /// The run's position in the queue, or 0 if it is not listed there.
    std::int64_t queue_place = 0;
    /// Whether the run waits for the queue to start it. Other queued runs already have a
    /// supervisor.
    bool is_waiting = false;
    Allotment allotment;
    std::int64_t expected_memory_bytes = 0;

    const MetricEntry& metric() const { return metric_entry(config.metric); }
    bool is_under_way() const { return state == RunState::Running || state == RunState::Stalled; }
    bool is_active() const { return state == RunState::Queued || is_under_way(); }
    bool can_resume() const { return !is_active() && state != RunState::Finished; }
    bool operator==(const RunRecord&) const = default;
};

std::vector<RunId> ids_of(std::span<const RunRecord> runs);
std::vector<std::string> names_of(std::span<const RunRecord> runs);

/// The summed proportional set size of the run's processes.
struct MemoryRecord {
    double time = 0;
    std::int64_t step = 0;
    std::int64_t bytes = 0;
};

}  // namespace edgewise
