#include "tests/app/cli/shell.h"

using namespace edgewise;
using namespace edgewise::test;

class HeadsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void the_fixtures_pass_on_one_to_four_ranks() {
        const std::map<std::string, double> last_losses{
            {"A", 0.9192558706}, {"B", 3.2811787497}, {"overflow", 124.8799643748}};
        const Shell shell;
        for (int ranks = 1; ranks <= 4; ++ranks) {
            const auto outcome = shell.run(QString("verify parity --json --ranks %1").arg(ranks));
            QVERIFY2(outcome.status == 0, qPrintable(outcome.errors + outcome.output));
            const auto result = outcome.json();
            QVERIFY(result["passed"] == true && result["cases"].size() == 24);
            for (const auto& each : result["cases"]) {
                const double expected = last_losses.at(each["fixture"]);
                VERIFY_NEAR(each["losses"].back(), expected,
                            expected * (each["type"] == "float64" ? 1e-9 : 1e-5));
            }
        }
        QVERIFY(shell.run("verify parity")
                    .output.contains(QRegularExpression("epoch 6( +3.2811787497){5}")));
    }

    static void every_output_layer_can_be_split_data() {
        QTest::addColumn<QString>("flags");
        QTest::addColumn<QString>("head");
        const auto row = [](const char* head, const QString& flags) {
            QTest::newRow(qPrintable(head + (": " + flags))) << flags << head;
        };
        const QString graph = "--dataset g --batch-size 120 --epochs 5 --hidden 16 --lr 0.003 ";
        for (const char* model : {"sage --residual", "gcn --layers 1", "gat", "gat --variant naive",
                                  "monet", "edgeconv", "gin", "mlp --label-smoothing 0.1"})
            row("model", graph + "--model " + model);
        row("model", "--dataset typed --batch-size 150 --epochs 5");
        row("model",
            "--dataset shapes --hidden 4 --points 16 --knn 4 --batch-size 12 --epochs 5 --lr 0.001 "
            "--micro-batches 2");
        row("model", "--dataset wide --batch-size 40 --epochs 5");
        row("mixed", graph + "--model gat --micro-batches 4");
        for (const char* head : {"model", "mixed"})
            row(head, "--dataset multi --preset argo --batch-size 64 --epochs 5");
    }
    static void every_output_layer_can_be_split() {
        QFETCH(const QString, flags);
        QFETCH(const QString, head);
        const std::map<QString, QString> recipes = {
            {"g", "demo --nodes 2000 --features 20 --classes 7"},
            {"typed", "mag --nodes 2000 --features 12 --classes 4"},
            {"shapes", "shapes --nodes 80"},
            {"wide", "demo --nodes 600 --features 8 --classes 5000"},
            {"multi", "yelp --nodes 400 --features 12 --classes 5"}};
        const Shell shell;
        const auto dataset = flags.section(' ', 1, 1);
        shell.json("data generate " + recipes.at(dataset) + " --name " + dataset);
        const auto alone = shell.json("train " + flags);
        const auto split = shell.json("train --ranks 3 --head " + head + " " + flags);
        VERIFY_NEAR(largest_difference(shell.losses(2), shell.losses(1)), 0, 1e-4);
        VERIFY_NEAR(split["test"], alone["test"], 0.005);
    }

    static void checkpoints_suit_any_ranks_and_head() {
        const Shell shell;
        shell.generate_small_graph();
        const QString train = "train --dataset g --model monet --batch-size 100 --epochs 4 ";
        const auto alone = shell.json(train);
        shell.json(train + "--ranks 3 --head model --stop-after 7 --checkpoint-seconds 0");
        shell.json("resume 2 --ranks 2 --head mixed --stop-after 4");
        shell.json("resume 2 --ranks 2 --head model --stop-after 4");
        VERIFY_NEAR(shell.json("resume 2 --ranks 1")["test"], alone["test"], 0.005);
        VERIFY_NEAR(largest_difference(shell.losses(2), shell.losses(1)), 0, 1e-4);
        QVERIFY(shell.run(train + "--ranks 5 --head model")
                    .errors.contains("4 classes cannot be shared by 5 ranks"));
    }
};

EDGEWISE_REGISTER_TEST(HeadsTest)
#include "heads_test.moc"
