#include <QClipboard>
#include <QSpinBox>

#include "core/experiment/settings/resolve.h"
#include "core/runs/tuner/search_space.h"
#include "core/runs/workspace/runs.h"
#include "tests/app/workbench/driver.h"
#include "widgets/pages/tuner/core_map.h"
#include "widgets/plots/trial_plots.h"

using namespace edgewise;
using namespace edgewise::test;

namespace {

DatasetInfo add_citations(const Workspace& workspace) {
    return workspace.datasets().generate({"g", 6000, 90'000, 16, 6, 0.5, 0.2}, 0, "citations");
}

/// Made-up trials on four sockets, of which the fourth has failed and the slow ones were pruned.
void store_large_search(const Workspace& workspace) {
    const auto info = add_citations(workspace);
    const auto config =
        resolve_config({{"dataset", info.name}, {"batch_size", "256"}, {"trials", "8"}}, info);
    Tuning tuning{create_runs(workspace, std::vector{config}, info.checksum).front(),
                  Topology::synthetic("pack:4 [numa] core:28 pu:2")};
    for (const auto& [ranks, samplers, trainers] : std::vector<std::array<int, 3>>{{1, 4, 32},
                                                                                   {2, 1, 8},
                                                                                   {2, 4, 24},
                                                                                   {8, 1, 4},
                                                                                   {4, 1, 8},
                                                                                   {4, 2, 12},
                                                                                   {4, 4, 24},
                                                                                   {8, 2, 10}}) {
        Trial trial{std::ssize(tuning.trials) + 1,
                    ranks * trainers < 40 ? TrialState::Pruned : TrialState::Finished,
                    {{"ranks", to_text(ranks)},
                     {"sampler_cores", to_text(samplers)},
                     {"trainer_cores", to_text(trainers)}}};
        trial.binding = plan_binding(tuning.topology, fixed_to(config, trial.choice)).ranks;
        trial.step_seconds = 4.0 / (ranks * trainers) + 0.02 / ranks;
        tuning.trials.push_back(trial);
    }
    tuning.trials[3].state = TrialState::Failed;
    tuning.trials[3].step_seconds.reset();
    tuning.trials[3].error = "Rank 5 died: <b>signal 9</b>.";
    tuning.best = 7;
    tuning.importance = {{"ranks", 0.5}, {"sampler_cores", 0.1}, {"trainer_cores", 0.4}};
    save_tuning(workspace, tuning);
    request_stop(workspace, tuning.run, StopRequest::WithCheckpoint);
}

void drag(ui::TrialPlots& plots, const std::string& key, double from, double to) {
    QTest::mousePress(&plots, Qt::LeftButton, {}, plots.place_of(key, from));
    QTest::mouseRelease(&plots, Qt::LeftButton, {}, plots.place_of(key, to));
}

}  // namespace

class TunerTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void from_an_experiment_through_a_search_to_its_promotion() {
        if (Topology::of_this_process().usable_cores() < 2) QSKIP("There is only one core.");
        const Scratch scratch;
        const Workspace workspace(scratch / "workspace");
        add_citations(workspace);
        Driver driver(workspace.root());
        driver.await("datasets");
        driver.open(ui::Page::Experiment);
        driver.type("batch_size", "256");
        driver.click("open_tuner");
        driver.await_text("search_plan", "With “Batch size” = 256");
        driver.type("try_ranks", "900");
        driver.await_text("search_plan", "Nothing in the search space fits");
        QVERIFY(!driver.await("tune").isEnabled());
        driver.type("try_ranks", "1-2");
        driver.type("epochs", "30");
        driver.type("trials", "6");
        driver.click("copy_command");
        QVERIFY(QGuiApplication::clipboard()->text().startsWith(
            "edgewise tune --dataset citations --batch-size 256 --epochs 30 --trials 6 --search "
            "ranks=1-2"));

        driver.click("tune");
        driver.await_text("tuning_state", "Running");
        driver.await_text("tuning_state", "Finished");
        const auto tuning = look_up_tuning(workspace, 1).value_or(Tuning());
        driver.await_text("tuning_state", QString("settled on trial %1").arg(tuning.best));
        QCOMPARE(driver.rows("trials"), 6);
        QCOMPARE(driver.cell("trials", int(tuning.best - 1), "State"), "★ Best");
        QVERIFY(driver.window().width() <= 1280 && driver.window().height() <= 720);

        driver.await<QTableView>("trials").selectRow(1);
        driver.await<QSpinBox>("promoted_seeds").setValue(2);
        driver.click("promote");
        driver.await_rows("runs", 3);
        const auto runs = list_runs(workspace);
        QCOMPARE(runs.size(), 3U);
        auto expected = fixed_to(runs[0].config, tuning.trials[1].choice);
        for (const auto& run : std::span(runs).subspan(1)) {
            ++expected.seed;
            QVERIFY(run.config == expected);
        }
        driver.open(ui::Page::Experiment);
        driver.await_text("plan", "Using what tuning found fastest in run " +
                                      QString::fromStdString(runs[0].name));
    }

    static void a_tuned_run_goes_on_while_the_window_is_closed() {
        const Scratch scratch;
        const Workspace workspace(scratch / "workspace");
        add_citations(workspace);
        Driver first(workspace.root());
        first.click("use_dataset");
        first.type("batch_size", "256");
        first.click("open_tuner");
        first.type("epochs", "50000");
        first.type("trials", "4");
        first.click("tune");
        first.await_text("tuning_state", "Running");
        first.quit("keep_training");

        Driver::wait_until(
            [&] { return look_up_tuning(workspace, 1).value_or(Tuning()).is_settled; },
            "the search to settle");
        Driver second(workspace.root());
        second.await_text("progress", "Running");
        const auto progress = second.cell("runs", 0, "Epochs");
        Driver::wait_until([&] { return second.cell("runs", 0, "Epochs") != progress; },
                           "more epochs");
        second.open(ui::Page::Tuner);
        second.await_text("tuning_state", "settled on trial");
        QVERIFY(second.rows("trials") > 0);

        second.quit("stop_training");
        Driver::wait_until([&] { return !load_run(workspace, 1).is_active(); }, "the run to stop");
        QCOMPARE(last_checkpoint_step(workspace, 1), load_run(workspace, 1).steps_done);
    }

    static void brushing_filters_every_panel() {
        const Scratch scratch;
        const Workspace workspace(scratch / "workspace");
        store_large_search(workspace);
        Driver driver(workspace.root());
        driver.await("runs");
        driver.open(ui::Page::Tuner);
        auto& plots = driver.await<ui::TrialPlots>();
        Driver::wait_until([&] { return driver.rows("trials") == 8; }, "the trials");
        QCOMPARE(driver.cell("trials", 1, "State"), "■ Pruned");
        QCOMPARE(driver.cell("trials", 3, "State"), "✕ Failed");
        const auto cores = driver.await<ui::CoreMap>().accessibleDescription();
        for (const char* core :
             {"CPU 56-57: rank 2's sampler", "CPU 60-61: rank 2's trainer", "CPU 80-81: idle"})
            QVERIFY2(cores.contains(core), qPrintable(cores));
        driver.await<QTableView>("trials").selectRow(3);
        driver.await_text("trial_caption", "Trial 4 failed. Rank 5 died: <b>signal 9</b>.");

        const auto curves = plots.findChildren<QCPGraph*>();
        const auto* best_so_far = *std::ranges::find(curves, "best so far", &QCPGraph::name);
        const auto* shares = plots.findChild<QCPBars*>();
        QCOMPARE(shares->dataMainValue(0), 50.0);
        plots.replot();
        drag(plots, "ranks", 3, 5);
        QCOMPARE(driver.rows("trials"), 3);
        QCOMPARE(best_so_far->dataMainKey(0), 5.0);
        // The bars are sorted, so the last one is that of the ranks, which no longer vary.
        Driver::wait_until([&] { return shares->dataMainValue(2) == 0; },
                           "the importance among four ranks");
        drag(plots, ui::moment_key, 5.5, 7.5);
        QCOMPARE(driver.rows("trials"), 2);
        QCOMPARE(driver.cell("trials", 0, "Trial"), "6");
        drag(plots, ui::moment_key, 2, 2);
        QCOMPARE(driver.rows("trials"), 3);
        driver.click("clear_filter");
        QCOMPARE(driver.rows("trials"), 8);
        QCOMPARE(shares->dataMainValue(0), 50.0);
    }
};

EDGEWISE_REGISTER_TEST(TunerTest)
#include "tuner_test.moc"
