#include "tests/support/importing.h"

using namespace edgewise;
using namespace edgewise::test;

namespace {

Dataset imported_matrix(const std::string& text, const ImportRequest& request = {}) {
    return imported_files({{"m.mtx", "%%MatrixMarket matrix " + text}}, request);
}

Dataset imported_metis(const std::string& text) {
    return imported_files({{"g.graph", text}});
}

}  // namespace

class NumberedGraphsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void matrix_market_in_each_form() {
        const auto general =
            imported_matrix("coordinate real general\n%\n\n3 3 2\r\n1 3 -.5\r\n2 2 1e1");
        COMPARE_TEXT(named_edges_text(general), "1>3 2>2");
        COMPARE_TEXT(join(general.graph().weights), "10, -0.5");
        const auto triangle = imported_matrix("coordinate pattern symmetric\n3 3 2\n2 1\n3 3\n");
        COMPARE_TEXT(named_edges_text(triangle), "1>2 2>1 3>3");
        QCOMPARE(triangle.info().stored_edges, 2);
        COMPARE_TEXT(named_edges_text(imported_matrix("array integer general\n2 2\n0\n0\n4\n0\n")),
                     "1>2");
        const auto skew = imported_matrix("array real skew-symmetric\n3 3\n0\n0\n2\n");
        COMPARE_TEXT(named_edges_text(skew), "2>3 3>2");
        COMPARE_TEXT(join(skew.graph().weights), "2, -2");
    }

    static void a_matrix_that_is_not_square_is_bipartite_on_request() {
        const std::string text = "coordinate pattern general\n1 2 1\n1 2\n";
        VERIFY_ERROR(InputError, "is not square", imported_matrix(text));
        ImportRequest request;
        request.format = GraphFormat::Bipartite;
        COMPARE_TEXT(named_edges_text(imported_matrix(text, request)), "r1>c2");
    }

    static void metis_in_each_form() {
        const auto plain = imported_metis("% note\n5 1\n\n 3 \n% between\n2\n");
        COMPARE_TEXT(named_edges_text(plain), "2>3 3>2");
        QCOMPARE(plain.info().nodes, 5);
        COMPARE_TEXT(named_edges_text(imported_metis("2 1 010 2\n1 1 2\n2 2 1")), "1>2 2>1");
        COMPARE_TEXT(join(imported_metis("2 1 111\n9 9 2 7\n9 9 1 7\n").graph().weights), "7, 7");
    }

    static void tables_join_by_the_numbers_from_one() {
        ImportRequest request;
        request.tables = {{"kinds.csv", TableKind::Labels}};
        const auto dataset =
            imported_files({{"g.graph", "3 1\n2\n1\n\n"}, {"kinds.csv", "3,b\n1,a\n"}}, request);
        COMPARE_TEXT(join(dataset.labels().values), "0, -1, 1");
    }

    static void faults_name_their_line() {
        const std::string head = "coordinate real general\n2 2 2\n1 1 1\n";
        VERIFY_ERROR(InputError, "line 3: the file ends after 1 of the 2 entries",
                     imported_matrix(head));
        VERIFY_ERROR(InputError, "line 5: there are more than the 2",
                     imported_matrix(head + "1 2 1\n2 2 1\n"));
        VERIFY_ERROR(InputError, "line 4: expected a row from 1 to 2, not '0'",
                     imported_matrix(head + "0 1 1\n"));
        VERIFY_ERROR(InputError, "line 4: expected a finite number, not '1,5'",
                     imported_matrix(head + "1 2 1,5\n"));
        VERIFY_ERROR(InputError, "not 'complex'",
                     imported_matrix("coordinate complex general\n1 1 0\n"));
        VERIFY_ERROR(InputError, "line 3: expected a vertex from 1 to 2, not '0'",
                     imported_metis("2 1\n2\n0\n"));
        VERIFY_ERROR(InputError, "announces 2 edges", imported_metis("3 2\n2\n1\n"));
        VERIFY_ERROR(InputError, "vertex 2 and its neighbours do not all list each other",
                     imported_metis("4 1\n2\n\n1\n"));
    }
};

EDGEWISE_REGISTER_TEST(NumberedGraphsTest)
#include "numbered_graphs_test.moc"
