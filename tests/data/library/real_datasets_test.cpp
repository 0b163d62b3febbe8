#include "tests/support/importing.h"
#include "tests/support/python.h"

using namespace edgewise;
using namespace edgewise::test;

class RealDatasetsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void initTestCase() {
        if (!std::filesystem::exists(public_data_folder()))
            QSKIP("The public datasets are not here.");
    }

    /// As counted with NumPy and SciPy: nodes, stored edges, edges that are not loops, loops,
    /// features, classes and splits, then the first split's sizes where the files give them.
    static void counts_data() {
        QTest::addColumn<QString>("counts");
        QTest::newRow("cora") << "2708 10858 10556 0 1433 7 1 140 500 1000";
        QTest::newRow("citeseer") << "3327 9464 9104 124 3703 6 1 120 500 1000";
        QTest::newRow("facebook-pages") << "22470 171002 341646 179 4714 4 1";
        QTest::newRow("twitch-en") << "7126 35324 70648 0 3170 2 1";
        QTest::newRow("actor") << "7600 33391 53318 93 932 5 10 3648 2432 1520";
        QTest::newRow("texas") << "183 325 558 16 1703 5 10 87 59 37";
        QTest::newRow("cora-csr") << "2708 5429 10556 0 1433 7 1";
        QTest::newRow("cora-ml") << "2995 8416 16316 0 2879 7 1";
        QTest::newRow("coauthor-physics") << "34493 495924 495924 0 8415 5 1 20695 6898 6900";
        QTest::newRow("tolokers") << "11758 519000 1038000 0 10 2 10 5879 2939 2940";
        QTest::newRow("pcg") << "3233 74702 74702 0 32 15 1";
        QTest::newRow("humloc") << "3106 18496 31956 530 32 14 1";
        QTest::newRow("blogcatalog") << "10312 667966 667966 0 0 39 1";
        QTest::newRow("mutag") << "3371 7442 7442 0 7 2 1";
        QTest::newRow("nci1") << "122747 265506 265506 0 37 2 10 3328 370 412";
        QTest::newRow("imdb-binary") << "19773 386124 193062 0 0 2 10 810 90 100";
        QTest::newRow("movielens-small") << "10334 100836 201672 0 0 0 0";
        QTest::newRow("air-routes/air-routes-latest-edges.csv.gz") << "3742 57645 64992 0 0 0 0";
        QTest::newRow("matrix-market/karate.mtx") << "34 78 156 0 0 0 0";
        QTest::newRow("matrix-market/jagmesh7.mtx") << "1138 4294 6312 1138 0 0 0";
        QTest::newRow("matrix-market/west0067.mtx") << "67 294 574 2 0 0 0";
        QTest::newRow("metis/4elt.graph") << "15606 91756 91756 0 0 0 0";
        QTest::newRow("metis/test.mgraph") << "766 2628 2628 0 0 0 0";
        QTest::newRow("metis/example_weighted.graph") << "132 656 656 0 0 0 0";
        QTest::newRow("modelnet-sample") << "7 0 0 0 6144 3 1";
        QTest::newRow("ply") << "3 0 0 0 6144 0 0";
    }
    static void counts() {
        QFETCH(const QString, counts);
        const auto info = imported_path(public_data_folder() / QTest::currentDataTag()).info();
        const auto loops = info.statistics.self_loops;
        std::vector<std::int64_t> found{
            info.nodes,    info.stored_edges, info.edges - loops,     loops,
            info.features, info.classes,      std::ssize(info.splits)};
        if (counts.split(' ').size() > std::ssize(found))
            found.insert(found.end(), {info.splits.at(0).train, info.splits.at(0).valid,
                                       info.splits.at(0).test});
        COMPARE_TEXT(join(found, " "), counts.toStdString());
    }

    static void multi_label_sets_have_all_their_positives() {
        for (const auto& [name, positives] :
             {std::pair{"pcg", 6234}, {"humloc", 3681}, {"blogcatalog", 14'476}}) {
            const auto dataset = imported_path(public_data_folder() / name);
            QVERIFY(dataset.info().multi_label);
            QCOMPARE(std::ranges::count(dataset.labels().values, 1), positives);
        }
    }

    static void values_are_those_that_python_reads() {
        VERIFY_PYTHON("real_tables.py", public_data_folder());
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
