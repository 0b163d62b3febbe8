#include "core/datasets/dataset_store.h"
#include "tests/support/helpers.h"

using namespace edgewise;
using namespace edgewise::test;

class RealDatasetsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void initTestCase() {
        if (!std::filesystem::exists(public_data_folder()))
            QSKIP("The public datasets are not here.");
    }

    /// As counted with NumPy and SciPy: nodes, edges, loops, features, classes, and the first
    /// split.
    static void counts_data() {
        QTest::addColumn<QString>("counts");
        QTest::newRow("cora") << "2708 10556 0 1433 7 140 500 1000";
        QTest::newRow("citeseer") << "3327 9228 124 3703 6 120 500 1000";
        QTest::newRow("cora-csr") << "2708 10556 0 1433 7 1625 542 541";
        QTest::newRow("cora-ml") << "2995 16316 0 2879 7 1797 599 599";
        QTest::newRow("coauthor-physics") << "34493 495924 0 8415 5 20695 6898 6900";
        QTest::newRow("tolokers") << "11758 1038000 0 10 2 5879 2939 2940";
    }
    static void counts() {
        QFETCH(const QString, counts);
        const auto info =
            DatasetStore(Scratch().path()).resolve(public_data_folder() / QTest::currentDataTag());
        const auto split = info.splits.at(0);
        COMPARE_TEXT(
            join(std::vector<std::int64_t>{info.nodes, info.edges, info.statistics.self_loops,
                                           info.features, info.classes, split.train, split.valid,
                                           split.test},
                 " "),
            counts.toStdString());
    }

    static void cora_is_assembled_rightly() {
        const auto info = DatasetStore(Scratch().path()).resolve(public_data_folder() / "cora");
        COMPARE_TEXT(join(info.class_sizes), "351, 217, 418, 818, 426, 298, 180");
        QCOMPARE(info.duplicate_edges, 302);
        QVERIFY(info.sparse_features);
    }

    static void facebook_tables() {
        ImportRequest request;
        request.path = public_data_folder() / "facebook-pages";
        request.edges = "facebook_edges.csv";
        request.nodes = "facebook_target.csv";
        request.label_column = "page_type";
        const auto info = DatasetStore(Scratch().path()).import(request);
        QCOMPARE(info.nodes, 22'470);
        QCOMPARE(info.edges, 341'646 + 179);
        COMPARE_TEXT(join(info.class_names), "company, government, politician, tvshow");
    }
};

EDGEWISE_REGISTER_TEST(RealDatasetsTest)
#include "real_datasets_test.moc"
