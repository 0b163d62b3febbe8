#include <set>

#include "core/engine/pipeline/batch_maker.h"
#include "tests/support/helpers.h"

// The engine on its own: no run, no configuration and no dataset folder.

using namespace edgewise;
using namespace edgewise::test;

namespace {

/// Each edge's place in its list, counted from 1, since an added self-loop has zeros.
std::vector<float> numbers_of_edges(const Graph& graph) {
    std::vector<float> numbers(graph.sources.size());
    for (EdgeId at = 0; at < std::ssize(numbers); ++at) numbers[at] = float(graph.edge_id(at) + 1);
    return numbers;
}

Graph with_features(Graph graph, std::span<const float> one_each) {
    graph.inputs = {.feature_width = 1, .features = one_each};
    return graph;
}

}  // namespace

class BatchesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void a_batch_that_is_held_is_not_overwritten() {
        const auto graph = compress(200, random_edges(200, 2000, 0), Direction::AsStored);
        const std::vector<float> values(200, 1);
        BatchMaker maker(
            {node_range(200), {.batch_size = 16}},
            {BlockBuilder(graph.view(), make_neighbor_sampler(graph.view(), {{3}}), {}),
             FeatureStore({1, values, {}, {}}, {}),
             nullptr,
             {}});
        Batch batch;
        maker.make(0, batch);
        const auto first_targets = batch.pieces.at(0).targets;
        const auto held = batch.pieces.at(0).blocks;
        maker.make(1, batch);
        QCOMPARE(held->back().destinations, first_targets);
        QVERIFY(batch.pieces.at(0).targets != first_targets);

        const auto* unheld = batch.pieces.at(0).blocks.get();
        maker.make(2, batch);
        QVERIFY(batch.pieces.at(0).blocks.get() == unheld);
    }

    /// Few nodes and many edges make plenty of parallel ones.
    static void edge_features_are_those_of_the_listed_edges() {
        for (int seed = 0; seed < 24; ++seed) {
            const auto listed = random_edges(30, 900, seed);
            const auto graph = compress(30, listed, Direction::AsStored);
            const auto numbers = numbers_of_edges(graph.view());
            const auto numbered = with_features(graph.view(), numbers);
            const auto make = std::array{make_full_sampler, make_neighbor_sampler,
                                         make_labor_sampler, make_shadow_sampler}
                                  .at(seed % 4);
            BlockBuilder builder(numbered, make(numbered, {{8, 8}, seed}),
                                 {.layers = 2, .self_loops = seed % 3 == 0, .compact_input = true});
            std::vector<Block> blocks;
            builder.build(std::array{3, 17, 5}, seed, blocks);
            for (const auto& block : blocks) {
                QCOMPARE(block.edge_features.size(), block.edges.columns.size());
                std::set<EdgeId> seen;
                for (std::int64_t row = 0; row < block.edges.rows(); ++row) {
                    for (auto at = block.edges.offsets[row]; at < block.edges.offsets[row + 1];
                         ++at) {
                        const auto id = EdgeId(block.edge_features[at]) - 1;
                        const auto source = block.sources[block.edges.columns[at]];
                        const auto destination = block.destinations[row];
                        if (id == no_edge) {
                            // A loop is added where the sampler has drawn none.
                            QVERIFY(source == destination);
                            QCOMPARE(std::ranges::count(block.edges.row(row), row), 1);
                            continue;
                        }
                        QCOMPARE(listed.sources.at(id), source);
                        QCOMPARE(listed.destinations.at(id), destination);
                        QVERIFY(seen.insert(id).second);
                    }
                }
            }
        }
    }

    /// With edges in both directions, repeats and self-loops, and for every kind of weight.
    static void hiding_edges_gives_the_blocks_of_a_graph_without_them() {
        using enum Aggregation;
        for (int seed = 0; seed < 24; ++seed) {
            const auto listed = random_edges(30, 300, seed);
            const auto graph = compress(30, listed, Direction::AsStored);
            std::vector<NodePair> pairs;
            std::vector<EdgeCopies> copies;
            std::set<std::set<NodeId>> ends;
            for (std::size_t at = 0; at < 60; ++at) {
                copies.push_back(count_copies(
                    graph.view(),
                    pairs.emplace_back(NodePair{listed.sources[at], listed.destinations[at]})));
                ends.insert({listed.sources[at], listed.destinations[at]});
            }
            EdgeList others;
            for (std::size_t at = 0; at < listed.sources.size(); ++at) {
                if (!ends.contains({listed.sources[at], listed.destinations[at]}))
                    others.add(listed.sources[at], listed.destinations[at]);
            }
            HiddenEdges hidden(30, {0});
            const auto build = [&](const Graph& own, const HiddenEdges* without) {
                BlockBuilder builder(
                    own, make_full_sampler(own),
                    {.layers = 2,
                     .aggregation = std::array{Mean, Sum, SymmetricInGraph}.at(seed % 3),
                     .self_loops = seed % 2 == 0,
                     .compact_input = true,
                     .for_edge_layers = true,
                     .hidden = without});
                std::vector<Block> blocks;
                // An earlier batch must leave no trace.
                for (const auto& batch : {std::vector{0, 1}, node_range(60)}) {
                    hidden.hide(pairs, batch, copies);
                    builder.build(std::array{3, 17, 5}, seed, blocks);
                }
                return blocks.front();
            };
            const auto ours = build(graph.view(), &hidden);
            const auto expected = build(compress(30, others, Direction::AsStored).view(), nullptr);
            QCOMPARE(ours.sources, expected.sources);
            QCOMPARE(ours.edges.columns, expected.edges.columns);
            QCOMPARE(ours.edges.weights, expected.edges.weights);
            QCOMPARE(ours.edges.row_scales, expected.edges.row_scales);
            QCOMPARE(ours.source_degrees, expected.source_degrees);
        }
    }

    static void parallel_edges_are_drawn_equally_often() {
        const auto graph = compress(2, {{1, 1, 1, 1}, {0, 0, 0, 0}, {}}, Direction::AsStored);
        const auto numbers = numbers_of_edges(graph.view());
        const auto numbered = with_features(graph.view(), numbers);
        BlockBuilder builder(numbered, make_neighbor_sampler(numbered, {{1}}),
                             {.compact_input = true});
        std::array<double, 4> shares{};
        std::vector<Block> blocks;
        for (int step = 0; step < 4000; ++step) {
            builder.build(std::array{0}, step, blocks);
            shares.at(std::size_t(blocks[0].edge_features.at(0)) - 1) += 1.0 / 4000;
        }
        for (const double share : shares) VERIFY_NEAR(share, 0.25, 0.03);
    }
};

EDGEWISE_REGISTER_TEST(BatchesTest)
#include "batches_test.moc"
