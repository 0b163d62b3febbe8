#include "widgets/pages/partitions/partition_plots.h"

#include "widgets/support/colors.h"

namespace edgewise::ui {
namespace {

void number_the_parts(QCPAxis* axis, int parts) {
    const auto ticker = QSharedPointer<QCPAxisTickerFixed>::create();
    ticker->setScaleStrategy(QCPAxisTickerFixed::ssMultiples);
    ticker->setTickCount(8);
    axis->setTicker(ticker);
    axis->setRange(-0.5, parts - 0.5);
    axis->grid()->setVisible(false);
}

}  // namespace

PartitionPlots::PartitionPlots() : PanelPlot(tr("Cut edges and sizes of the parts")) {
    plotLayout()->setMargins({4, 8, 4, 4});
    const auto map = add_panel(0, 0, tr("to part"), Legend::None);
    map.x()->setLabel(tr("from part"));
    map.y()->setRangeReversed(true);
    cut_ = add_heat_map(map, tr("cut edges"));

    const auto bars = add_panel(0, 1, tr("size (% of an even share)"), Legend::Above);
    bars.x()->setLabel(tr("part"));
    auto* side_by_side = new QCPBarsGroup(this);
    side_by_side->setSpacing(0);
    const std::array names{tr("nodes"), tr("edges"), tr("training nodes")};
    for (std::size_t kind = 0; kind < sizes_.size(); ++kind) {
        auto* sizes = sizes_.at(kind) = new QCPBars(bars.x(), bars.y());
        sizes->setName(names.at(kind));
        sizes->setPen(Qt::NoPen);
        sizes->setBrush(colors::series.at(kind));
        sizes->setWidth(0.26);
        sizes->setBarsGroup(side_by_side);
        sizes->addToLegend(bars.legend);
    }
}

void PartitionPlots::show_quality(const PartitionQuality& quality) {
    show_cut(quality);
    show_sizes(quality);
    replot(rpQueuedReplot);
}

void PartitionPlots::show_cut(const PartitionQuality& quality) {
    const int parts = quality.edge_matrix.empty() ? 0 : static_cast<int>(quality.parts.size());
    cut_->data()->setSize(parts, parts);
    cut_->data()->setRange({0, parts - 1.0}, {0, parts - 1.0});
    double largest = 1;
    for (int to = 0; to < parts; ++to) {
        for (int from = 0; from < parts; ++from) {
            // Hide the diagonal, since the edges within a part would drown out the cut edges.
            const auto edges = static_cast<double>(quality.edge_matrix[to * parts + from]);
            cut_->data()->setCell(from, to, from == to ? qQNaN() : edges);
            if (from != to) largest = std::max(largest, edges);
        }
    }
    cut_->setDataRange({0, largest});
    for (auto* axis : {cut_->keyAxis(), cut_->valueAxis()})
        number_the_parts(axis, std::max(parts, 1));
}

void PartitionPlots::show_sizes(const PartitionQuality& quality) {
    constexpr std::array members{&PartSizes::nodes, &PartSizes::edges, &PartSizes::training_nodes};
    const auto parts = static_cast<int>(quality.parts.size());
    double largest = 1;
    for (std::size_t kind = 0; kind < members.size(); ++kind) {
        const auto member = members.at(kind);
        const auto total = static_cast<double>(quality.total(member));
        sizes_.at(kind)->data()->clear();
        for (int part = 0; part < parts && total > 0; ++part)
            sizes_.at(kind)->addData(part,
                                     100.0 * parts * double(quality.parts[part].*member) / total);
        largest = std::max(largest, quality.imbalance(member));
    }
    number_the_parts(sizes_[0]->keyAxis(), std::max(parts, 1));
    sizes_[0]->valueAxis()->setRange(0, 105 * largest);
}

}  // namespace edgewise::ui
