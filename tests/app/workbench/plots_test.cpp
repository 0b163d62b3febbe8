#include <QTableView>

#include "core/base/random.h"
#include "tests/support/helpers.h"
#include "widgets/pages/runs/rank_breakdown.h"
#include "widgets/plots/image_file.h"
#include "widgets/plots/plot_table.h"
#include "widgets/plots/run_plots.h"
#include "widgets/support/theme.h"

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

void show_latencies(ui::RunPlots& plots, std::int64_t steps) {
    plots.resize(800, 500);
    plots.show();
    plots.show_run({}, {.x_axis = XAxis::Step});
    plots.append(rising_latencies(1, steps));
    plots.replot();
}

/// Whether the line reaches as low and as high as the point, within two columns of it.
bool is_covered(const QCPGraphData& point, const QVector<QCPGraphData>& line, double column_width) {
    const std::ranges::subrange near(
        std::ranges::lower_bound(line, point.key - 2 * column_width, {}, &QCPGraphData::key),
        std::ranges::upper_bound(line, point.key + 2 * column_width, {}, &QCPGraphData::key));
    return std::ranges::any_of(near, [&](auto drawn) { return drawn.value <= point.value; }) &&
           std::ranges::any_of(near, [&](auto drawn) { return drawn.value >= point.value; });
}

double contrast(const QColor& first, const QColor& second) {
    const auto luminance = [](const QColor& color) {
        const auto linear = [](double part) {
            return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
        };
        return 0.2126 * linear(color.redF()) + 0.7152 * linear(color.greenF()) +
               0.0722 * linear(color.blueF());
    };
    const double ratio = (luminance(first) + 0.05) / (luminance(second) + 0.05);
    return std::max(ratio, 1 / ratio);
}

}  // namespace

class PlotsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void curves_hold_the_right_values() {
        ui::RunPlots plots;
        plots.show_run({}, {.x_axis = XAxis::Step});
        plots.append(rising_latencies(1, 150));
        plots.append(rising_latencies(151, 200));
        VERIFY_NEAR(last_point(plots, "p50").value, 150, 1e-9);
        VERIFY_NEAR(last_point(plots, "p99").value, 199, 1e-9);
        VERIFY_NEAR(last_point(plots, "sample").value, 50, 1e-9);
        VERIFY_NEAR(last_point(plots, "sync").value, 200, 1e-9);
        VERIFY_NEAR(last_point(plots, "rank 1").value, 3, 1e-9);

        plots.show_run({}, {.x_axis = XAxis::Time, .rank = 1});
        plots.append(rising_latencies(1, 10));
        VERIFY_NEAR(last_point(plots, "compute").key, 20, 1e-9);
        VERIFY_NEAR(last_point(plots, "compute").value, 1, 1e-9);
    }

    static void another_run_leaves_no_legend_entry_behind() {
        ui::RunPlots plots;
        for (int shown = 0; shown < 3; ++shown) show_latencies(plots, 10);
        QCOMPARE(ui::render_image(plots, ui::ImageFormat::Svg).count("rank 1"), 1);
    }

    static void zooming_moves_all_panels_and_suspends_following() {
        ui::RunPlots plots;
        show_latencies(plots, 100);
        plots.axisRects().back()->axis(QCPAxis::atBottom)->setRange(10, 20);
        plots.append(rising_latencies(101, 200));
        for (const auto* area : plots.axisRects())
            QCOMPARE(area->axis(QCPAxis::atBottom)->range(), QCPRange(10, 20));
        QVERIFY(!plots.is_following());
        QTest::keyClick(&plots, Qt::Key_F);
        QVERIFY(plots.x_range().upper >= 200);
    }

    static void keys_zoom_scale_and_undo() {
        ui::RunPlots plots;
        show_latencies(plots, 100);
        const auto whole = plots.x_range();
        QTest::keyClick(&plots, Qt::Key_Plus);
        const auto zoomed = plots.x_range();
        QVERIFY(zoomed.size() < whole.size());
        QTest::keyClick(&plots, Qt::Key_L);
        QCOMPARE(plots.panels()[1].y()->scaleType(), QCPAxis::stLogarithmic);
        QTest::keyClick(&plots, Qt::Key_Home);
        QCOMPARE(plots.x_range(), whole);
        for (int change = 0; change < 2; ++change)
            QTest::keyClick(&plots, Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(plots.x_range() == zoomed && !plots.is_logarithmic());
    }

    static void a_metric_is_dragged_from_its_legend_to_another_panel() {
        ui::RunPlots plots;
        show_latencies(plots, 10);
        auto* entry = qobject_cast<QCPPlottableLegendItem*>(plots.panels()[1].legend->item(0));
        const auto* latency = entry->plottable();
        const auto first = plots.panels()[0];
        QTest::mousePress(&plots, Qt::LeftButton, {}, entry->rect().center());
        QTest::mouseRelease(&plots, Qt::LeftButton, {}, first.area->center() + QPoint(20, 0));
        QCOMPARE(latency->valueAxis(), first.area->axis(QCPAxis::atRight));
        QCOMPARE(latency->valueAxis()->label(), "step latency (ms)");
    }

    static void a_click_on_a_legend_entry_hides_its_curve_and_shows_it_again() {
        ui::RunPlots plots;
        show_latencies(plots, 10);
        auto* entry = qobject_cast<QCPPlottableLegendItem*>(plots.panels()[1].legend->item(0));
        for (const bool is_shown : {false, true}) {
            QTest::mouseClick(&plots, Qt::LeftButton, {}, entry->rect().center());
            plots.replot();
            QCOMPARE(entry->plottable()->visible(), is_shown);
        }
    }

    static void the_first_step_is_left_out_of_the_percentiles() {
        ui::RunPlots plots;
        plots.show_run({}, {.x_axis = XAxis::Step});
        auto history = rising_latencies(1, 20);
        history.steps.front().compute_seconds = 9;
        plots.append(history);
        VERIFY_NEAR(last_point(plots, "p99").value, 20, 1e-9);
    }

    static void the_crosshair_names_a_whole_step_below_the_curves() {
        ui::RunPlots plots;
        show_latencies(plots, 100);
        QTest::keyClick(&plots, Qt::Key_Right);
        QVERIFY2(plots.accessibleDescription().startsWith("step 52;"),
                 qPrintable(plots.accessibleDescription()));
        for (const auto* text : plots.findChildren<QCPItemText*>())
            QVERIFY(text->topLeft->pixelPosition().y() >= text->clipAxisRect()->bottom());
    }

    static void the_table_of_a_plot_has_every_point() {
        ui::RunPlots plots;
        show_latencies(plots, 10);
        ui::show_plot_as_table(plots);
        const auto* model = plots.findChild<QTableView*>()->model();
        const auto rows = model->match(model->index(0, 0), Qt::DisplayRole, "each step", -1);
        QCOMPARE(rows.size(), 10);
        QCOMPARE(rows.back().siblingAtColumn(3).data().toDouble(), 10.0);
    }

    static void the_table_of_a_plot_outlives_its_points() {
        QCustomPlot plot;
        plot.addGraph()->setData({1, 2, 3}, {10, 20, 30});
        const ui::PlotTableModel model(plot, nullptr);
        plot.graph()->setData({1}, {99});
        QCOMPARE(model.index(0, 3).data().toDouble(), 10.0);
        QCOMPARE(model.index(2, 3).data().toDouble(), 30.0);
    }

    static void an_outline_keeps_every_extreme_in_its_column() {
        RandomStream random(RandomKey(1, Purpose::Search));
        ui::Series series;
        for (int point = 0; point < 20'000; ++point) {
            // Some land among earlier ones, as after a resume.
            series.add(point + random.uniform() - (random.below(500) == 0 ? 100 : 0),
                       random.normal());
        }
        const auto points = series.points()->constBegin();
        for (int round = 0; round < 100; ++round) {
            const auto begin = int(random.below(19'000));
            const auto end = begin + 2 + int(random.below(19'998 - begin));
            const double width = std::exp(8 * random.uniform());
            const auto line = series.outline(begin, end, width, ui::Series::Envelope::Both);
            QVERIFY(std::ranges::is_sorted(line, {}, &QCPGraphData::key));
            QVERIFY(double(line.size()) <=
                    2 * (points[end - 1].key - points[begin].key) / width + 6);
            const std::span all(points + begin, points + end);
            QVERIFY(std::ranges::all_of(
                all, [&](auto point) { return is_covered(point, line, width); }));
            const auto [low, high] = std::ranges::minmax(all, {}, &QCPGraphData::value);
            QVERIFY(series.value_range(begin, end) == QCPRange(low.value, high.value));
        }
    }

    static void each_ranks_longest_phase_is_named() {
        TimeBreakdown times;
        for (const auto& step : rising_latencies(1, 10).steps) times.add(step);
        ui::RankBreakdown breakdown;
        breakdown.show_times(times);
        QCOMPARE(breakdown.accessibleDescription(), "rank 0: 75% compute; rank 1: 90% sync");
    }

    static void both_themes_have_the_contrast_that_wcag_asks() {
        VERIFY_NEAR(contrast(Qt::black, Qt::white), 21, 1e-4);
        for (const bool is_dark : {false, true}) {
            const auto palette = ui::theme_palette(is_dark);
            for (const auto& [ink, ground] : {std::pair(QPalette::WindowText, QPalette::Window),
                                              {QPalette::Text, QPalette::AlternateBase},
                                              {QPalette::PlaceholderText, QPalette::Base},
                                              {QPalette::ButtonText, QPalette::Button},
                                              {QPalette::HighlightedText, QPalette::Highlight},
                                              {QPalette::ToolTipText, QPalette::ToolTipBase}})
                QVERIFY(contrast(palette.color(ink), palette.color(ground)) >= 4.5);
        }
    }
};

EDGEWISE_REGISTER_TEST(PlotsTest)
#include "plots_test.moc"
