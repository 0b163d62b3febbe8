#include <algorithm>
#include <set>

#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/graph/adjacency.h"
#include "core/graph/generator.h"
#include "tests/support/helpers.h"

using namespace edgewise;
using namespace edgewise::test;

class GraphTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void undirected_merges_duplicates_and_keeps_one_loop() {
        const auto graph =
            compress(3, {{0, 0, 1, 2}, {1, 1, 0, 2}, {1, 4, 2, 3}}, Direction::Undirected);
        COMPARE_TEXT(edges_text(graph.view()), "1>0 0>1 2>2");
        QCOMPARE(graph.weights, (std::vector<float>{7, 7, 3}));
        QCOMPARE(graph.duplicates, 1);
        QCOMPARE(graph_statistics(graph.view()).self_loops, 1);
        QCOMPARE(graph_statistics(graph.view()).isolated, 1);
    }

    static void edges_are_counted_in_64_bits() {
        const std::vector<EdgeId> offsets{0, 3'000'000'000, 8'000'000'000};
        const Graph graph{offsets, {}, {}, {}};
        QCOMPARE(graph.node_count(), 2);
        QCOMPARE(graph.edge_count(), 8'000'000'000);
        QCOMPARE(graph.in_degree(1), 5'000'000'000);
        QCOMPARE(graph.edge_id(7'999'999'999), 7'999'999'999);
        VERIFY_ERROR(InputError, "nodes is 2147483648, which does not fit in 32 bits",
                     generate_graph({"g", 2'147'483'648, 10, 1, 2, 0.5, 0.2}, 0));
    }

    static void compression_agrees_with_sorting() {
        for (int seed = 0; seed < 32; ++seed) {
            // The last two fill several buckets, and need several digits to sort.
            const NodeId nodes = seed < 30 ? 1 + 3 * seed : 3000 + (seed - 30) * 5'000'000;
            const auto edges = random_edges(nodes, seed < 30 ? 20 * seed : 150'000, seed);
            std::set<std::tuple<NodeId, NodeId, EdgeId>> sorted;
            std::set<std::pair<NodeId, NodeId>> both_ways;
            for (EdgeId id = 0; id < std::ssize(edges.sources); ++id) {
                sorted.emplace(edges.destinations[id], edges.sources[id], id);
                both_ways.insert({{edges.destinations[id], edges.sources[id]},
                                  {edges.sources[id], edges.destinations[id]}});
            }
            const auto directed = compress(nodes, edges, Direction::AsStored);
            QCOMPARE(directed.sources.size(), sorted.size());
            EdgeId at = 0;
            for (const auto& [destination, source, id] : sorted) {
                QVERIFY(directed.offsets[destination] <= at &&
                        at < directed.offsets[destination + 1]);
                QCOMPARE(directed.sources[at], source);
                QCOMPARE(directed.view().edge_id(at++), id);
            }
            std::vector<std::string> expected;
            expected.reserve(both_ways.size());
            for (const auto& [destination, source] : both_ways)
                expected.push_back(edgewise::tr("%1>%2", source, destination));
            COMPARE_TEXT(edges_text(compress(nodes, edges, Direction::Undirected).view()),
                         join(expected, " "));
        }
    }

    static void transposing_on_many_threads_agrees_with_sorting() {
        for (const int threads : {1, 2, 7}) {
            set_thread_count(threads);
            RandomStream random(RandomKey().with(threads));
            Adjacency matrix;
            std::vector<std::tuple<std::int32_t, std::int32_t, std::int64_t>> expected;
            for (std::int32_t row = 0; row < 5000; ++row, matrix.end_row()) {
                for (auto left = random.below(80); left > 0; --left) {
                    matrix.columns.push_back(std::int32_t(2 * random.below(150)));
                    matrix.weights.push_back(float(expected.size()));
                    expected.emplace_back(matrix.columns.back(), row, std::ssize(expected));
                }
            }
            std::ranges::sort(expected);
            Adjacency result;
            std::vector<std::int64_t> positions;
            transpose(matrix, 300, result, &positions);
            QVERIFY(result.rows() == 300 && result.offsets.back() == std::ssize(expected));
            for (std::int64_t at = 0; const auto& [column, row, position] : expected) {
                QVERIFY(result.offsets[column] <= at && at < result.offsets[column + 1]);
                QVERIFY(result.columns[at] == row && result.weights[at] == float(position));
                QCOMPARE(positions[at++], position);
            }
        }
    }

    static void transposing_folds_scales_into_weights() {
        Adjacency result;
        transpose({{0, 2, 2, 3}, {2, 0, 2}, {1, 2, 3}, {10, 20, 30}}, 4, result);
        QCOMPARE(result.offsets, (std::vector<std::int64_t>{0, 1, 1, 3, 3}));
        QCOMPARE(result.columns, (std::vector{0, 0, 2}));
        QCOMPARE(result.weights, (std::vector<float>{20, 10, 90}));
    }

    static void splits_are_stratified_and_skip_the_unlabelled() {
        std::vector<std::int32_t> values(100, 0);
        values.resize(110, 1);
        values.resize(115, unlabelled);
        const Labels labels{2, false, values};
        const auto split = stratified_split(labels, 115, 0);
        const auto count = [&](int first, int last, Role role) {
            return std::count(&split[first], &split[last], bit_of(role));
        };
        QCOMPARE(count(0, 100, Role::Train), 60);
        QCOMPARE(count(0, 100, Role::Valid), 20);
        QCOMPARE(count(100, 110, Role::Train), 6);
        QCOMPARE(count(100, 110, Role::Test), 2);
        QCOMPARE(std::ranges::count(split, 0), 5);
        QCOMPARE(stratified_split(labels, 115, 0), split);
        QVERIFY(stratified_split(labels, 115, 1) != split);
    }

    static void generated_graphs_have_hubs_and_planted_classes() {
        const auto shape = graph_shape("arxiv", 0.05);
        const auto raw = generate_graph(shape, 1);
        QCOMPARE(generate_graph(shape, 1).edges.sources, raw.edges.sources);
        double same_class = 0;
        for (std::size_t i = 0; i < raw.edges.sources.size(); ++i) {
            if (raw.label_values[raw.edges.sources[i]] ==
                raw.label_values[raw.edges.destinations[i]])
                ++same_class;
        }
        VERIFY_NEAR(same_class / double(raw.edges.sources.size()), 0.6 + 0.4 / shape.classes, 0.02);
        const auto graph = compress(raw.node_count, raw.edges, Direction::Undirected);
        VERIFY_NEAR(double(graph.view().edge_count()) / double(shape.edges), 0.95, 0.05);
        QVERIFY(graph_statistics(graph.view()).max_degree > 10 * shape.edges / shape.nodes);
        VERIFY_ERROR(InputError, "needs about", generate_graph(graph_shape("products", 800), 0));
    }

    static void a_shape_that_makes_no_sense_is_refused() {
        VERIFY_ERROR(InputError, "cannot fill 16,000,000 classes",
                     generate_graph({"g", 60'000, 10, 64, 16'000'000}, 0));
        VERIFY_ERROR(InputError, "different edges",
                     generate_graph({"g", 100, 1'000'000'000, 1, 2}, 0));
        VERIFY_ERROR(InputError, "at most 1,048,576 features",
                     generate_graph({"g", 10, 10, 100'000'000, 2}, 0));
        QCOMPARE(generate_graph(graph_shape("mag", 0.0001), 0).classes, 349);
        QCOMPARE(generate_graph(graph_shape("reddit", 0.0005), 0).node_count, 116);
    }
};

EDGEWISE_REGISTER_TEST(GraphTest)
#include "graph_test.moc"
