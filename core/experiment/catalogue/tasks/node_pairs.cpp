#include "core/experiment/catalogue/catalogue.h"
#include "core/experiment/catalogue/setting_error.h"

namespace edgewise {
namespace {

void check_pair_settings(const Config& config, const DatasetInfo& dataset) {
    if (dataset.parts > 0) {
        throw SettingError(
            "dataset",
            tr("The parts in %1 hold every edge, so none can be held out.", dataset.name),
            tr("Train on the whole dataset with --partitioner."));
    }
    if (const auto& sampler = sampler_entry(config.sampler); sampler.is_planned) {
        throw SettingError(
            "sampler",
            tr("%1 chooses nodes to train on, and this task trains on edges.", sampler.title),
            tr("Sample with neighbor, labor or shadow."));
    }
    if (config.decoder == "complex" && config.hidden % 2 != 0) {
        throw SettingError("hidden",
                           tr("ComplEx needs an even width, for the real and imaginary halves."));
    }
}

void check_links(const DatasetInfo& dataset) {
    constexpr std::int64_t fewest_links = 3;
    if (dataset.pairs.count >= fewest_links) return;
    throw InputError(tr("Link prediction needs %1 links or more, and '%2' has %3.", fewest_links,
                        dataset.name, dataset.pairs.count));
}

std::string usual_link_metric(const DatasetInfo& dataset, std::int64_t /*split*/) {
    if (dataset.pairs.predicted.size() > 1) return "mrr";
    return is_recommendation(dataset) ? "hits@20" : "roc_auc";
}

Translatable describe_links(const DatasetInfo& dataset) {
    const auto& predicted = dataset.pairs.predicted;
    if (!dataset.is_heterogeneous()) return tr("links to predict");
    if (predicted.size() > 1) return tr("links of %1 relations to predict", predicted.size());
    const auto& type = dataset.edge_types.at(predicted.at(0));
    return tr("links to predict from %1 to %2 (%3)", type.source, type.destination, type.name);
}

/// The labels, loss and scores stay those of the task on nodes.
TaskEntry on_edges(TaskEntry task, Translatable title) {
    task.targets = TargetKind::Edges;
    task.title = std::move(title);
    task.settings.emplace_back("embedding_dropout");
    task.check_settings = check_pair_settings;
    return task;
}

}  // namespace

TaskEntry link_prediction_task() {
    return {.title = tr("link prediction"),
            .targets = TargetKind::Links,
            .settings = {"edge_type", "decoder", "negatives", "link_loss", "embedding_dropout",
                         "split_seed"},
            .usual_metric = usual_link_metric,
            .check_labels = check_links,
            .check_settings = check_pair_settings,
            .describe_labels = describe_links,
            .in_pyg = [](const OutputFacts&) { return PygOutput{"%1.squeeze(1)"}; }};
}

TaskEntry edge_classification_task() {
    return on_edges(node_classification_task(), tr("edge classification"));
}

TaskEntry edge_regression_task() {
    auto task = on_edges(node_regression_task(), tr("edge regression"));
    task.usual_metric = [](const DatasetInfo&, std::int64_t) { return std::string("rmse"); };
    return task;
}

}  // namespace edgewise
