#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QPlainTextEdit>
#include <QProcess>
#include <QTimer>

#include "core/base/atomic_file.h"
#include "core/base/system.h"
#include "core/runs/queue/submit.h"
#include "core/runs/workspace/queue.h"
#include "core/runs/workspace/runs.h"
#include "tests/app/workbench/driver.h"
#include "tests/support/python.h"
#include "widgets/support/queue_grace.h"
#include "widgets/support/text.h"

using namespace edgewise;
using namespace edgewise::test;

namespace {

Workspace with_small_graph(const Scratch& scratch) {
    Workspace workspace(scratch.path());
    workspace.datasets().generate(graph_shape("demo", 0.02), 0, "g");
    return workspace;
}

}  // namespace

class ExperimentTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void form_and_text_stay_in_step() {
        const Scratch scratch;
        const Driver driver(with_small_graph(scratch).root());
        driver.click("use_dataset");
        driver.open_tab("experiment_tabs", 1);
        auto& text = driver.await<QPlainTextEdit>("toml");
        text.appendPlainText("lr = [0.1, 0.01]  # both\nepochs = 0");
        driver.await_text("plan", "line 5: “Epochs” must be");
        QVERIFY(!driver.await("train").isEnabled());
        QVERIFY(!text.window()->findChild<QLineEdit*>("lr")->isEnabled());
        text.moveCursor(QTextCursor::End);
        QTest::keyClick(&text, Qt::Key_Backspace);
        QTest::keyClicks(&text, "3");
        driver.await_text("run_count", "Runs: 2.");

        driver.open_tab("experiment_tabs", 0);
        QCOMPARE(driver.await<QLineEdit>("lr_2").text(), "0.01");
        driver.type("lr_2", "fast");
        driver.await_text("fault_lr", "'fast'");
        driver.type("lr_2", "0.003");
        driver.click("reset_epochs");
        QCOMPARE(text.toPlainText().simplified(),
                 "format = 2 dataset = \"g\" lr = [0.1, 0.003] # both");
    }

    static void a_model_of_the_users_is_picked_without_running_it() {
        const Scratch scratch;
        const Driver driver(with_small_graph(scratch).root());
        const auto file = scratch / "net.py";
        write_file(file,
                   "open(__file__ + '.ran', 'w')\nimport torch\n"
                   "class Net(torch.nn.Linear):\n"
                   "    def __init__(self, a, b, gain=1): super().__init__(a, b)\n"
                   "    def forward(self, x, edge_index): return super().forward(x)\n");
        driver.click("use_dataset");
        QTimer answer;
        connect(&answer, &QTimer::timeout, [&] {
            auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget());
            if (dialog == nullptr) return;
            dialog->findChild<QLineEdit*>("fileNameEdit")->setText(file.c_str());
            static_cast<QDialog*>(dialog)->accept();
        });
        answer.start(10);
        driver.choose("model", "Your own model…");
        driver.await_text("plan", "net.py:Net.");
        driver.type("arg", "gain=1,2");
        driver.type("epochs", "2");
        driver.await_text("run_count", "Runs: 2.");
        QVERIFY(driver.visible("residual") == nullptr);
        QVERIFY(!std::filesystem::exists(scratch / "net.py.ran"));

        if (test_python().empty()) QSKIP("There is no Python with torch.");
        qputenv("EDGEWISE_PYTHON", test_python().c_str());
        driver.click("train");
        const Workspace workspace(scratch.path());
        Driver::wait_until(
            [&] {
                return std::ranges::count(list_runs(workspace), RunState::Finished,
                                          &RunRecord::state) == 2;
            },
            "both runs");
        QCOMPARE(list_runs(workspace).back().config.arguments.at("gain"), "2");
    }

    static void a_traceback_does_not_crowd_out_the_page() {
        RunRecord run;
        run.error = "It raised.\nTraceback (most recent call last):\n  File net.py\nKeyError: 3\n";
        QCOMPARE(ui::error_text(run), "It raised. KeyError: 3");
        run.error = "It ran out of memory.\nTry a smaller batch.";
        QCOMPARE(ui::error_text(run).toStdString(), run.error);
    }

    static void a_malformed_search_is_reported_on_the_tuner_page() {
        const Scratch scratch;
        const Driver driver(with_small_graph(scratch).root());
        driver.click("use_dataset");
        driver.open_tab("experiment_tabs", 1);
        driver.await<QPlainTextEdit>("toml").appendPlainText("search = 'bogus'\nseeds = 2");
        driver.await_text("run_count", "Runs: 2.");
        driver.click("open_tuner");
        driver.await_text("search_plan", "bogus");
        QVERIFY(!driver.await("tune").isEnabled());
    }

    static void the_copied_command_queues_what_the_button_does() {
        const Scratch scratch;
        const auto workspace = with_small_graph(scratch);
        const Driver driver(workspace.root());
        driver.click("use_dataset");
        driver.choose("sampler", "neighbor");
        driver.type("epochs", "1");
        driver.type("neighbors", "2,3");
        driver.click("add_neighbors");
        driver.type("neighbors_2", "4,5");
        driver.click("add_self_loops");
        driver.await_text("run_count", "Runs: 4.");
        driver.click("copy_command");
        driver.click("train");
        driver.await_rows("queue", 4);

        const auto folder = QString::fromStdString(sibling_program("edgewise").parent_path());
        QCOMPARE(
            QProcess::execute(
                "sh", {"-c", "PATH=$0:$PATH; " + QGuiApplication::clipboard()->text(), folder}),
            0);
        driver.await_rows("queue", 8);
        const auto runs = list_runs(workspace);
        QVERIFY(std::ranges::equal(std::span(runs).first(4), std::span(runs).last(4), {},
                                   &RunRecord::config, &RunRecord::config));
    }

    static void the_order_of_hops_is_spelled_out() {
        const Scratch scratch;
        const Driver driver(with_small_graph(scratch).root());
        driver.click("use_dataset");
        driver.choose("sampler", "neighbor");
        driver.type("neighbors", "3,2");
        driver.await_text("plan",
                          "each target draws 3 of its neighbours, and the hops beyond draw 2");
        QCOMPARE(driver.await("neighbors").accessibleName(), "Neighbours, targets first");
    }

    static void a_dry_run_reports_and_records_nothing() {
        const Scratch scratch;
        const auto workspace = with_small_graph(scratch);
        const Driver driver(workspace.root());
        driver.click("use_dataset");
        driver.await_text("memory_estimate", "MiB per rank");
        driver.click("dry_run");
        driver.await_text("dry_run_result", "MiB");
        QVERIFY(list_runs(workspace).empty());
    }

    static void a_queue_is_only_offered_for_starting_once_it_has_stood_still() {
        const Scratch scratch;
        const auto workspace = with_small_graph(scratch);
        const Driver driver(workspace.root());
        driver.open(ui::Page::Queue);
        submit_to_queue(workspace, {{"dataset", {"g"}}});
        driver.await_cell("queue", 0, "Remark", "not been started");
        QCOMPARE(driver.await<QPushButton>("pause_queue").text(), "Start the queue");
    }

    static void a_queue_that_is_starting_counts_as_served() {
        ui::QueueGrace grace;
        QVERIFY(!grace.counts_as_served(false, 0));
        QVERIFY(grace.counts_as_served(true, 10));
        QVERIFY(grace.counts_as_served(false, 11.9));
        QVERIFY(!grace.counts_as_served(false, 12));
    }

    static void the_queue_is_reordered_started_stopped_and_resumed() {
        const Scratch scratch;
        const auto workspace = with_small_graph(scratch);
        submit_to_queue(workspace,
                        {{"dataset", {"g"}}, {"model", {"sage"}}, {"epochs", {"2", "1000000"}}});
        const Driver driver(workspace.root());
        driver.open(ui::Page::Queue);
        driver.await_cell("queue", 1, "Remark", "not been started");
        driver.click_row("queue", 1);
        driver.click("move_up");
        driver.await_cell("queue", 0, "Run", "sage-2");

        driver.click("pause_queue");
        driver.await_cell("queue", 0, "State", "Running");
        driver.await_cell("queue", 1, "Remark", "Needs cores");
        QVERIFY(driver.cell("queue", 0, "Device").startsWith("CPU"));
        Driver::wait_until([&] { return load_run(workspace, 2).steps_done > 0; }, "a step");
        driver.click("stop");
        driver.await_text("queue_summary", "2 ended");
        const auto steps = load_run(workspace, 2).steps_done;
        QCOMPARE(last_checkpoint_step(workspace, 2), steps);

        driver.click("resume");
        Driver::wait_until([&] { return load_run(workspace, 2).steps_done > steps; }, "more steps");
        driver.await_cell("queue", 0, "State", "Running");
        driver.click("pause_queue");
        driver.await_text("status", "The queue is paused.");
        driver.click("kill");
        driver.click("retry");
        driver.await_cell("queue", 0, "Remark", "paused");
        driver.click("clear_ended");
        driver.await_rows("queue", 1);
        QCOMPARE(driver.cell("queue", 0, "Run"), "sage-3");
    }
};

EDGEWISE_REGISTER_TEST(ExperimentTest)
#include "experiment_test.moc"
