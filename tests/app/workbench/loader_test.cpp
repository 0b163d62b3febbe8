#include <QClipboard>

#include "tests/app/workbench/driver.h"
#include "widgets/pages/loader/loader_plot.h"
#include "widgets/plots/run_plots.h"

using namespace edgewise;
using namespace edgewise::test;

class LoaderTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void from_a_comparison_to_a_run_from_disk() {
        const Scratch scratch;
        const Workspace workspace(scratch / "workspace");
        workspace.datasets().generate({"g", 30'000, 300'000, 128, 6, 0.1, 0.05}, 0, "citations");
        Driver driver(workspace.root());
        driver.await("datasets");
        driver.open(ui::Page::Loader);
        driver.type("feature_cache", "1KiB");
        driver.await_text("loader_plan", "“Feature cache” must be at least");
        driver.type("feature_cache", "4MiB");
        driver.type("batch_size", "64");
        driver.await_text("loader_plan", "6 of 11");
        driver.measure("compare_loaders", "loaders", 11);
        QCOMPARE(driver.await<ui::LoaderPlot>().findChild<QCPBars*>()->dataCount(), 6);

        auto& table = driver.await<QTableView>("loaders");
        table.selectRow(3);
        QCOMPARE(driver.await("pipeline").accessibleDescription(),
                 "targets ► sample ► copy ► fetch");
        QVERIFY(driver.cell("loaders", 3, "Remark").contains("no CUDA"));
        QVERIFY(!driver.await("use_loader").isEnabled());
        QVERIFY(driver.window().width() <= 1280 && driver.window().height() <= 720);
        driver.click("copy_command");
        QVERIFY(QGuiApplication::clipboard()->text().startsWith(
            "edgewise bench loader --dataset citations --batch-size 64 --feature-cache 4MiB"));

        table.selectRow(8);
        driver.click("use_loader");
        QCOMPARE(driver.await<QComboBox>("cache_policy").currentText(), "s3-fifo");
        driver.choose("placement", "cpu-cpu-cuda");
        driver.await_text("plan", "cpu-cpu-cuda is not available");
        driver.choose("placement", "auto");
        driver.type("epochs", "2");
        // With several samplers, a later batch could fill the cache before the first does.
        driver.type("sampler_cores", "0");
        driver.click("train");
        driver.open_tab("run_tabs", 1);
        const auto curves = driver.await<ui::RunPlots>().findChildren<QCPGraph*>();
        const auto* misses = *std::ranges::find(curves, "CPU misses", &QCPGraph::name);
        Driver::wait_until([&] { return misses->dataCount() > 80; }, "the run's steps");
        QVERIFY(misses->dataMainValue(0) == 100 && misses->dataMainValue(80) < 90);
    }

    static void gpu_memory_is_plotted_once_a_run_has_any() {
        ui::RunPlots plots;
        const auto curves = plots.findChildren<QCPGraph*>();
        const auto* memory = *std::ranges::find(curves, "GPU", &QCPGraph::name);
        const auto is_listed = [&] {
            return std::ranges::any_of(plots.findChildren<QCPLegend*>(), [&](auto* legend) {
                return legend->hasItemWithPlottable(memory);
            });
        };
        History history;
        history.steps = {{.step = 1, .gpu_memory_bytes = 3 << 20U}};
        plots.append(history);
        QVERIFY(is_listed() && memory->dataMainValue(0) == 3);
        plots.show_run({}, {});
        QVERIFY(!is_listed());
    }
};

EDGEWISE_REGISTER_TEST(LoaderTest)
#include "loader_test.moc"
