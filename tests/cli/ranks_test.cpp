#include <algorithm>
#include <csignal>

#include "core/base/system.h"
#include "core/tuner/topology.h"
#include "tests/cli/shell.h"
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

    static void runs_that_start_together_stay_apart() {
        const Shell shell;
        shell.generate_small_graph();
        const QString train = "train --dataset g --ranks 2 --epochs 20";
        const auto first = shell.start(train);
        const auto second = shell.start(train);
        QCOMPARE(Shell::finish(*first).status, 0);
        QCOMPARE(Shell::finish(*second).status, 0);
        QCOMPARE(largest_difference(shell.losses(1), shell.losses(2)), 0.0);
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
