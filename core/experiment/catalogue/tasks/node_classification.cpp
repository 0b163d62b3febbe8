#include "core/base/error.h"
#include "core/experiment/catalogue/task_entry.h"

namespace edgewise {
namespace {

std::string usual_class_metric(const DatasetInfo& dataset, std::int64_t split) {
    if (dataset.multi_label) return "micro_f1";
    const bool is_lopsided = dataset.profile.labels.at(split).commonest_share >= 2.0 / 3;
    return dataset.classes == 2 && is_lopsided ? "roc_auc" : "accuracy";
}

void check_classes(const DatasetInfo& dataset) {
    if (dataset.classes < 2) {
        throw InputError(tr("Training needs two classes or more, and '%1' has %2.", dataset.name,
                            dataset.classes),
                         tr("Import it with a label column (--label) or a 'y' array."));
    }
}

PygOutput classes_in_pyg(const OutputFacts& outputs) {
    return {.methods =
                python(R"(
    def decide(self, logits):
        """The answers that `edgewise predict` gives for these logits."""
        thresholds = torch.tensor(%1, device=logits.device)
        return %2
)",
                       outputs.thresholds.empty() ? "0.0" : "[" + join(outputs.thresholds) + "]",
                       outputs.multi_label ? "logits > thresholds"
                                           : "(logits - thresholds).argmax(dim=1)")};
}

}  // namespace

/// One class for each node or, with multi-label data, any number of them.
TaskEntry node_classification_task() {
    return {.title = tr("node classification"),
            .settings = {"label_smoothing", "multi_label_loss", "class_weights", "thresholds"},
            .usual_metric = usual_class_metric,
            .check_labels = check_classes,
            .describe_labels =
                [](const DatasetInfo& dataset) {
                    return tr_count("%1 class", "%1 classes", dataset.classes);
                },
            .in_pyg = classes_in_pyg};
}

}  // namespace edgewise
