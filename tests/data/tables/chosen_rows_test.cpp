#include "core/base/random.h"
#include "core/data/library/disk_check.h"
#include "core/data/library/recognize.h"
#include "core/data/store/link_targets.h"
#include "core/data/tables/id_index.h"
#include "tests/support/importing.h"

using namespace edgewise;
using namespace edgewise::test;

namespace {

ImportRequest where(std::vector<std::string> conditions) {
    ImportRequest request;
    request.conditions = std::move(conditions);
    return request;
}

ImportRequest with_shares(std::string_view text) {
    ImportRequest request;
    request.shares = parse_shares(text);
    return request;
}

FileContents places() {
    return {{"nodes.csv",
             "id,type,size,opened\na,port,5,13/01/2020\nb,port,7.0,02/03/"
             "2021\nc,town,,\nd,port,20,01/02/2019\n"},
            {"edges.csv", "source,target,type\na,b,sea\nb,c,road\nd,a,road\nc,d,road\n"}};
}

}  // namespace

class ChosenRowsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void conditions_choose_nodes_before_edges() {
        for (const auto& [condition, edges] : {std::pair("type=port", "a>b d>a"),
                                               {" Type == 'port' ", "a>b d>a"},
                                               {"type!=town,city", "a>b d>a"},
                                               {"size=5,7", "a>b"},
                                               {"size!=", "a>b d>a"},
                                               {"size<=7", "a>b"},
                                               {"opened<2020-06-01", "d>a"},
                                               {"edges.csv:type=road", "b>c c>d d>a"}})
            COMPARE_TEXT(named_edges_text(imported_files(places(), where({condition}))), edges);
        const auto both = imported_files(places(), where({"type=port", "edges.csv:type=road"}));
        COMPARE_TEXT(named_edges_text(both), "d>a");
        QVERIFY(
            has_note(both, "Rows of nodes.csv that were left out for not having type=port: 1."));
        QVERIFY(has_note(both, "Edges in edges.csv that were left out with their nodes: 2."));
    }

    static void a_bad_condition_is_refused_with_its_cause() {
        for (const auto& [condition, cause] :
             {std::pair("type", "is not a condition"),
              {"=port", "is not a condition"},
              {"size=>3", "is not a condition"},
              {"colour=red", "no column 'colour'"},
              {"type=Port", "No row of"},
              {"size>big", "neither a number nor a date"},
              {"type>3", "line 2: 'port' in column 'type' cannot be compared"}})
            VERIFY_ERROR(InputError, cause, imported_files(places(), where({condition})));
    }

    static void the_result_is_that_of_files_without_those_rows() {
        for (unsigned seed = 0; seed < 10; ++seed) {
            RandomStream random(RandomKey().with(seed));
            std::vector<bool> is_kept;
            FileContents all{{"nodes.csv", "id,keep,town\n"},
                             {"labels.csv", "id,label\n"},
                             {"edges.csv", "source,target,weight\n"}};
            auto kept = all;
            const auto add = [&](const char* file, bool stays, const std::string& line) {
                all[file] += line + "\n";
                if (stays) kept[file] += line + "\n";
            };
            for (int node = 0; node < 60; ++node) {
                const bool stays = is_kept.emplace_back(random.below(3) != 0);
                add("nodes.csv", stays,
                    substitute("n%1,%2,t%3", {to_text(node), stays ? "yes" : "no",
                                              to_text(random.below(stays ? 3 : 9))}));
                add("labels.csv", stays,
                    substitute("n%1,c%2", {to_text(node), to_text(random.below(stays ? 2 : 4))}));
            }
            for (int edge = 0; edge < 200; ++edge) {
                const std::array ends{random.below(60), random.below(60)};
                add("edges.csv", is_kept[ends[0]] && is_kept[ends[1]],
                    substitute("n%1,n%2,%3", {to_text(ends[0]), to_text(ends[1]), to_text(edge)}));
            }
            COMPARE_TEXT(imported_files(all, where({"keep=yes"})).info().checksum,
                         imported_files(kept).info().checksum);
        }
    }

    static void nodes_without_ids_keep_their_row_numbers() {
        const auto dataset =
            imported_files({{"nodes.csv", "size,age\n0.5,1\n9.5,2\n1.5,3\n2.5,4\n"},
                            {"labels.csv", "label\na\nb\nc\na\n"},
                            {"graph.adjlist", "0 1 2 3\n1 2\n3 2\n"}},
                           where({"size<5"}));
        COMPARE_TEXT(named_edges_text(dataset), "0>2 0>3 3>2");
        COMPARE_TEXT(join(dataset.info().class_names), "a, c");
        COMPARE_TEXT(join(dataset.labels().values), "0, 1, 0");
    }

    static void an_id_is_dropped_only_from_its_own_type_or_graph() {
        const auto typed =
            imported_files({{"users.csv", "id,age\n1,10\n2,30\n"},
                            {"movies.csv", "id,year\n1,1999\n2,2001\n"},
                            {"user_rates_movie.csv", "source,target\n1,2\n2,1\n2,2\n"}},
                           where({"age>18"}));
        COMPARE_TEXT(named_edges_text(typed), "2>1 2>2");
        const FileContents molecules{
            {"graphs.csv", "graph,label,year\n7,a,1\n8,b,2\n9,a,3\n"},
            {"nodes.csv", "graph,id,atom\n7,0,C\n7,1,C\n8,0,C\n8,1,H\n8,2,C\n9,0,C\n9,1,C\n"},
            {"edges.csv", "graph,source,target\n7,0,1\n8,0,1\n8,0,2\n9,0,1\n"}};
        const auto some = imported_files(molecules, where({"year>1", "atom!=H"}));
        COMPARE_TEXT(named_edges_text(some), "8/0>8/2 9/0>9/1");
        COMPARE_TEXT(join(some.graph_names()), "8, 9");
    }

    static void shares_replace_the_split_of_nodes_edges_and_links() {
        for (const char* typed : {"80/15/5", "0.8, 0.15, 0.05", "80%:15%:5%"})
            COMPARE_TEXT(shares_text(parse_shares(typed)), "80/15/5");
        for (const char* typed : {"80/20", "80/20/0", "8/1/1", "90/20/-10", "a/b/c", "nan/1/1"})
            VERIFY_ERROR(InputError, "add up to 100", parse_shares(typed));
        const FileContents files{
            {"nodes.csv", table_of("id,label,day,split", 4000,
                                   [](int at) {
                                       return substitute("%1,c%2,%1,train",
                                                         {to_text(at), to_text(at % 3)});
                                   })},
            {"edges.csv", table_of("source,target,fee", 2000, [](int at) {
                 return substitute("%1,%2,%1.5", {to_text(at), to_text(at + 7)});
             })}};
        auto request = with_shares("50/10/40");
        const auto nodes = imported_files(files, request);
        VERIFY_NEAR(double(nodes.info().splits[0].valid), 400, 70);
        VERIFY_NEAR(double(nodes.info().splits[0].test), 1600, 110);
        const auto links = link_targets(nodes, {}, std::array{TypeId{0}}, 0).roles;
        QCOMPARE(std::ranges::count(links, bit_of(Role::Test)), 800);
        request.split_by = "day";
        QVERIFY(imported_files(files, request).info().splits[0] == SplitSizes(2000, 400, 1600));
        request.split_by.clear();
        request.label_column = "fee";
        QVERIFY(imported_files(files, request).info().splits[0] == SplitSizes(1000, 200, 800));
    }

    static void display_names_follow_their_nodes_and_are_no_feature() {
        ImportRequest request;
        request.columns = {{"nick", ColumnRole::Name}};
        const auto dataset = imported_files(
            {{"nodes.csv", "id,nick\n2,same\n0,é\n1,same\n"}, {"edges.csv", "0,1\n1,2\n"}},
            request);
        COMPARE_TEXT(join(dataset.display_names()), "é, same, same");
        QCOMPARE(dataset.info().features, 0);
    }

    static void the_disk_space_follows_from_the_first_rows() {
        const Scratch scratch;
        ImportRequest request;
        request.path = scratch.write("edges.csv", table_of("source,target", 400'000, [](int at) {
                                         return to_text(at + 1'000'000) + ",7";
                                     }));
        const auto source = recognize(request);
        const auto plan = plan_tables(source.tables, request, {});
        VERIFY_NEAR(double(least_import_bytes(plan, gibibyte)), 4 * 400'000, 20'000);
        VERIFY_NEAR(double(least_import_bytes(plan, 0)), 20 * 400'000, 100'000);
        // This folder is of a file system that has no space at all.
        VERIFY_ERROR(InputError, "of disk space, but /proc has", check_disk_space(plan, "/proc"));
    }

    static void the_index_of_ids_agrees_with_a_map() {
        RandomStream random(RandomKey().with(1));
        IdIndex index;
        std::map<std::string, std::int32_t> expected;
        for (int draw = 0; draw < 30'000; ++draw) {
            const auto number = to_text(random.below(draw % 3 == 0 ? 200'000 : 9000));
            const auto id =
                std::array{number, "1" + number + "000000000", "n" + number}.at(random.below(3));
            QCOMPARE(index.find_or_add(id),
                     expected.try_emplace(id, expected.size()).first->second);
        }
        const auto moved_to = index.sort();
        for (const auto& [id, entry] : expected)
            QVERIFY(index.find(id) == moved_to[entry] && index.name(moved_to[entry]) == id);
    }
};

EDGEWISE_REGISTER_TEST(ChosenRowsTest)
#include "chosen_rows_test.moc"
