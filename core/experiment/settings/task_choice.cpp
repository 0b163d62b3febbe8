#include "core/experiment/settings/task_choice.h"

#include "core/data/formats/text_reader.h"
#include "core/experiment/catalogue/setting_error.h"

namespace edgewise {
namespace {

const TaskEntry& task_of_labels(const DatasetInfo& dataset) {
    return *std::ranges::find_if(task_catalogue(),
                                 [&](const auto& task) { return task.suits(dataset); });
}

bool has_links(const DatasetInfo& dataset) {
    return !dataset.is_point_cloud() && !dataset.is_collection();
}

Translatable how_to_get(const TaskEntry& task, const TaskEntry& own, const DatasetInfo& dataset) {
    if (task.targets == own.targets) return tr("Import its files again with --task %1.", task.name);
    if (task.targets == TargetKind::Graphs) return how_to_give_whole_graphs();
    if (has_links(dataset) && task.targets == TargetKind::Edges)
        return tr("Import its files with --label and a column of the edges.");
    if (has_links(dataset) && task.targets == TargetKind::Nodes)
        return tr("Import its files with --label and a column of the nodes.");
    return tr("Leave --task unset.");
}

const TaskEntry& named_or_own_task(const Config& config, const DatasetInfo& dataset) {
    const auto& links = task_entry(task_name(TargetKind::Links));
    const auto& own = dataset.is_only_for_links() ? links : task_of_labels(dataset);
    const bool asks_for_links =
        config.task == "auto" ? !config.edge_type.empty() : is_on_links(config);
    if (asks_for_links && has_links(dataset)) return links;
    if (config.task == "auto" && !dataset.possible_labels.empty() && has_links(dataset) &&
        &own != &links) {
        throw SettingError("task",
                           tr("'%1' has no labels, but a column of its nodes could hold them: %2.",
                              dataset.name, heading_list(dataset.possible_labels)),
                           tr("To predict a column, name it with --label. To predict links, add "
                              "--task link-prediction."));
    }
    if (config.task == "auto" || config.task == own.name) return own;
    const auto& task = task_entry(config);
    throw SettingError(
        "task",
        tr("The dataset '%1' is for %2, not for %3.", dataset.name,
           (!dataset.has_labels() && has_links(dataset) ? links : own).title, task.title),
        how_to_get(task, own, dataset));
}

}  // namespace

const TaskEntry& chosen_task(const Config& config, const DatasetInfo& dataset) {
    const auto& task = named_or_own_task(config, dataset);
    if (!config.edge_type.empty() && task.targets != TargetKind::Links) {
        throw SettingError("edge_type",
                           tr("--edge-type is for link prediction, not for %1.", task.title),
                           tr("Leave it out, or use --task link-prediction."));
    }
    return task;
}

}  // namespace edgewise
