#include <QClipboard>
#include <QDialog>
#include <QSpinBox>

#include "core/lab/benchmarks/result_files.h"
#include "core/runs/workspace/benchmarks.h"
#include "core/runs/workspace/runs.h"
#include "tests/app/workbench/driver.h"
#include "tests/support/helpers.h"
#include "widgets/pages/kernels/bench_plots.h"
#include "widgets/pages/kernels/roofline_plot.h"

using namespace edgewise;
using namespace edgewise::test;

namespace {

void set_number(const Driver& driver, const QString& name, const QString& text) {
    auto& number = driver.await<QSpinBox>(name);
    QTest::keyClick(&number, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(&number, text);
}

}  // namespace

class KernelsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void from_a_benchmark_to_training_with_the_winner() {
        const Scratch scratch;
        const Workspace workspace(scratch / "workspace");
        workspace.datasets().generate({"g", 3000, 90'000, 8, 3, 0.5, 0.2}, 0, "<b>g");
        Driver driver(workspace.root());
        driver.open(ui::Page::Kernels);

        set_number(driver, "bench_heads", "5");
        driver.await_text("bench_problem", "shared by 5 heads");
        QVERIFY(!driver.await("run_bench").isEnabled());
        set_number(driver, "bench_heads", "2");
        set_number(driver, "bench_repeats", "3");
        driver.click("copy_command");
        QVERIFY(QGuiApplication::clipboard()->text().startsWith(
            "edgewise bench layer --model gat '--dataset=<b>g' --heads 2 --repeats 3 --workspace"));
        driver.measure("run_bench", "bench_results", 4);
        QVERIFY(driver.cell("bench_results", 3, "Check").startsWith("ok"));
        QCOMPARE(driver.cell("bench_results", 0, "Remark"), "baseline");
        driver.choose("bench_baseline", "fused");
        QCOMPARE(driver.cell("bench_results", 2, "Speedup"), "1.00×");
        QCOMPARE(driver.await<ui::BenchPlot>().findChildren<QCPBars*>().size(), 3 * 4);
        QCOMPARE(driver.cell("bench_results", 2, "Repeats"), "2 + 3");
        driver.await_text("bench_conditions", "Nodes: 3,000");
        driver.open_tab("bench_plots", 1);
        const auto* naive = driver.await<ui::RooflinePlot>().graph(0);
        const auto stored = list_results(workspace).front().measured;
        const double flops = 3 * 2 * 64 * double(3000 * 64 + stored.edges);
        VERIFY_NEAR(naive->dataMainValue(0), flops / stored.median_ms() / 1e6, 1e-9);
        QVERIFY(driver.cell("bench_results", 0, "Of limit").endsWith('%'));

        driver.click("export");
        driver.type("file", (scratch / "k.json").c_str());
        driver.click("start_export");
        driver.await_text("message", "k.json");
        QVERIFY(read_results_file(scratch / "k.json") == list_results(workspace));

        const auto speedup = [&](int row) {
            return driver.cell("bench_results", row, "Speedup").chopped(1).toDouble();
        };
        const int fastest = std::ranges::max({0, 1, 2, 3}, {}, speedup);
        const auto winner = driver.cell("bench_results", fastest, "Variant");
        driver.click_row("bench_results", fastest);
        driver.click("use_variant");
        driver.await_text("plan", "Variant " + winner);
        QCOMPARE(driver.await<QLineEdit>("heads").text(), "2");
        QVERIFY(driver.visible("pseudo_dims") == nullptr);
        driver.type("epochs", "5");
        driver.click("train");
        driver.await_text("progress", "Finished");
        COMPARE_TEXT(load_run(workspace, 1).config.variant, winner.toStdString());
        QVERIFY(load_run(workspace, 1).best.test.has_value());
    }

    static void a_sweep_and_a_stored_baseline() {
        const Scratch scratch;
        const Workspace workspace(scratch / "workspace");
        workspace.datasets().generate(ShapeSet{40, 1024}, 0);
        Driver driver(workspace.root());
        driver.open(ui::Page::Kernels);
        driver.choose("bench_model", "EdgeConv");
        set_number(driver, "bench_batch", "2");
        set_number(driver, "bench_repeats", "1");
        driver.click("bench_reorganized");
        driver.choose("bench_sweep", "Width");
        driver.type("bench_values", "8 16, 32");
        driver.measure("run_bench", "bench_results", 9);
        QCOMPARE(driver.cell("bench_results", 2, "Remark"), "the same kernel as fused");
        const auto& plot = driver.await<ui::BenchPlot>();
        QCOMPARE(plot.graphCount(), 3 * 2);
        QCOMPARE(plot.graph(0)->dataCount(), 3);

        driver.choose("bench_sweep", "None");
        driver.measure("run_bench", "bench_results", 3);
        QTest::keyClick(&driver.await<QComboBox>("bench_baseline"), Qt::Key_End);
        QCOMPARE(driver.cell("bench_results", 0, "Remark"), "baseline");
        QVERIFY(driver.cell("bench_results", 0, "Work").contains("8→8"));
        QCOMPARE(driver.cell("bench_results", 1, "Remark"), "against other work");
        // The next benchmark starts from a baseline of its own.
        driver.measure("run_bench", "bench_results", 3);
        QCOMPARE(driver.cell("bench_results", 0, "Remark"), "baseline");
        QVERIFY(driver.window().minimumSizeHint().width() <= 1280 &&
                driver.window().minimumSizeHint().height() <= 720);
    }
};

EDGEWISE_REGISTER_TEST(KernelsTest)
#include "kernels_test.moc"
