#include "core/experiment/catalogue/setting_error.h"
#include "core/experiment/catalogue/task_entry.h"

namespace edgewise {
namespace {

void check_graph_settings(const Config& config, const DatasetInfo& dataset) {
    if (config.sampler != "graphs") {
        throw SettingError(
            "sampler", tr("'%1' holds many graphs, and a batch takes whole ones.", dataset.name),
            tr("Leave --sampler unset."));
    }
    if (config.has_embeddings()) {
        throw SettingError("node_input",
                           tr("A vector for each node says nothing about other graphs."),
                           tr("Leave --node-input unset."));
    }
}

/// The labels, loss and scores stay those of the task on nodes.
TaskEntry on_whole_graphs(TaskEntry task, Translatable title) {
    task.title = std::move(title);
    task.targets = TargetKind::Graphs;
    task.settings.emplace_back("pooling");
    task.check_settings = check_graph_settings;
    return task;
}

}  // namespace

TaskEntry graph_classification_task() {
    return on_whole_graphs(node_classification_task(), tr("graph classification"));
}

TaskEntry graph_regression_task() {
    return on_whole_graphs(node_regression_task(), tr("graph regression"));
}

}  // namespace edgewise
