#include <QClipboard>
#include <QDialog>
#include <QPlainTextEdit>
#include <QProcess>
#include <QTabBar>

#include "core/base/lock_file.h"
#include "core/workspace/runs.h"
#include "tests/support/helpers.h"
#include "tests/workbench/driver.h"
#include "widgets/plots/run_plots.h"

using namespace edgewise;
using namespace edgewise::test;

namespace {

/// A planted graph as two tables with text IDs and class names. Returns their folder.
QString write_tables(const Scratch& scratch) {
    const auto graph = generate_graph({"planted", 3000, 40'000, 12, 3, 0.5, 0.2}, 0);
    std::string nodes = "user,a,b,c,d,e,f,g,h,i,j,k,l,team\n";
    for (NodeId node = 0; node < graph.node_count; ++node) {
        nodes +=
            edgewise::tr("u%1,%2,%3\n", node, join(graph.features.view().stored_row(node), ","),
                         std::array{"red", "<b>green", "blue"}.at(graph.label_values[node]));
    }
    std::string edges = "source,target\n";
    for (std::size_t i = 0; i < graph.edges.sources.size(); ++i)
        edges += edgewise::tr("u%1,u%2\n", graph.edges.sources[i], graph.edges.destinations[i]);
    scratch.write("friends/nodes.csv", nodes);
    return scratch.write("friends/edges.csv", edges).parent_path().c_str();
}

void finish_import(const Driver& driver) {
    auto& tabs = driver.await<QTabBar>("preview_tabs");
    QTest::mouseClick(&tabs, Qt::LeftButton, {}, tabs.tabRect(1).center());
    driver.choose("role_13", "Label");
    driver.click("start_import");
}

int points_plotted(const Driver& driver, const QString& curve) {
    const auto& plots = driver.await<ui::RunPlots>();
    for (int i = 0; i < plots.graphCount(); ++i) {
        if (plots.graph(i)->name() == curve) return plots.graph(i)->dataCount();
    }
    return 0;
}

std::string exported(const Driver& driver, const std::filesystem::path& file,
                     const QString& format = {}) {
    driver.click("export");
    if (!format.isEmpty()) driver.choose("format", format);
    driver.type("file", file.c_str());
    driver.click("start_export");
    driver.await_text("message", file.c_str());
    return read_file(file);
}

}  // namespace

class JourneysTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void from_import_through_a_grid_to_a_comparison_and_its_pdf() {
        const Scratch scratch;
        const Driver driver(scratch / "workspace");
        driver.click("import");
        driver.type("source", write_tables(scratch));
        finish_import(driver);
        driver.click("use_dataset");
        driver.choose("sampler", "neighbor");
        driver.click("add_sampler");
        driver.choose("sampler_2", "labor");
        driver.type("batch_size", "200");
        driver.type("epochs", "6");
        driver.type("seeds", "3");
        driver.await_text("run_count", "Configurations: 2. Runs: 6.");
        driver.press(QKeySequence("Ctrl+Return"));

        driver.await_text("queue_summary", "6 ended");
        driver.click("compare");
        driver.await_cell("summary", 1, "n", "3");
        QCOMPARE(driver.cell("summary", 1, "Group"), "labor");
        QCOMPARE(driver.cell("differences", 0, "neighbor"), "neighbor");
        const auto runs = list_runs(Workspace(scratch / "workspace"));
        double sum = 0;
        for (const auto& run : std::span(runs).last(3)) sum += run.best.test.value_or(NAN);
        QVERIFY(driver.cell("summary", 1, "Test (%)")
                    .startsWith(QString::number(100 * sum / 3, 'f', 2) + " ± "));
        QVERIFY(driver.visible("compare_warnings") == nullptr);

        QVERIFY(exported(driver, scratch / "samplers.pdf").starts_with("%PDF"));
        QProcess reader;
        reader.start("pdftotext", {(scratch / "samplers.pdf").c_str(), "-"});
        QVERIFY2(reader.waitForFinished(), "pdftotext is missing");
        const auto words = QString(reader.readAll()).simplified();
        for (const char* part :
             {"neighbor (n=3)", "labor (n=3)", "validation accuracy (%)", "epoch"})
            QVERIFY2(words.contains(part), qPrintable(words));
        QVERIFY(exported(driver, scratch / "samplers.tex").find("labor & 3 &") !=
                std::string::npos);
    }

    static void from_import_to_a_two_rank_run_and_its_csv() {
        const Scratch scratch;
        Driver driver(scratch / "workspace");
        driver.await_text("hardware", "cores");

        driver.click("import");
        driver.type("source", write_tables(scratch) + "/none");
        driver.click("start_import");
        driver.await_text("import_status", "No such file");
        driver.type("source", write_tables(scratch));
        finish_import(driver);
        QCOMPARE(driver.cell("datasets", 0, "Name"), "friends");
        QCOMPARE(driver.cell("datasets", 0, "Nodes"), "3,000");

        driver.click("use_dataset");
        driver.choose("preset", "argo");
        driver.type("batch_size", "200");
        driver.type("epochs", "many");
        driver.await_text("plan", "--epochs must be");
        QVERIFY(!driver.await("train").isEnabled());
        driver.type("epochs", "40");
        driver.type("ranks", "2");
        driver.click("copy_command");
        QVERIFY(QGuiApplication::clipboard()->text().startsWith(
            "edgewise train --dataset friends --preset argo --batch-size 200 --epochs 40 --ranks 2 "
            "--workspace '"));
        driver.click("train");

        Driver::wait_until([&] { return points_plotted(driver, "valid") >= 20; }, "twenty epochs");
        driver.await_text("progress", "Finished");
        constexpr int steps = 40 * 9;
        QCOMPARE(driver.cell("runs", 0, "Ranks"), "2");
        QVERIFY(driver.cell("runs", 0, "Test").chopped(1).toDouble() > 90);
        for (const char* curve : {"p99", "sync", "rank 0", "rank 1"})
            QCOMPARE(points_plotted(driver, curve), steps);
        QVERIFY(driver.await<QPlainTextEdit>("log").toPlainText().contains("Preset argo"));

        const auto csv = QString::fromStdString(exported(driver, scratch / "run.csv"));
        QVERIFY(csv.startsWith("run,seed,rank,step,time_s,metric,value\n"));
        QVERIFY(csv.contains(QString("\nsage-1,0,1,%1,").arg(steps)));
        QCOMPARE(csv.count(",sync_seconds,"), 2 * steps);
        QCOMPARE(csv.count(",test_accuracy,"), 40);
        const auto predictions = exported(driver, scratch / "teams.csv", "CSV: predictions");
        QVERIFY(predictions.starts_with("node,prediction,confidence\nu0,"));
        QCOMPARE(std::ranges::count(predictions, '\n'), 3001);
        QVERIFY(exported(driver, scratch / "run.npy").find("(3000, 128)") != std::string::npos);
        QVERIFY(exported(driver, scratch / "run.pt").find("convs.2.lin_r.weight") !=
                std::string::npos);
        QVERIFY(exported(driver, scratch / "run.py").find("SAGEConv(128, 3)") != std::string::npos);
        QVERIFY(exported(driver, scratch / "run.pdf").starts_with("%PDF"));
        QVERIFY(exported(driver, scratch / "run.svg").find("step latency (ms)") !=
                std::string::npos);
        QCOMPARE(QImage::fromData(QByteArray::fromStdString(exported(driver, scratch / "run.png")))
                     .width(),
                 2100);
        QVERIFY(driver.window().minimumSizeHint().width() <= 1280 &&
                driver.window().minimumSizeHint().height() <= 720);
    }

    static void a_run_outlives_the_window_and_stops_and_resumes() {
        const Scratch scratch;
        const Workspace workspace(scratch / "workspace");
        workspace.datasets().generate(graph_shape("demo", 0.02), 0);
        Driver first(workspace.root());
        first.click("use_dataset");
        first.type("epochs", "50000");
        first.click("train");
        Driver::wait_until([&] { return points_plotted(first, "p50") > 0; }, "a first step");
        first.quit("keep_training");

        const Driver second(workspace.root());
        const auto steps_at_reopening = load_run(workspace, 1).steps_done;
        Driver::wait_until([&] { return points_plotted(second, "p50") > steps_at_reopening; },
                           "more steps");
        second.click("stop");
        second.await_text("progress", "Cancelled");
        const auto steps_at_stop = load_run(workspace, 1).steps_done;
        QTRY_COMPARE(points_plotted(second, "p50"), steps_at_stop);

        second.click("resume");
        Driver::wait_until([&] { return points_plotted(second, "p50") > steps_at_stop; },
                           "steps after resuming");
        QVERIFY(second.await<QPlainTextEdit>("log").toPlainText().contains(
            QString("Resuming after step %1.").arg(steps_at_stop)));
        second.click("clone");
        QCOMPARE(second.await<QLineEdit>("epochs").text(), "50000");
    }

    static void the_demo_draws_a_curve() {
        const Scratch scratch;
        const Driver driver(scratch / "workspace");
        driver.click("train_demo");
        Driver::wait_until([&] { return points_plotted(driver, "loss") > 0; }, "a first epoch");
        QCOMPARE(driver.cell("runs", 0, "Dataset"), "generated-demo");
    }

    static void a_failed_run_says_why() {
        const Scratch scratch;
        Workspace(scratch.path()).datasets().generate(graph_shape("demo", 0.02), 0);
        const Driver driver(scratch.path());
        driver.click("use_dataset");
        driver.type("lr", "1e30");
        driver.click("train");
        driver.await_text("run_error", "Lower --lr");
        QVERIFY(driver.cell("runs", 0, "State").contains("Failed"));
        driver.click("remedy");
        driver.await_rows("runs", 2);
        QCOMPARE(load_run(Workspace(scratch.path()), 2).config.lr, 1e29);
    }

    static void the_window_answers_while_work_waits_and_can_cancel_it() {
        const Scratch scratch;
        const LockFile other_import(scratch.write("datasets/.lock", ""));
        QVERIFY(other_import.try_acquire(0));
        const Driver driver(scratch.path());
        driver.click("train_demo");
        driver.click("cancel_task");
        QTRY_VERIFY(driver.visible("task") == nullptr);
        QVERIFY(driver.visible("message_bar") == nullptr);
        QVERIFY(list_runs(Workspace(scratch.path())).empty());
    }
};

EDGEWISE_REGISTER_TEST(JourneysTest)
#include "journeys_test.moc"
