#include <QAbstractItemModelTester>
#include <QSignalSpy>

#include "tests/support/helpers.h"
#include "widgets/models/tables.h"
#include "widgets/plots/rank_breakdown.h"
#include "widgets/plots/run_plots.h"

using namespace edgewise;
using namespace edgewise::test;

namespace {

/// Step s takes s ms on rank 0: a quarter sampling, and the rest computing. Rank 1 mostly waits.
History rising_latencies(std::int64_t first, std::int64_t last) {
    History history;
    for (auto step = first; step <= last; ++step) {
        const double seconds = double(step) / 1000;
        history.steps.push_back(
            {step, 0, 2.0 * double(step), 1, seconds / 4, 0, 3 * seconds / 4, 0, 1 << 20});
        history.steps.push_back(
            {step, 1, 2.0 * double(step), 1, 0, 0, seconds / 10, 9 * seconds / 10, 3 << 20});
    }
    return history;
}

QCPGraphData last_point(const QCustomPlot& plot, const QString& curve) {
    for (int i = 0; i < plot.graphCount(); ++i) {
        if (plot.graph(i)->name() == curve) return *(plot.graph(i)->data()->constEnd() - 1);
    }
    return {NAN, NAN};
}

}  // namespace

class PlotsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void curves_hold_the_right_values() {
        ui::RunPlots plots;
        plots.show_run({}, {}, rising_latencies(1, 150));
        plots.append(rising_latencies(151, 200));
        VERIFY_NEAR(last_point(plots, "p50").value, 150, 1e-9);
        VERIFY_NEAR(last_point(plots, "p99").value, 199, 1e-9);
        VERIFY_NEAR(last_point(plots, "sample").value, 50, 1e-9);
        VERIFY_NEAR(last_point(plots, "sync").value, 200, 1e-9);
        VERIFY_NEAR(last_point(plots, "rank 1").value, 3, 1e-9);

        plots.show_run({}, {ui::XAxis::Time, 1}, rising_latencies(1, 10));
        VERIFY_NEAR(last_point(plots, "compute").key, 20, 1e-9);
        VERIFY_NEAR(last_point(plots, "compute").value, 1, 1e-9);
    }

    static void another_run_leaves_no_legend_entry_behind() {
        ui::RunPlots plots;
        for (int shown = 0; shown < 3; ++shown) plots.show_run({}, {}, rising_latencies(1, 10));
        const auto picture = plots.render_image(ui::ImageFormat::Svg, {720, 405});
        QCOMPARE(picture.count("rank 1"), 1);
    }

    static void zooming_moves_all_panels_and_suspends_following() {
        ui::RunPlots plots;
        plots.show_run({}, {}, rising_latencies(1, 100));
        const QSignalSpy changes(&plots, &ui::RunPlots::following_changed);
        plots.axisRects().back()->axis(QCPAxis::atBottom)->setRange(10, 20);
        plots.append(rising_latencies(101, 200));
        for (const auto* area : plots.axisRects())
            QCOMPARE(area->axis(QCPAxis::atBottom)->range(), QCPRange(10, 20));
        QVERIFY(changes.size() == 1 && !changes[0][0].toBool());
        plots.set_following(true);
        QVERIFY(plots.x_range().upper >= 200);
    }

    static void each_ranks_longest_phase_is_named() {
        ui::RankBreakdown breakdown;
        breakdown.append(rising_latencies(1, 10));
        QCOMPARE(breakdown.accessibleDescription(), "rank 0: 75% compute; rank 1: 90% sync");
    }

    static void table_updates_keep_persistent_rows() {
        ui::RunsModel model(nullptr);
        const QAbstractItemModelTester tester(&model);
        const auto runs_numbered = [](std::initializer_list<RunId> ids) {
            std::vector<RunRecord> runs;
            for (const RunId id : ids) runs.emplace_back().id = id;
            return runs;
        };
        model.update(runs_numbered({2, 4, 6}));
        const QPersistentModelIndex fourth = model.index(1, 0);
        auto changed = runs_numbered({1, 3, 4, 7, 8});
        changed[2].name = "renamed";
        model.update(changed);
        QCOMPARE(model.rowCount(), 5);
        QCOMPARE(fourth.row(), 2);
        QCOMPARE(fourth.data().toString(), "renamed");
    }
};

EDGEWISE_REGISTER_TEST(PlotsTest)
#include "plots_test.moc"
