#include "core/base/error.h"
#include "core/experiment/catalogue/task_entry.h"

namespace edgewise {
namespace {

void check_targets(const DatasetInfo& dataset) {
    for (const auto& target : dataset.targets) {
        if (target.lowest < target.highest) continue;
        throw InputError(
            tr("The target '%1' of '%2' has only one value, so there is nothing to learn.",
               target.name, dataset.name),
            tr("Import it with another column for --label."));
    }
}

Translatable describe_targets(const DatasetInfo& dataset) {
    return dataset.targets.size() == 1 ? tr("the target %1", dataset.targets[0].name)
                                       : tr_count("%1 target", "%1 targets", dataset.outputs());
}

PygOutput targets_in_pyg(const OutputFacts& outputs) {
    std::vector<double> means;
    std::vector<double> deviations;
    for (const auto& scale : outputs.target_scales) {
        means.push_back(scale.mean);
        deviations.push_back(scale.deviation);
    }
    return {"self.in_target_units(%1)", python(R"(
    def in_target_units(self, x):
        """The layers were trained on standardised targets."""
        return x * x.new_tensor([%1]) + x.new_tensor([%2])
)",
                                               join(deviations), join(means))};
}

}  // namespace

/// Predicts one or more real values for each node.
TaskEntry node_regression_task() {
    return {.title = tr("node regression"),
            .labels = LabelKind::Quantities,
            .usual_metric = [](const DatasetInfo&, std::int64_t) { return std::string("r2"); },
            .check_labels = check_targets,
            .describe_labels = describe_targets,
            .in_pyg = targets_in_pyg};
}

}  // namespace edgewise
