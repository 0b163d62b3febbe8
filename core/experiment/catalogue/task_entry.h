#pragma once

#include <string>
#include <vector>

#include "core/data/store/dataset_info.h"
#include "core/experiment/catalogue/lists.h"
#include "core/experiment/catalogue/pyg_description.h"
#include "core/metrics/metric.h"

namespace edgewise {

/// The description of a task, which needs no LibTorch. The class Task implements it.
struct TaskEntry {
    /// The catalogue fills it in from `targets` and `labels`.
    std::string name = {};
    Translatable title;
    /// A dataset suits the task if it has these kinds of targets and labels. The kind of labels
    /// also decides which metrics apply.
    TargetKind targets = TargetKind::Nodes;
    LabelKind labels = LabelKind::Classes;
    /// The keys of the settings that this task reads and some other task does not.
    std::vector<std::string> settings = {};

    /// The name of the metric for `--metric auto`.
    std::string (*usual_metric)(const DatasetInfo&, std::int64_t split) = nullptr;
    /// Throws InputError unless the labels can be trained on. Nothing else has been checked yet.
    void (*check_labels)(const DatasetInfo&) = nullptr;
    /// Throws SettingError for settings that do not go with the task.
    void (*check_settings)(const Config&, const DatasetInfo&) = [](const Config&,
                                                                   const DatasetInfo&) {};
    /// Such as "7 classes".
    Translatable (*describe_labels)(const DatasetInfo&) = nullptr;
    PygOutput (*in_pyg)(const OutputFacts&) = nullptr;

    bool has_setting(const std::string& key) const;
    bool suits(const DatasetInfo& dataset) const;
    /// Tells an import what the labels are for.
    void shape_import(ImportRequest& request) const;
    bool is_scored_by(const MetricEntry& metric) const;
};

#define EDGEWISE_DECLARE_TASK(name) TaskEntry name##_task();
EDGEWISE_TASKS(EDGEWISE_DECLARE_TASK)

}  // namespace edgewise
