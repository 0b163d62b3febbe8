#include "widgets/plots/requested_figure.h"

#include "core/runs/workspace/runs.h"
#include "widgets/plots/comparison_plots.h"
#include "widgets/plots/learning_plots.h"
#include "widgets/plots/run_plots.h"

namespace edgewise::ui {
namespace {

std::unique_ptr<SeriesPlot> panels_of(const Workspace& workspace, const RunRecord& run,
                                      const FigureContent& content) {
    HistoryCursor from_start;
    const auto history = read_history(workspace, run.id, from_start);
    if (std::ranges::count(history.steps, content.rank, &StepRecord::rank) == 0)
        throw InputError(
            edgewise::tr("Run %1 has recorded no step on rank %2.", run.name, content.rank));
    if (content.metric == learning_curves) {
        auto plot = std::make_unique<LearningPlots>();
        plot->show_run(run, content.x_axis);
        plot->append(history);
        return plot;
    }
    auto plot = std::make_unique<RunPlots>();
    plot->show_run(run, content);
    plot->arrange({content.panels.begin(), content.panels.end()});
    plot->append(history);
    return plot;
}

std::unique_ptr<SeriesPlot> curves_of(const Workspace& workspace, RunComparison comparison,
                                      const FigureContent& content) {
    if (std::ssize(comparison.groups) > style_count) {
        throw InputError(
            edgewise::tr("%1 groups are too many to tell apart.", comparison.groups.size()),
            edgewise::tr("Choose fewer runs, or give --group-by."));
    }
    const auto prepared =
        prepare_comparison(std::move(comparison), content, [&](const RunRecord& run) {
            return read_curve(workspace, run, curve_metric(content.metric), content.x_axis);
        });
    if (std::ranges::all_of(prepared.curves, [](const auto& curves) { return curves.count == 0; }))
        throw InputError(edgewise::tr("None of these runs has recorded '%1'.", content.metric));
    auto plot = std::make_unique<CurvesPlot>();
    plot->show_comparison(prepared);
    return plot;
}

}  // namespace

std::unique_ptr<PanelPlot> requested_figure(const Workspace& workspace,
                                            const FigureRequest& request) {
    const auto runs = load_runs(workspace, request.runs);
    const auto& content = request.content;
    if (!content.pareto.empty()) {
        const auto comparison = compare_runs(workspace, runs, request.grouping);
        const auto& axis = *std::ranges::find(cost_axes(), content.pareto, &CostAxis::name);
        if (pareto_front(comparison.groups, axis.cost).empty())
            throw InputError(edgewise::tr("None of these runs has finished with a test score."));
        auto plot = std::make_unique<ParetoPlot>();
        plot->show_comparison(comparison, axis);
        return plot;
    }
    auto plot =
        content.metric.empty() || content.metric == learning_curves
            ? panels_of(workspace, runs.front(), content)
            : curves_of(workspace, compare_runs(workspace, runs, request.grouping), content);
    plot->set_logarithmic(content.is_logarithmic);
    if (content.x_range.empty()) return plot;
    if (content.x_range.front() >= plot->x_range().upper)
        throw InputError(edgewise::tr("--x-range begins after the runs have ended."));
    plot->set_x_range({content.x_range.front(), content.x_range.back()});
    return plot;
}

}  // namespace edgewise::ui
