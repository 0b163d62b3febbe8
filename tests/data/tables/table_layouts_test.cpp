#include "core/base/json.h"
#include "core/data/formats/npy.h"
#include "core/data/library/import_preview.h"
#include "tests/support/importing.h"

using namespace edgewise;
using namespace edgewise::test;

namespace {

constexpr const char* chain_edges = "source,target\n0,1\n1,2\n";

std::string roles_text(const TablePreview& table) {
    std::vector<std::string> roles;
    roles.reserve(table.roles.size());
    for (const auto role : table.roles) roles.push_back(name_of(role).key);
    return name_of(table.kind).key + ": " + join(roles, " ");
}

}  // namespace

/// How a graph may be spread over tables. What a single table may look like is in table_import.
class TableLayoutsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void every_layout_gives_the_same_graph_data() {
        QTest::addColumn<FileContents>("files");
        const auto row = [](const char* name, const FileContents& files) {
            QTest::newRow(name) << files;
        };
        const std::string labels = "id,target\n2,0\n0,0\n1,1\n";
        const std::string matrix = "1,0,1\n0,1,0\n1,1,0\n";
        row("index lists in JSON", {{"edges.csv", chain_edges},
                                    {"g.json", R"({"2": [1, 0], "0": [0, 2, 2], "1": [1]})"},
                                    {"g_target.csv", labels}});
        row("triplets",
            {{"edges.csv", chain_edges},
             {"target.csv", labels},
             {"features.csv",
              "node_id,feature_id,value\n2,1,1.0\n0,0,1.0\n1,1,1\n0,2,1\n2,0,1\n0,0,1\n"}});
        row("matrices", {{"edge_list.csv", "a,b,score\n0.0,1.0,0.5\n1.0,2.0,0.1\n"},
                         {"features.csv", "1.0,0.0,1.0\n0.0,1.0,0.0\n1.0,1.0,0.0\n"},
                         {"labels.csv", "0\n1\n0\n"}});
        row("rows in order", {{"edges.txt", "0 1\r\n1 2\r\n"},
                              {"features.txt", "1 0 1\n0 1 0\n1 1 0\n"},
                              {"labels.txt", "0\n1\n0\n"}});
        row("pandas matrices", {{"edges.csv", ",0,1\n0,0,1\n1,1,2\n"},
                                {"x.csv", "0,1,2\n" + matrix},
                                {"y.csv", ",0\n0,0\n1,1\n2,0\n"}});
        row("Geom-GCN, dense",
            {{"out1_graph_edges.txt", "node_id\tnode_id\n0\t1\n1\t2\n"},
             {"out1_node_feature_label.txt",
              "node_id\tfeature\tlabel\n0\t1,0,1\t0\n1\t0,1,0\t1\n2\t1,1,0\t0\n"}});
        row("Geom-GCN, indices",
            {{"out1_graph_edges.txt", "node_id\tnode_id\n0\t1\n1\t2\n"},
             {"out1_node_feature_label.txt",
              "node_id\tfeature(n:2)\tlabel\n2\t1,0,0\t0\n0\t0,2\t0\n1\t1\t1\n"}});
        row("LINQS", {{"g.cites", "1\t0\n2\t1\n"},
                      {"g.content", "0\t1\t0\t1\t0\n1\t0\t1\t0\t1\n2\t1\t1\t0\t0\n"}});
        row("lists of neighbours", {{"g.adjlist", "# by NetworkX\n1 2\n0 1\n2\n"},
                                    {"features.csv", matrix},
                                    {"labels.csv", labels}});
        row("node-link JSON", {{"g.json", R"({"directed": true, "graph": {"name": "g"},
            "nodes": [{"id": 0, "x": [1, 0, 1], "label": 0}, {"label": 1, "x": [0, 1, 0], "id": 1}, {"id": 2, "x": [1, 1, 0.0], "label": 0}],
            "links": [{"source": 0, "target": 1}, {"target": 2, "source": 1}]})"}});
        row("JSON records and lines",
            {{"edges.json", "[[0, 1], [1, 2]]"},
             {"nodes.jsonl", R"({"id": 0, "a": 1, "more": {"b": false, "c": true}, "label": 0}
                {"id": 1, "a": 0, "more": {"b": true, "c": false}, "label": 1}

                {"id": "2", "a": 1, "more": {"b": true, "c": false}, "label": 0})"}});
        row("JSON maps",
            {{"adjacency.json", R"({"0": [1], "1": [2], "2": []})"},
             {"class_map.json", R"({"0": 0, "1": 1, "2": 0})"},
             {"embeddings.json", R"({"0": [1, 0, 1], "1": [0, 1, 0], "2": [1, 1, 0]})"}});
        row("names of the user's own", {{"follows.csv", "follower,followee\n0,1\n1,2\n"},
                                        {"users.csv",
                                         "user_id,account_id,f,class\n0,77,\"[1, 0, "
                                         "1]\",0\n1,91,[0 1 0],1\n2,15,\"[1, 1, 0]\",0\n"},
                                        {"README.txt", "Read me."},
                                        {"earlier.csv", "node,prediction,confidence\n0,1,0.5\n"}});
        row("savetxt's header",
            {{"edges.csv", "# target,source\n1,0\n2,1\n"},
             {"nodes.csv", "# id,label,a,b,c\n0,0,1,0,1\n1,1,0,1,0\n2,0,1,1,0\n"}});
        const std::vector<float> values{1, 0, 1, 0, 1, 0, 1, 1, 0};
        row("an array beside tables",
            {{"edges.csv", chain_edges},
             {"labels.csv", labels},
             {"features.npy", npy_header({"<f4", {3, 3}}).append(bytes_of(std::span(values)))}});
    }
    static void every_layout_gives_the_same_graph() {
        QFETCH(const FileContents, files);
        FileContents packed;
        FileContents wrapped{{"__MACOSX/g/._edges.csv", "junk"}};
        for (const auto& [name, content] : files) {
            packed[name + ".gz"] = gzipped(content);
            wrapped["g/" + name] = content;
        }
        for (const auto& form :
             {files, packed, FileContents{{"g.zip", zipped(wrapped)}},
              FileContents{{"outer.zip", zipped({{"inner.zip", zipped(packed)}})}}}) {
            const auto dataset = imported_files(form);
            COMPARE_TEXT(edges_text(dataset.graph()), "0>1 1>2");
            COMPARE_TEXT(features_text(dataset), "1 0 1; 0 1 0; 1 1 0");
            COMPARE_TEXT(join(dataset.labels().values), "0, 1, 0");
            QVERIFY(dataset.node_names().empty());
        }
    }

    static void an_edge_list_alone_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("names");
        QTest::addColumn<QString>("edges");
        const auto row = [](const char* name, const char* text, const char* names,
                            const char* edges) { QTest::newRow(name) << text << names << edges; };
        row("SNAP",
            "# Directed graph: x.txt\n# Nodes: 3 Edges: 2\n# "
            "FromNodeId\tToNodeId\n30\t7\n7\t1000\n",
            "7, 30, 1000", "30>7 7>1000");
        row("KONECT", "% sym unweighted\n% 2 3 3\n1 2 1 1200\n2 3 1 1300\n", "1, 2, 3", "1>2 2>3");
        row("NetworkX", "a b {'weight': 1, 'k': 'z'}\nb c {'weight': 2, 'k': 'x y'}\n", "a, b, c",
            "a>b b>c");
        row("a title above tabs", "My graph\nfrom\tto\nNew York\tRome\n", "New York, Rome",
            "New York>Rome");
        row("twin headings", "gene_a,gene_b\nTP53,MDM2\nMDM2,ATM\n", "TP53, MDM2, ATM",
            "MDM2>ATM TP53>MDM2");
        row("nodes that look like headings", "n1,n2\nn2,n3\n", "n1, n2, n3", "n1>n2 n2>n3");
        row("long numbers", "900000000000,5\n5,2000000000\n", "5, 2000000000, 900000000000",
            "5>2000000000 900000000000>5");
        row("far apart", "2000000000,5\n5,6\n", "5, 6, 2000000000", "2000000000>5 5>6");
        row("R's round numbers", "1e+05,7\n100000,1.0E+01\n", "7, 10, 100000",
            "100000>10 100000>7");
        row("zeros in front", "7,8\n007,8\n", "7, 8, 007", "007>8 7>8");
    }
    static void an_edge_list_alone() {
        QFETCH(const QString, text);
        QFETCH(const QString, names);
        QFETCH(const QString, edges);
        const auto dataset = imported_files({{"data.txt", text.toStdString()}});
        COMPARE_TEXT(join(dataset.node_names()), names.toStdString());
        COMPARE_TEXT(named_edges_text(dataset), edges.toStdString());
    }

    static void ids_that_look_alike_are_pointed_out() {
        QVERIFY(join(imported_files({{"e.csv", "ann,bob\nbob,Ann\n"}}).info().notes)
                    .find("'ann' and 'Ann'") != std::string::npos);
    }

    static void missing_values_in_json() {
        const auto dataset = imported_files({{"edges.csv", chain_edges}, {"nodes.json", R"([
            {"id": 0, "a": NaN, "v": [1, null], "t": [2, null, 0], "label": "NaN here"},
            {"id": 1, "a": 2, "v": [NaN, 4], "t": [], "label": NaN},
            {"id": 2, "a": 4, "v": [3, 6], "t": [1]}])"}});
        COMPARE_TEXT(features_text(dataset), "nan 1 nan 1 0 1; 2 nan 4 0 0 0; 4 3 6 0 1 0");
        COMPARE_TEXT(join(dataset.info().class_names), "NaN here");
        COMPARE_TEXT(named_edges_text(imported_files({{"e.json", "[[\"\\\" NaN\", \"b\"]]"}})),
                     "\" NaN>b");
    }

    static void several_labels_in_every_form() {
        for (const auto& [name, labels] : FileContents{
                 {"labels.txt", "2 2\n0 0 2\n1 1 0 2\n"},
                 {"labels.csv", "1.0,0.0,1.0\n1.0,1.0,1.0\n0.0,0.0,1.0\n"},
                 {"labels.json", R"({"0": [2, 0], "1": [0, 1, 2], "2": [2]})"},
                 {"class_map.json", R"({"0": [1, 0, 1], "1": [1, 1, 1], "2": [0, 0, 1]})"},
                 {"nodes.csv", "id,labels\n0,\"['a', 'c']\"\n1,\"['a', 'b', 'c']\"\n2,['c']\n"}}) {
            const auto dataset = imported_files({{"edges.csv", chain_edges}, {name, labels}});
            QVERIFY2(dataset.info().multi_label, name.c_str());
            COMPARE_TEXT(join(dataset.labels().values, ""), "101111001");
        }
    }

    static void labels_and_split_for_only_some_nodes() {
        const auto dataset = imported_files({{"edges.csv", "ann,bob\nbob,eve\neve,joe\n"},
                                             {"labels.csv", "eve,cat\nann,dog\njoe,cat\n"},
                                             {"train.txt", "ann\neve\n"},
                                             {"test_ids.csv", "id\njoe\n"}});
        COMPARE_TEXT(join(dataset.node_names()), "eve, ann, joe, bob");
        COMPARE_TEXT(join(dataset.labels().values), "0, 1, 0, -1");
        COMPARE_TEXT(join(dataset.split(0)), "1, 1, 4, 0");
    }

    static void chosen_roles_outrank_guesses() {
        ImportRequest request;
        request.tables = {{"b.csv", TableKind::Edges, true}, {"a.csv", TableKind::Nodes}};
        request.columns = {{"b.csv:3", ColumnRole::Weight},
                           {"b.csv:2", ColumnRole::Source},
                           {"zip", ColumnRole::Category},
                           {"a.csv:Top", ColumnRole::Tags},
                           {"kinds", ColumnRole::LabelList}};
        request.decimal_mark = DecimalMark::Point;
        const auto dataset = imported_files(
            {{"a.csv",
              "id,zip,top,pay,kinds\nx,20,\"1,2\",\"1,234.5\",u|v\ny,3,\"0,2\",\"1,000\",v\n"},
             {"b.csv", "0,1,2\nx,y,2.5\n"}},
            request);
        COMPARE_TEXT(named_edges_text(dataset), "y>x");
        QCOMPARE(dataset.graph().weights[0], 2.5F);
        COMPARE_TEXT(join(dataset.feature_names(), " "), "zip=3 zip=20 top=0 top=1 top=2 pay");
        COMPARE_TEXT(features_text(dataset), "0 1 0 1 1 1234.5; 1 0 1 0 1 1000");
        COMPARE_TEXT(join(dataset.labels().values), "1, 1, 0, 1");
        QVERIFY(Json(dataset.info().source).get<ImportRequest>() == dataset.info().source);
        QCOMPARE(dataset.info().source.columns, request.columns);
    }

    static void a_preview_shows_what_an_import_would_refuse() {
        const Scratch scratch;
        scratch.write("g/one.csv", "id,age,town,bio,split\n0,3,x,a,train\n1,,x,b,test\n");
        ImportRequest request;
        request.path = scratch.write("g/two.csv", "id,label\n0,a\n1,b\n").parent_path();
        QVERIFY(preview_import(request).problem.find("not clear") != std::string::npos);
        QCOMPARE(preview_import(request).tables.size(), 2U);

        scratch.write("g/links.csv", "w,from,to\n1,0,1\n");
        request.tables = {{"one.csv", TableKind::Nodes}};
        const auto preview = preview_import(request);
        COMPARE_TEXT(preview.problem, "");
        COMPARE_TEXT(roles_text(preview.tables.at(1)), "nodes: id number category ignored split");
        COMPARE_TEXT(roles_text(preview.tables.at(0)), "edges: number source target");
        COMPARE_TEXT(roles_text(preview.tables.at(2)), "unused: ignored ignored");
        COMPARE_TEXT(join(preview.tables[1].rows.at(1)), "1, , x, b, test");
    }

    static void what_could_be_misread_is_refused_data() {
        QTest::addColumn<FileContents>("files");
        const auto row = [](FileContents files, const char* message) {
            files.try_emplace("edges.csv", chain_edges);
            QTest::newRow(message) << files;
        };
        row({{"features.csv", "1.5\n2.5\n"}}, "edges.csv, line 3: node '2' is not listed");
        row({{"features.csv", "1.5\n2.5\n3.5\n"}, {"labels.csv", "0\n1\n"}},
            "labels.csv has no ID column and 2 rows");
        row({{"nodes.csv", "id,a\n2,1\n0,1\n1,1\n"}, {"labels.csv", "0\n1\n0\n"}},
            "could follow either");
        row({{"features.csv", "node,feature_id,value\n0,1,1\n1,1,1\n0,1,2\n"}},
            "gives node '0' both");
        row({{"nodes.tsv", "id\tfeature\n0\t0,1,0,0,0,0\n1\t0,1,0,0,0\n2\t1,0,0,0,0,1\n"}},
            "nodes.tsv, line 3: the list in column 'feature' has 5 values");
        row({{"labels.csv", "id,label\nu0,a\nu1,b\n"}}, "They have none in common");
        row({{"labels.csv", "id,a,b\n0,x,y\n1,x,y\n2,x,y\n"}},
            "not clear which column holds the labels");
        row({{"edges.csv", "0,1\n1,2\n2,NA\n"}},
            "edges.csv, line 3: 'NA' is not an ID like the others");
        row({{"edges.csv", "a,b\n0,1\na,b\n1,2\n"}},
            "edges.csv, line 3: the header row is repeated");
        row({{"edges.csv", "1,2\n1.23457E+11,2\n"}},
            "line 2: the ID '1.23457E+11' has lost digits");
        row({{"edges.csv", "0,1,1,0\n1,0,0,0\n1,0,0,1\n0,0,1,0\n"}},
            "looks like an adjacency matrix");
        row({{"edges.csv", "1 2 3\n2 1\n3 1 4 5\n4\n"}}, "--table FILE=adjacency");
        row({{"edges.csv", "\"a,b\nc,\"d\"\ne,f\n"}}, "line 1: a quotation mark is never closed");
        row({{"edges.csv", std::string("0,1\n1,2\n\0\0\0\0", 12)}},
            "edges.csv, line 3: this is not text");
        row({{"edges.csv", "version https://git-lfs.github.com/spec/v1\noid sha256:4d\nsize 12\n"}},
            "Git LFS pointer");
        row({{"edges.csv", gzipped(chain_edges).substr(0, 25)}}, "edges.csv is cut short");
        row({{"features.csv", "#DIV/0!,1.5\n0.5,2\n3,4\n"}},
            "features.csv, line 1: '#DIV/0!' in column 'column 1'");
        row({{"nodes.csv", "id;a\n0;1\u00A0250,5\n1;2\n2;3\n"}}, "add --decimal comma");
        row({{"edges_2023.csv", chain_edges}}, "not clear how these files");
        row({{"nodes.json", R"({"id": {"0": 0, "1": 1}, "label": {"0": "a", "1": "b"}})"}},
            "orient='records'");
        row({{"nodes.json", "[{\"id\": 0},\n{\"id\": 1},\n{\"id\" 2}]"}},
            "nodes.json is not valid JSON: parse error at line 3");
        row({{"nodes.json", R"([{"id": 0}, {"id": 1}, {"id": 0}])"}},
            "nodes.json, entry 3: the ID '0'");
    }
    static void what_could_be_misread_is_refused() {
        QFETCH(const FileContents, files);
        VERIFY_ERROR(InputError, QTest::currentDataTag(), imported_files(files));
    }
};

EDGEWISE_REGISTER_TEST(TableLayoutsTest)
#include "table_layouts_test.moc"
