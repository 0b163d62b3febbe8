#include <bit>
#include <map>
#include <numeric>

#include "tests/engine/sampling/blocks.h"
#include "tests/support/helpers.h"

using namespace edgewise;
using namespace edgewise::test;

namespace {

/// Node 0 hears from the nodes 2 to `sources` + 1, and node 1 from the first half of those.
GraphArrays two_listeners(NodeId sources) {
    EdgeList edges;
    for (NodeId source = 2; source < sources + 2; ++source) {
        edges.add(source, 0);
        if (source < sources / 2 + 2) edges.add(source, 1);
    }
    return compress(sources + 2, edges, Direction::AsStored);
}

std::vector<Block> labor_blocks(const GraphArrays& graph, std::int64_t count,
                                const LaborOptions& labor, std::int64_t step) {
    return sampled_blocks(graph.view(), "labor", {.neighbors = {count, count}, .labor = labor},
                          {0, 1}, step);
}

double share_in_common(const std::multiset<NodeId>& a, const std::multiset<NodeId>& b) {
    return double(std::ranges::count_if(a, [&](NodeId node) { return b.contains(node); })) /
           double(a.size());
}

/// Pearson's statistic for how often node 0 gets each subset of its five neighbours.
double chi_square_of_subsets(const LaborOptions& labor,
                             const std::function<double(int size)>& chance) {
    constexpr int draws = 8000;
    const auto graph = two_listeners(5);
    std::array<double, 32> counts = {};
    for (int draw = 0; draw < draws; ++draw) {
        unsigned subset = 0;
        // Far enough apart to be independent, and at every stage of a period.
        const auto step = draw * (2 * labor.batch_dependency + 1);
        for (const NodeId node : sources_of_row(labor_blocks(graph, 2, labor, step)[1], 0))
            subset |= 1U << unsigned(node - 2);
        ++counts.at(subset);
    }
    double sum = 0;
    for (unsigned subset = 0; subset < counts.size(); ++subset) {
        const double expected = draws * chance(std::popcount(subset));
        if (counts.at(subset) != expected)
            sum += std::pow(counts.at(subset) - expected, 2) / expected;
    }
    return sum;
}

}  // namespace

class LaborTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void each_edge_is_kept_independently_with_the_chance_count_over_degree() {
        const auto binomial = [](int size) {
            return std::pow(0.4, size) * std::pow(0.6, 5 - size);
        };
        for (const std::int64_t dependency : {1, 8}) {
            QVERIFY2(chi_square_of_subsets({.batch_dependency = dependency}, binomial) < 61.1,
                     "beyond the 99.9th percentile for 31 degrees of freedom");
        }
    }

    static void with_exact_counts_every_subset_is_equally_likely() {
        QVERIFY2(chi_square_of_subsets({.exact_count = true},
                                       [](int size) { return size == 2 ? 0.1 : 0; }) < 27.9,
                 "beyond the 99.9th percentile for nine degrees of freedom");
    }

    static void the_mean_of_the_kept_neighbours_is_unbiased() {
        const auto graph = two_listeners(60);
        double mean = 0;
        for (int step = 0; step < 4000; ++step)
            mean += aggregate_of_row(labor_blocks(graph, 10, {}, step)[1], 0) / 4000;
        // Of the features 3 to 62. The standard error is 0.085.
        VERIFY_NEAR(mean, 32.5, 0.3);
    }

    static void destinations_share_their_sources_numbers() {
        const auto graph = two_listeners(200);
        for (int step = 0; step < 20; ++step) {
            const auto block = labor_blocks(graph, 20, {}, step)[1];
            auto shared = sources_of_row(block, 0);
            shared.erase(shared.lower_bound(102), shared.end());
            QVERIFY(!shared.empty() && std::ranges::includes(sources_of_row(block, 1), shared));
        }
    }

    static void a_batch_touches_fewer_nodes_than_with_neighbour_sampling() {
        const auto graph = compress(2000, random_edges(2000, 100'000, 0), Direction::AsStored);
        std::vector<NodeId> targets(200);
        std::iota(targets.begin(), targets.end(), 0);
        const auto touched = [&](const char* sampler) {
            return double(
                sampled_blocks(graph.view(), sampler, {{5}}, targets, 0, {})[0].sources.size());
        };
        QVERIFY(touched("labor") < 0.7 * touched("neighbor"));
    }

    static void layer_dependency_repeats_a_draw_in_every_hop() {
        const auto graph = two_listeners(200);
        for (const bool depends : {false, true}) {
            const auto blocks = labor_blocks(graph, 20, {.layer_dependency = depends}, 3);
            QCOMPARE(sources_of_row(blocks[0], 0) == sources_of_row(blocks[1], 0), depends);
        }
    }

    /// One node in so many draws afresh in each step, and is then kept with a chance of a tenth.
    static void batch_dependency_renews_its_share_of_the_draw_in_each_step() {
        const auto graph = two_listeners(2000);
        for (const std::int64_t dependency : {1, 4, 16}) {
            const auto draw = [&](int step) {
                return sources_of_row(
                    labor_blocks(graph, 200, {.batch_dependency = dependency}, step)[1], 0);
            };
            double common = 0;
            for (int step = 0; step < 64; ++step)
                common += share_in_common(draw(step), draw(step + 1)) / 64;
            VERIFY_NEAR(common, 1 - 0.9 / double(dependency), 0.015);
        }
    }
};

EDGEWISE_REGISTER_TEST(LaborTest)
#include "labor_test.moc"
