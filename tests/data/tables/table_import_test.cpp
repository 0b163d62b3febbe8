#include "tests/support/importing.h"

using namespace edgewise;
using namespace edgewise::test;

namespace {

constexpr const char* clean_nodes = "id,size,label\n900,1.5,cat\n7,-2,dog\n42,3,cat\n";
constexpr const char* clean_edges = "source,target\n7,900\n42,7\n";

Dataset imported_tables(std::string_view nodes, std::string_view edges = clean_edges,
                        ImportRequest request = {}) {
    return imported_files({{"nodes.csv", std::string(nodes)}, {"edges.csv", std::string(edges)}},
                          std::move(request));
}

QByteArray as_utf16(const QString& text) {
    return "\xFF\xFE" + QByteArray(reinterpret_cast<const char*>(text.utf16()), 2 * text.size());
}

}  // namespace

class TableImportTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void tables_as_people_save_them_data() {
        QTest::addColumn<QByteArray>("nodes");
        QTest::addColumn<QByteArray>("edges");
        const auto row = [](const char* name, const QByteArray& nodes, const QByteArray& edges) {
            QTest::newRow(name) << nodes << edges;
        };
        row("clean", clean_nodes, clean_edges);
        row("Windows", "\xEF\xBB\xBFid,size,label\r\n900,1.5,cat\r\n7,-2,dog\r\n42,3,cat",
            "a,b\r7,900\r42,7\r");
        row("UTF-16", as_utf16(clean_nodes), as_utf16("from\tto\n7\t900\n42\t7\n"));
        row("decimal commas", "sep=;\nid;size;label\n900;1,5;cat\n7;-2,0;dog\n42;3,0;cat\n",
            "7;900\n42;7\n");
        row("quotes and blanks",
            "\"ID\", \"Size\", \"Label\"\n\"900\", 1.5 ,\"cat\"\n7,-2,dog \n42,3,cat\n",
            "  7   900 \n42\t7\n");
        row("titles and gaps",
            "My nodes,,\n,,\nid,size,label\n900,1.5,cat\n\n7,-2,dog\n42,3,cat\n,,\n",
            "# Made today, by me\nMy edges\nsource,target\n7,900\n42,7\n");
        row("pandas", ",label,size,id\n0,cat,1.5,900\n1,dog,-2,7\n2,cat,3,42\n",
            ",u,v\n0,7.0,900.0\n1,42.0,7.0\n");
        row("savetxt", clean_nodes, "7.000e+00 9.000000000000000000e+02\n42.000000 7\n");
        row("unnamed columns", clean_nodes, ",0,1\n0,7,900\n1,42,7\n");
        row("weight first", clean_nodes, "weight,a,b\n1,7,900\n1,42,7\n");
        row("trailing separators", "id,size,label,\n900,1.5,cat,\n7,-2,dog,\n42,3,cat,\n",
            "target,source,\n900,7,\n7,42,\n");
        row("free text",
            "id,note,size,label\n900,\"a, \"\"b\"\"\nc\",1.5,cat\n7,d,-2,dog\n42,e,3,cat\n",
            clean_edges);
    }
    static void tables_as_people_save_them() {
        QFETCH(const QByteArray, nodes);
        QFETCH(const QByteArray, edges);
        const auto dataset = imported_tables(nodes.toStdString(), edges.toStdString());
        COMPARE_TEXT(join(dataset.node_names()), "900, 7, 42");
        COMPARE_TEXT(edges_text(dataset.graph()), "1>0 2>1");
        COMPARE_TEXT(features_text(dataset), "1.5; -2; 3");
        COMPARE_TEXT(join(dataset.info().class_names), "cat, dog");
        COMPARE_TEXT(join(dataset.labels().values), "0, 1, 0");
    }

    static void categories_gaps_and_a_split_column() {
        const auto dataset = imported_tables(
            "name,age,town,member,class,split\nann,10,K\xF6ln,yes,2,train\nbob,,Rome,no,10,"
            "Validation\n"
            "007,20,Rome,TRUE,2,test\n7,30,K\xF6ln,false,NaN,\n",
            "ann,bob\n007,7\n");
        COMPARE_TEXT(features_text(dataset), "10 1 0 1; nan 0 1 0; 20 0 1 1; 30 1 0 0");
        COMPARE_TEXT(edges_text(dataset.graph()), "0>1 2>3");
        COMPARE_TEXT(join(dataset.info().class_names), "2, 10");
        COMPARE_TEXT(join(dataset.labels().values), "0, 1, 0, -1");
        COMPARE_TEXT(join(dataset.split(0)), "1, 2, 4, 0");
    }

    static void spellings_of_one_class_are_merged_or_pointed_out() {
        const auto info =
            imported_tables("id,label\n900,caf\u00E9\n7,cafe\u0301\n42,CAF\u00C9.\n").info();
        COMPARE_TEXT(join(info.class_sizes), "1, 2");
        QVERIFY(join(info.notes).find("look alike") != std::string::npos);
    }

    static void float_labels_and_a_split_without_training_nodes() {
        const auto dataset =
            imported_tables("id,y,test_mask\n900,-1.000000,0\n7,1.000000,0\n42,0.000000,1\n");
        COMPARE_TEXT(join(dataset.labels().values), "-1, 1, 0");
        COMPARE_TEXT(join(dataset.split(0)), "0, 1, 4");
    }

    static void chosen_columns_and_several_labels() {
        ImportRequest request;
        request.id_column = "key";
        request.label_column = "a,b";
        request.ignored_columns = "id";
        const auto dataset = imported_tables("id,a,b,size,key\n1,1,0,5,900\n2,1,1,6,7\n3,0,,7,42\n",
                                             clean_edges, request);
        QVERIFY(dataset.info().multi_label);
        COMPARE_TEXT(join(dataset.labels().values), "1, 0, 1, 1, 0, -1");
        COMPARE_TEXT(features_text(dataset), "5; 6; 7");
        request.label_column = "colour";
        VERIFY_ERROR(InputError,
                     "no column 'colour' that can have the chosen role. The columns of edges.csv "
                     "are: source, target. The columns of nodes.csv are: id, size, label",
                     imported_tables(clean_nodes, clean_edges, request));
    }

    static void faults_name_file_and_line_data() {
        QTest::addColumn<QString>("nodes");
        QTest::addColumn<QString>("edges");
        QTest::addColumn<QString>("message");
        const auto row = [](const QString& nodes, const QString& edges, const char* message) {
            QTest::newRow(message) << nodes << edges << message;
        };
        const QString nodes = clean_nodes;
        row(nodes, "a,b\n7,900\n\n7,8\n", "edges.csv, line 4: node '8' is not listed");
        row(nodes, "8,9\n7,900\n", "edges.csv, line 1: node '8' is not listed");
        row(nodes, "a,b\n7,900\n7,42\n42\n", "edges.csv, line 4: this row has 1 cells");
        row(nodes, "7 900\n42,7\n7,42\n", "edges.csv, line 1: an edge list needs two columns");
        row(nodes, "", "edges.csv holds no table");
        row(nodes + "Total,2.5,\n", clean_edges,
            "nodes.csv, line 5: 'Total' looks like a row of totals");
        row(nodes + "8,inf,cat\n", clean_edges, "nodes.csv, line 5: 'inf' in column 'size'");
        row(nodes + "7,1,cat\n", clean_edges, "nodes.csv, line 5: the ID '7'");
        row(nodes + "8,1.2x,cat\n", clean_edges, "nodes.csv, line 5: '1.2x' in column 'size'");
        row(nodes + "8,\"1,234\",cat\n", clean_edges,
            "nodes.csv, line 5: '1,234' in column 'size' has a comma");
        row(nodes + "8,1,\"cat\n", clean_edges, "nodes.csv, line 5: a quotation mark");
        row(nodes + "8,1,0.25\n", clean_edges, "nodes.csv, line 5: the label '0.25'");
        row("id,n,label\n7,\"1,234\",a\n", clean_edges, "may mark decimals or thousands");
        row("id;n;label\n7;950;a\n8;1.200;b\n", clean_edges,
            "line 3: '1.200' in column 'n' may mark");
        row("id,n,label\n7,#REF!,a\n8,#REF!,b\n", clean_edges, "line 2: '#REF!' in column 'n'");
        row("id,n,label\n7,12%,a\n8,15%,b\n", clean_edges, "line 2: '12%' in column 'n'");
        row("900,1.5,cat\n7,-2,dog\n", clean_edges, "Add a header row");
    }
    static void faults_name_file_and_line() {
        QFETCH(const QString, nodes);
        QFETCH(const QString, edges);
        QFETCH(const QString, message);
        VERIFY_ERROR(InputError, message.toStdString(),
                     imported_tables(nodes.toStdString(), edges.toStdString()));
    }
};

EDGEWISE_REGISTER_TEST(TableImportTest)
#include "table_import_test.moc"
