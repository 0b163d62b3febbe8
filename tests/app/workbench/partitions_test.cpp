#include <QClipboard>
#include <QSpinBox>

#include "tests/app/workbench/driver.h"
#include "widgets/pages/partitions/partition_plots.h"
#include "widgets/plots/run_plots.h"

using namespace edgewise;
using namespace edgewise::test;

class PartitionsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void from_a_comparison_to_a_run_on_parts() {
        const Scratch scratch;
        const Workspace workspace(scratch / "workspace");
        const auto info =
            workspace.datasets().generate({"g", 6000, 90'000, 16, 6, 0.5, 0.2}, 0, "citations");
        Driver driver(workspace.root());
        driver.await("datasets");
        driver.open(ui::Page::Partitions);
        driver.await<QSpinBox>("parts").setValue(2);
        driver.measure("compare_partitioners", "partitioners", 4);
        const auto expected =
            partition(Dataset(workspace.datasets().folder(info.name)), {2, "metis", true}).quality;
        QCOMPARE(driver.cell("partitioners", 1, "Partitioner"), "METIS, k-way");
        QVERIFY(driver.cell("partitioners", 1, "Edge cut")
                    .startsWith(QString::fromStdString(grouped(expected.edge_cut))));
        const auto& table = driver.await<QTableView>("partitioners");
        QVERIFY(table.viewport()->rect().contains(table.visualRect(table.model()->index(3, 0))));
        const auto& plots = driver.await<ui::PartitionPlots>();
        QCOMPARE(plots.findChild<QCPColorMap*>()->data()->cell(1, 0),
                 double(expected.edge_matrix[1]));
        driver.click("copy_command");
        QVERIFY(QGuiApplication::clipboard()->text().startsWith(
            "edgewise partition citations --parts 2 --method metis --balance-training "
            "--out=citations-parts"));

        driver.click("use_partitioner");
        driver.await_text("plan", "Each of 2 ranks holds one part");
        driver.type("batch_size", "256");
        driver.type("epochs", "3");
        driver.type("remote_cache", "0");
        driver.click("train");
        driver.open_tab("run_tabs", 1);
        const auto curves = driver.await<ui::RunPlots>().findChildren<QCPGraph*>();
        const auto* exchanged = *std::ranges::find(curves, "exchanged", &QCPGraph::name);
        Driver::wait_until([&] { return exchanged->dataCount() == 36; }, "the run's steps");
        QVERIFY(exchanged->valueAxis()->visible() && exchanged->dataMainValue(0) > 0);
        driver.await_text("progress", "Finished");
        QCOMPARE(driver.cell("runs", 0, "Ranks"), "2");
    }
};

EDGEWISE_REGISTER_TEST(PartitionsTest)
#include "partitions_test.moc"
