#include "core/runs/queue/submit.h"

#include <malloc.h>

#include <tuple>

#include "core/experiment/settings/memory_estimate.h"
#include "core/experiment/settings/parameter.h"
#include "core/experiment/settings/resolve.h"
#include "core/job/checkpoint_files.h"
#include "core/runs/launch/launchable.h"
#include "core/runs/launch/memory_check.h"
#include "core/runs/launch/own_models.h"
#include "core/runs/launch/run_dataset.h"
#include "core/runs/launch/tuning_plan.h"
#include "core/runs/workspace/history.h"
#include "core/runs/workspace/housekeeping.h"
#include "core/runs/workspace/queue.h"
#include "core/runs/workspace/runs.h"
#include "core/runs/workspace/searches.h"

namespace edgewise {
namespace {

/// The search's first and last points have the fewest and the most ranks.
void prepare_search(Config& config, const Settings& chosen, const DatasetInfo& dataset) {
    const auto space = plan_search(config, chosen, dataset);
    for (const auto point : {SearchSpace::Point{0}, space.size() - 1})
        check_launchable(fixed_to(config, space.choice_at(point)), dataset);
}

void check_not_meant_to_tune(const Settings& settings) {
    for (const auto* key : {"search", "trial_steps"}) {
        if (!settings.contains(key) || settings.at(key) == parameter(key).text(Config())) continue;
        throw SettingError(key, tr("%1 is for tuning.", parameter(key).flag()),
                           tr("Use 'edgewise tune', or give --trials."));
    }
}

/// A finished search is only reopened if more trials are asked for. Setting one of its axes by hand
/// ends the search.
void prepare_resumed_search(const Workspace& workspace, RunRecord& run, const Settings& changes) {
    auto& config = run.config;
    const bool overrules = std::ranges::any_of(
        axis_catalogue(), [&](const AxisEntry& axis) { return changes.contains(axis.key); });
    if (overrules && !changes.contains("trials")) config.trials = 0;
    if (config.trials == 0) config.trial_steps = automatic;
    if (config.trials == 0 || (overrules && !changes.contains("search"))) config.search.clear();
    const auto tuning = look_up_tuning(workspace, run.id).value_or(Tuning());
    if (config.trials == 0) check_not_meant_to_tune(changes);
    const auto dataset = dataset_of_run(workspace, run);
    check_memory(config, dataset);
    if (config.trials == 0 || tuning.has_ended_after(config.trials)) {
        check_launchable(config, dataset);
        return;
    }
    prepare_search(config, changes, dataset);
    run.replanned = true;
}

/// The run as it will go on, checked and not yet recorded.
RunRecord plan_resume(const Workspace& workspace, RunRecord run, const Settings& changes) {
    workspace.check_writable();
    await_release(workspace, run);
    if (run.is_search) {
        if (run.state != RunState::Finished) return run;
        throw InputError(
            tr("%1 has finished.", run.name),
            tr("To search further, give 'edgewise resume' a --budget or more --trials."));
    }
    refuse_newer_checkpoint(workspace.checkpoint_file(run.id));
    auto settings = all_settings(run.config);
    settings.erase("stop_after");
    // Core counts chosen for another number of ranks would rarely fit.
    if (changes.contains("ranks")) settings["sampler_cores"] = settings["trainer_cores"] = "auto";
    for (const auto& [key, text] : changes) {
        if (!parameter(key).may_change_on_resume) {
            throw SettingError(
                key, tr("%1 cannot change when a run is resumed.", parameter(key).flag()));
        }
        settings[key] = text;
    }
    // A run that has stopped early would otherwise stop again at once.
    if (run.state == RunState::Finished && changes.contains("epochs") &&
        !changes.contains("patience") && run.steps_done < run.config.epochs * run.steps_per_epoch)
        settings["patience"] = "0";
    const auto planned_before = run.config;
    run.config = resolve_config(settings, dataset_of_run(workspace, run));
    const auto saved_steps = last_checkpoint_step(workspace, run.id);
    if (run.config.epochs != planned_before.epochs && saved_steps > 0 &&
        run.config.epochs * run.steps_per_epoch <= saved_steps) {
        throw SettingError("epochs",
                           tr("Run %1 has already reached epoch %2.", run.name, run.config.epochs));
    }
    if (run.state == RunState::Finished && run.config.epochs <= planned_before.epochs &&
        run.config.patience == planned_before.patience) {
        throw InputError(
            tr("Run %1 has finished.", run.name),
            tr("To train it further, raise --epochs or --patience with 'edgewise resume'."));
    }
    const auto plan_of = [](const Config& c) {
        return std::tie(c.epochs, c.eval_every, c.patience, c.ranks, c.partitioner, c.balance,
                        c.head);
    };
    run.replanned = plan_of(run.config) != plan_of(planned_before);
    prepare_resumed_search(workspace, run, changes);
    return run;
}

PlannedRuns plan_configuration(const Workspace& workspace, const Settings& settings,
                               const DatasetInfo& dataset) {
    auto config = resolve_config(settings, dataset);
    const auto remembered = remembered_choice(
        settled_tunings(workspace, dataset.checksum, config.model), config, settings, dataset);
    if (remembered) apply_settings(remembered->choice, config);
    check_memory(config, dataset);
    if (config.trials > 0) {
        prepare_search(config, settings, dataset);
    } else {
        check_not_meant_to_tune(settings);
        check_launchable(config, dataset);
    }
    check_run_count(config.seeds * config.splits);
    PlannedRuns planned{{}, dataset, remembered ? remembered->run_name : ""};
    if (config.splits == 1) planned.configs = single_runs(config);
    // One split's validation nodes are another's test nodes, so each split gets its own recipe.
    for (auto split = config.split; config.splits > 1 && split < config.split + config.splits;
         ++split) {
        auto own = settings;
        own["split"] = to_text(split);
        own["splits"] = "1";
        own["metric"] = config.metric;
        std::ranges::move(plan_configuration(workspace, own, dataset).configs,
                          std::back_inserter(planned.configs));
    }
    return planned;
}

std::vector<RunId> create_in_queue(const Workspace& workspace, const PlannedRuns& series) {
    auto runs = create_runs(workspace, series.configs, series.dataset.checksum, series.tuned_by);
    enqueue_runs(workspace, runs, estimate_memory(series.configs.front(), series.dataset).total());
    return runs;
}

}  // namespace

std::vector<PlannedRuns> plan_runs(const Workspace& workspace, Grid grid,
                                   const Progress& progress) {
    std::map<std::string, DatasetInfo> datasets;
    const auto dataset_of = [&](const Settings& settings) {
        progress.check_cancelled();
        const auto name = settings.contains("dataset") ? settings.at("dataset") : "";
        if (!datasets.contains(name))
            datasets[name] = dataset_to_train_on(workspace, settings, progress);
        return datasets[name];
    };
    std::vector<PlannedRuns> planned;
    std::int64_t runs = 0;
    const OwnModels own_models(workspace, grid, progress);
    for (const auto& settings : combinations(grid, dataset_of)) {
        planned.push_back(plan_configuration(workspace, own_models.with_defaults(settings),
                                             dataset_of(settings)));
        runs += std::ssize(planned.back().configs);
        check_run_count(runs);
    }
    check_settings_reach_a_model(grid, planned.front().configs.front());
    for (const auto& series : planned) {
        progress.check_cancelled();
        for (const auto& run : series.configs) training_folder(workspace, run, progress);
    }
    return planned;
}

std::vector<RunId> submit(const Workspace& workspace, const Settings& settings,
                          const Progress& progress) {
    workspace.check_writable();
    const auto [configs, dataset, tuned_by] =
        plan_runs(workspace, grid_of(settings), progress).front();
    // What an import leaves on the heap would otherwise count as the run's memory.
    ::malloc_trim(0);
    return create_runs(workspace, configs, dataset.checksum, tuned_by);
}

std::vector<RunId> submit_to_queue(const Workspace& workspace, const Grid& grid,
                                   const Progress& progress) {
    workspace.check_writable();
    const auto planned = plan_runs(workspace, grid, progress);
    std::vector<RunId> all;
    workspace.in_transaction([&] {
        for (const auto& series : planned) {
            std::ranges::copy(create_in_queue(workspace, series), std::back_inserter(all));
            if (!progress.is_cancelled || !progress.is_cancelled()) continue;
            // The rollback removes the records, but not their folders.
            for (const RunId id : all) std::filesystem::remove(workspace.run_folder(id));
            throw Cancelled();
        }
    });
    return all;
}

void resume_in_queue(const Workspace& workspace, const RunRecord& run) {
    const auto expected = estimate_memory(run.config, dataset_of_run(workspace, run)).total();
    const auto planned = plan_resume(workspace, run, {});
    workspace.in_transaction([&] {
        requeue_run(workspace, planned);
        enqueue_runs(workspace, std::array{run.id}, expected);
    });
}

RunId retry_in_queue(const Workspace& workspace, const RunRecord& run) {
    if (run.is_active()) throw InputError(tr("Run %1 has not ended.", run.name));
    const PlannedRuns planned{{run.config}, dataset_of_run(workspace, run), run.tuned_by};
    std::vector<RunId> again;
    workspace.in_transaction([&] {
        if (run.is_search) {
            again = {create_search(workspace, load_search(workspace, run.id).request, run.config,
                                   run.dataset_checksum)};
            enqueue_runs(workspace, again, run.expected_memory_bytes);
        } else {
            again = create_in_queue(workspace, planned);
        }
        annotate_runs(workspace, again, [&](RunId, Annotations& own) { own = run.annotations; });
    });
    return again.front();
}

Settings demo_settings(const Workspace& workspace, Settings settings, const Progress& progress) {
    const auto dataset = workspace.datasets().generate(graph_shape("demo"), 0, {}, progress);
    settings.insert(
        {{"dataset", dataset.name}, {"preset", "argo"}, {"batch_size", "512"}, {"epochs", "8"}});
    return settings;
}

void submit_resume(const Workspace& workspace, const RunRecord& run, const Settings& changes) {
    requeue_run(workspace, plan_resume(workspace, run, changes));
}

}  // namespace edgewise
