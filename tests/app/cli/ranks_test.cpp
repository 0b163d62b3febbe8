#include <algorithm>
#include <csignal>

#include "core/base/system.h"
#include "core/graph/generator.h"
#include "core/machine/memory.h"
#include "core/machine/topology.h"
#include "core/runs/workspace/runs.h"
#include "tests/app/cli/shell.h"
#include "tests/support/helpers.h"

using namespace edgewise;
using namespace edgewise::test;

namespace {

/// A field such as "Pss" summed over the mappings of a process whose file name has `part` in it.
std::int64_t mapped_kibibytes(int process, const char* part, const QByteArray& field) {
    QFile maps(QString("/proc/%1/smaps").arg(process));
    if (!maps.open(QIODevice::ReadOnly)) return 0;
    std::int64_t total = 0;
    bool wanted = false;
    for (const auto& line : maps.readAll().split('\n')) {
        const auto words = line.simplified().split(' ');
        if (!words[0].endsWith(':')) wanted = line.contains(part);
        if (wanted && words[0] == field + ':') total += words[1].toLongLong();
    }
    return total;
}

constexpr std::int64_t large_feature_bytes = 200'000'000;

/// Makes a dataset of that size, and returns a command whose ranks soon read nearly all of it.
QString prepare_large_training(const Shell& shell) {
    shell.json("data generate demo --nodes 100000 --features 500 --name g");
    return "train --dataset g --hidden 16 --neighbors 10,10 --batch-size 1024 ";
}

/// From now on the shell runs any command with a /dev/shm of 64 MB, and then lists what is left
/// there in left.txt. Returns the words to put before that command.
QString shrink_shared_memory(Shell& shell) {
    shell.folder().write("small_shm.sh",
                         "mount -t tmpfs -o size=64m none /dev/shm || exit\n"
                         "\"$@\"\n"
                         "status=$?\n"
                         "ls -A /dev/shm >left.txt\n"
                         "exit $status\n");
    shell.environment.insert("EDGEWISE_PROGRAM", "unshare");
    return "--user --map-root-user --mount sh small_shm.sh ";
}

}  // namespace

class RanksTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void ranks_and_resumes_give_the_same_losses() {
        const Shell shell;
        shell.generate_small_graph();
        const QString train =
            "train --dataset g --preset argo --batch-size 100 --epochs 4 --dropout 0.5 ";
        const auto alone = shell.json(train + "--ranks 1");
        for (const RunId ranks : {2, 3}) {
            const auto together = shell.json(train + "--ranks " + QString::number(ranks));
            QCOMPARE(together["hardware"]["ranks"].size(), std::size_t(ranks));
            QCOMPARE(shell.history(ranks).steps.size(), ranks * shell.losses(1).size());
            VERIFY_NEAR(largest_difference(shell.losses(ranks), shell.losses(1)), 0, 1e-4);
            VERIFY_NEAR(together["test"], alone["test"], 0.005);
        }
        QVERIFY(shell.json(train + "--ranks 2 --stop-after 8")["state"] == "cancelled");
        QCOMPARE(shell.losses(4).size(), 8U);
        shell.json("resume 4 --ranks 3 --stop-after 5");
        QVERIFY(shell.json("resume 4 --ranks 1")["state"] == "finished");
        VERIFY_NEAR(largest_difference(shell.losses(4), shell.losses(1)), 0, 1e-4);
    }

    static void other_methods_agree_across_ranks_data() {
        QTest::addColumn<QString>("flags");
        QTest::newRow("full graph") << "--dataset g --model gcn --input-dropout 0.3 --epochs 20";
        QTest::newRow("fixed micro-batches")
            << "--dataset g --preset argo --model gcn --sampler shadow --batch-size 120 --epochs 5 "
               "--micro-batches 3";
        QTest::newRow("GAT, full graph") << "--dataset g --model gat --epochs 20";
        QTest::newRow("GAT, blocks") << "--dataset g --model gat --batch-size 120 --epochs 5";
        QTest::newRow("MoNet, full graph") << "--dataset g --model monet --epochs 20";
        QTest::newRow("MoNet, blocks") << "--dataset g --model monet --batch-size 120 --epochs 5";
        QTest::newRow("residual links, layer norm, embeddings")
            << "--dataset g --residual --layer-norm --node-input embedding --layers 3 --lr 0.002 "
               "--batch-size 120 --epochs 5";
        for (const char* flags :
             {"labor --layer-dependency --batch-dependency 4", "labor --labor-exact --model gcn",
              "cluster", "cluster --model gat", "saint", "saint --model gcn --head model",
              "saint --model monet"})
            QTest::newRow(flags) << QString("--dataset g --batch-size 120 --epochs 5 --sampler ") +
                                        flags;
        QTest::newRow("GraphSAINT, multi-label")
            << "--dataset multi --sampler saint --batch-size 64 --epochs 5";
        QTest::newRow("degrees") << "--dataset g --node-input degree --epochs 20";
        QTest::newRow("point clouds") << "--dataset shapes --hidden 4 --points 16 --knn 4 "
                                         "--batch-size 12 --epochs 5 --lr 0.001 "
                                         "--micro-batches 3";
        QTest::newRow("summed multi-label loss")
            << "--dataset multi --preset argo --batch-size 64 --epochs 5";
    }
    static void other_methods_agree_across_ranks() {
        QFETCH(const QString, flags);
        const Shell shell;
        shell.generate_small_graph();
        shell.json("data generate yelp --nodes 400 --features 12 --classes 5 --name multi");
        shell.json("data generate shapes --nodes 80 --name shapes");
        shell.json("train " + flags);
        shell.json("train --ranks 2 " + flags);
        VERIFY_NEAR(largest_difference(shell.losses(1), shell.losses(2)), 0, 1e-4);
    }

    static void a_rank_without_targets_still_takes_part() {
        const Shell shell;
        const auto train = QString("train --dataset \"%1\" --batch-size 1 --epochs 10 ")
                               .arg(fixture("pyg.npz").c_str());
        shell.json(train);
        shell.json(train + "--ranks 3");
        VERIFY_NEAR(largest_difference(shell.losses(1), shell.losses(2)), 0, 1e-4);
    }

    /// The last batch of an epoch has one target. Equal losses show that no node is left out or
    /// repeated, and that the second rank's weights are the first's.
    static void two_ranks_share_nine_nodes_in_batches_of_four() {
        auto graph = generate_graph({"g", 40, 200, 6, 3, 0.5, 0.2}, 0);
        std::ranges::fill(graph.splits, bit_of(Role::Valid));
        std::fill_n(graph.splits.begin(), 9, bit_of(Role::Train));
        const Shell shell;
        write_dataset(shell.workspace().datasets().folder("g"), graph);
        const QString train = "train --dataset g --batch-size 4 --epochs 7 ";
        shell.json(train);
        const auto run = shell.json(train + "--ranks 2");
        QVERIFY(run["state"] == "finished" && run["epochs"].size() == 7);
        const auto steps = shell.history(2).steps;
        for (const std::int64_t rank : {0, 1})
            QCOMPARE(std::ranges::count(steps, rank, &StepRecord::rank), 7 * 3);
        VERIFY_NEAR(largest_difference(shell.losses(1), shell.losses(2)), 0, 1e-4);
    }

    static void launches_with_one_or_four_samplers_give_the_same_losses() {
        if (control_group_quota().value_or(8) < 8)
            QSKIP("The quota leaves no room for four samplers.");
        for (const char* sampler : {"neighbor", "shadow"}) {
            Shell shell;
            shell.generate_small_graph();
            // On a made-up machine, hwloc only pretends to bind.
            shell.environment.insert("HWLOC_SYNTHETIC", "core:8 pu:1");
            for (const int threads : {1, 4}) {
                const auto run =
                    shell.json(QString("train --dataset g --batch-size 100 --epochs 4 --prefetch 4 "
                                       "--trainer-cores 1 --sampler %1 --sampler-cores %2")
                                   .arg(sampler)
                                   .arg(threads));
                QCOMPARE(run["hardware"]["ranks"][0]["sampler_cpus"].size(), std::size_t(threads));
            }
            QCOMPARE(largest_difference(shell.losses(1), shell.losses(2)), 0.0);
        }
    }

    static void runs_that_start_together_stay_apart() {
        const Shell shell;
        shell.generate_small_graph();
        const QString train = "train --dataset g --ranks 2 --epochs 10 --seed ";
        const auto first = shell.start(train + "0");
        const auto second = shell.start(train + "1");
        QCOMPARE(Shell::finish(*first).status, 0);
        QCOMPARE(Shell::finish(*second).status, 0);
        // Each goes on from a checkpoint of its own.
        for (const RunId run : {1, 2}) {
            const auto seed = load_run(shell.workspace(), run).config.seed;
            shell.json(QString("resume %1 --ranks 1 --epochs 20").arg(run));
            shell.json(QString("train --dataset g --epochs 20 --seed %1").arg(seed));
            VERIFY_NEAR(largest_difference(shell.losses(run), shell.losses(run + 2)), 0, 1e-4);
        }
    }

    static void four_ranks_on_two_cores_take_one_thread_each() {
        Shell shell;
        shell.generate_small_graph();
        shell.environment.insert("OMP_NUM_THREADS", "8");
        auto cpus = Topology::of_this_process().cpus();
        cpus.resize(std::min<std::size_t>(cpus.size(), 2));
        const auto run =
            shell.json("train --dataset g --batch-size 100 --epochs 1 --ranks 4 --cpus " +
                       QString::fromStdString(number_list_text(cpus)));
        // Each worker has read these back for itself.
        const auto& ranks = run["hardware"]["ranks"];
        QCOMPARE(ranks.size(), 4U);
        for (const auto& rank : ranks) {
            QVERIFY2(rank["trainer_threads"] == 1 && rank["sampler_cpus"].size() == 1,
                     rank.dump().c_str());
        }
    }

    static void large_features_need_no_shared_memory_and_a_kill_leaves_none() {
        Shell shell;
        const auto train = prepare_large_training(shell);
        const auto confined = shrink_shared_memory(shell);
        if (!find_on_path("unshare") || shell.run(confined + "true").status != 0)
            QSKIP("Mount namespaces are not allowed here.");
        const auto command = confined +
                             QString("\"%1\" ").arg(sibling_program("edgewise").c_str()) + train +
                             "--ranks 2 --epochs ";
        const auto outcome = shell.run(command + "1");
        QVERIFY2(outcome.status == 0, qPrintable(outcome.errors));
        COMPARE_TEXT(read_file(shell.folder() / "left.txt"), "");

        const auto supervisor = shell.start(command + "100000");
        QVERIFY(shell.wait_for_steps(2, 4));
        const auto workers = shell.processes("edgewise-worker");
        QCOMPARE(workers.size(), 2U);
        ::kill(workers.rbegin()->second, SIGKILL);
        QCOMPARE(Shell::finish(*supervisor).status, 1);
        COMPARE_TEXT(read_file(shell.folder() / "left.txt"), "");
    }

    static void a_further_rank_costs_less_than_a_dataset() {
        const Shell shell;
        const auto train =
            prepare_large_training(shell) + "--epochs 100000 --eval-every 0 --ranks ";
        std::vector<std::int64_t> totals;
        for (const int ranks : {1, 4}) {
            const RunId run = std::ssize(totals) + 1;
            const auto supervisor = shell.start(train + QString::number(ranks));
            QVERIFY(shell.wait_for_steps(run, 10 * std::size_t(ranks)));
            auto& total = totals.emplace_back(0);
            std::int64_t feature_kibibytes = 0;
            int graph_readers = 0;
            for (const auto& [rank, process] : shell.processes("edgewise-worker")) {
                total += proportional_memory_bytes(process);
                feature_kibibytes += mapped_kibibytes(process, "features.npy", "Pss");
                graph_readers += mapped_kibibytes(process, "sources.npy", "Rss") > 0 ? 1 : 0;
            }
            shell.json("runs stop " + QString::number(run));
            QCOMPARE(Shell::finish(*supervisor).status, 130);
            QCOMPARE(graph_readers, ranks);
            VERIFY_NEAR(1024 * double(feature_kibibytes) / double(large_feature_bytes), 1, 0.1);
        }
        QVERIFY2(totals[1] - totals[0] < 3 * large_feature_bytes, join(totals).c_str());
    }

    static void ranks_are_bound_and_share_one_dataset() {
        const Shell shell;
        shell.json("data generate demo --nodes 20000 --features 256 --name g");
        const auto supervisor = shell.start(
            "train --dataset g --preset argo --batch-size 256 --ranks 2 --epochs 100000");
        QVERIFY(shell.wait_for_steps(1, 6));
        const auto workers = shell.processes("edgewise-worker");
        QCOMPARE(workers.size(), 2U);

        constexpr double feature_kibibytes = 20'000 * 256 * 4 / 1024.0;
        std::int64_t proportional = 0;
        std::vector<std::string> allowed;
        for (const auto& [rank, process] : workers) {
            VERIFY_NEAR(
                double(mapped_kibibytes(process, "features.npy", "Rss")) / feature_kibibytes, 1,
                0.05);
            proportional += mapped_kibibytes(process, "features.npy", "Pss");
            allowed.push_back(
                system_field("/proc/" + to_text(process) + "/status", "Cpus_allowed_list"));
        }
        VERIFY_NEAR(double(proportional) / feature_kibibytes, 1, 0.05);
        const auto topology = Topology::of_this_process();
        const bool binds =
            topology.cores.size() >= 2 && topology.usable_cores() == std::ssize(topology.cores);
        QCOMPARE(allowed[0] != allowed[1], binds);

        shell.json("runs stop 1");
        QCOMPARE(Shell::finish(*supervisor).status, 130);
        for (const auto& step : shell.history(1).steps) {
            QVERIFY(step.sample_seconds >= 0 && step.fetch_seconds > 0 &&
                    step.compute_seconds > 0 && step.sync_seconds > 0 && step.memory_bytes > 0);
        }
    }
};

EDGEWISE_REGISTER_TEST(RanksTest)
#include "ranks_test.moc"
