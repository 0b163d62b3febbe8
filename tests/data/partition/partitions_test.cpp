#include <set>

#include "core/data/formats/pt_reader.h"
#include "core/data/partition/partition_writer.h"
#include "core/data/store/part.h"
#include "core/graph/generator.h"
#include "core/graph/typed_graph.h"
#include "tests/support/importing.h"

using namespace edgewise;
using namespace edgewise::test;

namespace {

Dataset stored_in(const Scratch& scratch, RawGraph graph) {
    write_dataset(scratch / "dataset", std::move(graph));
    return Dataset(scratch / "dataset");
}

RawGraph directed_graph(NodeId nodes, EdgeList edges) {
    RawGraph graph;
    graph.node_count = nodes;
    graph.edges = std::move(edges);
    graph.usual_direction = Direction::AsStored;
    return graph;
}

/// Each edge as "source>destination", by ID.
std::string text_of_edges(const Graph& graph) {
    std::vector<std::string> edges(graph.edge_count());
    for (NodeId node = 0; node < graph.node_count(); ++node) {
        for (auto at = graph.offsets[node]; at < graph.offsets[node + 1]; ++at)
            edges[graph.edge_id(at)] = to_text(graph.sources[at]) + ">" + to_text(node);
    }
    return join(edges, " ");
}

}  // namespace

class PartitionsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void metis_sees_a_clean_graph_and_the_parts_keep_the_original() {
        const Scratch scratch;
        const auto dataset =
            stored_in(scratch, directed_graph(4, {{0, 0, 1, 2}, {1, 1, 2, 2}, {}}));
        COMPARE_TEXT(edges_text(cleaned_for_metis(dataset.graph()).view()), "1>0 0>1 2>1 1>2");
        const auto symmetric =
            compress(3, {{0, 1, 0, 1, 2}, {1, 0, 1, 0, 2}, {}}, Direction::AsStored);
        COMPARE_TEXT(edges_text(cleaned_for_metis(symmetric.view()).view()), "1>0 0>1");
        write_partitions(dataset, partition(dataset, {2, "metis"}), scratch / "parts");
        const auto whole = imported_path(scratch / "parts");
        QCOMPARE(whole.info().nodes, 4);
        COMPARE_TEXT(text_of_edges(whole.graph()), "0>1 0>1 1>2 2>2");
    }

    static void no_part_is_empty() {
        for (const auto& method : partitioner_catalogue()) {
            for (const auto& [nodes, edges, parts] :
                 {std::tuple{300, 900, 64}, {9, 0, 9}, {5, 9, 1}}) {
                const Scratch scratch;
                const auto dataset =
                    stored_in(scratch, directed_graph(nodes, random_edges(nodes, edges, 1)));
                const auto owners =
                    partition(dataset,
                              {.parts = parts, .method = method.name, .balance_edges = true})
                        .owners;
                QCOMPARE(std::ssize(std::set(owners.begin(), owners.end())), parts);
                VERIFY_ERROR(InputError, "cannot make",
                             partition(dataset, {nodes + 1, method.name}));
            }
        }
    }

    static void more_parts_than_nodes_are_refused() {
        const Scratch scratch;
        const auto dataset = stored_in(scratch, directed_graph(3, {{0, 1}, {1, 2}, {}}));
        VERIFY_ERROR(InputError, "The 3 nodes of 'dataset' cannot make 8 parts",
                     partition(dataset, {8, "metis"}));
    }

    static void metis_is_refused_beyond_its_range_or_the_memory() {
        QVERIFY(obstacle_to_metis(1000, INT32_MAX, INT64_MAX).empty());
        QVERIFY(
            obstacle_to_metis(1000, std::int64_t{1} << 31U, INT64_MAX).ends_with("in 32 bits."));
        QVERIFY(obstacle_to_metis(1000, 100'000'000, 1 << 30).starts_with("METIS would need"));
    }

    static void the_figures_are_those_of_a_count_by_hand() {
        const Scratch scratch;
        const auto dataset =
            stored_in(scratch, generate_graph({"g", 4000, 60'000, 5, 4, 0.2, 0.2}, 0));
        std::map<std::string, double> cut_shares;
        for (const auto& method : partitioner_catalogue()) {
            const auto [owners, quality] = partition(dataset, {4, method.name, true, true});
            std::int64_t cut = 0;
            std::set<std::pair<PartId, NodeId>> halo;
            for (NodeId node = 0; node < 4000; ++node) {
                for (const NodeId source : dataset.graph().in_neighbors(node)) {
                    if (owners[source] == owners[node]) continue;
                    ++cut;
                    halo.emplace(owners[node], source);
                }
            }
            QCOMPARE(quality.edge_cut, cut);
            QCOMPARE(quality.total(&PartSizes::halo), std::ssize(halo));
            QCOMPARE(quality.halo_bytes, 20 * std::ssize(halo));
            QCOMPARE(quality.parts[3].nodes, std::ranges::count(owners, 3));
            for (const auto size :
                 {&PartSizes::nodes, &PartSizes::edges, &PartSizes::training_nodes})
                QVERIFY2(quality.imbalance(size) < 1.05, method.name.c_str());
            QCOMPARE(partition(dataset, {4, method.name, true, true}).owners, owners);
            cut_shares[method.name] = quality.cut_share();
        }
        // The planted classes cut 30% of the edges, and chance 75%.
        VERIFY_NEAR(cut_shares["random"], 0.75, 0.01);
        for (const char* method : {"metis", "metis-recursive", "fennel"})
            QVERIFY2(cut_shares[method] < 0.4,
                     (method + (" " + to_text(cut_shares[method]))).c_str());
    }

    static void the_parts_make_up_the_graph_again() {
        for (std::int64_t seed = 0; seed < 24; ++seed) {
            const Scratch scratch;
            const auto dataset = stored_in(scratch, random_typed_graph(seed));
            const auto parts = 2 + seed % 3;
            const auto partitioning =
                partition(dataset, {parts, partitioner_catalogue()[seed % 4].name});
            write_partitions(dataset, partitioning, scratch / "parts");
            const auto whole = imported_path(scratch / "parts").info();
            COMPARE_TEXT(whole.checksum, dataset.info().checksum);
            QVERIFY(whole.node_types == dataset.info().node_types &&
                    whole.edge_types == dataset.info().edge_types);
            QCOMPARE(whole.class_names, dataset.info().class_names);

            const auto part = load_part(scratch / "parts", 1, 0);
            QCOMPARE(std::ssize(part.nodes), partitioning.quality.parts[1].nodes);
            QCOMPARE(part.edges.view().edge_count(), partitioning.quality.parts[1].edges);
            for (NodeId row = 0; row < std::ssize(part.nodes); ++row) {
                const auto node = part.nodes[row];
                COMPARE_TEXT(join(part.edges.view().in_neighbors(node)),
                             join(dataset.graph().in_neighbors(node)));
                if (whole.features > 0)
                    COMPARE_TEXT(join(part.features.view().stored_row(row)),
                                 join(dataset.features().stored_row(node)));
                COMPARE_TEXT(join(part.labels().of(row)), join(dataset.labels().of(node)));
                QCOMPARE(part.roles[row], dataset.split(0)[node]);
            }
        }
    }

    static void a_part_may_lack_a_type() {
        std::vector<TypedNodes> types{{"paper", {}}, {"author", {}}};
        types[0].data.node_count = 10;
        types[1].data.node_count = 1;
        types[1].data.features = {2, {7, 8}, {}, {}};
        auto graph = combine_types(types, {{"writes", 1, 0, {{0}, {3}, {}}, {1, {5}, {}, {}}}});
        graph.usual_direction = Direction::AsStored;
        const Scratch scratch;
        const auto dataset = stored_in(scratch, graph);
        const auto partitioning = partition(dataset, {2, "metis"});
        QVERIFY(partitioning.quality.warnings.back().starts_with(
            "Parts without a node of type author"));
        write_partitions(dataset, partitioning, scratch / "parts");
        COMPARE_TEXT(imported_path(scratch / "parts").info().checksum, dataset.info().checksum);

        const auto shape_without = [&](NodeId node, const char* file, const char* key) {
            const auto part =
                scratch / "parts" / ("part_" + to_text(1 - partitioning.owners[node]));
            return shape_text(read_pt(InputFile(part / file)).array(key).shape());
        };
        COMPARE_TEXT(shape_without(10, "node_feats.pt", "author/id"), "(0,)");
        COMPARE_TEXT(shape_without(10, "node_feats.pt", "author/feats/x"), "(0, 2)");
        COMPARE_TEXT(shape_without(3, "graph.pt", "author__writes__paper/row"), "(0,)");
        COMPARE_TEXT(shape_without(3, "edge_feats.pt", "author__writes__paper/feats/edge_attr"),
                     "(0, 1)");
    }

    static void pygs_own_directories_are_read() {
        const auto folder = public_data_folder() / "pyg-partitions";
        if (!std::filesystem::exists(folder)) QSKIP("The public datasets are not here.");
        const auto ring_of = [](int nodes) {
            std::vector<std::string> edges(2 * std::size_t(nodes));
            for (int node = 0; node < nodes; ++node) {
                edges[node] = edgewise::tr("%1>%2", node, (node + 1) % nodes);
                edges[nodes + node] = edgewise::tr("%2>%1", node, (node + 1) % nodes);
            }
            return join(edges, " ");
        };
        const auto ring = imported_path(folder / "ring");
        COMPARE_TEXT(text_of_edges(ring.graph()), ring_of(12));
        for (int at = 0; at < 36; ++at)
            QCOMPARE(ring.features().values[at], float(at - at % 3) / 3 * 10 + float(at % 3));
        for (int at = 0; at < 48; ++at) QCOMPARE(ring.edge_features()[at], float(at) / 2);

        const auto papers = imported_path(folder / "papers");
        COMPARE_TEXT(types_text(papers.info()),
                     "paper 8, author 6; paper__cites__paper 16, author__writes__paper 12, "
                     "paper__written_by__author 12");
        COMPARE_TEXT(text_of_edges(papers.graph()),
                     ring_of(8) +
                         " 8>0 9>1 10>2 11>3 12>4 13>5 8>2 9>3 10>4 11>5 12>6 13>7"
                         " 0>8 1>9 2>10 3>11 4>12 5>13 2>8 3>9 4>10 5>11 6>12 7>13");
        for (NodeId node = 0; node < 14; ++node) {
            const int first = node < 8 ? 10 * node : 1000 + 10 * (node - 8);
            COMPARE_TEXT(join(papers.features().stored_row(node)),
                         join(std::array{first, first + 1}));
        }
    }

    static void damage_is_named() {
        namespace fs = std::filesystem;
        const Scratch scratch;
        const auto dataset =
            stored_in(scratch, generate_graph({"g", 200, 1000, 5, 4, 0.2, 0.2}, 0));
        const auto parts = scratch / "parts";
        const auto write_afresh = [&] {
            write_partitions(dataset, partition(dataset, {2, "random"}), parts);
        };
        write_afresh();
        fs::rename(parts / "part_1", parts / "part1");
        QCOMPARE(imported_path(parts).info().edges, dataset.info().edges);
        fs::remove_all(parts / "part1");
        VERIFY_ERROR(InputError, "parts/part_1 is missing", imported_path(parts));

        write_afresh();
        fs::resize_file(parts / "part_1/graph.pt", 900);
        VERIFY_ERROR(InputError, "part_1/graph.pt", load_part(parts, 1, 0));
        QCOMPARE(std::ssize(load_part(parts, 0, 0).nodes), 100);

        write_partitions(dataset, partition(dataset, {.method = "random", .seed = 5}),
                         scratch / "other");
        fs::copy(scratch / "other/part_1", parts / "part_1",
                 fs::copy_options::overwrite_existing | fs::copy_options::recursive);
        VERIFY_ERROR(InputError, "does not hold the nodes that the map gives part 1",
                     load_part(parts, 1, 0));

        write_afresh();
        fs::copy(scratch / "other/part_1/graph.pt", parts / "part_1/graph.pt",
                 fs::copy_options::overwrite_existing);
        VERIFY_ERROR(InputError, "part_1 were not written together", load_part(parts, 1, 0));

        scratch.write("parts/META.json", R"({"num_parts": 2, "is_hetero": false})");
        VERIFY_ERROR(InputError, "PyG 2.4 or older", imported_path(parts));
    }

    static void a_directory_appears_whole_and_replaces_only_its_like() {
        const Scratch scratch;
        const auto dataset =
            stored_in(scratch, generate_graph({"g", 200, 1000, 5, 4, 0.2, 0.2}, 0));
        const auto partitioning = partition(dataset, {3, "fennel"});
        double written = 0;
        const Progress cancelling{[&](const auto&, double fraction) { written = fraction; },
                                  [&] { return written > 0; }};
        VERIFY_ERROR(Cancelled, "Cancelled",
                     write_partitions(dataset, partitioning, scratch / "out/parts", cancelling));
        QVERIFY(std::filesystem::is_empty(scratch / "out"));

        write_partitions(dataset, partitioning, scratch / "out/parts/");
        for (const std::string name :
             {"thesis.tex", "partial/a", "node_map_notes.txt", "part_0/my.pt"}) {
            write_partitions(dataset, partitioning, scratch / "out/parts");
            const auto file = scratch.write("out/parts/" + name, "mine");
            VERIFY_ERROR(InputError, "holds something other",
                         write_partitions(dataset, partitioning, scratch / "out/parts"));
            COMPARE_TEXT(read_file(file), "mine");
            std::filesystem::remove_all(scratch / "out");
        }
    }
};

EDGEWISE_REGISTER_TEST(PartitionsTest)
#include "partitions_test.moc"
