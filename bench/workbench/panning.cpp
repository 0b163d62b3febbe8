#include "bench/workbench/measures.h"
#include "core/base/random.h"
#include "core/base/stopwatch.h"
#include "tests/app/workbench/driver.h"
#include "tests/support/made_up_runs.h"
#include "widgets/plots/comparison_plots.h"

namespace edgewise::window_bench {
namespace {

constexpr int curve_count = 20;
constexpr std::int64_t points_per_curve = 1'000'000;
constexpr int frames_per_drag = 120;
/// Far above the noisy losses, so that only a spike reaches there.
constexpr double spike_loss = 8;

/// Each curve has one step with that loss, near the middle.
std::int64_t spike_step(int curve) {
    return points_per_curve / 2 + (curve - curve_count / 2) * 12'007L;
}

void add_long_run(const Workspace& workspace, int curve) {
    auto run = test::add_made_up_run(workspace, {{"hidden", to_text(8 + curve)}});
    RandomStream random(RandomKey(curve, Purpose::Benchmark));
    History history;
    while (run.steps_done < points_per_curve) {
        const auto step = ++run.steps_done;
        const double loss =
            (1 + 0.1 * curve) * std::exp(-double(step) / 1e6) + 0.5 * random.uniform();
        history.steps.push_back(
            {step, 0, double(step), step == spike_step(curve) ? spike_loss : loss});
    }
    record_history(workspace, run, history);
}

/// Drags the plot back and forth, and waits for each frame to be on the screen.
double frames_per_second(QCustomPlot& plot, const std::function<void()>& after_frame = {}) {
    auto place = plot.axisRect()->center();
    QTest::mousePress(&plot, Qt::LeftButton, {}, place);
    const Stopwatch clock;
    for (int frame = 0; frame < frames_per_drag; ++frame) {
        bool is_drawn = false;
        const auto watch =
            QObject::connect(&plot, &QCustomPlot::afterReplot, [&] { is_drawn = true; });
        place.rx() += frame < frames_per_drag / 2 ? 3 : -3;
        QTest::mouseMove(&plot, place);
        while (!is_drawn) QCoreApplication::processEvents();
        QGuiApplication::sync();
        QObject::disconnect(watch);
        if (after_frame) after_frame();
    }
    const double seconds = clock.seconds();
    QTest::mouseRelease(&plot, Qt::LeftButton, {}, place);
    return frames_per_drag / seconds;
}

struct SpikeCount {
    int in_view = 0;
    int painted = 0;

    /// Looks for ink near each spike's tip, in the widget's own pixels.
    void add_frame(QCustomPlot& plot) {
        const auto picture = plot.grab().toImage();
        const auto* area = plot.axisRect();
        for (int curve = 0; curve < curve_count; ++curve) {
            const QPoint tip(
                qRound(area->axis(QCPAxis::atBottom)->coordToPixel(double(spike_step(curve)))),
                qRound(area->axis(QCPAxis::atLeft)->coordToPixel(spike_loss - 0.2)));
            if (tip.x() <= area->left() + 1 || tip.x() >= area->right() - 1) continue;
            ++in_view;
            const auto has_ink = [&](int shift) {
                return picture.pixelColor(tip + QPoint(shift, 0)).hsvSaturation() > 40;
            };
            if (area->rect().contains(tip) && std::ranges::any_of(std::array{-1, 0, 1}, has_ink))
                ++painted;
        }
    }
};

/// The same points in QCustomPlot's own graphs, with its adaptive sampling and thinnest pen.
double plain_frames_per_second(const ui::CurvesPlot& source) {
    QCustomPlot plot;
    plot.resize(source.size());
    plot.setInteraction(QCP::iRangeDrag);
    plot.setNotAntialiasedElements(QCP::aeAll);
    for (int index = 0; index < source.graphCount(); ++index)
        plot.addGraph()->setData(source.graph(index)->data());
    plot.rescaleAxes();
    plot.show();
    if (!QTest::qWaitForWindowExposed(&plot)) throw Error("The plot did not appear.");
    return frames_per_second(plot);
}

}  // namespace

Findings measure_panning() {
    const test::Scratch scratch;
    for (int curve = 0; curve < curve_count; ++curve)
        add_long_run(Workspace(scratch.path()), curve);
    const test::Driver driver(scratch.path());
    driver.open(ui::Page::Compare);
    driver.click("compare_latest");
    driver.choose("compare_x_axis", 0);
    const Stopwatch loading;
    driver.choose("compare_metric", "loss");
    auto& plot = driver.await<ui::CurvesPlot>();
    run_event_loop_until([&] { return plot.x_range().upper >= points_per_curve; }, 20);
    Findings findings{{"20 curves of a million points, loaded in the background",
                       fixed(loading.seconds(), 1) + " s"}};

    SpikeCount spikes;
    for (const std::int64_t shown :
         {points_per_curve, points_per_curve / 10, points_per_curve / 1000}) {
        plot.set_x_range(
            {double(points_per_curve - shown) / 2, double(points_per_curve + shown) / 2});
        const double rate = frames_per_second(plot);
        findings.push_back({"Panning, with " + grouped(shown) + " points of each in view",
                            fixed(rate, 0) + " frames/s", "30", rate >= 30});
        frames_per_second(plot, [&] { spikes.add_frame(plot); });
    }
    findings.push_back({"Spikes of one point painted, over all frames",
                        grouped(spikes.painted) + " of " + grouped(spikes.in_view), "all",
                        spikes.in_view > 0 && spikes.painted == spikes.in_view});
    findings.push_back({"Panning all points with QCustomPlot alone",
                        fixed(plain_frames_per_second(plot), 0) + " frames/s"});
    return findings;
}

}  // namespace edgewise::window_bench
