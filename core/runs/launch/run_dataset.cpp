#include "core/runs/launch/run_dataset.h"

#include <tuple>

#include "core/data/library/npz_export.h"
#include "core/data/partition/partition_writer.h"
#include "core/data/store/half_features.h"
#include "core/data/store/part.h"
#include "core/experiment/catalogue/catalogue.h"
#include "core/experiment/settings/distribution.h"
#include "core/experiment/settings/parameter.h"
#include "core/experiment/settings/placement_rules.h"
#include "core/experiment/settings/planned_sampling.h"
#include "core/job/cached_plans.h"
#include "core/job/model_schema.h"
#include "core/job/run_inputs.h"

namespace edgewise {
namespace {

std::filesystem::path dataset_folder_of(const Workspace& workspace, const Config& config,
                                        const Progress& progress = {}) {
    if (config.names_partition_folder()) return config.dataset;
    return folder_for_task(workspace.datasets().folder(config.dataset), config, progress);
}

}  // namespace

DatasetInfo dataset_to_train_on(const Workspace& workspace, const Settings& settings,
                                const Progress& progress) {
    const auto named = settings.find("dataset");
    if (named == settings.end() || named->second.empty()) {
        throw SettingError("dataset", tr("No dataset was named."),
                           tr("Give --dataset a name or a path."));
    }
    const auto& name = named->second;
    if (workspace.datasets().contains(name)) return workspace.datasets().info(name);
    if (!is_trainable_partition_folder(name)) return workspace.datasets().resolve(name, progress);
    return read_manifest(std::filesystem::canonical(name));
}

std::string dataset_name_for(const Workspace& workspace, const ImportRequest& typed,
                             const Progress& progress) {
    ImportRequest plain;
    plain.path = typed.path;
    plain.label_kind = typed.label_kind;
    plain.targets = typed.targets;
    if (typed == plain && !workspace.datasets().contains(typed.path) &&
        is_trainable_partition_folder(typed.path))
        return typed.path;
    return workspace.datasets().resolve_with(typed, progress).name;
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

void export_graph_of_run(const Workspace& workspace, const RunRecord& run,
                         const std::filesystem::path& file, const Progress& progress) {
    if (dataset_of_run(workspace, run).parts > 0) {
        throw InputError(tr("Run %1 was trained on a partition directory.", run.name),
                         tr("'edgewise data import' puts the parts together again."));
    }
    export_npz(Dataset(dataset_folder_of(workspace, run.config, progress)), file, run.config.split,
               progress);
}

std::filesystem::path training_folder(const Workspace& workspace, const Config& config,
                                      const Progress& progress) {
    const auto folder = dataset_folder_of(workspace, config, progress);
    if (sampler_entry(config.sampler).is_planned)
        open_subgraph_plan(folder, Dataset(folder), config, progress);
    if (!config.is_on_parts()) {
        const Dataset dataset(folder);
        if (const auto type = half_type_of_features(config, dataset.info()))
            std::ignore =
                HalfFeatures(folder, dataset, encoding_for(folder, config), *type, progress);
    }
    if (config.reads_spectral()) cached_spectral_coordinates(folder, config, progress);
    const auto request = partition_request_of(config);
    return request ? cached_partitions(folder, *request, progress) : folder;
}

}  // namespace edgewise
