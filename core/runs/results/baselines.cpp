#include "core/runs/results/baselines.h"

#include <cmath>

#include "core/experiment/catalogue/catalogue.h"

namespace edgewise {
namespace {

bool is_on_same_targets(const RunRecord& one, const RunRecord& other) {
    const auto facts = [](const RunRecord& run) {
        const auto& config = run.config;
        return std::tuple(run.dataset_checksum, task_entry(config).name, config.split,
                          config.metric, config.edge_type,
                          is_on_links(config) ? config.seed_of_split() : 0);
    };
    return facts(one) == facts(other);
}

Baseline trained_baseline(Baseline baseline, const RunRecord& run,
                          std::span<const RunRecord> runs) {
    const auto& config = run.config;
    baseline.settings.insert({{"dataset", config.dataset},
                              {"task", task_entry(config).name},
                              {"metric", config.metric},
                              {"seed", to_text(config.seed)},
                              {"split", to_text(config.split)}});
    if (is_on_links(config))
        baseline.settings.insert(
            {{"edge_type", config.edge_type}, {"split_seed", to_text(config.seed_of_split())}});

    const auto merit = [&](const RunRecord& other) {
        return std::pair(other.state == RunState::Finished,
                         run.metric().signed_score(other.best.valid));
    };
    for (const auto& other : runs) {
        // An MLP could learn of the graph through its inputs, or through smoothing.
        const bool is_pure = other.config.model != "mlp" ||
                             (other.config.reads_features() && !other.config.correct_and_smooth);
        if (other.config.model != baseline.settings.at("model") || !is_pure || other.is_search ||
            other.can_resume() || !is_on_same_targets(run, other))
            continue;
        if (!baseline.run || merit(other) > merit(*baseline.run)) baseline.run = other;
    }
    if (baseline.run && baseline.run->state == RunState::Finished)
        baseline.score = {baseline.run->best.valid, baseline.run->best.test};
    return baseline;
}

}  // namespace

std::vector<Baseline> baselines_of(const RunRecord& run, const DatasetInfo& dataset,
                                   std::span<const RunRecord> runs) {
    const auto& task = task_entry(run.config);
    Baseline trivial{task.labels == LabelKind::Classes ? tr("The commonest class") : tr("The mean"),
                     tr("nothing")};
    if (task.targets == TargetKind::Links) trivial = {tr("Popularity"), tr("degrees only")};
    trivial.score = score_report(run).baseline;

    std::vector all{trivial};
    if (dataset.features > 0 && task.targets != TargetKind::PointClouds)
        all.push_back(trained_baseline(
            {"MLP", tr("features only"), {{"model", "mlp"}, {"node_input", "features"}}}, run,
            runs));
    if (task.targets == TargetKind::Nodes)
        all.push_back(trained_baseline(
            {tr("Label propagation"), tr("graph only"), {{"model", "label-propagation"}}}, run,
            runs));
    return all;
}

TextTable baseline_table(const RunRecord& run, std::span<const Baseline> baselines) {
    const auto& metric = run.metric();
    TextTable table{{tr("Model"), tr("Knows"), tr("Valid"), tr("Test")},
                    {run.name, "", metric.text(run.best.valid), metric.text(run.best.test)}};
    for (const auto& baseline : baselines) {
        const bool is_training = baseline.run && baseline.run->is_active();
        table.push_back(
            {baseline.title, baseline.knows, metric.text(baseline.score.valid),
             is_training ? std::string(tr("training…")) : metric.text(baseline.score.test)});
    }
    return table;
}

Chart baseline_chart(const RunRecord& run, std::span<const Baseline> baselines) {
    const auto& metric = run.metric();
    Chart chart{{},
                tr("what the model knows"),
                metric.with_unit(metric.title),
                {{ChartSeries::Kind::Bars}, {ChartSeries::Kind::Bars, {}, grey_color}}};
    const auto add = [&](ChartSeries& bars, const std::string& name, std::optional<double> score) {
        bars.points.push_back(
            {double(chart.categories.size()), metric.scale() * score.value_or(NAN)});
        chart.categories.push_back(name);
    };
    add(chart.series.front(), run.name, run.best.test);
    for (const auto& baseline : baselines)
        add(chart.series.back(), baseline.knows, baseline.score.test);
    return chart;
}

std::string baseline_verdict(const RunRecord& run, const DatasetInfo& dataset,
                             std::span<const Baseline> baselines) {
    const auto& metric = run.metric();
    const auto seen = as_seen_by_task(run.config, dataset);
    const auto tested = seen.splits.at(is_on_links(run.config) ? 0 : run.config.split).test;
    const auto lead_over = [&](const Baseline& baseline) {
        const auto own = run.best.test;
        const auto other = baseline.score.test;
        if (!own || !other) return std::optional<int>();
        const double lead = metric.signed_score(*own - *other).value_or(0);
        const double noise = 2 * std::hypot(metric.standard_error(*own, tested),
                                            metric.standard_error(*other, tested));
        return std::optional(int{lead > noise} - int{lead < -noise});
    };

    if (lead_over(baselines.front()).value_or(1) <= 0)
        return tr("The model does not clearly beat the trivial answer in the table.");
    std::vector<std::string> sentences;
    for (const auto& baseline : baselines.subspan(1)) {
        const auto lead = lead_over(baseline);
        if (!lead || baseline.settings.at("model") == run.config.model) continue;
        const auto of_graph = std::array{
            tr("The graph hurts this model: an MLP on the features alone does better."),
            tr("The graph does not clearly help: an MLP on the features alone does about as well."),
            tr("The graph helps: the model beats an MLP on the features alone.")};
        const auto of_model = std::array{
            tr("Label propagation, which only spreads the known labels, does better than the "
               "model."),
            tr("Label propagation, which only spreads the known labels, does about as well."),
            tr("The model beats label propagation, which only spreads the known labels.")};
        sentences.push_back(
            (baseline.settings.at("model") == "mlp" ? of_graph : of_model).at(*lead + 1));
    }
    return join(sentences, " ");
}

}  // namespace edgewise
