#include "core/runs/launch/tuning_plan.h"

#include <algorithm>
#include <set>

#include "core/experiment/catalogue/catalogue.h"
#include "core/experiment/settings/parameter.h"
#include "core/experiment/settings/resolve.h"
#include "core/machine/hardware.h"
#include "core/runs/launch/launchable.h"
#include "core/runs/launch/worker_command.h"

namespace edgewise {
namespace {

void check_room_for_trials(const Config& config, const DatasetInfo& dataset) {
    if (config.seeds * config.splits > 1) {
        throw SettingError(config.seeds > 1 ? "seeds" : "splits", tr("Tuning takes a single run."),
                           tr("Tune first. 'edgewise train' then uses the outcome for every seed "
                              "and split."));
    }
    const auto steps = config.epochs * expected_steps_per_epoch(config, dataset);
    const auto needed = config.trials * std::max<std::int64_t>(config.trial_steps, 1);
    if (steps >= needed) return;
    throw SettingError("trials",
                       tr("%1 trials need %2 steps, and the run has %3.", config.trials,
                          grouped(needed), grouped(steps)),
                       tr("Raise --epochs, or ask for fewer or shorter trials."));
}

/// Whether a search that ran with the configuration `tuned` applies to `config`.
bool carries_over(const Config& tuned, const Trial& best, const Config& config) {
    const auto memory_limit = parse_bytes(config.memory_limit);
    return sampler_entry(tuned.sampler).uses_batches ==
               sampler_entry(config.sampler).uses_batches &&
           tuned.partitioner == config.partitioner && best.machine == machine_name(config) &&
           (!memory_limit || best.peak_memory_bytes <= *memory_limit);
}

/// A value that the search could not vary is not a finding, so it is not imposed on other runs.
bool respects_user_settings(const Config& tuned, const Trial& best, const Config& config,
                            const Settings& chosen) {
    const auto axes = parse_axes(tuned.search);
    return std::ranges::all_of(best.choice, [&](const auto& setting) {
        const auto& [key, found] = setting;
        const auto own = parameter(key).text(config);
        const auto axis = std::ranges::find(axes, key, &SearchAxis::key);
        const bool was_varied = axis != axes.end() && axis->values.size() > 1;
        const bool is_open = !chosen.contains(key) || chosen.at(key) == "auto";
        return own == found || own == "auto" || (was_varied && is_open);
    });
}

bool can_run(const Settings& choice, const Config& config, const DatasetInfo& dataset) {
    try {
        auto changed = config;
        apply_settings(choice, changed);
        resolve_config(all_settings(changed), dataset);
        check_launchable(changed, dataset);
        return true;
    } catch (const Error&) {
        return false;
    }
}

int likeness(const Config& a, const Config& b) {
    return 4 * int{a.sampler == b.sampler} + int{a.batch_size == b.batch_size} +
           int{a.hidden == b.hidden && a.layers == b.layers} + int{a.neighbors == b.neighbors};
}

}  // namespace

Topology tuned_topology(const Config& config) {
    // In a Slurm allocation of several nodes, only a single rank stays on this host.
    auto several = config;
    several.ranks = std::max<std::int64_t>(config.ranks, 2);
    return sites_of(several).spans_hosts() ? Topology()
                                           : topology_for(Topology::of_this_process(), config);
}

std::string machine_name(const Config& config) {
    const auto topology = tuned_topology(config);
    const auto hardware = Hardware::detect();
    const auto processor =
        hardware.processor + (hardware.gpus.empty() ? "" : "; " + join(hardware.gpus));
    if (topology.cores.empty())
        return processor + "; hosts: " + (config.hosts.empty() ? "Slurm's" : config.hosts);
    const auto nodes = std::set(topology.nodes.begin(), topology.nodes.end()).size();
    return substitute("%1; cores: %2; NUMA nodes: %3",
                      {processor, to_text(topology.usable_cores()), to_text(std::max(nodes, 1UL))});
}

Settings with_trials(Settings settings) {
    if (settings.try_emplace("trials", to_text(usual_trials)).first->second == "0")
        throw SettingError("trials", tr("Tuning needs at least one trial."));
    return settings;
}

SearchSpace plan_search(Config& config, const Settings& chosen, const DatasetInfo& dataset) {
    const auto topology = tuned_topology(config);
    const int cores = topology.cores.empty() ? 0 : topology.usable_cores();
    SearchSpace space(
        resolve_axes({config, dataset, cores, cores > 0 ? survey_gpus() : GpuSurvey()}, chosen),
        topology);
    check_room_for_trials(config, dataset);
    config.search = axes_text(space.axes());
    return space;
}

Translatable describe_search(const Config& config, const SearchSpace& space) {
    return tr("Tuning with up to %1 trials among %2 configurations: %3.", config.trials,
              grouped(space.size()), axes_text(space.axes()));
}

std::vector<TrialOutcome> outcomes_in(const SearchSpace& space, std::span<const Trial> trials,
                                      const std::string& machine) {
    std::vector<TrialOutcome> outcomes;
    for (const auto& trial : trials) {
        const auto point = space.find(trial.choice);
        if (point && trial.machine == machine && trial.state != TrialState::Running)
            outcomes.push_back(
                {*point, trial.step_seconds, trial.uncertainty, trial.peak_memory_bytes});
    }
    return outcomes;
}

std::map<std::string, double> importance_among(std::span<const Trial> trials,
                                               const Topology& topology) {
    if (trials.empty()) return {};
    const auto& machine = trials.back().machine;
    std::map<std::string, std::vector<std::string>> tried;
    for (const auto& trial : trials) {
        if (trial.machine != machine) continue;
        for (const auto& [key, value] : trial.choice) tried[key].push_back(value);
    }
    std::vector<SearchAxis> axes;
    axes.reserve(tried.size());
    for (const auto& [key, values] : tried) axes.push_back(parse_axis(key, join(values, ",")));
    const SearchSpace space(axes, topology);
    return Search(space, {}, outcomes_in(space, trials, machine)).importance();
}

std::optional<RememberedChoice> remembered_choice(std::vector<SettledTuning> settled,
                                                  const Config& config, const Settings& chosen,
                                                  const DatasetInfo& dataset) {
    if (!config.use_tuned || config.trials > 0) return std::nullopt;
    std::ranges::stable_sort(settled, std::greater(),
                             [&](const auto& tuned) { return likeness(tuned.run.config, config); });
    for (const auto& [run, tuning] : settled) {
        const auto& best = *tuning.best_trial();
        if (carries_over(run.config, best, config) &&
            respects_user_settings(run.config, best, config, chosen) &&
            can_run(best.choice, config, dataset))
            return RememberedChoice{run.name, best.choice};
    }
    return std::nullopt;
}

Translatable describe_remembered(const std::string& run_name, const Config& config) {
    auto choice = all_settings(config);
    std::erase_if(choice, [&](const auto& setting) {
        const auto& entry = parameter(setting.first);
        const bool is_usual_placement =
            entry.group == parameter("placement").group && setting.second == entry.text(Config());
        return !entry.matters_in(config) || is_usual_placement;
    });
    return tr("Using what tuning found fastest in run %1: %2. --no-use-tuned ignores it.", run_name,
              describe_choice(choice));
}

}  // namespace edgewise
