#include "tests/app/cli/shell.h"

using namespace edgewise;
using namespace edgewise::test;

class PartsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void two_and_four_parts_give_one_processs_losses() {
        const Shell shell;
        shell.generate_small_graph();
        const QString train = "train --preset argo --batch-size 100 --epochs 4 --dataset ";
        const auto alone = shell.json(train + "g");
        QCOMPARE(alone["exchanged_bytes"].get<int>(), 0);
        RunId run = 1;
        for (const int parts : {2, 4}) {
            const auto made = shell.json(QString("partition g --parts %1 --out parts").arg(parts));
            QVERIFY(made["parts"] == parts && made["edge_cut"] > 0 && made["imbalance"] < 1.05 &&
                    made["seconds"] > 0);
            const auto together = shell.json(train + "parts --remote-cache 0");
            QCOMPARE(std::ssize(together["hardware"]["ranks"]), parts);
            VERIFY_NEAR(largest_difference(shell.losses(++run), shell.losses(1)), 0, 1e-4);
            VERIFY_NEAR(together["test"], alone["test"], 0.005);
        }
        const auto cached = shell.json(train + "parts");
        QCOMPARE(shell.losses(4), shell.losses(3));
        QVERIFY(cached["exchanged_bytes"] > 0);
        QVERIFY(2 * cached["exchanged_bytes"].get<double>() <
                shell.json("runs show 3")["exchanged_bytes"]);
        QVERIFY(shell.run("runs export 4").output.contains(",exchanged_bytes,"));

        shell.json("predict 1 --out whole.csv");
        QCOMPARE(shell.json("predict 4 --out parts.csv")["rows"].get<int>(), 2000);
    }

    static void every_method_agrees_data() {
        QTest::addColumn<QString>("flags");
        const QString batches = " --batch-size 120 --epochs 5";
        QTest::newRow("R-GCN") << "--dataset typed --neighbors 3,4 --batch-size 150 --epochs 5";
        QTest::newRow("GraphSAGE on types")
            << "--dataset typed --model sage --self-loops --batch-size 150 --epochs 5";
        QTest::newRow("GCN, full graph")
            << "--dataset g --model gcn --input-dropout 0.3 --epochs 20";
        QTest::newRow("MoNet") << "--dataset g --model monet --aggregation sum --lr 0.001" +
                                      batches;
        QTest::newRow("ShaDow")
            << "--dataset g --preset argo --model gcn --sampler shadow --micro-batches 3" + batches;
        QTest::newRow("LABOR") << "--dataset g --sampler labor --batch-dependency 2" + batches;
        QTest::newRow("embeddings") << "--dataset g --node-input embedding --prefetch 0" + batches;
        QTest::newRow("degrees") << "--dataset g --node-input degree --metric roc_auc" + batches;
        QTest::newRow("sparse, multi-label")
            << "--dataset sparse --model gat --batch-size 2 --epochs 2";
    }
    static void every_method_agrees() {
        QFETCH(const QString, flags);
        const Shell shell;
        shell.generate_small_graph();
        shell.json("data generate mag --nodes 2000 --features 12 --classes 4 --name typed");
        std::string nodes = "id,tags,labels\n";
        std::string edges;
        for (int node = 0; node < 60; ++node) {
            nodes += edgewise::tr("%1,[%2 %3],[%4 3]\n", node, node, 60 + node % 7, node % 3);
            edges += edgewise::tr("%1,%2\n%1,%3\n", node, (node + 3) % 60, node * node % 60);
        }
        shell.folder().write("tables/nodes.csv", nodes);
        shell.folder().write("tables/edges.csv", edges);
        QVERIFY(shell.json(
            "data import tables --name sparse --column tags=tags --column labels=label-list")
                    ["sparse_features"]);

        const auto alone = shell.json("train " + flags);
        const auto together =
            shell.json("train --ranks 2 --partitioner fennel --remote-cache 0 " + flags);
        VERIFY_NEAR(largest_difference(shell.losses(2), shell.losses(1)), 0, 1e-4);
        VERIFY_NEAR(together["test"], alone["test"], 0.005);
        QVERIFY(together["exchanged_bytes"] > 0);
    }

    static void a_run_may_move_between_parts_and_the_whole() {
        const Shell shell;
        shell.generate_small_graph();
        const QString train = "train --dataset g --batch-size 100 --epochs 4 ";
        shell.json(train);
        shell.json(train + "--ranks 2 --partitioner metis --stop-after 7");
        shell.json("resume 2 --ranks 3 --partitioner random --head model --stop-after 7");
        QVERIFY(shell.json("resume 2 --ranks 1")["state"] == "finished");
        VERIFY_NEAR(largest_difference(shell.losses(2), shell.losses(1)), 0, 1e-4);
    }

    static void faults_are_named() {
        const Shell shell;
        shell.generate_small_graph();
        shell.json("partition g --parts 2 --out parts");
        const auto fails_with = [&](const QString& arguments, int status, const char* message) {
            const auto outcome = shell.run(arguments);
            QVERIFY2(outcome.status == status && outcome.errors.contains(message),
                     qPrintable(outcome.errors));
            QVERIFY(shell.processes("edgewise-worker").empty());
        };
        fails_with("train --dataset parts --ranks 3", 2, "has 2 parts, so it needs 2 ranks, not 3");
        fails_with("partition g --parts 2001", 2, "cannot make 2001 parts");
        fails_with("partition g --parts 2 --method magic", 2, "fennel");
        std::filesystem::resize_file(shell.folder() / "parts/part_1/node_feats.pt", 5000);
        fails_with("train --dataset parts", 1, "part_1/node_feats.pt");
        std::filesystem::remove_all(shell.folder() / "parts/part_1");
        fails_with("train --dataset parts", 2, "parts/part_1 is missing");
    }

    static void rgcn_reaches_85_percent_on_acm() {
        const auto folder = public_data_folder() / "acm";
        if (!std::filesystem::exists(folder)) QSKIP("The public datasets are not here.");
        const Shell shell;
        const auto run =
            shell.json(QString("train --split 2 --dataset \"%1\"").arg(folder.c_str()));
        QVERIFY2(run["model"] == "rgcn" && run["test"] >= 0.85, run["test"].dump().c_str());
        QCOMPARE(shell.json("predict 1 --out papers.csv")["rows"].get<int>(), 4019);
    }
};

EDGEWISE_REGISTER_TEST(PartsTest)
#include "parts_test.moc"
