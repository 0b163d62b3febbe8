#include <future>
#include <set>

#include "core/data/library/dataset_store.h"
#include "core/data/library/npz_export.h"
#include "tests/support/http_server.h"
#include "tests/support/importing.h"

using namespace edgewise;
using namespace edgewise::test;

/// A store, and a mirror that has the set "Toy" as one archive.
struct FetchBench {
    FetchBench() {
        server.serve("toy.npz", archive);
        options.mirror = server.url() + "/";
        options.download.pause_seconds = 0;
    }

    DatasetInfo fetch(const Progress& progress = {}) const {
        return store.fetch(set, options, progress);
    }
    std::filesystem::path downloaded(const std::string& file) const {
        return store.download_folder(set) / file;
    }
    bool has_no_dataset() const {
        return std::ranges::none_of(
            std::filesystem::directory_iterator(scratch / "datasets"), [](const auto& entry) {
                return entry.is_directory() && entry.path().filename() != ".downloads";
            });
    }

    Scratch scratch;
    DatasetStore store{scratch / "datasets"};
    HttpServer server;
    std::string archive = read_file(fixture("pyg.npz"));
    StandardSet set{.name = "Toy",
                    .sources = {{dead_url() + "/published", {"toy.npz"}}},
                    .download_bytes = 2048,
                    .counts = {.nodes = 6,
                               .stored_edges = 6,
                               .features = 3,
                               .classes = 3,
                               .train = 2,
                               .valid = 2,
                               .test = 2}};
    FetchOptions options;
};

class FetchTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void the_catalogue_is_consistent() {
        std::set<std::string> files;
        for (const auto& set : standard_sets()) {
            QCOMPARE(find_standard_set(lowercase(set.name)), &set);
            const auto& counts = set.counts;
            QVERIFY(counts.train.value_or(0) + counts.valid.value_or(0) + counts.test.value_or(0) <=
                    counts.nodes);
            QVERIFY(set.download_bytes > 0 && set.dataset_bytes > 0);
            QCOMPARE(set.is_fetched_on_first_use(), set.name != "ogbn-papers100M");
            for (const auto& source : set.sources) {
                QVERIFY(source.folder_url.starts_with("https://"));
                // A mirror keeps them all in one folder.
                for (const auto& file : source.files) QVERIFY(files.insert(file).second);
            }
        }
        VERIFY_ERROR(InputError, "There are: cora, citeseer", standard_set("corra"));
    }

    static void a_set_is_fetched_once_and_outlives_its_archive() {
        const FetchBench bench;
        std::string notice;
        const auto info = bench.fetch({{}, {}, [&](const std::string& text) { notice = text; }});
        COMPARE_TEXT(notice, "Fetching Toy (about 2.0 KiB) from " + bench.server.url() + ".");
        COMPARE_TEXT(info.source.path, bench.server.url("toy.npz"));
        QVERIFY(!std::filesystem::exists(bench.store.download_folder(bench.set)));

        COMPARE_TEXT(bench.fetch().checksum, info.checksum);
        COMPARE_TEXT(bench.store.resolve("Toy").checksum, info.checksum);
        QCOMPARE(bench.server.calls().size(), 1U);
        export_npz(Dataset(bench.store.folder("Toy")), bench.scratch / "out.npz", 0);
        COMPARE_TEXT(bench.store.resolve(bench.scratch / "out.npz").checksum, info.checksum);
    }

    static void without_a_mirror_the_sources_are_tried_in_turn() {
        FetchBench bench;
        bench.set.sources.push_back({bench.server.url(), {"missing.npz"}});
        bench.set.sources.push_back({bench.server.url("second"), {"toy.npz"}});
        bench.options.mirror.clear();
        const auto restore = qScopeGuard(keep_off_the_network);
        qunsetenv("EDGEWISE_MIRROR");
        COMPARE_TEXT(bench.fetch().source.path, bench.server.url("second/toy.npz"));
    }

    static void a_set_in_parts_goes_on_from_the_part_that_failed() {
        FetchBench bench;
        bench.server.serve_planetoid(fixture("planetoid"), "cora");
        bench.set.sources = {standard_set("cora").sources.front()};
        bench.set.counts.edges_between_nodes = 6;
        const auto sound = [](HttpReply&) {};
        bench.server.spoil_next({sound, sound, replaced_by({404})});
        VERIFY_ERROR(Error, "ind.cora.y: the server has no such file", bench.fetch());
        QCOMPARE(bench.fetch().edges, 7);
        QCOMPARE(bench.server.calls().size(), 9U);
    }

    static void a_kept_archive_needs_no_network() {
        FetchBench bench;
        bench.options.keep_archive = true;
        bench.fetch();
        QVERIFY(read_file(bench.downloaded("toy.npz")) == bench.archive);
        bench.store.remove("Toy");
        QCOMPARE(bench.fetch().nodes, 6);
        QCOMPARE(bench.server.calls().size(), 1U);
    }

    static void every_wrong_count_is_named_and_leaves_no_dataset() {
        FetchBench bench;
        bench.set.counts = {7000, 8, 9, 10, 11, true, 12, 13, 14};
        VERIFY_ERROR(Error,
                     "It has 6 nodes instead of 7,000; 6 stored edges instead of 8; 5 edges that "
                     "are not loops instead of 9; 3 features instead of 10; 3 classes instead of "
                     "11; one label to a node instead of several; 2 for training instead of 12; 2 "
                     "for validation instead of 13; 2 for test instead of 14.",
                     bench.fetch());
        QVERIFY(bench.has_no_dataset());
        QVERIFY(!std::filesystem::exists(bench.downloaded("toy.npz")));
    }

    static void a_damaged_archive_is_named_and_not_trusted_again() {
        FetchBench bench;
        bench.server.serve("toy.npz", bench.archive.substr(0, bench.archive.size() / 2));
        const auto rejected = bench.downloaded("rejected/toy.npz");
        VERIFY_ERROR(Error, "moved to " + rejected.string(), bench.fetch());
        QVERIFY(bench.has_no_dataset() && std::filesystem::exists(rejected));

        bench.server.serve("toy.npz", bench.archive);
        bench.options.keep_archive = true;
        QCOMPARE(bench.fetch().nodes, 6);
        QVERIFY(!std::filesystem::exists(rejected));
    }

    static void a_set_too_large_for_the_memory_keeps_its_download() {
        FetchBench bench;
        bench.set.sources[0].files = {"toy.zip"};
        bench.server.serve("toy.zip", zipped({{"toy/raw/num-node-list.csv", "2\n"},
                                              {"toy/raw/num-edge-list.csv", "9000000000000\n"},
                                              {"toy/raw/edge.csv", "0,1\n1,0\n"}}));
        VERIFY_ERROR(InputError, "more than half of this machine's", bench.fetch());
        VERIFY_ERROR(InputError, "The download is kept", bench.fetch());
        QVERIFY(std::filesystem::exists(bench.downloaded("toy.zip")));
        QCOMPARE(bench.server.calls().size(), 1U);
    }

    static void modelnets_point_clouds_may_lack_three_shapes() {
        DatasetInfo info;
        info.classes = 40;
        info.splits = {{0, 0, 2468}};
        for (info.nodes = 12'307; info.nodes <= 12'312; ++info.nodes) {
            QCOMPARE(count_differences(info, standard_set("modelnet40-points").counts).empty(),
                     info.nodes == 12'308 || info.nodes == 12'311);
        }
    }

    static void cancelling_at_any_point_leaves_no_dataset_and_loses_no_download() {
        const FetchBench bench;
        std::set<std::string> seen;
        const Progress until_new_stage{[&](const std::string& stage, double) {
                                           if (seen.insert(stage).second) throw Cancelled();
                                       },
                                       {}};
        for (bool finished = false; !finished;) {
            try {
                bench.fetch(until_new_stage);
                finished = true;
            } catch (const Cancelled&) {
                QVERIFY(bench.has_no_dataset());
            }
        }
        QVERIFY(seen.size() > 5);
        QCOMPARE(bench.server.calls().size(), 1U);
    }

    static void a_second_fetch_waits_for_the_first() {
        const FetchBench bench;
        std::atomic<bool> is_waiting = false;
        const Progress watching{[&](const std::string& stage, double) {
                                    if (stage.starts_with("Waiting for another download"))
                                        is_waiting = true;
                                },
                                {}};
        std::future<DatasetInfo> second;
        const auto start_second = [&](const std::string&) {
            second = std::async(std::launch::async, [&] { return bench.fetch(watching); });
            QTRY_VERIFY_WITH_TIMEOUT(is_waiting, 60'000);
        };
        const auto first = bench.fetch({{}, {}, start_second});
        COMPARE_TEXT(second.get().checksum, first.checksum);
        QCOMPARE(bench.server.calls().size(), 1U);
    }

    static void what_cannot_work_is_refused_before_any_download() {
        FetchBench bench;
        bench.set.dataset_bytes = 1LL << 60;
        VERIFY_ERROR(Error, "is needed (2.0 KiB to download and 1048576 TiB for the dataset), and ",
                     bench.fetch());
        VERIFY_ERROR(InputError, "not an http:// or https:// address",
                     bench.store.fetch(bench.set, {"/a/folder", false, {}}));
        bench.store.generate(graph_shape("demo", 0.01), 0, "Toy");
        VERIFY_ERROR(InputError, "already named 'Toy'", bench.fetch());
        QVERIFY(bench.server.calls().empty());
    }

    static void the_users_own_copy_counts_as_the_set() {
        const FetchBench bench;
        bench.store.resolve(bench.scratch.write("TOY.npz", bench.archive));
        COMPARE_TEXT(bench.fetch().name, "TOY");
        QVERIFY(bench.server.calls().empty());
    }

    static void a_name_is_fetched_only_if_it_means_nothing_else() {
        const FetchBench bench;
        const auto restore = qScopeGuard([before = std::filesystem::current_path()] {
            std::filesystem::current_path(before);
            keep_off_the_network();
        });
        std::filesystem::current_path(bench.scratch.path());
        qputenv("EDGEWISE_MIRROR", bench.server.url().c_str());
        bench.scratch.write("yelp/edges.csv", "1,2\n");
        QCOMPARE(bench.store.resolve("yelp").nodes, 2);
        bench.store.generate(graph_shape("demo", 0.01), 0, "reddit");
        QVERIFY(bench.store.resolve("reddit").source.path.empty());
        VERIFY_ERROR(InputError, "run 'edgewise data fetch ogbn-papers100M'",
                     bench.store.resolve("ogbn-papers100m"));
        QVERIFY(bench.server.calls().empty());

        VERIFY_ERROR(Error, "edgewise data import pubmed.zip --name pubmed",
                     bench.store.resolve("PubMed"));
        COMPARE_TEXT(bench.server.calls().at(0).target, "/ind.pubmed.graph");
        COMPARE_TEXT(bench.server.calls().at(1).target, "/pubmed.zip");
    }
};

EDGEWISE_REGISTER_TEST(FetchTest)
#include "fetch_test.moc"
