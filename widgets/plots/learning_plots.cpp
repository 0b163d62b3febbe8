#include "widgets/plots/learning_plots.h"

#include "widgets/plots/run_plots.h"
#include "widgets/support/colors.h"
#include "widgets/support/text.h"

namespace edgewise::ui {

LearningPlots::LearningPlots() : SeriesPlot(tr("Losses and scores")) {
    const auto losses = add_panel(0, 0, tr("loss"), Legend::Above);
    const auto scores = add_panel(0, 1, {}, Legend::Above);
    step_loss_ = add_series(losses, {}, colors::faded(colors::blue, 0.3));
    step_loss_->setProperty(follows_property, tr("train"));
    loss_ = add_series(losses, tr("train"), QPen(colors::blue, 2));
    valid_loss_ = add_series(losses, tr("valid"), QPen(colors::vermilion, 2));
    train_ = add_series(scores, tr("train"), QPen(colors::blue, 2));
    valid_ = add_series(scores, tr("valid"), QPen(colors::vermilion, 2));
    test_ = add_series(scores, tr("test"), QPen(colors::green, 2, Qt::DotLine));
    for (auto* curve : {loss_, valid_loss_}) curve->addToLegend(losses.legend);
    for (auto* curve : {train_, valid_, test_}) curve->addToLegend(scores.legend);
    link_panels();
}

void LearningPlots::show_run(const RunRecord& run, XAxis axis) {
    axis_ = axis;
    steps_per_epoch_ = std::max<std::int64_t>(run.steps_per_epoch, 1);
    score_scale_ = run.metric().scale();
    last_x_ = 0;
    for (auto* curve : {step_loss_, loss_, valid_loss_, train_, valid_, test_})
        curve->set_series({});
    for (const auto& panel : panels()) panel.x()->setLabel(x_axis_label(axis));
    panels().back().y()->setLabel(qt(run.metric().with_unit(run.metric().title)));
    reset_view();
    append({});
}

void LearningPlots::append(const History& news) {
    const auto add = [this](SeriesGraph* curve, const auto& record, std::optional<double> value,
                            double scale = 1) {
        const double x = place_on_axis(axis_, record.step, record.time, steps_per_epoch_);
        last_x_ = std::max(last_x_, x);
        if (value) curve->add(x, scale * *value);
    };
    for (const auto& step : news.steps) {
        if (step.rank == 0) add(step_loss_, step, step.loss);
    }
    for (const auto& epoch : news.epochs) {
        add(loss_, epoch, epoch.loss);
        add(valid_loss_, epoch, epoch.valid_loss);
        add(train_, epoch, epoch.train, score_scale_);
        add(valid_, epoch, epoch.valid, score_scale_);
        add(test_, epoch, epoch.test, score_scale_);
    }
    // A line through one or two points is easily missed.
    for (auto* curve : {loss_, valid_loss_, train_, valid_, test_})
        curve->setScatterStyle(
            {curve->dataCount() <= 30 ? QCPScatterStyle::ssDisc : QCPScatterStyle::ssNone, 4});
    show_new_data(last_x_);
}

}  // namespace edgewise::ui
