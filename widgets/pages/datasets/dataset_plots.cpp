#include "widgets/pages/datasets/dataset_plots.h"

#include <algorithm>
#include <cmath>

#include "core/figures/chart.h"
#include "widgets/support/colors.h"
#include "widgets/support/text.h"

namespace edgewise::ui {

DatasetPlots::DatasetPlots() : PanelPlot(tr("Degrees and class sizes")) {
    plotLayout()->setMargins({4, 8, 4, 4});
    const auto left = add_panel(0, 0, tr("nodes per degree"), Legend::None);
    left.x()->setLabel(tr("in-degree"));
    for (auto* axis : {left.x(), left.y()}) {
        axis->setScaleType(QCPAxis::stLogarithmic);
        axis->setTicker(QSharedPointer<QCPAxisTickerLog>::create());
    }
    degrees_ = add_curve(left, {}, QPen(colors::blue, 1.5));
    degrees_->setScatterStyle({QCPScatterStyle::ssDisc, 6});

    const auto right = add_panel(0, 1, tr("nodes"), Legend::None);
    right.x()->grid()->setVisible(false);
    classes_ = new QCPBars(right.x(), right.y());
    classes_->setPen(Qt::NoPen);
    classes_->setBrush(colors::green);
}

void DatasetPlots::show_dataset(const DatasetInfo& info) {
    const bool shapes = info.is_point_cloud();
    degrees_->keyAxis()->axisRect()->setVisible(!shapes);
    plotLayout()->setColumnStretchFactor(0, shapes ? 0.001 : 1);
    auto targets = shapes ? tr("shapes") : tr("nodes");
    if (info.is_collection()) targets = tr("graphs");
    if (info.pairs.are_labelled) targets = tr("edges");
    classes_->valueAxis()->setLabel(targets);
    classes_->keyAxis()->axisRect()->setVisible(info.has_labels());
    plotLayout()->setColumnStretchFactor(1, info.has_labels() ? 1 : 0.001);
    show_degrees(info.statistics);
    info.targets.empty() ? show_classes(info) : show_target(info.targets.front());
    replot(rpQueuedReplot);
}

void DatasetPlots::show_degrees(const GraphStatistics& statistics) {
    degrees_->data()->clear();
    // Bins double in width, so each count is divided by its bin's width. Degree 0 cannot be shown
    // on a logarithmic axis.
    for (int bin = 1; bin < std::ssize(statistics.degree_histogram); ++bin) {
        const double width = std::ldexp(1, bin - 1);
        const auto count = static_cast<double>(statistics.degree_histogram[bin]);
        if (count > 0) degrees_->addData(std::sqrt(width * (2 * width - 1)), count / width);
    }
    for (auto* axis : {degrees_->keyAxis(), degrees_->valueAxis()}) {
        axis->setRange(1, 10);
        axis->rescale();
        // Over a narrow range, the ticker puts evenly spaced numbers, whose labels overlap.
        constexpr double least_ratio = 50;
        const double lower = axis->range().lower / 1.5;
        axis->setRange(lower, std::max(axis->range().upper * 1.5, lower * least_ratio));
    }
}

void DatasetPlots::show_classes(const DatasetInfo& info) {
    constexpr std::size_t most_ticks = 12;
    constexpr int longest_name = 14;
    classes_->data()->clear();
    const auto names = QSharedPointer<QCPAxisTickerText>::create();
    const auto& sizes = info.class_sizes;
    auto order = node_range(std::ssize(sizes));
    std::ranges::stable_sort(order, std::greater(), [&](auto label) { return sizes[label]; });
    double largest = 1;
    for (std::size_t place = 0; place < sizes.size(); ++place) {
        classes_->addData(double(place), double(sizes[order[place]]));
        largest = std::max(largest, double(sizes[order[place]]));
        if (place % (1 + (sizes.size() - 1) / most_ticks) == 0)
            names->addTick(double(place),
                           qt(abridged(info.class_name(order[place]), longest_name)));
    }
    classes_->setWidth(0.75);
    classes_->keyAxis()->setLabel(tr("class, by size"));
    classes_->keyAxis()->setTicker(names);
    classes_->keyAxis()->setTickLabelRotation(info.class_names.empty() ? 0 : 45);
    classes_->keyAxis()->setRange(-0.7, double(sizes.size()) - 0.3);
    classes_->valueAxis()->setRange(0, 1.05 * largest);
}

void DatasetPlots::show_target(const TargetSummary& target) {
    classes_->data()->clear();
    const double span = target.highest > target.lowest ? target.highest - target.lowest : 1;
    const double width = span / double(std::max<std::size_t>(target.histogram.size(), 1));
    double largest = 1;
    for (double bin = 0.5; const auto nodes : target.histogram) {
        classes_->addData(target.lowest + width * bin++, double(nodes));
        largest = std::max(largest, double(nodes));
    }
    classes_->setWidth(0.9 * width);
    classes_->keyAxis()->setLabel(qt(target.name));
    classes_->keyAxis()->setTicker(QSharedPointer<QCPAxisTicker>::create());
    classes_->keyAxis()->setTickLabelRotation(0);
    classes_->keyAxis()->setRange(target.lowest - width, target.lowest + span + width);
    classes_->valueAxis()->setRange(0, 1.05 * largest);
}

}  // namespace edgewise::ui
