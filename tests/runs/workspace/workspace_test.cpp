#include <thread>

#include "core/base/lock_file.h"
#include "core/runs/export/csv_export.h"
#include "core/runs/workspace/history.h"
#include "core/runs/workspace/housekeeping.h"
#include "core/runs/workspace/runs.h"
#include "core/runs/workspace/summaries.h"
#include "tests/support/helpers.h"

using namespace edgewise;
using namespace edgewise::test;

namespace {

RunRecord new_run(const Workspace& workspace, const std::string& dataset = "g") {
    Config config;
    config.dataset = dataset;
    config.preset = "argo";
    config.metric = "accuracy";
    config.seed = 3;
    return load_run(workspace, create_runs(workspace, std::vector{config}, "sum").front());
}

}  // namespace

class WorkspaceTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void users_text_stays_text() {
        const Scratch scratch;
        const Workspace workspace(scratch.path());
        const std::string name = "x'); DROP TABLE runs; -- %1 \"图\"";
        COMPARE_TEXT(new_run(workspace, name).config.dataset, name);
        VERIFY_ERROR(InputError, "There is no run", find_run(workspace, "' OR 1 = 1 --"));
        QCOMPARE(find_run(workspace, "sage-1").id, 1);
    }

    static void history_is_read_in_pieces_and_exported_whole() {
        const Scratch scratch;
        const Workspace workspace(scratch.path());
        const auto run = new_run(workspace);
        History news;
        news.steps = {{1, 0, 0.5, 1.25, 0.5, 0.25, 2, 0.125, 1000}};
        record_history(workspace, run, news);
        HistoryCursor cursor;
        QCOMPARE(read_history(workspace, run.id, cursor).steps.size(), 1U);

        news.steps[0].loss = 99;
        news.epochs = {{1, 1, 0.75, 1.25, 3, 1, 0.5, std::nullopt}};
        record_history(workspace, run, news);
        const auto later = read_history(workspace, run.id, cursor);
        QVERIFY(later.steps.empty() && later.epochs.size() == 1);

        export_metrics_csv(workspace, std::vector{run}, scratch / "out.csv");
        COMPARE_TEXT(read_file(scratch / "out.csv"),
                     "run,seed,rank,step,time_s,metric,value\n"
                     "sage-1,3,0,1,0.500000,loss,1.25\n"
                     "sage-1,3,0,1,0.500000,sample_seconds,0.5\n"
                     "sage-1,3,0,1,0.500000,fetch_seconds,0.25\n"
                     "sage-1,3,0,1,0.500000,compute_seconds,2\n"
                     "sage-1,3,0,1,0.500000,sync_seconds,0.125\n"
                     "sage-1,3,0,1,0.500000,step_seconds,2.875\n"
                     "sage-1,3,0,1,0.500000,memory_bytes,1000\n"
                     "sage-1,3,,1,0.750000,epoch_loss,1.25\n"
                     "sage-1,3,,1,0.750000,epoch_seconds,3\n"
                     "sage-1,3,,1,0.750000,valid_accuracy,0.5\n");
    }

    static void a_run_without_a_supervisor_is_lost() {
        const Scratch scratch;
        const Workspace workspace(scratch.path());
        const auto run = new_run(workspace);
        {
            const LockFile locks(workspace.lock_file());
            QVERIFY(locks.try_acquire(run.id) && claim_run(workspace, run.id));
            QCOMPARE(load_run(workspace, run.id).state, RunState::Running);
            VERIFY_ERROR(InputError, "has not ended", delete_run(workspace, run));
            VERIFY_ERROR(InputError, "has not ended", requeue_run(workspace, run));
        }
        QCOMPARE(load_run(workspace, run.id).state, RunState::Lost);
        delete_run(workspace, run);
        QVERIFY(list_runs(workspace).empty() &&
                !std::filesystem::exists(workspace.run_folder(run.id)));
        QCOMPARE(new_run(workspace).id, 2);
    }

    static void a_supervisor_that_froze_while_writing_shows_as_stalled() {
        const Scratch scratch;
        const Workspace frozen(scratch.path());
        auto run = new_run(frozen);
        const LockFile locks(frozen.lock_file());
        QVERIFY(locks.try_acquire(run.id));
        run.state = RunState::Running;
        run.stalls_at = 1;
        save_run(frozen, run);
        const Workspace reader(scratch.path());
        frozen.in_transaction([&] { QCOMPARE(load_run(reader, run.id).state, RunState::Stalled); });
    }

    static void a_run_is_queued_again_once_its_supervisor_lets_go() {
        const Scratch scratch;
        const Workspace workspace(scratch.path());
        const auto id = new_run(workspace).id;
        const LockFile locks(workspace.lock_file());
        QVERIFY(locks.try_acquire(id));
        request_stop(workspace, id, StopRequest::Kill);
        const auto run = load_run(workspace, id);
        VERIFY_ERROR(InputError, "still under way", requeue_run(workspace, run));
        const std::jthread supervisor([&] {
            std::this_thread::sleep_for(std::chrono::milliseconds(50));
            locks.release(id);
        });
        await_release(workspace, run);
        requeue_run(workspace, run);
        QCOMPARE(load_run(workspace, id).state, RunState::Queued);
    }

    static void changes_made_at_once_are_seen_whole_or_not_at_all() {
        const Scratch scratch;
        const Workspace workspace(scratch.path());
        const Workspace observer(scratch.path());
        VERIFY_ERROR(Error, "halfway", workspace.in_transaction([&] {
            new_run(workspace);
            throw Error("halfway");
        }));
        workspace.in_transaction([&] {
            new_run(workspace);
            QVERIFY(list_runs(observer).empty());
            new_run(workspace);
        });
        QCOMPARE(ids_of(list_runs(observer)), (std::vector<RunId>{1, 2}));
    }

    static void a_stopped_queued_run_never_starts() {
        const Scratch scratch;
        const Workspace workspace(scratch.path());
        const auto run = new_run(workspace);
        request_stop(workspace, run.id, StopRequest::WithCheckpoint);
        QVERIFY(!claim_run(workspace, run.id));
    }

    static void many_may_create_a_workspace_together() {
        const Scratch scratch;
        {
            std::vector<std::jthread> threads(8);
            for (auto& thread : threads)
                thread = std::jthread([&] { new_run(Workspace(scratch / "new")); });
        }
        QCOMPARE(list_runs(Workspace(scratch / "new")).size(), 8U);
    }

    static void a_newer_workspace_is_left_untouched() {
        const Scratch scratch;
        new_run(Workspace(scratch.path()));
        auto bytes = read_file(scratch / "workspace.db");
        bytes[63] = 99;  // The last byte of user_version, in SQLite's file header.
        scratch.write("workspace.db", bytes);
        VERIFY_ERROR(InputError, "newer Edgewise", Workspace(scratch.path()));
        QVERIFY(read_file(scratch / "workspace.db") == bytes);
    }

    static void the_spread_is_the_sample_deviation_of_finished_runs() {
        std::vector<RunRecord> runs(4);
        for (int i = 0; i < 4; ++i) {
            runs[i].state = i < 3 ? RunState::Finished : RunState::Failed;
            runs[i].best.test = 0.5 + 0.1 * i;
        }
        const auto spread = score_spread(runs, &Scores::test);
        VERIFY_NEAR(spread.mean.value_or(0), 0.6, 1e-12);
        VERIFY_NEAR(spread.deviation.value_or(0), 0.1, 1e-12);
    }
};

EDGEWISE_REGISTER_TEST(WorkspaceTest)
#include "workspace_test.moc"
