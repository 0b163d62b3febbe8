#pragma once

#include <functional>
#include <map>
#include <nlohmann/json_fwd.hpp>
#include <span>
#include <vector>

#include "core/job/binding.h"
#include "core/runs/workspace/workspace.h"

// What the tuner has tried in each run.
namespace edgewise {

enum class TrialState : std::uint8_t {
    Running,
    Finished,
    /// Stopped early, since it was clearly losing.
    Pruned,
    Failed,
};

std::string state_name(TrialState state);
void to_json(nlohmann::json& json, TrialState state);
void from_json(const nlohmann::json& json, TrialState& state);

/// Some steps of a run's training, with one value for each axis of the search.
struct Trial {
    /// The trial's number, from 1.
    std::int64_t trial = 0;
    TrialState state = TrialState::Running;
    Settings choice = {};
    /// Times from different machines are not compared.
    std::string machine = {};
    /// The binding that each rank really got.
    std::vector<RankBinding> binding = {};
    std::int64_t first_step = 0;
    std::int64_t steps = 0;

    /// The mean step time after the warm-up, and an epoch's time at that pace. Empty if the trial
    /// failed.
    std::optional<double> step_seconds = {};
    std::optional<double> epoch_seconds = {};
    /// The relative standard error of those times.
    double uncertainty = 0;
    /// From the previous trial's end to the first step's beginning.
    double start_seconds = 0;
    /// The extra time that the warm-up steps took over the mean.
    double warm_up_seconds = 0;
    /// The time to save a checkpoint and shut the workers down.
    double checkpoint_seconds = 0;
    std::int64_t peak_memory_bytes = 0;
    Translatable error = {};

    double switch_seconds() const { return start_seconds + warm_up_seconds + checkpoint_seconds; }
    bool operator==(const Trial&) const = default;
};

void to_json(nlohmann::json& json, const Trial& object);
void from_json(const nlohmann::json& json, Trial& object);

struct Tuning {
    RunId run = 0;
    /// Has no cores if the workers were on other hosts.
    Topology topology = {};
    std::vector<Trial> trials = {};
    /// The trial of the configuration that is believed fastest, or 0.
    std::int64_t best = 0;
    /// Whether the search is over, and the run's configuration is the best trial's.
    bool is_settled = false;
    /// Each axis's share of the variation in time. The shares add up to 1, or are all 0.
    std::map<std::string, double> importance = {};

    const Trial* best_trial() const { return best > 0 ? &trials.at(best - 1) : nullptr; }
    /// Whether it is settled, and has used up a budget of this many trials.
    bool has_ended_after(std::int64_t budget) const {
        return is_settled && std::ssize(trials) >= budget;
    }
    bool operator==(const Tuning&) const = default;
};

void to_json(nlohmann::json& json, const Tuning& object);
void from_json(const nlohmann::json& json, Tuning& object);

void save_tuning(const Workspace& workspace, const Tuning& tuning);

/// Leaves out a trial that was interrupted by the end of the run.
std::optional<Tuning> look_up_tuning(const Workspace& workspace, RunId run);
/// The tunings of all runs, oldest first.
std::vector<Tuning> list_tunings(const Workspace& workspace);

/// Changes whenever `list_tunings` would.
std::string tunings_stamp(const Workspace& workspace);

struct SettledTuning {
    RunRecord run;
    Tuning tuning;
};
using FindRun = std::function<std::optional<RunRecord>(RunId)>;

/// The searches on this dataset and model that are over, newest first.
std::vector<SettledTuning> settled_tunings(std::span<const Tuning> tunings, const FindRun& find_run,
                                           const std::string& dataset_checksum,
                                           const std::string& model);
std::vector<SettledTuning> settled_tunings(const Workspace& workspace,
                                           const std::string& dataset_checksum,
                                           const std::string& model);

/// A configuration that repeats the run with the outcome of its own search, ignoring later
/// searches.
Config config_to_repeat(const RunRecord& run, std::span<const SettledTuning> settled);

/// Applies `choice` to the configuration, and turns off tuning and the reuse of earlier tuning.
Config fixed_to(Config config, const Settings& choice);

}  // namespace edgewise
