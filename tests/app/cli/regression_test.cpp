#include <QFile>

#include "core/base/random.h"
#include "tests/app/cli/shell.h"
#include "tests/support/importing.h"

using namespace edgewise;
using namespace edgewise::test;

namespace {

/// Houses on a ring. The price follows from a house's own size and its neighbour's, and the rent
/// has gaps.
void write_houses(const Shell& shell) {
    constexpr int houses = 600;
    RandomStream random(RandomKey().with(7));
    std::vector<double> sizes(houses);
    for (double& size : sizes) size = random.normal();
    shell.folder().write(
        "houses/nodes.csv", table_of("id,size,price,rent,rooms", houses, [&](int row) {
            const double around = sizes[(row + 1) % houses] + sizes[(row + houses - 1) % houses];
            return edgewise::tr("%1,%2,%3,%4,%5", row, sizes[row],
                                3e5 + 4e4 * sizes[row] + 3e4 * around,
                                row % 5 == 0 ? "" : to_text(9 + sizes[row] + 0.1 * random.normal()),
                                1 + random.below(6));
        }));
    shell.folder().write("houses/edges.csv", table_of("source,target", houses, [](int row) {
                             return to_text(row) + "," + to_text((row + 1) % houses);
                         }));
}

QByteArray contents_of(const Shell& shell, const char* name) {
    QFile file((shell.folder() / name).c_str());
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

}  // namespace

class RegressionTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void ranks_parts_and_a_resume_give_the_same_losses_and_scores() {
        const Shell shell;
        write_houses(shell);
        QVERIFY(shell.json("data import houses --label price,rent")["task"] == "node-regression");
        const QString train =
            "train --neighbors 4,4 --batch-size 64 --epochs 4 --metric mae --dataset ";
        const auto whole = shell.json(train + "houses");
        QVERIFY(whole["task"] == "node-regression");
        shell.json("partition houses --parts 2 --out parts");
        RunId run = 1;
        for (const char* place :
             {"houses --ranks 2", "houses --ranks 2 --head model", "houses --ranks 2 --head mixed",
              "houses --ranks 2 --partitioner metis", "parts"}) {
            const auto result = shell.json(train + place);
            QVERIFY2(largest_difference(shell.losses(++run), shell.losses(1)) < 1e-4, place);
            VERIFY_NEAR(result["test"].get<double>() / whole["test"].get<double>(), 1, 1e-4);
        }
        shell.json(train + "houses --stop-after 9");
        QCOMPARE(shell.json(QString("resume %1").arg(++run))["test"].get<double>(),
                 whole["test"].get<double>());
        QVERIFY(shell.json("data import parts --name joined")["targets"] ==
                shell.json("data info houses")["targets"]);
    }

    static void every_sampler_learns_from_the_neighbours() {
        const Shell shell;
        write_houses(shell);
        shell.json("data import houses --label price --ignore rent");
        const QString train = "train --dataset houses --preset residual --epochs 60 ";
        for (const char* sampler : {"full", "neighbor", "labor", "shadow", "cluster", "saint"})
            QVERIFY2(shell.json(train + "--sampler " + sampler)["test"] > 0.8, sampler);
        // A house's own size explains only 16 / 34 of the variance.
        QVERIFY(shell.json(train + "--model mlp")["test"] < 0.6);
    }

    static void the_best_epoch_has_the_lowest_error() {
        const Shell shell;
        write_houses(shell);
        const auto result = shell.json(
            "train --dataset houses --label price --metric rmse --lr 0.05 --epochs 400 --patience "
            "5");
        std::vector<double> errors;
        for (const auto& epoch : result["epochs"]) errors.push_back(epoch["valid"]);
        const auto best = std::ranges::min_element(errors);
        QCOMPARE(result["valid"].get<double>(), *best);
        QCOMPARE(errors.end() - best, 6);
        // In the user's units.
        QVERIFY(*best > 1000 && *best < result["baseline"]["valid"].get<double>());
    }

    static void the_task_can_be_named_for_labels_that_look_like_classes() {
        const Shell shell;
        write_houses(shell);
        const QString train = "train --epochs 2 --dataset houses";
        QVERIFY(shell.json(train + " --label rooms")["task"] == "node-classification");
        for (int again = 0; again < 2; ++again) {
            const auto result = shell.json(train + " --task node-regression");
            QVERIFY(result["task"] == "node-regression" && result["dataset"] == "houses-2");
        }
        QVERIFY(shell.json(train + " --task node-classification")["dataset"] == "houses");

        const auto refusal = shell.run("train --dataset houses-2 --metric accuracy");
        QVERIFY2(refusal.status == 2 && refusal.errors.contains("r2, rmse, mae"),
                 qPrintable(refusal.errors));
        shell.generate_small_graph();
        QVERIFY(shell.run("train --dataset g --task node-regression")
                    .errors.contains("is for node classification"));
    }

    static void predictions_beside_the_tables_never_become_labels() {
        const Shell shell;
        write_houses(shell);
        const auto before = shell.json("train --dataset houses --label price,rent --epochs 2");
        shell.json("predict 1 --out houses/labels.csv");
        QVERIFY(contents_of(shell, "houses/labels.csv")
                    .startsWith("node,prediction(price),prediction(rent)\n"));
        QVERIFY(shell.json("data import houses --label price,rent --name again")["checksum"] ==
                before["dataset_checksum"]);
        QVERIFY(
            shell.run("predict 1 --out p.csv --probabilities").errors.contains("no probabilities"));
    }

    /// The published GNN gets 0.51 and 0.73.
    static void the_counties_are_predicted_with_no_other_flags() {
        const auto folder = public_data_folder() / "us-counties-joined";
        if (!std::filesystem::exists(folder)) QSKIP("The public datasets are not here.");
        for (const auto& [label, least] :
             {std::pair{"vote_margin", 0.54}, {"median_income", 0.71}}) {
            const auto result = Shell().json(
                QString("train --seeds 3 --label %1 --dataset \"%2\"").arg(label, folder.c_str()));
            QVERIFY2(result["metric"] == "r2" && result["test"] >= least,
                     result["test"].dump().c_str());
        }
    }
};

EDGEWISE_REGISTER_TEST(RegressionTest)
#include "regression_test.moc"
