#include "tests/app/cli/shell.h"
#include "tests/support/helpers.h"

using namespace edgewise;
using namespace edgewise::test;

class AccuracyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// A narrow network on few points, to keep it quick.
    static void edge_conv_classifies_unseen_shapes() {
        const Shell shell;
        shell.json("data generate shapes");
        const auto result = shell.json(
            "train --dataset generated-shapes --epochs 40 --points 128 --knn 10 --hidden 32 --lr "
            "0.03");
        QVERIFY2(result["test"].get<double>() > 0.9, result["test"].dump().c_str());
    }

    /// Kipf and Welling report 81.5% and 70.3% for GCN. On Cora, GAT is published with 83.0% and
    /// MoNet with 81.6%.
    static void models_reach_the_published_scores_data() {
        QTest::addColumn<QString>("model");
        QTest::addColumn<QString>("dataset");
        QTest::addColumn<double>("least");
        QTest::newRow("GCN, Cora") << "gcn" << "cora" << 0.805;
        QTest::newRow("GCN, Citeseer") << "gcn" << "citeseer" << 0.695;
        QTest::newRow("GAT, Cora") << "gat" << "cora" << 0.82;
        QTest::newRow("MoNet, Cora") << "monet" << "cora" << 0.80;
    }
    static void models_reach_the_published_scores() {
        if (!std::filesystem::exists(public_data_folder()))
            QSKIP("The public datasets are not here.");
        QFETCH(const QString, model);
        QFETCH(const QString, dataset);
        QFETCH(const double, least);
        const auto folder = public_data_folder() / dataset.toStdString();
        const auto result = Shell().json(
            QString("train --model %1 --seeds 10 --dataset \"%2\"").arg(model, folder.c_str()));
        QCOMPARE(result["runs"].size(), 10U);
        QVERIFY2(result["test"].get<double>() >= least, result["test"].dump().c_str());
    }

    static void every_sampler_comes_within_two_points_of_the_full_graph() {
        if (!std::filesystem::exists(public_data_folder()))
            QSKIP("The public datasets are not here.");
        const Shell shell;
        const auto train = QString("train --model sage --dataset \"%1\" --sampler ")
                               .arg((public_data_folder() / "facebook-pages").c_str());
        const double full = shell.json(train + "full")["test"];
        QVERIFY(full > 0.93);
        for (const char* sampler : {"neighbor", "shadow", "labor", "cluster", "saint"}) {
            const double sampled = shell.json(train + sampler + " --epochs 40")["test"];
            QVERIFY2(sampled >= full - 0.02,
                     edgewise::tr("%1: %2 against %3", sampler, sampled, full).c_str());
        }
    }

    /// Its features alone would take 1.16 GB if they were dense.
    static void coauthor_physics_trains_within_700_mb() {
        if (!std::filesystem::exists(public_data_folder()))
            QSKIP("The public datasets are not here.");
        const auto result =
            Shell().json(QString("train --dataset \"%1\"")
                             .arg((public_data_folder() / "coauthor-physics").c_str()));
        QVERIFY2(result["test"] >= 0.96, result["test"].dump().c_str());
        QVERIFY2(result["peak_memory_bytes"] <= 700'000'000,
                 result["peak_memory_bytes"].dump().c_str());
    }

    static void residual_normalised_layers_reach_80_on_tolokers() {
        if (!std::filesystem::exists(public_data_folder()))
            QSKIP("The public datasets are not here.");
        const auto result = Shell().json(QString("train --preset heterophilous --dataset \"%1\"")
                                             .arg((public_data_folder() / "tolokers").c_str()));
        QVERIFY(result["metric"] == "roc_auc");
        QVERIFY2(result["test"] >= 0.8, result["test"].dump().c_str());
    }
};

EDGEWISE_REGISTER_TEST(AccuracyTest)
#include "accuracy_test.moc"
