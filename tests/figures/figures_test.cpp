#include <cmath>

#include "core/base/random.h"
#include "core/data/exploration/graph_explorer.h"
#include "core/data/exploration/row_search.h"
#include "core/data/library/dataset_store.h"
#include "core/figures/layout.h"
#include "core/figures/projection.h"
#include "core/graph/generator.h"
#include "core/graph/neighborhood.h"
#include "tests/support/helpers.h"

using namespace edgewise;
using namespace edgewise::test;

namespace {

double distance_between(Point one, Point other) {
    return std::hypot(one.x - other.x, one.y - other.y);
}

/// The share of the points whose nearest one is in the same group, which is an index modulo 8.
double share_beside_own_group(const std::vector<Point>& points) {
    double alike = 0;
    for (const auto at : node_range(std::ssize(points))) {
        const auto nearest = std::ranges::min(node_range(std::ssize(points)), {}, [&](auto other) {
            return other == at ? INFINITY : distance_between(points[at], points[other]);
        });
        alike += nearest % 8 == at % 8 ? 1 : 0;
    }
    return alike / double(points.size());
}

}  // namespace

class FiguresTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void a_ring_is_drawn_as_a_circle() {
        constexpr int count = 20;
        Drawing ring;
        for (int node = 0; node < count; ++node) {
            ring.nodes.push_back({node});
            ring.edges.push_back({node, (node + 1) % count});
        }
        lay_out(ring);
        const double diameter = distance_between(ring.nodes[0].place, ring.nodes[count / 2].place);
        for (int node = 0; node < count / 2; ++node)
            VERIFY_NEAR(
                distance_between(ring.nodes[node].place, ring.nodes[node + count / 2].place) /
                    diameter,
                1, 0.05);
    }

    static void a_large_drawing_and_a_map_keep_groups_apart() {
        constexpr int count = 800;
        constexpr int width = 16;
        RandomStream random(RandomKey(1, Purpose::Generator));
        Drawing drawing;
        std::vector<float> rows;
        for (int node = 0; node < count; ++node) {
            drawing.nodes.push_back({node});
            for (int edge = 0; edge < 5; ++edge)
                drawing.edges.push_back({node, int(8 * random.below(count / 8) + node % 8)});
            if (node % 3 == 0) drawing.edges.push_back({node, int(random.below(count))});
            for (int column = 0; column < width; ++column)
                rows.push_back(float(random.normal() + (column == node % 8 ? 6 : 0)));
        }
        lay_out(drawing);
        std::vector<Point> places(count);
        std::ranges::transform(drawing.nodes, places.begin(), &DrawnNode::place);
        QVERIFY(share_beside_own_group(places) > 0.95);
        // Two principal components cannot part eight groups that are equally far apart.
        QVERIFY(share_beside_own_group(principal_components({rows.data(), count, width})) < 0.9);
        QVERIFY(share_beside_own_group(project_to_plane({rows.data(), count, width})) > 0.98);

        std::ranges::fill(rows, 1);
        for (const auto& point : project_to_plane({rows.data(), count, width}))
            QVERIFY(std::isfinite(point.x + point.y));
    }

    static void a_neighborhood_is_whole_until_it_exceeds_its_limit() {
        EdgeList edges;
        for (NodeId leaf = 2; leaf < 102; ++leaf) edges.add(leaf, 1);
        edges.add(1, 0);
        const auto graph = compress(103, edges, Direction::AsStored);
        const auto whole = neighborhood_of(graph.view(), std::array{0}, {});
        QVERIFY(whole.nodes.size() == 102 && whole.hops[50] == 2 && whole.next[50] == 1);
        QCOMPARE(neighborhood_of(graph.view(), std::array{0}, {.hops = 1}).nodes,
                 (std::vector{0, 1}));
        QCOMPARE(neighborhood_of(graph.view(), std::array{0}, {.edges = 11}).edges.entries(), 11);
    }

    static void a_large_graph_opens_from_clusters_to_nodes() {
        const Scratch scratch;
        const DatasetStore store(scratch.path());
        store.generate({"demo", 6000, 60'000, 4, 3, 0.25, 0.1}, 0, "g");
        const GraphExplorer explorer(store.folder("g"));
        const auto overview = explorer.overview({});
        QCOMPARE(overview.drawing.nodes.size(), 48U);
        const auto cluster = explorer.cluster(overview, 5, {});
        QCOMPARE(std::ssize(cluster.nodes), std::ranges::count(overview.clusters, 5));

        const auto hub = NodeId(cluster.nodes.front().key);
        const auto degree = explorer.dataset().graph().in_degree(hub);
        auto drawing = explorer.expanded({}, hub, {});
        for (int again = 0; again < degree / 50; ++again)
            drawing = explorer.expanded(drawing, hub, {});
        QCOMPARE(std::ssize(drawing.nodes), 1 + degree);
    }

    static void rows_are_found_in_any_case_and_sorted_by_their_numbers() {
        const std::vector<std::string> cells{"köln 1,200", "KÖLN 30", "Graz 4", "köln"};
        RowSearch search{"Köln", [&](NodeId row) { return cells[row]; },
                         [&](NodeId row) { return cells[row].substr(cells[row].find(' ') + 1); }};
        QCOMPARE(search_rows(node_range(4), search), (std::vector{3, 1, 0}));
    }
};

EDGEWISE_REGISTER_TEST(FiguresTest)
#include "figures_test.moc"
