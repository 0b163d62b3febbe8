#include <set>

#include "core/data/formats/npz.h"
#include "core/data/library/dataset_store.h"
#include "core/data/library/npz_export.h"
#include "tests/support/http_server.h"
#include "tests/support/importing.h"

using namespace edgewise;
using namespace edgewise::test;

namespace {

/// A real set's tiny stand-in from make_standard_sets.py, and the arrays that it should give.
struct TinySet {
    explicit TinySet(const std::string& name) : set(standard_set(name)) {}

    std::vector<std::int64_t> expected_integers(const char* key) const {
        return expected.array(key).read<std::int64_t>();
    }
    std::int64_t expected_size(const char* mask) const {
        return std::ranges::count(expected_integers(mask), 1);
    }

    /// Fetches the set, which must have these counts, and exports it.
    NpzReader fetch(const ExpectedCounts& counts) {
        set.counts = counts;
        set.download_bytes = set.dataset_bytes = set.unpacking_bytes = 0;
        HttpServer server;
        server.serve(archive, read_file(fixture("standard/" + archive.string())));
        const DatasetStore store(scratch / "datasets");
        const auto info = store.fetch(set, {server.url(), false, {}});
        export_npz(Dataset(store.folder(info.name)), scratch / "out.npz", 0);
        return NpzReader(scratch / "out.npz");
    }

    Scratch scratch;
    StandardSet set;
    std::filesystem::path archive = set.sources.back().files.front();
    NpzReader expected{fixture("standard/expected/" + archive.stem().string() + ".npz")};
};

/// The edges of an `edge_index`, sorted.
std::string sorted_edges_text(const std::vector<std::int64_t>& ends, Direction treatment) {
    const auto count = ends.size() / 2;
    std::multiset<std::string> edges;
    for (std::size_t edge = 0; edge < count; ++edge) {
        edges.insert(tr("%1>%2", ends[edge], ends[count + edge]));
        if (treatment == Direction::Undirected)
            edges.insert(tr("%1>%2", ends[count + edge], ends[edge]));
    }
    if (treatment == Direction::AsStored) return join(edges, " ");
    return join(std::set(edges.begin(), edges.end()), " ");
}

}  // namespace

class StandardLayoutsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void a_graph_is_as_its_archive_has_it_data() {
        QTest::addColumn<bool>("undirected");
        for (const char* name : {"ogbn-arxiv", "ogbn-products", "ogbn-papers100M", "pubmed"})
            QTest::newRow(name) << true;
        for (const char* name : {"reddit", "flickr", "yelp"}) QTest::newRow(name) << false;
    }
    static void a_graph_is_as_its_archive_has_it() {
        QFETCH(bool, undirected);
        TinySet tiny(QTest::currentDataTag());
        const auto stored = tiny.expected_integers("edge_index");
        const bool multi_label = tiny.set.counts.multi_label;
        const auto fetched = tiny.fetch({.nodes = 12,
                                         .stored_edges = std::ssize(stored) / 2,
                                         .features = 4,
                                         .classes = multi_label ? 4 : 3,
                                         .multi_label = multi_label,
                                         .train = tiny.expected_size("train_mask"),
                                         .valid = tiny.expected_size("val_mask"),
                                         .test = tiny.expected_size("test_mask")});

        COMPARE_TEXT(
            sorted_edges_text(fetched.array("edge_index").read<std::int64_t>(),
                              Direction::AsStored),
            sorted_edges_text(stored, undirected ? Direction::Undirected : Direction::AsStored));
        for (const char* key : {"y", "train_mask", "val_mask", "test_mask"})
            QCOMPARE(fetched.array(key).read<std::int64_t>(), tiny.expected_integers(key));
        const auto features = fetched.array("x").read<float>();
        const auto expected = tiny.expected.array("x").read<float>();
        QCOMPARE(features.size(), expected.size());
        for (std::size_t i = 0; i < features.size(); ++i)
            VERIFY_NEAR(features[i], expected[i], 1e-5 * std::abs(expected[i]));
    }

    static void ogbn_proteins_keeps_its_edge_features() {
        const Scratch scratch;
        for (const auto& [name, content] : FileContents{{"raw/num-node-list.csv", "3\n"},
                                                        {"raw/num-edge-list.csv", "2\n"},
                                                        {"raw/edge.csv", "2,1\n0,1\n"},
                                                        {"raw/edge-feat.csv", "0.5,1\n0.25,2\n"},
                                                        {"raw/node-label.csv", "1,1\n0,1\n0,0\n"}})
            scratch.write("proteins/" + name + ".gz", gzipped(content));
        const auto dataset = imported_path(scratch / "proteins");
        QCOMPARE(dataset.info().edge_features(), 2);
        export_npz(dataset, scratch / "out.npz", 0);
        const NpzReader exported(scratch / "out.npz");
        COMPARE_TEXT(join(exported.array("edge_index").read<std::int64_t>()),
                     "1, 0, 2, 1, 0, 1, 1, 2");
        COMPARE_TEXT(join(exported.array("edge_attr").read<float>()),
                     "0.25, 2, 0.25, 2, 0.5, 1, 0.5, 1");
    }

    static void sampled_modelnet_keeps_its_points() {
        TinySet tiny("modelnet40-points");
        const auto fetched =
            tiny.fetch({.nodes = 21, .classes = 3, .train = 12, .valid = 3, .test = 6});
        for (const char* key : {"pos", "y", "test_mask"})
            QCOMPARE(fetched.array(key, 3).read<float>(),
                     tiny.expected.array(key, 3).read<float>());

        const auto bytes = read_file(fixture("standard/" + tiny.archive.string()));
        QCOMPARE(imported_files({{"a.zip", zipped({{"points.h5", bytes}})}}).info().points, 8);
        VERIFY_ERROR(InputError, "is cut short",
                     imported_files({{"points.h5", bytes.substr(0, 3000)}}));
    }

    static void a_class_map_with_a_row_too_many_is_refused() {
        const InputFile archive(fixture("standard/flickr.zip"));
        FileContents files{{"class_map.json", "[0,1,2,0,1,2,0,1,2,0,1,2,0]"}};
        for (const char* name : {"adj_full.npz", "feats.npy", "role.json"})
            files[name] = (archive / name).read_all();
        VERIFY_ERROR(InputError, "class_map.json", imported_files(files));
    }

    static void a_class_map_never_replaces_the_features() {
        const InputFile archive(fixture("standard/flickr.zip"));
        FileContents files;
        for (const char* name : {"adj_full.npz", "feats.npy", "role.json"})
            files[name] = (archive / name).read_all();
        std::vector<std::string> entries(12);
        for (std::size_t node = 0; node < entries.size(); ++node)
            entries[node] = edgewise::tr(R"("%1": {"label": %2, "age": %1.5})", node, node % 3);
        files["class_map.json"] = "{" + join(entries) + "}";
        QCOMPARE(imported_files(files).info().features,
                 imported_path(archive.path()).info().features);
    }

    static void unpacked_folders_import_like_their_archives() {
        for (const std::string name : {"arxiv", "papers100M-bin", "reddit", "yelp", "pubmed"}) {
            const auto file = fixture("standard/" + name + ".zip");
            const auto archive = InputFile(file).open_archive();
            const Scratch scratch;
            for (const auto& [path, member] : archive.members()) {
                // OGB has its own raw/; PyG puts the other sets' files into one.
                const bool is_ogb = name == "arxiv" || name == "papers100M-bin";
                scratch.write(is_ogb ? "set/" + path.substr(name.size())
                                     : "set/raw/" + path.substr(path.rfind('/') + 1),
                              read_to_end(*archive.open(member, path), path));
            }
            scratch.write("set/processed/data.pt", "what a library has made of it");
            for (const char* folder : {"set", "set/raw"})
                COMPARE_TEXT(imported_path(scratch / folder).info().checksum,
                             imported_path(file).info().checksum);
        }
    }

    static void modelnet_holds_a_fifth_of_its_training_shapes_out() {
        TinySet tiny("modelnet40");
        const auto fetched =
            tiny.fetch({.nodes = 21, .classes = 3, .train = 12, .valid = 3, .test = 6});
        for (const char* key : {"y", "test_mask"})
            QCOMPARE(fetched.array(key).read<std::int64_t>(), tiny.expected_integers(key));
        QCOMPARE(fetched.array("class_names").read_texts(),
                 tiny.expected.array("class_names").read_texts());
        const auto names = fetched.array("node_names").read_texts();
        const auto paths = tiny.expected.array("node_names").read_texts();
        for (std::size_t shape = 0; shape < paths.size(); ++shape)
            QVERIFY2(names.at(shape).ends_with(paths[shape]), names[shape].c_str());
    }
};

EDGEWISE_REGISTER_TEST(StandardLayoutsTest)
#include "standard_layouts_test.moc"
