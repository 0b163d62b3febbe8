#include "core/data/formats/npz.h"
#include "core/data/library/dataset_store.h"
#include "core/data/library/npz_export.h"
#include "tests/support/importing.h"

using namespace edgewise;
using namespace edgewise::test;

namespace {

Dataset imported(const Scratch& scratch, const std::filesystem::path& path) {
    const DatasetStore store(scratch / "datasets");
    ImportRequest request;
    request.path = path;
    return Dataset(store.folder(store.import(request).name));
}

/// Four nodes with one feature each, unless `changes` say otherwise.
Dataset imported_arrays(const Scratch& scratch,
                        std::map<std::string, std::pair<Shape, std::vector<double>>> changes) {
    changes.insert({{"x", {{4, 1}, {1, 2, 3, 4}}},
                    {"y", {{4}, {0, 1, 0, 1}}},
                    {"edge_index", {{2, 1}, {0, 1}}}});
    NpzWriter writer;
    for (const auto& [key, array] : changes) writer.add<double>(key, array.first, array.second);
    writer.write(scratch / "graph.npz");
    return imported(scratch, scratch / "graph.npz");
}

}  // namespace

class ArrayImportTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void every_format_gives_the_same_graph_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("edges");
        QTest::addColumn<bool>("has_split");
        const QString as_stored = "1>0 0>1 0>1 2>2 4>3 5>3";
        const QString undirected = "1>0 0>1 2>2 4>3 5>3 3>4 3>5";
        QTest::newRow("PyG") << "pyg.npz" << as_stored << true;
        QTest::newRow("half, big-endian, column-major") << "pyg_odd_types.npz" << as_stored << true;
        QTest::newRow("heterophilous") << "heterophilous.npz" << undirected << true;
        QTest::newRow("CSR") << "csr.npz" << undirected << false;
        QTest::newRow("pickled CSR") << "pickled_csr.npz" << undirected << false;
        QTest::newRow("dense adjacency") << "dense_adjacency.npz" << undirected << false;
        QTest::newRow("a file for each array") << "loose_arrays" << undirected << true;
        QTest::newRow("OrderedDict of tensors") << "pt/ordered.pt" << as_stored << true;
        QTest::newRow("PyG's Data") << "pt/data.pt" << as_stored << true;
        QTest::newRow("PyG's processed file") << "pt/processed.pt" << as_stored << true;
        QTest::newRow("views of tensors") << "pt/views.pt" << as_stored << true;
        QTest::newRow("sparse tensors") << "pt/sparse.pt" << undirected << false;
        QTest::newRow("Planetoid") << "planetoid" << undirected << true;
        QTest::newRow("one Planetoid file") << "planetoid/ind.toy.test.index" << undirected << true;
    }
    static void every_format_gives_the_same_graph() {
        QFETCH(const QString, file);
        QFETCH(const QString, edges);
        QFETCH(const bool, has_split);
        const Scratch scratch;
        const auto dataset = imported(scratch, fixture(file.toStdString()));
        COMPARE_TEXT(edges_text(dataset.graph()), edges.toStdString());
        COMPARE_TEXT(features_text(dataset), "0 0 0; 1 0 10; 2 0 20; 3 0 30; 4 0 40; 5 0 50");
        COMPARE_TEXT(join(dataset.labels().values), "0, 1, 2, 0, 1, 2");
        if (has_split) COMPARE_TEXT(join(dataset.split(0)), "1, 1, 2, 2, 4, 4");

        export_npz(dataset, scratch / "exported.npz");
        COMPARE_TEXT(imported(scratch, scratch / "exported.npz").info().checksum,
                     dataset.info().checksum);
    }

    static void gzip_and_zip_go_around_any_of_them() {
        for (const std::string name : {"csr.npz", "pt/views.pt"}) {
            const auto file = fixture(name);
            const auto bytes = read_file(file);
            const Scratch scratch;
            const auto checksum = imported_path(file).info().checksum;
            const std::string plain = file.filename();
            COMPARE_TEXT(
                imported_path(scratch.write(plain + ".gz", gzipped(bytes))).info().checksum,
                checksum);
            const auto archive = scratch.write("g.zip", zipped({{"g/" + plain, bytes}}));
            COMPARE_TEXT(imported_path(archive).info().checksum, checksum);
            COMPARE_TEXT(imported_path(archive / "g" / plain).info().checksum, checksum);
        }
    }

    static void a_pt_file_with_anything_else_is_refused_by_name() {
        VERIFY_ERROR(InputError, "unsupported Python class fractions.Fraction",
                     imported_path(fixture("pt/foreign.pt")));
        VERIFY_ERROR(InputError, "before version 1.6", imported_path(fixture("pt/legacy.pt")));
    }

    static void names_and_further_splits_are_kept() {
        const Scratch scratch;
        const auto named = imported(scratch, fixture("csr.npz"));
        COMPARE_TEXT(join(named.node_names()), "a, b, ç, 图, e, f");
        QCOMPARE(imported_path(fixture("pt/views.pt")).node_names(), named.node_names());
        COMPARE_TEXT(join(named.info().class_names), "red, green, blue");
        COMPARE_TEXT(join(imported(scratch, fixture("heterophilous.npz")).split(1)),
                     "4, 4, 2, 2, 1, 1");
    }

    static void export_restores_the_order_of_edges() {
        const Scratch scratch;
        export_npz(imported(scratch, fixture("pyg.npz")), scratch / "out.npz");
        for (const char* key : {"edge_index", "x", "y", "train_mask", "val_mask", "test_mask"}) {
            auto ours = NpzReader(scratch / "out.npz").array(key);
            auto numpys = NpzReader(fixture("pyg.npz")).array(key);
            COMPARE_TEXT(npy_header(ours.layout()), npy_header(numpys.layout()));
            QCOMPARE(ours.read<double>(), numpys.read<double>());
        }
    }

    static void nan_and_minus_one_mean_unlabelled() {
        const Scratch scratch;
        const auto dataset = imported_arrays(scratch, {{"y", {{4}, {0, NAN, 2, -1}}},
                                                       {"train_mask", {{4}, {1, 1, 0, 0}}},
                                                       {"test_mask", {{4}, {0, 0, 1, 1}}}});
        QCOMPARE(dataset.info().classes, 3);
        COMPARE_TEXT(join(dataset.split(0)), "1, 0, 4, 0");
    }

    static void a_label_matrix_is_multi_label() {
        const Scratch scratch;
        const auto info =
            imported_arrays(scratch, {{"y", {{4, 3}, {1, 0, 1, 0, 0, 0, 1, 1, 0, 1, 0, 0}}}})
                .info();
        QVERIFY(info.multi_label);
        COMPARE_TEXT(join(info.class_sizes), "3, 1, 1");
    }

    static void masks_may_have_a_column_for_each_split() {
        const Scratch scratch;
        const auto dataset = imported_arrays(
            scratch,
            {{"train_mask", {{4, 2}, {1, 0, 1, 0, 0, 1, 0, 0}}}, {"test_idx", {{1}, {3}}}});
        COMPARE_TEXT(join(dataset.split(0)), "1, 1, 0, 4");
        COMPARE_TEXT(join(dataset.split(1)), "0, 0, 1, 4");
    }

    static void zeros_and_ones_are_a_mask_under_any_name() {
        const Scratch scratch;
        const auto dataset =
            imported_arrays(scratch, {{"train", {{4}, {0, 0, 1, 1}}}, {"test", {{2}, {0, 1}}}});
        COMPARE_TEXT(join(dataset.split(0)), "4, 4, 1, 1");
    }

    static void faults_are_named_and_leave_no_dataset() {
        const Scratch scratch;
        VERIFY_ERROR(InputError, "edge 0 joins nodes 0 and 4",
                     imported_arrays(scratch, {{"edge_index", {{2, 1}, {0, 4}}}}));
        VERIFY_ERROR(InputError, "has shape (3,)",
                     imported_arrays(scratch, {{"edge_index", {{3}, {0, 1, 2}}}}));
        VERIFY_ERROR(InputError, "has 3 nodes",
                     imported_arrays(scratch, {{"y", {{3}, {0, 1, 0}}}}));
        VERIFY_ERROR(InputError, "node 1 the label inf",
                     imported_arrays(scratch, {{"y", {{4}, {0, INFINITY, 0, 1}}}}));
        VERIFY_ERROR(InputError, "node 2 has the feature value",
                     imported_arrays(scratch, {{"x", {{4}, {0, 0, INFINITY, 1}}}}));
        VERIFY_ERROR(InputError, "each of the 4 nodes",
                     imported_arrays(scratch, {{"val_mask", {{2}, {0, 1}}}}));
        VERIFY_ERROR(
            InputError, "cut short",
            imported(scratch,
                     scratch.write("cut.npz", read_file(fixture("pyg.npz")).substr(0, 500))));
        VERIFY_ERROR(InputError, "not recognised",
                     imported(scratch, scratch.write("graph.xyz", "1")));

        std::filesystem::copy(fixture("planetoid"), scratch / "planetoid");
        std::filesystem::remove(scratch / "planetoid/ind.toy.ty");
        VERIFY_ERROR(InputError, "ind.toy.ty: No such file",
                     imported(scratch, scratch / "planetoid"));
        QVERIFY(DatasetStore(scratch / "datasets").list().datasets.empty());
    }
};

EDGEWISE_REGISTER_TEST(ArrayImportTest)
#include "array_import_test.moc"
