#include "core/data/formats/npz.h"
#include "tests/support/importing.h"

using namespace edgewise;
using namespace edgewise::test;

namespace {

constexpr const char* path_of_five = "source,target\n0,1\n1,2\n2,3\n3,4\n";

std::string npy_of_letters(const std::string& letters) {
    return npy_header({"|S1", {std::ssize(letters)}}) + letters;
}

/// Three nodes in a row, and these arrays.
Dataset imported_npz(FileContents arrays) {
    arrays.try_emplace("edge_index.npy", npy_of({2, 2}, {0, 1, 1, 2}));
    return imported_files({{"g.npz", zipped(arrays)}});
}

}  // namespace

/// Ordinary files that a first look would misread.
class DeceptiveFilesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void node_tables_data() {
        QTest::addColumn<FileContents>("files");
        const auto row = [](const char* name, FileContents files) {
            files.try_emplace("edges.csv", path_of_five);
            QTest::newRow(name) << files;
        };
        const std::string features = "0.5\n1.5\n2.5\n3.5\n4.5\n";
        const std::string labels = "id,label\n0,0\n1,1\n2,0\n3,1\n4,0\n";
        row("a pandas Series", {{"features.csv", features}, {"labels.csv", "0\n0\n1\n0\n1\n0\n"}});
        row("two unnamed columns",
            {{"features.csv", features}, {"labels.csv", "0,1\n0,0\n1,1\n2,0\n3,1\n4,0\n"}});
        row("IDs in the middle",
            {{"nodes.csv", "a,user_id,label\n4.5,4,0\n1.5,1,1\n2.5,2,0\n3.5,3,1\n0.5,0,0\n"}});
        row("R's write.table",
            {{"edges.csv", "\"from\" \"to\"\n\"1\" 0 1\n\"2\" 1 2\n\"3\" 2 3\n\"4\" 3 4\n"},
             {"nodes.txt",
              "\"id\" \"a\" \"label\"\n\"1\" 0 0.5 0\n\"2\" 1 1.5 1\n\"3\" 2 2.5 0\n\"4\" 3 3.5 1\n"
              "\"5\" 4 4.5 0\n"}});
        row("one-hot labels", {{"features.csv", features},
                               {"labels.csv", "1.0,0.0\n0.0,1.0\n1.0,0.0\n0.0,1.0\n1.0,0.0\n"}});
        row("signs", {{"features.csv", features}, {"labels.csv", "-1\n1\n-1\n1\n-1\n"}});
        row("arrays under names of the user's own",
            {{"node_embeddings.npy", npy_of({5, 1}, {0.5, 1.5, 2.5, 3.5, 4.5})},
             {"my_labels.npy", npy_of({5}, {-1, 1, -1, 1, -1})}});
        row("a model beside them",
            {{"features.csv", features}, {"labels.csv", labels}, {"model.pt", "not a graph"}});
    }
    static void node_tables() {
        QFETCH(const FileContents, files);
        const auto dataset = imported_files(files);
        COMPARE_TEXT(named_edges_text(dataset), "0>1 1>2 2>3 3>4");
        COMPARE_TEXT(features_text(dataset), "0.5; 1.5; 2.5; 3.5; 4.5");
        COMPARE_TEXT(join(dataset.labels().values), "0, 1, 0, 1, 0");
    }

    static void splits_data() {
        QTest::addColumn<FileContents>("files");
        const auto row = [](const char* name, FileContents files) {
            files.try_emplace("edges.csv", path_of_five);
            files.try_emplace("nodes.csv", "id,label\n0,a\n1,b\n2,a\n3,b\n4,a\n");
            QTest::newRow(name) << files;
        };
        row("masks as text", {{"train_mask.txt", "1\n1\n0\n0\n0\n"},
                              {"val_mask.txt", "False\nFalse\nTrue\nFalse\nFalse\n"},
                              {"test.csv", "id,flag\n4,1\n3,1\n2,0\n1,0\n0,0\n"}});
        row("loose arrays", {{"train_idx.npy", npy_of({2}, {0, 1})},
                             {"idx_val.npy", npy_of({1}, {2})},
                             {"test_mask.npy", npy_of({5}, {0, 0, 0, 1, 1})}});
        row("nested keys", {{"split.npz", zipped({{"split_idx/train.npy", npy_of({2}, {0, 1})},
                                                  {"val_index.npy", npy_of({1}, {2})},
                                                  {"testNodes.npy", npy_of({2}, {4, 3})}})}});
        row("any heading",
            {{"nodes.csv", "id,label,set\n0,a,train\n1,b,train\n2,a,val\n3,b,test\n4,a,test\n"}});
        row("flags", {{"nodes.csv",
                       "id,label,is_train,val,test\n0,a,1,0,0\n1,b,1,0,0\n2,a,0,1,0\n3,b,0,0,1\n"
                       "4,a,0,0,1\n"}});
    }
    static void splits() {
        QFETCH(const FileContents, files);
        const auto dataset = imported_files(files);
        COMPARE_TEXT(join(dataset.split(0)), "1, 1, 2, 4, 4");
        QCOMPARE(dataset.info().features, 0);
    }

    static void ends_of_edges_data() {
        QTest::addColumn<QString>("text");
        QTest::newRow("accounts") << "step,from_account,to_account\n1,a,b\n1,b,c\n2,c,a\n2,a,c\n";
        QTest::newRow("dates") << "x,y,from_date,to_date\na,b,1,2\nb,c,1,2\nc,a,1,2\na,c,1,2\n";
        QTest::newRow("head and tail") << "head,relation,tail\na,p,b\nb,q,c\nc,r,a\na,s,c\n";
        QTest::newRow("triples") << "a likes b\nb likes c\nc knows a\na knows c\n";
        QTest::newRow("pandas") << "0,1\na,b\nb,c\nc,a\na,c\n";
    }
    static void ends_of_edges() {
        QFETCH(const QString, text);
        COMPARE_TEXT(named_edges_text(imported_files({{"g.txt", text.toStdString()}})),
                     "a>b a>c b>c c>a");
    }

    static void words_that_never_come_again_are_a_header() {
        std::string ring;
        for (char gene = 'a'; gene < 'm'; ++gene) ring += {gene, ',', char(gene + 1), '\n'};
        QCOMPARE(imported_files({{"g.csv", "Regulator,Gene\n" + ring}}).info().edges, 12);
        QCOMPARE(imported_files({{"g.csv", "x,y\nv,w\n" + ring}}).info().edges, 14);
        QCOMPARE(imported_files({{"g.csv", "x1,y7\n" + ring}}).info().edges, 13);
    }

    static void a_third_column_of_fractions_is_the_weights() {
        COMPARE_TEXT(join(imported_files({{"g.txt", "a b 0.5\nb c 2.0\n"}}).graph().weights),
                     "0.5, 2");
    }

    static void y_beside_x_is_a_coordinate() {
        const auto dataset = imported_files(
            {{"edges.csv", "0,1\n"}, {"nodes.csv", "id,x,y,category\n0,1,2.5,a\n1,3,4,b\n"}});
        COMPARE_TEXT(features_text(dataset), "1 2.5; 3 4");
        QCOMPARE(dataset.info().classes, 2);
    }

    static void an_array_follows_a_table_with_ids_of_its_own() {
        const auto dataset = imported_files({{"edges.csv", "from,to\nbob,ann\n"},
                                             {"nodes.csv", "id,label\nbob,a\nann,b\n"},
                                             {"features.npy", npy_of({2, 1}, {7, 8})},
                                             {"train_idx.npy", npy_of({1}, {1})}});
        COMPARE_TEXT(join(dataset.node_names()) + "; " + features_text(dataset), "bob, ann; 7; 8");
        COMPARE_TEXT(join(dataset.split(0)), "0, 1");
    }

    static void tables_beside_a_matrix_are_joined_to_it() {
        const auto dataset = imported_files(
            {{"g.mtx", "%%MatrixMarket matrix coordinate pattern general\n2 2 1\n1 2\n"},
             {"features.txt", "0.5\n1.5\n"},
             {"labels.txt", "1\n0\n"},
             {"notes.txt", "Made in May."}});
        COMPARE_TEXT(features_text(dataset) + "; " + join(dataset.labels().values),
                     "0.5; 1.5; 1, 0");
        QVERIFY(has_note(dataset, "notes.txt was not used."));
    }

    static void arrays_of_text_and_arrays_left_over() {
        const auto dataset = imported_npz(
            {{"y.npy", npy_of_letters("bab")},
             {"split.npy", npy_header({"|S5", {3}}) + std::string("trainvalidtest\0", 15)},
             {"colours.npy", npy_of({2}, {1, 2})}});
        COMPARE_TEXT(join(dataset.info().class_names) + "; " + join(dataset.labels().values),
                     "a, b; 1, 0, 1");
        COMPARE_TEXT(join(dataset.split(0)), "1, 2, 4");
        QVERIFY(has_note(dataset, "not used: colours."));
        VERIFY_ERROR(InputError, "holds 'x', which is not a part",
                     imported_npz({{"split.npy", npy_of_letters("xyz")}}));
    }

    static void a_doubt_is_refused_data() {
        QTest::addColumn<FileContents>("files");
        const auto row = [](FileContents files, const char* message) {
            files.try_emplace("edges.csv", path_of_five);
            QTest::newRow(message) << files;
        };
        row({{"labels.csv", "0\n0\n1\n0\n1\n0\n"}}, "makes a node '5' that has no edges");
        row({{"edges.csv", "1,2\n"}, {"labels.csv", "0,1\n1,a\n2,b\n"}}, "makes a node '0'");
        row({{"nodes.csv", ",paper,label\n0,4,a\n1,2,b\n2,0,a\n3,1,b\n4,3,a\n"}},
            "column 'paper' holds the numbers from 0 to 4");
        row({{"edges.csv", "0 1 2 3 4 5\n1 2 3 4 5 0\n"}},
            "a row of sources above a row of targets");
        row({{"edges.csv", "a,b\n0,1\n"},
             {"nodes.csv", "id,label\n1,a\n0,b\n"},
             {"features.npy", npy_of({2, 1}, {7, 8})}},
            "the rows of features.npy could follow either");
        row({{"edges.csv", "a 2\nb {}\nc {}\nb 0\n"}}, "{} is a dictionary");
        row({{"nodes.tsv", "a\tlabel\nann\t1\tx\nbob\t2\ty\n"}}, "col.names=NA");
        row({{"train.csv", "id,a,label\n0,1.5,x\n1,2.5,y\n"}}, "with a column 'split'");
        row({{"edges.json", R"({"directed": false, "nodes": [], "adjacency": []})"}},
            "node_link_data");
    }
    static void a_doubt_is_refused() {
        QFETCH(const FileContents, files);
        VERIFY_ERROR(InputError, QTest::currentDataTag(), imported_files(files));
    }

    static void the_remedies_work() {
        ImportRequest request;
        for (const bool has_header : {true, false}) {
            request.tables = {{"labels.csv", {}, has_header}};
            const auto dataset = imported_files(
                {{"edges.csv", path_of_five}, {"labels.csv", "0\n0\n1\n0\n1\n0\n"}}, request);
            QCOMPARE(dataset.info().nodes, has_header ? 5 : 6);
        }
        request = {};
        request.columns = {{"rank", ColumnRole::Number}};
        COMPARE_TEXT(
            features_text(imported_files(
                {{"edges.csv", path_of_five}, {"nodes.csv", ",rank\n0,4\n1,2\n2,0\n3,1\n4,3\n"}},
                request)),
            "4; 2; 0; 1; 3");
    }
};

EDGEWISE_REGISTER_TEST(DeceptiveFilesTest)
#include "deceptive_files_test.moc"
