#include "tests/support/importing.h"

using namespace edgewise;
using namespace edgewise::test;

namespace {

Dataset edge_list(const std::string& text, const ImportRequest& request = {}) {
    return imported_files({{"ratings.csv", text}}, request);
}

/// Sixty numbered edges among twenty nodes.
std::string numbered_edges(const std::string& header) {
    return table_of(header, 60, [](int edge) {
        return edgewise::tr("%1,%2,%3", edge, edge % 20, (edge * 7 + edge / 20) % 20);
    });
}

}  // namespace

/// Which columns are the ends of an edge, and which IDs are the same node.
class EdgeEndsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void an_edges_own_columns_are_not_its_ends_data() {
        QTest::addColumn<QString>("pattern");
        QTest::newRow("txn_id,payer,payee") << "%1,%2,%3";
        QTest::newRow("PaymentNo,giver,taker,amount") << "%1,%2,%3,5";
        QTest::newRow("serial,giver,taker") << "%1,%2,%3";
        QTest::newRow("giver,transfer_id,taker") << "%2,%1,%3";
        QTest::newRow("timestamp,giver,taker") << "7,%2,%3";
        QTest::newRow("batch,account_to,account_from") << "7,%3,%2";
        QTest::newRow("~id,~from,~to,~label") << "%1,%2,%3,route";
        QTest::newRow("since:int,:END_ID,:START_ID,:TYPE") << "%1,%3,%2,KNOWS";
    }
    static void an_edges_own_columns_are_not_its_ends() {
        QFETCH(const QString, pattern);
        const auto edges = table_of(QTest::currentDataTag(), 4, [&](int edge) {
            return substitute(
                pattern.toStdString(),
                {to_text(edge + 10), std::string(1, "abca"[edge]), std::string(1, "bcac"[edge])});
        });
        COMPARE_TEXT(named_edges_text(edge_list(edges)), "a>b a>c b>c c>a");
    }

    static void a_row_of_totals_is_no_edge() {
        VERIFY_ERROR(InputError, "line 4: 'Total' looks like a row of totals",
                     edge_list("txn_id,payer,payee\n1,7,8\n2,8,9\nTotal,15,17\n"));
    }

    static void a_first_column_that_never_repeats_may_number_the_edges() {
        const auto edges = numbered_edges("k,giver,taker");
        VERIFY_ERROR(InputError, "--column ratings.csv:giver=source", edge_list(edges));
        ImportRequest request;
        request.columns = {{"ratings.csv:giver", ColumnRole::Source}};
        QCOMPARE(edge_list(edges, request).info().nodes, 20);
        request.columns = {{"ratings.csv:k", ColumnRole::Source}};
        QCOMPARE(edge_list(edges, request).info().nodes, 60);

        // There are too few nodes for it to name them.
        const auto nodes = table_of("id", 20, [](int node) { return to_text(node); });
        QVERIFY(has_note(imported_files({{"edges.csv", edges}, {"nodes.csv", nodes}}),
                         "from giver to taker"));
        QCOMPARE(edge_list(numbered_edges("child,parent,depth")).info().nodes, 60);
    }

    static void a_databases_node_files_are_read_as_one() {
        for (const auto& [id, ends] :
             {std::pair{"~id", "~from,~to"}, {"key:ID", ":START_ID,:END_ID"}}) {
            ImportRequest request;
            request.label_column = "rank";
            FileContents files{
                {"people.csv",
                 edgewise::tr("%1,age:int,rank:string\nann,30,high\nbob,40,low\n", id)},
                {"firms.csv", edgewise::tr("rank:string,%1,age:int\nlow,acme,90\n", id)},
                {"knows.csv", edgewise::tr("%1\nann,bob\n", ends)},
                {"works.csv", edgewise::tr("%1,since:int\nbob,acme,2020\n", ends)}};
            const auto dataset = imported_files(files, request);
            COMPARE_TEXT(named_edges_text(dataset), "ann>bob bob>acme");
            COMPARE_TEXT(features_text(dataset) + "; " + join(dataset.labels().values),
                         "90; 30; 40; 1, 0, 1");
            files["works.csv"] += "eve,acme,2021\n";
            VERIFY_ERROR(InputError, "works.csv, line 3: node 'eve'",
                         imported_files(files, request));
        }
    }

    static void neo4js_id_spaces_are_types() {
        const auto dataset =
            imported_files({{"actors.csv", "personId:ID(Actor),:LABEL\n1,Actor\n2,Actor\n"},
                            {"movies.csv", "movieId:ID(Movie),label\n1,drama\n2,comedy\n"},
                            {"roles.csv", ":START_ID(Actor),:END_ID(Movie)\n1,1\n2,1\n"}});
        COMPARE_TEXT(types_text(dataset.info()), "Actor 2, Movie 2; Actor__to__Movie 2");
        COMPARE_TEXT(join(dataset.info().class_names), "comedy, drama");
    }

    static void user_one_is_not_film_one() {
        const std::string rows = "\n1,1,4\n1,2,5\n2,3,3\n3,1,1\n";
        COMPARE_TEXT(types_text(edge_list("userId,movieId,rating" + rows).info()),
                     "user 3, movie 3; user__to__movie 4");
        QCOMPARE(edge_list("customer,product,n" + rows).info().nodes, 6);
        for (const auto* header : {"user_id,friend_id,n", "paper_id,cited_paper_id,n", "a,b,n"})
            QCOMPARE(edge_list(header + rows).info().nodes, 3);

        const auto unclear = "cook_id,recipe_id,n" + rows;
        VERIFY_ERROR(InputError, "--format bipartite", edge_list(unclear));
        ImportRequest request;
        request.format = GraphFormat::Bipartite;
        QCOMPARE(edge_list(unclear, request).info().nodes, 6);
        request.format = GraphFormat::Unipartite;
        QCOMPARE(edge_list(unclear, request).info().nodes, 3);
    }

    static void tables_of_users_and_films_go_with_their_types() {
        const std::string ratings = "userId,movieId\n1,1\n1,2\n2,3\n3,1\n";
        const auto dataset = imported_files({{"ratings.csv", ratings},
                                             {"movies.csv", "movieId,year\n1,7\n2,8\n3,9\n4,9\n"},
                                             {"labels.csv", "userId,label\n1,a\n2,b\n"}});
        COMPARE_TEXT(types_text(dataset.info()), "user 3, movie 4; user__to__movie 4");
        QCOMPARE(dataset.info().labelled_type(), 0U);
        VERIFY_ERROR(InputError, "as in user_labels.csv",
                     imported_files({{"ratings.csv", ratings}, {"labels.csv", "id,label\n1,a\n"}}));
    }

    static void konect_says_which_graphs_are_bipartite() {
        const FileContents files{
            {"out.small", "% bip unweighted\n% 4 3 2\n1 1 \n1 2 \n2 2 \n3 1 \n"},
            {"README.small", "A small network."}};
        ImportRequest request;
        request.direction = Direction::Undirected;
        for (const auto* path : {"", "out.small"}) {
            request.path = path;
            const auto info = imported_files(files, request).info();
            QVERIFY(info.nodes == 5 && info.edges == 8);
        }
        QCOMPARE(imported_files({{"out.g", "% sym unweighted\n1 2\n2 3\n"}}).info().nodes, 3);
    }

    static void a_stored_zero_is_no_edge() {
        const auto market =
            imported_files({{"m.mtx",
                             "%%MatrixMarket matrix coordinate real general\n3 3 3\n"
                             "1 1 0\n1 2 1\n3 2 0.0\n"}});
        COMPARE_TEXT(edges_text(market.graph()), "0>1");
        const auto sparse =
            imported_files({{"g.npz", zipped({{"adj_data.npy", npy_of({3}, {0, 1, 0})},
                                              {"adj_indices.npy", npy_of({3}, {0, 1, 1})},
                                              {"adj_indptr.npy", npy_of({4}, {0, 2, 2, 3})},
                                              {"adj_shape.npy", npy_of({2}, {3, 3})}})}});
        COMPARE_TEXT(edges_text(sparse.graph()), "0>1");
    }

    static void a_missing_size_line_is_named() {
        for (const auto* rest : {"pattern symmetric\n% 4 4 3\n2 1\n3 1\n",
                                 "real general\n2 1 0.5\n", "integer general\n2 1 1\n3 1 1\n"}) {
            VERIFY_ERROR(
                InputError, "the size line is missing",
                imported_files(
                    {{"g.mtx", edgewise::tr("%%MatrixMarket matrix coordinate %1", rest)}}));
        }
    }

    static void ids_that_are_the_same_number_are_asked_about() {
        const std::string codes = "source,target\n250.0,250.00\n250.00,250\n250,401.9\n";
        for (const auto& text : {codes, std::string("from,to\n7,1\n7.0,2\n"),
                                 std::string("from,to\n250,250.0\n3,401.9\n")})
            VERIFY_ERROR(InputError, "--ids text", edge_list(text));
        ImportRequest request;
        request.id_spelling = IdSpelling::Text;
        COMPARE_TEXT(named_edges_text(edge_list(codes, request)),
                     "250.00>250 250.0>250.00 250>401.9");
        QCOMPARE(edge_list("from,to\n7,1\n7.0,2\n", request).info().nodes, 4);
        request.id_spelling = IdSpelling::Numbers;
        QCOMPARE(edge_list(codes, request).info().nodes, 2);
        // pandas writes a column with a gap as floating-point numbers, and its neighbour as it is.
        QCOMPARE(edge_list("from,to\n1,2.0\n2,1.0\n").info().nodes, 2);
    }

    static void a_lost_leading_zero_is_named() {
        for (const auto* table : {"nodes.csv", "labels.csv"}) {
            for (const auto& [listed, linked] : {std::pair{"01001", "1001"}, {"1001", "01001"}}) {
                VERIFY_ERROR(
                    InputError, "a leading zero has probably been lost",
                    imported_files({{table, edgewise::tr("id,label\n%1,a\n48001,b\n", listed)},
                                    {"edges.csv", edgewise::tr("from,to\n48001,%1\n", linked)}}));
            }
        }
    }
};

EDGEWISE_REGISTER_TEST(EdgeEndsTest)
#include "edge_ends_test.moc"
