#include "core/data/store/dataset_encoding.h"
#include "core/data/tables/dates.h"
#include "tests/support/importing.h"

using namespace edgewise;
using namespace edgewise::test;

namespace {

/// Nodes from 0, with these cells under the heading.
Dataset with_column(const std::string& heading, const std::vector<std::string>& cells,
                    const ImportRequest& request = {}) {
    std::string table = "id," + heading + ",label\n";
    for (std::size_t node = 0; node < cells.size(); ++node)
        table += to_text(node) + ",\"" + cells[node] + "\"," + (node % 3 == 0 ? "a\n" : "b\n");
    return imported_files({{"nodes.csv", table}, {"edges.csv", "source,target\n0,1\n"}}, request);
}

std::vector<std::string> cells_by(int count, const std::function<std::string(int)>& cell_of) {
    std::vector<std::string> cells;
    cells.reserve(count);
    for (int at = 0; at < count; ++at) cells.push_back(cell_of(at));
    return cells;
}

}  // namespace

class FeatureColumnsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// Python gives (date(2024, 2, 29) - date(1970, 1, 1)).days as 19,782.
    static void dates_are_read_as_people_write_them() {
        for (const char* cell :
             {"2024-02-29", "2024/2/29", "29.02.2024", "29.02.24", "29/02/2024", "2/29/2024",
              "2/29/24", "29-02-2024", "29 Feb 2024", "29 February 2024", "Feb 29, 2024",
              "29-Feb-24", "29FEB2024", "Thursday, February 29, 2024", "2024-02-29 00:00:00"}) {
            const auto date = parse_cell_date(cell);
            QVERIFY2(date.day_first.value_or(date.month_first.value_or(0)) == 19'782, cell);
        }
        for (const char* cell :
             {"2024-02-29 18:00", "2024-02-29T18:00:00Z", "2024-02-29T18:00:00.000",
              "2024-02-29 19:30:00+01:30", "2024-02-29T13:00:00-0500", "2024-02-29 18:00:00+00",
              "2024-02-29 18:00:00 UTC", "2/29/2024 6:00 PM", "2/29/2024, 6:00:00 PM",
              "Thu, 29 Feb 2024 18:00:00 GMT"})
            QVERIFY2(parse_cell_date(cell).month_first == 19'782.75, cell);
        QCOMPARE(parse_cell_date("06:00").day_first, 0.25);
        QCOMPARE(parse_cell_date("2024-02").day_first, 19'754);
        for (const char* cell :
             {"2023-02-29", "1.2.10", "10.0.0.1", "12-34", "25:61", "Room 5", "2024-02-29 tbc",
              "1/2", "555-0100", ":", "3-4-5", "21:00--1", "12:30:999", "1:2:999999999999"})
            QVERIFY2(!parse_cell_date(cell).is_date(), cell);
    }

    static void the_whole_column_says_whether_the_day_comes_first() {
        COMPARE_TEXT(features_text(with_column("since", {"02/01/1970", "", "13/01/1970"})),
                     "1; nan; 12");
        COMPARE_TEXT(features_text(with_column("since", {"02/01/1970", "NaT", "01/13/1970"})),
                     "31; nan; 12");
        const std::vector<std::string> open{"02/01/1970", "03/01/1970"};
        VERIFY_ERROR(InputError, "--column since=date-day-first", with_column("since", open));
        ImportRequest request;
        request.columns = {{"since", ColumnRole::MonthFirstDate}};
        COMPARE_TEXT(features_text(with_column("since", open, request)), "31; 59");
        VERIFY_ERROR(InputError, "in another order",
                     with_column("since", {"13/01/1970", "01/13/1970"}));
        auto cells = cells_by(9, [](int day) { return "1970-01-1" + to_text(day); });
        cells[7] = "1970-02-30";
        VERIFY_ERROR(InputError, "line 9: '1970-02-30'", with_column("since", cells));
    }

    static void numbers_stay_raw_and_keep_their_gaps() {
        const auto dataset = with_column("income", {"52000", "", "NA", "1e9"});
        COMPARE_TEXT(features_text(dataset), "52000; nan; nan; 1e+09");
        QVERIFY(dataset.info().feature_gaps);
        const auto without_row = imported_files({{"nodes.csv", "id,age\n0,30\n1,40\n2,50\n"},
                                                 {"features.csv", "id,income,rent\n0,7,1\n2,9,2\n"},
                                                 {"edges.csv", "source,target\n0,1\n"}});
        QVERIFY2(features_text(without_row).find("nan nan") != std::string::npos,
                 features_text(without_row).c_str());
    }

    static void words_for_nothing_are_categories_among_other_words() {
        const auto names_of = [](const std::vector<std::string>& values) {
            const auto cycle = [&](int at) { return values[at % values.size()]; };
            return join(with_column("c", cells_by(20, cycle)).feature_names());
        };
        COMPARE_TEXT(names_of({"EU", "NA", "None", "-", ""}), "c=-, c=EU, c=NA, c=None");
        COMPARE_TEXT(names_of({"EU", "AS", "NaN", "null"}), "c=AS, c=EU");
        COMPARE_TEXT(names_of({"yes", "no", "yes", "no", "maybe"}), "c=maybe, c=no, c=yes");
        COMPARE_TEXT(names_of({"yes", "no", "NA", "no"}), "c");
    }

    static void many_categories_are_used_and_names_are_not() {
        const auto width = [](const std::string& heading, const auto& cell_of) {
            return with_column(heading, cells_by(6000, cell_of)).info().features;
        };
        QCOMPARE(width("town", [](int at) { return "t" + to_text(at % 2000); }), 2000);
        // A few large towns, and a long tail of others.
        QCOMPARE(width("town", [](int at) { return "t" + to_text(at < 2900 ? at + 10 : at % 10); }),
                 2910);
        QCOMPARE(width("store_id", [](int at) { return to_text(90'000 + at % 2000); }), 2000);
        QCOMPARE(width("zip", [](int at) { return "0" + to_text(1000 + at % 500); }), 500);
        QCOMPARE(width("visits", [](int at) { return to_text(at % 500); }), 1);
        QCOMPARE(width("person", [](int at) { return "p" + to_text(at % 5900); }), 0);
        QCOMPARE(width("ticket_id", [](int at) { return to_text(90'000 + at); }), 0);
    }

    static void numbers_as_tags_get_a_feature_each() {
        const auto dataset = with_column("skills", {"[1000000, 5]", "[999998]", "[5]"});
        COMPARE_TEXT(join(dataset.feature_names()), "skills=5, skills=999998, skills=1000000");
        COMPARE_TEXT(features_text(dataset), "1 0 1; 0 1 0; 1 0 0");
        COMPARE_TEXT(join(with_column("skills", {"[1, 3]", "[2]", "[1]"}).feature_names()),
                     "skills=1, skills=2, skills=3");
    }

    static void held_out_nodes_play_no_part_in_the_encoding() {
        const auto fitted = [](const std::string& held_out) {
            std::string table = "id,income,label,split\n";
            for (int node = 0; node < 40; ++node) {
                table += to_text(node) + "," + (node < 30 ? to_text(100 * node) : held_out) +
                         (node % 2 == 0 ? ",a," : ",b,") + (node < 30 ? "train\n" : "test\n");
            }
            const auto dataset =
                imported_files({{"nodes.csv", table}, {"edges.csv", "source,target\n0,1\n"}});
            return fit_encoding(dataset, 0, Scaling::IfNeeded);
        };
        QVERIFY(fitted("5") == fitted("1e9") && fitted("5") == fitted(""));
        QCOMPARE(fitted("5").types.at(0).numbers.at(0).centre, 1450);
    }
};

EDGEWISE_REGISTER_TEST(FeatureColumnsTest)
#include "feature_columns_test.moc"
