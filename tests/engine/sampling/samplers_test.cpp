#include <algorithm>
#include <map>
#include <numeric>
#include <set>

#include "core/base/parallel.h"
#include "core/engine/sampling/batch_schedule.h"
#include "core/engine/sampling/walk_plan.h"
#include "tests/engine/sampling/blocks.h"
#include "tests/support/helpers.h"

using namespace edgewise;
using namespace edgewise::test;

namespace {

/// Each inner node has five in-neighbours.
GraphArrays five_way_tree() {
    EdgeList edges;
    for (NodeId child = 1; child < 156; ++child) edges.add(child, (child - 1) / 5);
    return compress(156, edges, Direction::AsStored);
}

}  // namespace

class SamplersTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void the_first_number_is_the_targets_hop() {
        const auto blocks = sampled_blocks(five_way_tree().view(), "neighbor", {{3, 2}}, {0}, 0);
        QCOMPARE(blocks[1].edges.offsets, (std::vector<std::int64_t>{0, 3}));
        QCOMPARE(blocks[0].edges.offsets, (std::vector<std::int64_t>{0, 2, 4, 6, 8}));
    }

    static void every_subset_of_neighbors_is_equally_likely() {
        const auto tree = five_way_tree();
        std::map<std::multiset<NodeId>, double> counts;
        for (int step = 0; step < 5000; ++step)
            ++counts[sources_of_row(
                sampled_blocks(tree.view(), "neighbor", {{2}}, {0}, step, {})[0], 0)];
        QCOMPARE(counts.size(), 10U);
        double chi_square = 0;
        for (const auto& [subset, count] : counts)
            chi_square += (count - 500) * (count - 500) / 500;
        QVERIFY2(chi_square < 27.9, "beyond the 99.9th percentile for nine degrees of freedom");
    }

    static void blocks_chain_and_hold_only_real_edges() {
        for (const auto& sampler : sampler_catalogue()) {
            for (int seed = 0; seed < 10; ++seed) {
                const auto arrays = compress(80, random_edges(80, 400, seed), Direction::AsStored);
                const auto graph = arrays.view();
                std::vector<NodeId> frontier{79, 0, 5, 33};
                const WalkPlan plan(graph, {20, 2}, seed);
                const auto blocks = sampled_blocks(
                    graph, sampler.name, {.neighbors = {3, 3}, .seed = seed, .plan = &plan},
                    frontier, seed);
                for (auto block = blocks.rbegin(); block != blocks.rend();
                     frontier = (block++)->sources) {
                    QCOMPARE(block->destinations, frontier);
                    QVERIFY(std::equal(frontier.begin(), frontier.end(), block->sources.begin()));
                    QCOMPARE(std::set(block->sources.begin(), block->sources.end()).size(),
                             block->sources.size());
                    for (std::int64_t row = 0; row < block->edges.rows(); ++row) {
                        const auto chosen = sources_of_row(*block, row);
                        const auto degree = graph.in_degree(frontier[row]);
                        QVERIFY(std::ranges::includes(graph.in_neighbors(frontier[row]), chosen));
                        if (sampler.name == "full") QCOMPARE(std::ssize(chosen), degree);
                        if (sampler.name == "neighbor")
                            QCOMPARE(std::ssize(chosen), std::min<std::int64_t>(degree, 3));
                    }
                }
            }
        }
    }

    static void a_draw_depends_on_the_step_but_not_on_the_batch() {
        const auto graph = compress(80, random_edges(80, 900, 1), Direction::AsStored);
        const auto draw = [&](const std::vector<NodeId>& targets, int step) {
            return sources_of_row(
                sampled_blocks(graph.view(), "neighbor", {{4, 4}}, targets, step)[1],
                std::ssize(targets) - 1);
        };
        QCOMPARE(draw({0}, 7), draw({9, 4, 0}, 7));
        QVERIFY(draw({0}, 7) != draw({0}, 8));
    }

    static void shadow_keeps_every_edge_among_the_sampled_nodes() {
        const auto arrays = compress(200, random_edges(200, 1500, 2), Direction::AsStored);
        const auto members =
            sampled_blocks(arrays.view(), "neighbor", {{2, 3}}, {0, 1, 2}, 5)[0].sources;
        for (const auto& block :
             sampled_blocks(arrays.view(), "shadow", {{2, 3}}, {0, 1, 2}, 5, {.layers = 3})) {
            for (std::int64_t row = 0; row < block.edges.rows(); ++row) {
                std::multiset<NodeId> expected;
                for (const NodeId source : arrays.view().in_neighbors(block.destinations[row])) {
                    if (std::ranges::count(members, source) > 0) expected.insert(source);
                }
                QCOMPARE(sources_of_row(block, row), expected);
            }
        }
    }

    static void a_builder_keeps_nothing_from_earlier_batches() {
        const auto arrays = compress(80, random_edges(80, 400, 3), Direction::AsStored);
        const BlockOptions shape{2, Aggregation::SymmetricInBlock, true, true};
        const WalkPlan plan(arrays.view(), {20, 2}, 0);
        const SamplerOptions options{.neighbors = {3, 3}, .plan = &plan};
        for (const auto& sampler : sampler_catalogue()) {
            BlockBuilder builder(arrays.view(), sampler.make(arrays.view(), options), shape);
            std::vector<Block> reused;
            for (NodeId step = 0; step < 5; ++step) {
                const std::vector targets{step, 10 + step};
                builder.build(targets, step, reused);
                const auto fresh =
                    sampled_blocks(arrays.view(), sampler.name, options, targets, step, shape);
                QCOMPARE(reused[0].sources, fresh[0].sources);
                QCOMPARE(reused[0].reversed.weights, fresh[0].reversed.weights);
            }
        }
    }

    static void loops_are_added_only_where_missing() {
        Adjacency edges{{0, 2, 2, 3, 4}, {7, 8, 6, 9}, {}, {}};
        add_missing_loops(std::vector{4, 5, 6, 3}, edges);
        QCOMPARE(edges.offsets, (std::vector<std::int64_t>{0, 3, 4, 5, 7}));
        QCOMPARE(edges.columns, (std::vector{7, 8, 4, 5, 6, 9, 3}));
    }

    static void sampled_gcn_weights_are_unbiased() {
        const auto graph = compress(40, random_edges(40, 150, 4), Direction::Undirected);
        const auto weighted_sum = [&](const std::string& sampler, int step) {
            const auto block = sampled_blocks(graph.view(), sampler, {{4}}, {0}, step,
                                              {1, Aggregation::SymmetricInGraph, true})[0];
            return block.edges.row_scales[0] *
                   std::accumulate(block.edges.weights.begin(), block.edges.weights.end(), 0.0);
        };
        double mean = 0;
        for (int step = 0; step < 4000; ++step) mean += weighted_sum("neighbor", step) / 4000;
        VERIFY_NEAR(mean / weighted_sum("full", 0), 1, 0.01);
    }

    static void an_epoch_uses_each_node_once() {
        const std::vector nodes{1, 2, 3, 5, 8, 13, 21, 34, 55};
        BatchSchedule schedule(nodes, {.batch_size = 4});
        QCOMPARE(schedule.steps_per_epoch(), 3);
        QCOMPARE(BatchSchedule(nodes, {4, true}).steps_per_epoch(), 2);
        std::vector<NodeId> epochs[2];
        for (int step = 0; step < 6; ++step) {
            const int ranks = step < 3 ? 2 : 3;
            for (int rank = 0; rank < ranks; ++rank)
                std::ranges::copy(share_of(schedule.batch(step), rank, ranks),
                                  std::back_inserter(epochs[step / 3]));
        }
        QVERIFY(std::ranges::is_permutation(epochs[0], nodes) &&
                std::ranges::is_permutation(epochs[1], nodes));
        QVERIFY(epochs[0] != epochs[1]);
    }
};

EDGEWISE_REGISTER_TEST(SamplersTest)
#include "samplers_test.moc"
