#include <set>

#include "core/data/library/npz_export.h"
#include "core/data/partition/partition_writer.h"
#include "core/engine/sampling/block_builder.h"
#include "tests/support/importing.h"

using namespace edgewise;
using namespace edgewise::test;

namespace {

ImportRequest undirected() {
    ImportRequest request;
    request.direction = Direction::Undirected;
    return request;
}

/// Three papers and two authors, in the files of ogbn-mag.
FileContents small_mag() {
    const FileContents files = {
        {"raw/num-node-dict.csv", "author,paper\n2,3\n"},
        {"raw/triplet-type-list.csv", "author,writes,paper\npaper,cites,paper\n"},
        {"raw/nodetype-has-label.csv", "author,paper\nFalse,True\n"},
        {"raw/relations/author___writes___paper/edge.csv", "0,0\n1,0\n1,2\n"},
        {"raw/relations/author___writes___paper/num-edge-list.csv", "3\n"},
        {"raw/relations/paper___cites___paper/edge.csv", "1,0\n0,1\n2,1\n"},
        {"raw/relations/paper___cites___paper/num-edge-list.csv", "3\n"},
        {"raw/node-feat/paper/node-feat.csv", "1,2\n3,4\n5,6\n"},
        {"raw/node-feat/paper/node_year.csv", "2015\n2018\n2019\n"},
        {"raw/node-label/paper/node-label.csv", "1\n0\n1\n"},
        {"split/time/paper/train.csv", "0\n"},
        {"split/time/paper/valid.csv", "1\n"},
        {"split/time/paper/test.csv", "2\n"}};
    FileContents packed;
    for (const auto& [name, content] : files) packed["mag/" + name + ".gz"] = gzipped(content);
    return packed;
}

}  // namespace

class TypedGraphsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void every_form_of_tables_gives_the_same_graph_data() {
        QTest::addColumn<FileContents>("files");
        const std::string papers = "id,size,label\np,1.5,x\nq,2.5,y\n";
        QTest::newRow("a file for each")
            << FileContents{{"papers.csv", papers},
                            {"author_writes_paper.csv", "author,paper\nann,p\nbob,p\nbob,q\n"},
                            {"paper_cites_paper.csv", "q,p\n"}};
        QTest::newRow("PyG's names")
            << FileContents{{"paper.tsv", "id\tsize\np\t1.5\nq\t2.5\n"},
                            {"paper_labels.csv", "id,label\nq,y\np,x\n"},
                            {"author__writes__paper.csv", "src,dst\nann,p\nbob,p\nbob,q\n"},
                            {"paper__cites__paper.csv", "q,p\n"}};
        QTest::newRow("columns of types") << FileContents{
            {"nodes.csv",
             "type,id,size,label\npaper,p,1.5,x\nauthor,ann,,\npaper,q,2.5,y\nauthor,bob,,\n"},
            {"edges.csv",
             "source_type,source,relation,target_type,target\nauthor,ann,writes,paper,p\npaper,q,"
             "cites,paper,p\n"
             "author,bob,writes,paper,p\nauthor,bob,writes,paper,q\n"}};
        QTest::newRow("IDs that show the type") << FileContents{
            {"nodes.csv",
             "id,node_type,size\np,paper,1.5\nq,paper,2.5\nann,author,\nbob,author,\n"},
            {"labels.csv", "id,label\np,x\nq,y\n"},
            {"edges.csv",
             "source,target,edge_type\nann,p,writes\nbob,p,writes\nq,p,cites\nbob,q,writes\n"}};
    }
    static void every_form_of_tables_gives_the_same_graph() {
        QFETCH(const FileContents, files);
        const auto dataset = imported_files(files);
        COMPARE_TEXT(types_text(dataset.info()),
                     "paper 2, author 2; author__writes__paper 3, paper__cites__paper 1");
        COMPARE_TEXT(named_edges_text(dataset), "ann>p bob>p bob>q q>p");
        COMPARE_TEXT(features_text(dataset), "1.5; 2.5; 0; 0");
        COMPARE_TEXT(join(dataset.labels().values), "0, 1, -1, -1");
        QCOMPARE(dataset.info().node_types[1].features, 0);

        const auto both_ways = imported_files(files, undirected());
        COMPARE_TEXT(types_text(both_ways.info()),
                     "paper 2, author 2; author__writes__paper 3, paper__rev_writes__author 3, "
                     "paper__cites__paper 2");
        COMPARE_TEXT(named_edges_text(both_ways), "ann>p bob>p bob>q p>ann p>bob p>q q>bob q>p");
    }

    static void ids_may_start_again_for_each_type() {
        const auto dataset =
            imported_files({{"users.csv", "id,label\n0,a\n1,b\n"},
                            {"user_rates_item.csv", "item_id,user_id\n5,1\n0,0\n0,1\n"},
                            {"train.csv", "id\n1\n"}});
        COMPARE_TEXT(types_text(dataset.info()), "user 2, item 2; user__rates__item 3");
        COMPARE_TEXT(edges_text(dataset.graph()) + "; " + join(dataset.node_names()),
                     "0>2 1>2 1>3; 0, 1, 0, 5");
        COMPARE_TEXT(join(dataset.split(0)), "0, 1, 0, 0");
    }

    static void a_plain_edge_list_may_have_any_name() {
        for (const std::string name :
             {"transfers_between_accounts", "account_follow_graph", "edges__2024__01"}) {
            const auto dataset = imported_files({{"accounts.csv", "id,label\na,x\nb,y\n"},
                                                 {name + ".csv", "source,target\na,b\n"}});
            COMPARE_TEXT(types_text(dataset.info()), "node 2; node__edge__node 1");
        }
    }

    static void names_are_matched_up() {
        const auto info = imported_files({{"authors.csv", "id,category\na,u\nb,u\n"},
                                          {"papers.csv", "id,label\np,x\nq,y\n"},
                                          {"authors_write_papers.csv", "a,p\n"},
                                          {"paper_cites_paper.csv", "p,q\n"},
                                          {"paper_in_venue.csv", "p,v\n"},
                                          {"city_hosts_venue.csv", "c,v\n"}})
                              .info();
        COMPARE_TEXT(
            types_text(info),
            "authors 2, paper 2, city 1, venue 1; authors__write__paper 1, city__hosts__venue 1, "
            "paper__cites__paper 1, paper__in__venue 1");
        QCOMPARE(info.labelled_type(), 1U);
    }

    static void faults_are_named() {
        VERIFY_ERROR(InputError, "--column node_type=category",
                     imported_files({{"nodes.csv", "id,node_type,label\n1,u,a\n2,v,b\n"},
                                     {"edges.csv", "1,2\n"}}));
        const std::string nodes = "id,node_type\n1,user\n1,item\n";
        VERIFY_ERROR(InputError, "edges.csv, line 2: 2 types of node have the ID '1'",
                     imported_files({{"nodes.csv", nodes}, {"edges.csv", "source,target\n1,1\n"}}));
        VERIFY_ERROR(InputError, "line 3: node '7' is not listed",
                     imported_files({{"users.csv", "id,a\n0,1\n"},
                                     {"user_rates_item.csv", "user,item\n0,1\n7,1\n"}}));
        // A relation's name is free text, until it would become the name of a file.
        const auto facts =
            imported_files({{"edges.csv", "source,target,relation\n1,2,../x\n1,2,y\n"}});
        const Scratch scratch;
        VERIFY_ERROR(InputError, "'../x' cannot be the name of a type",
                     write_partitions(facts, partition(facts, {2, "fennel"}), scratch / "parts"));
        auto mag = small_mag();
        mag["mag/raw/relations/paper___cites___paper/edge.csv.gz"] = gzipped("1,0\n0,3\n2,1\n");
        VERIFY_ERROR(InputError, "edge.csv.gz, line 2: an edge should join", imported_files(mag));
    }

    static void ogbn_mags_layout() {
        const auto dataset = imported_files({{"mag.zip", zipped(small_mag())}}, undirected());
        COMPARE_TEXT(types_text(dataset.info()),
                     "author 2, paper 3; author__writes__paper 3, paper__rev_writes__author 3, "
                     "paper__cites__paper 4");
        QCOMPARE(dataset.info().stored_edges, 6);
        COMPARE_TEXT(edges_text(dataset.graph()), "2>0 2>1 4>1 0>2 1>2 3>2 2>3 4>3 1>4 3>4");
        COMPARE_TEXT(join(dataset.graph().edge_types, ""), "1110022202");
        COMPARE_TEXT(features_text(dataset), "0 0; 0 0; 1 2; 3 4; 5 6");
        COMPARE_TEXT(join(dataset.labels().values) + "; " + join(dataset.split(0)),
                     "-1, -1, 1, 0, 1; 0, 0, 1, 2, 4");
        COMPARE_TEXT(join(dataset.node_times().last(3)), "2015, 2018, 2019");
    }

    static void acm_has_its_published_counts() {
        const auto folder = public_data_folder() / "acm";
        if (!std::filesystem::exists(folder)) QSKIP("The public datasets are not here.");
        const auto info = imported_path(folder).info();
        COMPARE_TEXT(types_text(info),
                     "paper 4019, author 7167, subject 60; paper__has__author 13407, "
                     "author__rev_has__paper 13407, "
                     "paper__has__subject 4019, subject__rev_has__paper 4019");
        QVERIFY(info.edges == 34'852 && info.features == 1902 && info.classes == 3);
        QCOMPARE(info.splits,
                 (std::vector<SplitSizes>{{60, 1000, 1000}, {120, 1000, 1000}, {180, 1000, 1000}}));
    }

    static void an_export_imports_as_the_same_graph() {
        for (std::int64_t seed = 0; seed < 24; ++seed) {
            const Scratch scratch;
            const auto info = write_dataset(scratch / "g", random_typed_graph(seed));
            export_npz(Dataset(scratch / "g"), scratch / "g.npz");
            const auto again = imported_path(scratch / "g.npz").info();
            COMPARE_TEXT(types_text(again), types_text(info));
            COMPARE_TEXT(again.checksum, info.checksum);
        }
    }

    static void each_relation_has_a_draw_of_its_own() {
        for (std::int64_t seed = 1; seed < 12; ++seed) {
            const Scratch scratch;
            const auto info = write_dataset(scratch / "g", random_typed_graph(seed));
            const Dataset dataset(scratch / "g");
            const auto& graph = dataset.graph();
            const auto sampler = make_neighbor_sampler(graph, {{2}, seed});
            sampler->begin_batch({}, 0);
            for (NodeId node = 0; node < info.nodes; ++node) {
                std::map<TypeId, std::multiset<NodeId>> available;
                for (auto at = graph.offsets[node]; at < graph.offsets[node + 1]; ++at)
                    available[TypeId(TypeRanges(info.edge_types).type_of(graph.edge_id(at)))]
                        .insert(graph.sources[at]);
                Adjacency chosen;
                sampler->choose({&node, 1}, 0, chosen);
                std::map<TypeId, std::multiset<NodeId>> drawn;
                for (std::size_t at = 0; at < chosen.columns.size(); ++at)
                    drawn[chosen.types.empty() ? TypeId{0} : chosen.types[at]].insert(
                        chosen.columns[at]);
                QCOMPARE(drawn.size(), available.size());
                for (const auto& [type, sources] : available) {
                    QCOMPARE(drawn[type].size(), std::min<std::size_t>(2, sources.size()));
                    QVERIFY(std::ranges::includes(sources, drawn[type]));
                }
            }
        }
    }
};

EDGEWISE_REGISTER_TEST(TypedGraphsTest)
#include "typed_graphs_test.moc"
