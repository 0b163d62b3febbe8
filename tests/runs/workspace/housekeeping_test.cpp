#include "core/runs/workspace/housekeeping.h"

#include "core/base/random.h"
#include "core/runs/export/tensorboard_export.h"
#include "core/runs/workspace/curves.h"
#include "tests/support/helpers.h"
#include "tests/support/made_up_runs.h"

using namespace edgewise;
using namespace edgewise::test;

class HousekeepingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void a_deleted_run_comes_back_whole_until_the_trash_is_emptied() {
        const Scratch scratch;
        const Workspace workspace(scratch.path());
        const std::vector runs{add_made_up_run(workspace)};
        trash_runs(workspace, runs);
        QVERIFY(list_runs(workspace).empty() && list_trash(workspace) == runs);
        QCOMPARE(empty_trash(workspace, days_in_trash), 0);
        restore_runs(workspace, ids_of(runs));
        QVERIFY(list_runs(workspace) == runs);
        QCOMPARE(read_curve(workspace, runs[0], curve_metric("valid"), XAxis::Time).y,
                 (std::vector{12.5, 25.0, 37.5, 50.0}));

        trash_runs(workspace, runs);
        QCOMPARE(empty_trash(workspace), 1);
        QVERIFY(!std::filesystem::exists(workspace.run_folder(1)));
        VERIFY_ERROR(InputError, "for good", restore_runs(workspace, ids_of(runs)));
        // An undo that is still open somewhere must not find another run under that number.
        QCOMPARE(add_made_up_run(workspace).id, 2);
    }

    static void emptying_the_trash_ends_a_killed_deletion() {
        const Scratch scratch;
        const Workspace workspace(scratch.path());
        delete_run(workspace, add_made_up_run(workspace));
        add_made_up_run(workspace);
        const auto left = scratch.write("runs/1/checkpoint.npz", "deleted");
        const auto kept = scratch.write("runs/2/checkpoint.npz", "listed");
        const auto unknown = scratch.write("runs/3/checkpoint.npz", "newer than the database");
        QCOMPARE(empty_trash(workspace), 0);
        QVERIFY(!std::filesystem::exists(left.parent_path()));
        QVERIFY(std::filesystem::exists(kept) && std::filesystem::exists(unknown));
    }

    static void a_deleted_run_cannot_be_queued_again() {
        const Scratch scratch;
        const Workspace workspace(scratch.path());
        const std::vector runs{add_made_up_run(workspace)};
        trash_runs(workspace, runs);
        VERIFY_ERROR(InputError, "no run", requeue_run(workspace, runs[0]));
        QCOMPARE(empty_trash(workspace), 1);
    }

    static void nothing_is_deleted_if_one_run_is_active() {
        const Scratch scratch;
        const Workspace workspace(scratch.path());
        add_made_up_run(workspace);
        create_runs(workspace, std::vector{made_up_config({})}, "sum");
        VERIFY_ERROR(InputError, "sage-2", trash_runs(workspace, list_runs(workspace)));
        QCOMPARE(list_runs(workspace).size(), 2U);
    }

    static void a_supervisor_leaves_annotations_alone() {
        const Scratch scratch;
        const Workspace workspace(scratch.path());
        const auto run = add_made_up_run(workspace);
        const Annotations wanted{{"'; --", "图"}, "two\nlines", 7};
        annotate_runs(workspace, std::array{run.id},
                      [&](RunId, Annotations& own) { own = wanted; });
        save_run(workspace, run);
        QVERIFY(load_run(workspace, run.id).annotations == wanted);
    }

    static void a_reader_of_changes_ends_with_the_true_table() {
        const Scratch scratch;
        const Workspace workspace(scratch.path());
        for (int run = 0; run < 30; ++run) add_made_up_run(workspace);
        RandomStream random(RandomKey(1, Purpose::Search));
        RunCursor cursor;
        std::vector<RunRecord> mirrored;
        for (int round = 0; round < 60; ++round) {
            const auto runs = list_runs(workspace);
            const auto chosen = std::span(runs).subspan(random.below(std::ssize(runs)), 1);
            const std::array<std::function<void()>, 5> changes{
                [&] { add_made_up_run(workspace); }, [&] { trash_runs(workspace, chosen); },
                [&] { delete_run(workspace, chosen[0]); },
                [&] { restore_runs(workspace, ids_of(list_trash(workspace))); },
                [&] {
                    annotate_runs(workspace, ids_of(chosen),
                                  [](RunId, Annotations& own) { ++own.style; });
                }};
            changes.at(random.below(std::ssize(changes)))();
            apply_run_changes(read_run_changes(workspace, cursor, 2), mirrored);
            QVERIFY(!cursor.is_complete() || mirrored == list_runs(workspace));
        }
        QVERIFY(cursor.is_complete() && read_run_changes(workspace, cursor, 2).empty());
    }

    static void event_records_are_tensorboards() {
        // What TensorBoard 2.22's RecordWriter makes of the same two events.
        const auto hex = [](const std::string& bytes) {
            return QByteArray::fromStdString(bytes).toHex();
        };
        QCOMPARE(
            hex(tensorboard_header(1700000000.5)),
            "1800000000000000a37f4b220900002040fc54d9411a0d627261696e2e4576656e743a322b353110");
        QCOMPARE(hex(tensorboard_scalar(1700000001.25, 300, "loss", 0.75F)),
                 "1b000000000000001a0d9e130900005040fc54d94110ac022a0d0a0b0a046c6f7373150000403f31b"
                 "59e2c");

        const Scratch scratch;
        const Workspace workspace(scratch / "workspace");
        const auto run = add_made_up_run(workspace);
        export_tensorboard(workspace, std::vector{run}, scratch / "logs");
        const auto file = read_file(*std::filesystem::directory_iterator(scratch / "logs/sage-1"));
        QVERIFY(file.starts_with(tensorboard_header(run.created)));
        QVERIFY(file.find(tensorboard_scalar(run.created + 2, 10, "loss", 0.1F)) !=
                std::string::npos);
    }
};

EDGEWISE_REGISTER_TEST(HousekeepingTest)
#include "housekeeping_test.moc"
