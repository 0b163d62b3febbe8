#include <map>
#include <numeric>

#include "core/engine/sampling/batch_schedule.h"
#include "core/engine/sampling/cluster_plan.h"
#include "core/engine/sampling/walk_plan.h"
#include "tests/engine/sampling/blocks.h"
#include "tests/support/helpers.h"

using namespace edgewise;
using namespace edgewise::test;

namespace {

/// Node n is in cluster n modulo `clusters`.
ClusterPlan dealt_clusters(NodeId nodes, int clusters, NodeId training_nodes,
                           std::int64_t per_step) {
    std::vector<std::uint16_t> cluster_of(nodes);
    for (NodeId node = 0; node < nodes; ++node) cluster_of[node] = node % clusters;
    std::vector<RoleBits> split(nodes);
    std::fill_n(split.begin(), training_nodes, bit_of(Role::Train));
    return {cluster_of, split, per_step, 0};
}

/// Node 0 is a hub, so that nodes and edges differ widely in how often walks meet them.
GraphArrays graph_with_hub() {
    auto edges = random_edges(30, 45, 5);
    for (NodeId node = 1; node < 20; ++node) edges.add(node, 0);
    return compress(30, edges, Direction::Undirected);
}

/// Over all nodes, how far a node's mean aggregate in its subgraphs is from the whole graph's.
double largest_bias(const Graph& graph, const SubgraphPlan& plan, const BlockOptions& shape) {
    std::vector<NodeId> all(graph.node_count());
    std::iota(all.begin(), all.end(), 0);
    BatchSchedule schedule(all, {.plan = &plan});
    std::vector<double> sums(all.size());
    std::vector<double> counts(all.size());
    for (int step = 0; step < 30'000; ++step) {
        const auto batch = schedule.batch(step);
        const auto block = sampled_blocks(graph, "saint", {.neighbors = {}, .plan = &plan},
                                          {batch.begin(), batch.end()}, step, shape)[0];
        for (std::int64_t row = 0; row < std::ssize(batch); ++row) {
            sums[batch[row]] += aggregate_of_row(block, row);
            ++counts[batch[row]];
        }
    }
    const auto whole = sampled_blocks(graph, "full", {}, all, 0, shape)[0];
    double largest = 0;
    for (const NodeId node : all) {
        const double expected = aggregate_of_row(whole, node);
        if (expected == 0) continue;
        const double bias = std::abs(sums[node] / counts[node] / expected - 1);
        largest = std::isnan(bias) ? INFINITY : std::max(largest, bias);
    }
    return largest;
}

}  // namespace

class SubgraphsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void an_epoch_of_clusters_holds_each_node_once_and_each_step_a_target() {
        for (const NodeId training_nodes : {2, 5, 100}) {
            const auto plan = dealt_clusters(100, 11, training_nodes, 3);
            QCOMPARE(plan.steps_per_epoch(), std::min(training_nodes, 4));
            std::multiset<NodeId> seen;
            for (auto step = plan.steps_per_epoch(); step < 2 * plan.steps_per_epoch(); ++step) {
                const auto nodes = plan.nodes_of(step);
                QVERIFY(std::ranges::min(nodes) < training_nodes);
                seen.insert(nodes.begin(), nodes.end());
            }
            QVERIFY(seen.size() == 100 && std::set(seen.begin(), seen.end()).size() == 100);
        }
    }

    static void every_set_of_clusters_is_equally_likely() {
        const auto plan = dealt_clusters(6, 6, 6, 2);
        std::map<std::set<NodeId>, double> counts;
        for (int epoch = 0; epoch < 6000; ++epoch) {
            const auto nodes = plan.nodes_of(3 * epoch + epoch % 3);
            ++counts[{nodes.begin(), nodes.end()}];
        }
        QCOMPARE(counts.size(), 15U);
        double chi_square = 0;
        for (const auto& [pair, count] : counts) chi_square += (count - 400) * (count - 400) / 400;
        QVERIFY2(chi_square < 36.1, "beyond the 99.9th percentile for 14 degrees of freedom");
    }

    static void a_step_keeps_the_edges_between_its_clusters() {
        const auto graph = compress(120, random_edges(120, 1500, 1), Direction::AsStored);
        const auto plan = dealt_clusters(120, 8, 120, 3);
        const auto members = plan.nodes_of(1);
        for (const auto& block : sampled_blocks(graph.view(), "cluster",
                                                {.neighbors = {}, .plan = &plan}, members, 1)) {
            for (std::int64_t row = 0; row < block.edges.rows(); ++row) {
                std::multiset<NodeId> expected;
                for (const NodeId source : graph.view().in_neighbors(block.destinations[row])) {
                    if (std::ranges::count(members, source) > 0) expected.insert(source);
                }
                QCOMPARE(sources_of_row(block, row), expected);
            }
        }
    }

    static void a_walk_starts_anywhere_and_steps_to_any_in_neighbour() {
        // Node 0 hears from 1, 2 and 3, node 1 from 0 and 2, node 2 from 3, and node 3 from nobody.
        EdgeList edges;
        for (const auto& [from, to] : {std::pair{1, 0}, {2, 0}, {3, 0}, {0, 1}, {2, 1}, {3, 2}})
            edges.add(from, to);
        const auto graph = compress(4, edges, Direction::AsStored);
        const WalkPlan plan(graph.view(), {1, 1}, 0);
        std::map<std::vector<NodeId>, double> counts;
        for (int step = 0; step < 12'000; ++step) ++counts[plan.nodes_of(step)];
        const std::map<std::vector<NodeId>, double> expected = {
            {{0, 1}, 1000}, {{0, 2}, 1000}, {{0, 3}, 1000}, {{1, 0}, 1500},
            {{1, 2}, 1500}, {{2, 3}, 3000}, {{3, 3}, 3000}};
        QCOMPARE(counts.size(), expected.size());
        double chi_square = 0;
        for (const auto& [walk, count] : expected)
            chi_square += std::pow(counts[walk] - count, 2) / count;
        QVERIFY2(chi_square < 22.5, "beyond the 99.9th percentile for six degrees of freedom");
    }

    static void graphsaint_aggregates_without_bias_only_with_its_factors() {
        const auto arrays = graph_with_hub();
        const auto factors = estimate_walk_factors(arrays.view(), {4, 2}, 20'000);
        const WalkPlan corrected(arrays.view(), {4, 2}, 0, factors.nodes, factors.edges);
        for (const BlockOptions& shape : {BlockOptions{1, Aggregation::Mean},
                                          {1, Aggregation::Sum},
                                          {1, Aggregation::SymmetricInGraph, true}})
            VERIFY_NEAR(largest_bias(arrays.view(), corrected, shape), 0, 0.05);
        QVERIFY(largest_bias(arrays.view(), WalkPlan(arrays.view(), {4, 2}, 0),
                             {1, Aggregation::Mean}) > 0.15);
    }

    static void graphsaint_gives_each_training_node_an_equal_share_of_the_loss() {
        const auto arrays = graph_with_hub();
        const auto factors = estimate_walk_factors(arrays.view(), {4, 2}, 20'000);
        const WalkPlan plan(arrays.view(), {4, 2}, 0, factors.nodes, factors.edges);
        BatchSchedule schedule({0, 3, 7, 21, 25}, {.plan = &plan});
        std::map<NodeId, double> shares;
        for (int step = 0; step < 40'000; ++step) {
            const auto batch = schedule.batch(step);
            const auto weights = schedule.weights_of(batch);
            for (std::size_t at = 0; at < batch.size(); ++at)
                shares[batch[at]] += weights[at] / double(schedule.size_of(batch)) / 40'000;
        }
        QCOMPARE(shares.size(), 5U);
        for (const auto& [node, share] : shares) VERIFY_NEAR(share, 0.2, 0.01);
    }
};

EDGEWISE_REGISTER_TEST(SubgraphsTest)
#include "subgraphs_test.moc"
