#include <QClipboard>
#include <QDialog>
#include <QFile>
#include <QLocale>
#include <QPlainTextEdit>
#include <QProcess>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QTabBar>
#include <clocale>
#include <csignal>

#include "core/base/json.h"
#include "core/base/lock_file.h"
#include "core/experiment/settings/config_json.h"
#include "core/runs/workspace/runs.h"
#include "tests/app/workbench/driver.h"
#include "tests/support/helpers.h"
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
    auto& labels = driver.await<QComboBox>("label_column");
    QVERIFY(labels.currentText().startsWith("Choose a column"));
    driver.choose("label_column", labels.count() - 1);
    driver.click("start_import");
}

QString log_of(const Driver& driver) {
    if (driver.visible("log") == nullptr) {
        driver.press(QKeySequence("Ctrl+K"));
        driver.type("command_query", "view log");
        QTest::keyClick(&driver.await("command_query"), Qt::Key_Return);
    }
    return driver.await<QPlainTextEdit>("log").toPlainText();
}

int points_plotted(const Driver& driver, const QString& curve) {
    driver.open_tab("run_tabs", 1);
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

/// Empty if it cannot be read.
QByteArray process_file(const std::filesystem::path& path) {
    QFile file(path.c_str());
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// The process of rank 1 that has mapped a dataset of this workspace, or 0.
int second_rank_in(const Workspace& workspace) {
    for (const auto& entry : std::filesystem::directory_iterator("/proc")) {
        const auto id = parse_integer(entry.path().filename().string());
        if (id && process_file(entry.path() / "maps").contains(workspace.root().c_str()) &&
            process_file(entry.path() / "environ").contains("OMPI_COMM_WORLD_RANK=1"))
            return static_cast<int>(*id);
    }
    return 0;
}

/// Until the result is destroyed, this process and its children are as if they had started under
/// the folder's de_DE.UTF-8.
auto use_german_locale(const std::filesystem::path& folder) {
    const auto restore = [path = qgetenv("LOCPATH"), all = qgetenv("LC_ALL"),
                          c_locale = std::string(std::setlocale(LC_ALL, nullptr)),
                          qt_locale = QLocale()] {
        qputenv("LOCPATH", path);
        qputenv("LC_ALL", all);
        std::ignore = std::setlocale(LC_ALL, c_locale.c_str());
        QLocale::setDefault(qt_locale);
    };
    qputenv("LOCPATH", folder.c_str());
    qputenv("LC_ALL", "de_DE.UTF-8");
    std::ignore = std::setlocale(LC_ALL, "");
    QLocale::setDefault(QLocale(QLocale::German, QLocale::Germany));
    return qScopeGuard(restore);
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
        QCOMPARE(driver.cell("summary", 1, "sampler"), "labor");
        QCOMPARE(driver.cell("differences", 0, "Setting"), "Sampler");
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
        driver.await_text("plan", "“Epochs” must be");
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
        for (const char* curve : {"sync", "rank 0", "rank 1"})
            QCOMPARE(points_plotted(driver, curve), steps);
        // The percentiles leave out the first step.
        QCOMPARE(points_plotted(driver, "p99"), steps - 1);
        QVERIFY(log_of(driver).contains("Preset argo"));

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
        Driver::wait_until([&] { return points_plotted(second, "each step") > steps_at_reopening; },
                           "more steps");
        second.click("stop");
        second.await_text("progress", "Cancelled");
        const auto steps_at_stop = load_run(workspace, 1).steps_done;
        QTRY_COMPARE(points_plotted(second, "each step"), steps_at_stop);

        second.click("resume");
        Driver::wait_until([&] { return points_plotted(second, "each step") > steps_at_stop; },
                           "steps after resuming");
        QVERIFY(log_of(second).contains(QString("Resuming after step %1.").arg(steps_at_stop)));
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
        driver.await_text("run_error", "Lower “Learning rate”");
        QVERIFY(driver.cell("runs", 0, "State").contains("Failed"));
        driver.click("remedy");
        driver.await_rows("runs", 2);
        QCOMPARE(load_run(Workspace(scratch.path()), 2).config.lr, 1e29);
    }

    static void a_dead_rank_is_named_and_the_window_goes_on() {
        const Scratch scratch;
        const Workspace workspace(scratch.path());
        workspace.datasets().generate(graph_shape("demo", 0.02), 0);
        const Driver driver(workspace.root());
        driver.click("use_dataset");
        driver.type("epochs", "50000");
        driver.type("ranks", "2");
        driver.click("train");
        Driver::wait_until([&] { return points_plotted(driver, "p50") > 0; }, "a first step");
        const int victim = second_rank_in(workspace);
        QVERIFY(victim > 0);
        ::kill(victim, SIGKILL);
        driver.await_text("run_error", "Rank 1 died: it was ended by signal 9");

        const auto steps = load_run(workspace, 1).steps_done;
        driver.click("resume");
        Driver::wait_until([&] { return load_run(workspace, 1).steps_done > steps; }, "more steps");
    }

    static void numbers_keep_their_point_under_a_german_locale() {
        const Scratch scratch;
        if (QProcess::execute("localedef", {"-i", "de_DE", "-f", "UTF-8",
                                            (scratch / "de_DE.UTF-8").c_str()}) != 0)
            QSKIP("The German locale cannot be made; it is in the package locales.");
        const auto german = use_german_locale(scratch.path());
        COMPARE_TEXT(std::localeconv()->decimal_point, ",");

        std::string nodes = "id,share,label\n";
        for (int node = 0; node < 20; ++node)
            nodes += edgewise::tr("u%1,%1.5,%2\n", node, node % 2 == 0 ? "even" : "odd");
        scratch.write("shares/nodes.csv", nodes);
        scratch.write("shares/edges.csv", "source,target\nu0,u1\nu1,u2\n");
        const Workspace workspace(scratch / "workspace");
        const Driver driver(workspace.root());
        driver.click("import");
        driver.type("source", (scratch / "shares").c_str());
        driver.await<QTabBar>("preview_tabs");
        driver.click("start_import");
        driver.click("use_dataset");
        QCOMPARE(Dataset(workspace.datasets().folder("shares")).features().values[0], 0.5F);

        driver.type("lr", "0.5");
        driver.open_tab("experiment_tabs", 1);
        driver.await<QPlainTextEdit>("toml").appendPlainText("dropout = 0.25\nepochs = 3");
        driver.await_text("plan", "for 3 epochs");
        driver.click("train");
        driver.await_text("progress", "Finished");
        const auto config = load_run(workspace, 1).config;
        QCOMPARE(config.lr, 0.5);
        QCOMPARE(config.dropout, 0.25);
        QVERIFY(json_text(config).find(R"("lr":0.5,)") != std::string::npos);

        const auto csv = QString::fromStdString(exported(driver, scratch / "run.csv"));
        QCOMPARE(csv.count(','), 6 * csv.count('\n'));
        QVERIFY2(csv.contains(QRegularExpression(R"(,loss,\d+\.\d+)")), qPrintable(csv));
    }

    /// Qt's "slots" macro breaks LibTorch's headers, and QCustomPlot's header needs it.
    static void the_window_neither_includes_nor_loads_libtorch() {
        const QRegularExpression libtorch("#include [<\"](ATen|c10|torch|core/ops)/");
        for (const auto& entry :
             std::filesystem::recursive_directory_iterator(fixture("../../widgets"))) {
            if (!entry.is_regular_file()) continue;
            QVERIFY2(!QString::fromStdString(read_file(entry.path())).contains(libtorch),
                     entry.path().c_str());
        }
        const auto libraries = process_file("/proc/self/maps");
        QVERIFY(libraries.contains("libQt6Widgets") && !libraries.contains("/libtorch_cpu"));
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
