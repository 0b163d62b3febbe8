#include "core/experiment/catalogue/setting_error.h"
#include "core/experiment/catalogue/task_entry.h"

namespace edgewise {
namespace {

/// The network is Wang and others' DGCNN, which is made of EdgeConv layers.
void check_point_cloud_settings(const Config& config, const DatasetInfo& dataset) {
    if (config.model != "edgeconv" || config.sampler != "knn") {
        throw SettingError(
            config.model != "edgeconv" ? "model" : "sampler",
            tr("'%1' holds point clouds, which need --model edgeconv and --sampler knn.",
               dataset.name),
            tr("Leave --model, --sampler and --preset unset."));
    }
    for (const auto& [key, is_set] : {std::pair{"node_input", !config.reads_features()},
                                      {"residual", config.residual},
                                      {"layer_norm", config.layer_norm},
                                      {"batch_norm", config.batch_norm}}) {
        if (!is_set) continue;
        throw SettingError(key, tr("%1 is for graphs, and '%2' holds point clouds.",
                                   flag_for_key(key), dataset.name));
    }
    if (config.points > dataset.points) {
        throw SettingError("points", tr("--points is %1, but a shape of '%2' has %3.",
                                        config.points, dataset.name, dataset.points));
    }
    if (config.knn > config.points) {
        throw SettingError("knn", tr("A point cannot have %1 neighbours among %2 points.",
                                     config.knn, config.points));
    }
    const auto pieces = config.micro_batches == automatic ? config.ranks : config.micro_batches;
    if (config.batch_size < 2 * pieces) {
        throw SettingError("batch_size", tr("Batch norm needs two shapes in each micro-batch, so "
                                            "with %1 of those a batch needs %2.",
                                            pieces, 2 * pieces));
    }
}

}  // namespace

/// One class for each shape. The labels, loss and scores are those of node classification.
TaskEntry point_cloud_classification_task() {
    auto task = node_classification_task();
    task.title = tr("point-cloud classification");
    task.targets = TargetKind::PointClouds;
    task.settings.insert(task.settings.end(), {"points", "knn", "augment"});
    task.check_settings = check_point_cloud_settings;
    return task;
}

}  // namespace edgewise
