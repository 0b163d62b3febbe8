#include "core/runs/workspace/queue.h"

#include <csignal>

#include "core/base/system.h"
#include "core/experiment/settings/memory_estimate.h"
#include "core/runs/queue/queue_plan.h"
#include "core/runs/workspace/runs.h"
#include "tests/app/cli/shell.h"

using namespace edgewise;
using namespace edgewise::test;

namespace {

bool reaches(const Shell& shell, RunId run, RunState state) {
    return QTest::qWaitFor([&] { return load_run(shell.workspace(), run).state == state; },
                           120'000);
}

void queue_endless_and_short_run(const Shell& shell) {
    shell.generate_small_graph();
    shell.json("queue add --dataset g --batch-size 100 --epochs 1000000,2");
}

}  // namespace

class QueueTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void a_grid_trains_side_by_side_as_it_would_alone() {
        if (Topology::of_this_process().usable_cores() < 2) QSKIP("There is only one core.");
        const Shell shell;
        shell.generate_small_graph();
        shell.folder().write(
            "grid.toml",
            "dataset = 'g'\nsampler = ['neighbor', 'labor']\nbatch_size = 100\nepochs = 99");
        QCOMPARE(shell.json("queue add grid.toml --seeds 2 --epochs 4")["runs"].size(), 4U);
        shell.json("queue move 4");
        const auto listed = shell.json("queue list");
        COMPARE_TEXT(listed[0]["run"], "sage-4");
        COMPARE_TEXT(listed[0]["reason"], "The queue has not been started.");

        QCOMPARE(shell.json("queue run --jobs 2").size(), 4U);
        const auto runs = list_runs(shell.workspace());
        QCOMPARE(std::ranges::count(runs, RunState::Finished, &RunRecord::state), 4);
        const auto& first = runs[3].allotment.cpus;
        QVERIFY(std::ranges::find_first_of(first, runs[0].allotment.cpus) == first.end());
        // The ranks report where they really ran.
        const CpuSet used = Json::parse(runs[3].hardware)["ranks"][0]["trainer_cpus"];
        QVERIFY(!used.empty() && std::ranges::includes(first, used));
        shell.json("train --dataset g --sampler labor --batch-size 100 --epochs 4 --seed 1");
        QVERIFY(largest_difference(shell.losses(4), shell.losses(5)) < 1e-5);
        QVERIFY(shell.json("queue clear").empty());
    }

    static void one_bad_combination_queues_nothing() {
        const Shell shell;
        shell.generate_small_graph();
        const auto outcome = shell.run("queue add --dataset g --model gat --hidden 16 --heads 2,5");
        QCOMPARE(outcome.status, 2);
        QVERIFY2(outcome.errors.contains("shared by 5 heads"), qPrintable(outcome.errors));
        QVERIFY(list_runs(shell.workspace()).empty());
    }

    static void a_failed_run_does_not_hold_up_the_next() {
        const Shell shell;
        shell.generate_small_graph();
        shell.json("queue add --dataset g --epochs 9 --lr 1e30,0.01");
        QCOMPARE(shell.run("queue run").status, 1);
        QVERIFY(reaches(shell, 1, RunState::Failed) && reaches(shell, 2, RunState::Finished));
        COMPARE_TEXT(shell.json("queue retry 1")["runs"][0], "sage-3");
        QCOMPARE(shell.json("queue cancel --all")["cancelled"].size(), 1U);
    }

    static void an_interrupted_queue_checkpoints_and_goes_on_later() {
        const Shell shell;
        queue_endless_and_short_run(shell);
        const auto queue = shell.start("queue run");
        QVERIFY(shell.wait_for_steps(1, 5));
        kill(static_cast<pid_t>(queue->processId()), SIGINT);
        QCOMPARE(Shell::finish(*queue).status, 130);
        const auto steps = shell.losses(1).size();
        QCOMPARE(std::size_t(last_checkpoint_step(shell.workspace(), 1)), steps);
        QVERIFY(load_run(shell.workspace(), 2).is_waiting &&
                queue_status(shell.workspace()).is_paused);

        shell.json("queue resume 1 --start");
        QVERIFY(reaches(shell, 2, RunState::Finished) && shell.wait_for_steps(1, steps + 5));
        shell.json("queue cancel 1 --kill");
        QVERIFY(reaches(shell, 1, RunState::Cancelled));
        QTRY_VERIFY(shell.processes("edgewise").empty());
    }

    static void another_process_takes_over_from_a_killed_one() {
        const Shell shell;
        queue_endless_and_short_run(shell);
        const auto queue = shell.start("queue run");
        QVERIFY(shell.wait_for_steps(1, 5));
        queue->kill();
        queue->waitForFinished();
        QVERIFY(shell.wait_for_steps(1, shell.losses(1).size() + 50));
        shell.json("queue run --detach");
        QVERIFY(load_run(shell.workspace(), 2).is_waiting);
        shell.json("queue cancel 1");
        QVERIFY(reaches(shell, 2, RunState::Finished));
    }

    static void a_frozen_run_stalls_and_a_vanished_one_is_lost() {
        Shell shell;
        shell.environment.insert("EDGEWISE_STALL_SECONDS", "1");
        queue_endless_and_short_run(shell);
        shell.json("queue run --detach");
        QVERIFY(shell.wait_for_steps(1, 20));
        const int worker = shell.process_id("edgewise-worker");
        const int supervisor =
            std::stoi(system_field("/proc/" + to_text(worker) + "/status", "PPid"));
        for (const int frozen : {worker, supervisor}) {
            // Under the write lock, so that the process is never frozen while it holds it.
            shell.workspace().in_transaction([&] { kill(frozen, SIGSTOP); });
            QVERIFY(reaches(shell, 1, RunState::Stalled));
            kill(frozen, SIGCONT);
            QVERIFY(reaches(shell, 1, RunState::Running));
        }
        kill(supervisor, SIGKILL);
        QVERIFY(reaches(shell, 1, RunState::Lost) && reaches(shell, 2, RunState::Finished));
        QTRY_VERIFY(shell.processes("edgewise").empty());
    }

    static void a_dry_run_measures_and_records_nothing() {
        const Shell shell;
        shell.generate_small_graph();
        const auto results =
            shell.json("queue add --dataset g --batch-size 100,300 --dry-run")["configurations"];
        QCOMPARE(results.size(), 2U);
        QVERIFY(results[0]["step_seconds"] > 0 && results[0]["peak_memory_bytes"] > 0);
        QVERIFY(results[1]["label"] == "batch_size=300");
        QVERIFY(list_runs(shell.workspace()).empty());
    }

    static void the_memory_estimate_is_near_the_measured_peak() {
        const Shell shell;
        shell.json("data generate demo --nodes 60000 --edges 900000 --features 128 --name g");
        for (const char* flags : {"--preset argo", "--model gcn --sampler full --hidden 256",
                                  "--model gat --variant naive --sampler full --hidden 32"}) {
            shell.json(QString("train --dataset g --epochs 2 --placement cpu-cpu-cpu ") + flags);
            const auto run = list_runs(shell.workspace()).back();
            const auto estimate =
                estimate_memory(run.config, shell.workspace().datasets().list().datasets.at(0));
            VERIFY_NEAR(std::log2(double(estimate.total()) / double(run.peak_memory_bytes)), 0, 1);
        }
    }
};

EDGEWISE_REGISTER_TEST(QueueTest)
#include "queue_test.moc"
