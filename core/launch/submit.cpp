#include "core/launch/submit.h"

#include <malloc.h>

#include <tuple>

#include "core/experiment/distribution.h"
#include "core/experiment/model_schema.h"
#include "core/experiment/parameter.h"
#include "core/experiment/resolve.h"
#include "core/launch/worker_command.h"
#include "core/partition/part.h"
#include "core/partition/partition_writer.h"
#include "core/tuner/binding.h"
#include "core/workspace/history.h"
#include "core/workspace/runs.h"

namespace edgewise {
namespace {

void check_launchable(const Config& config) {
    const auto placement = placement_of(config);
    worker_command(placement);
    // Other hosts have cores and parts of their own.
    if (placement.spans_hosts()) return;
    plan_binding(Topology::of_this_process(), config);
    if (config.names_partition_folder()) check_parts_exist(config.dataset, config.ranks);
}

std::filesystem::path dataset_folder_of(const Workspace& workspace, const Config& config) {
    return config.names_partition_folder() ? std::filesystem::path(config.dataset)
                                           : workspace.datasets().folder(config.dataset);
}

DatasetInfo dataset_to_train_on(const DatasetStore& store, const std::string& name,
                                const Progress& progress) {
    if (store.contains(name) || !is_trainable_partition_folder(name))
        return store.resolve(name, progress);
    return read_manifest(std::filesystem::canonical(name));
}

}  // namespace

std::vector<RunId> submit(const Workspace& workspace, const Settings& settings,
                          const Progress& progress) {
    const auto named = settings.find("dataset");
    if (named == settings.end() || named->second.empty()) {
        throw SettingError("dataset", tr("No dataset was named."),
                           tr("Give --dataset a name or a path."));
    }
    const auto dataset = dataset_to_train_on(workspace.datasets(), named->second, progress);
    const auto config = resolve_config(settings, dataset);
    check_launchable(config);
    const auto runs = single_runs(config);
    for (const auto& run : runs) training_folder(workspace, run, progress);
    // What an import leaves on the heap would otherwise count as the run's memory.
    ::malloc_trim(0);
    return create_runs(workspace, runs, dataset.checksum);
}

Settings demo_settings(const Workspace& workspace, Settings settings, const Progress& progress) {
    const auto dataset = workspace.datasets().generate(graph_shape("demo"), 0, {}, progress);
    settings.insert(
        {{"dataset", dataset.name}, {"preset", "argo"}, {"batch_size", "512"}, {"epochs", "8"}});
    return settings;
}

void submit_resume(const Workspace& workspace, RunRecord run, const Settings& changes) {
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
        throw InputError(tr("Run %1 has finished.", run.name),
                         tr("To train it further, raise --epochs or --patience."));
    }
    const auto plan_of = [](const Config& c) {
        return std::tie(c.epochs, c.eval_every, c.patience, c.ranks, c.partitioner, c.balance,
                        c.head);
    };
    run.replanned = plan_of(run.config) != plan_of(planned_before);
    check_launchable(run.config);
    requeue_run(workspace, run);
}

DatasetInfo dataset_of_run(const Workspace& workspace, const RunRecord& run) {
    auto dataset = run.config.names_partition_folder()
                       ? read_manifest(run.config.dataset)
                       : workspace.datasets().info(run.config.dataset);
    if (dataset.checksum != run.dataset_checksum) {
        throw InputError(
            tr("The dataset '%1' has changed since run %2 began.", dataset.name, run.name),
            tr("Import the earlier files again, or start a new run."));
    }
    return dataset;
}

void keep_schema(const Workspace& workspace, const RunRecord& run) {
    const auto file = workspace.schema_file(run.id);
    if (std::filesystem::exists(file)) return;
    dataset_of_run(workspace, run);
    write_schema(file, schema_of(dataset_folder_of(workspace, run.config), run.config));
}

std::filesystem::path training_folder(const Workspace& workspace, const Config& config,
                                      const Progress& progress) {
    const auto folder = dataset_folder_of(workspace, config);
    const auto request = partition_request_of(config);
    return request ? kept_partitions(folder, *request, progress) : folder;
}

}  // namespace edgewise
