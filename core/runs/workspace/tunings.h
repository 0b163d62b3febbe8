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

/// Some steps of a run's training, with one value for each axis of the search.
struct Trial {
    /// From 1.
    std::int64_t trial = 0;
    TrialState state = TrialState::Running;
    Settings choice = {};
    /// Times from different machines are not compared.
    std::string machine = {};
    /// By rank, as read back inside the workers.
    std::vector<RankBinding> binding = {};
    std::int64_t first_step = 0;
    std::int64_t steps = 0;

    /// The mean after the warm-up, and what an epoch would take at that. Empty if it failed.
    std::optional<double> step_seconds = {};
    std::optional<double> epoch_seconds = {};
    /// Their standard error, as a share of them.
    double uncertainty = 0;
    /// From the previous trial's end to the first step's beginning.
    double start_seconds = 0;
    /// What the first steps took beyond the mean.
    double warm_up_seconds = 0;
    /// Saving, and winding the workers up.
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
    /// No cores if the workers were on other hosts.
    Topology topology = {};
    std::vector<Trial> trials = {};
    /// The trial of the configuration that is believed fastest, or 0.
    std::int64_t best = 0;
    /// Whether the search is over, and the run's configuration is the best trial's.
    bool is_settled = false;
    /// By axis. The shares add up to 1, or are all 0.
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

/// A trial that a run's end has cut off is left out.
std::optional<Tuning> look_up_tuning(const Workspace& workspace, RunId run);
/// The same for all runs, oldest first.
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

/// What trains the same way again: with the outcome of the run's own search, and no later one's.
Config config_to_repeat(const RunRecord& run, std::span<const SettledTuning> settled);

/// The configuration with these values, and with no tuning of its own or from earlier runs.
Config fixed_to(Config config, const Settings& choice);

}  // namespace edgewise
