#include <cmath>
#include <numbers>
#include <numeric>

#include "core/base/parallel.h"
#include "core/engine/features/spectral_coordinates.h"
#include "tests/support/helpers.h"

using namespace edgewise;
using namespace edgewise::test;

class SpectralTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// A ring's eigenvectors are sines and cosines, with eigenvalues in proportion to cos(2πk/n).
    static void a_ring_gets_its_known_eigenvectors() {
        constexpr NodeId nodes = 60;
        constexpr int highest_frequency = 4;
        constexpr std::int64_t width = 2 * highest_frequency + 1;
        EdgeList edges;
        for (NodeId node = 0; node < nodes; ++node) edges.add(node, (node + 1) % nodes);
        const auto rows =
            spectral_coordinates(compress(nodes, edges, Direction::Undirected).view(), width);
        const auto likeness = [&](NodeId distance) {
            double sum = 0;
            for (int k = -highest_frequency; k <= highest_frequency; ++k) {
                const double angle = 2 * std::numbers::pi * k / nodes;
                sum += std::pow(std::cos(angle), 2) * std::cos(angle * distance);
            }
            return sum;
        };
        for (NodeId node = 0; node < nodes; ++node) {
            VERIFY_NEAR(std::inner_product(rows.begin(), rows.begin() + width,
                                           rows.begin() + node * width, 0.0),
                        spectral_row_length * spectral_row_length * likeness(node) / likeness(0),
                        0.01);
        }
    }

    static void any_graph_gets_finite_rows_whatever_the_threads() {
        for (const NodeId nodes : {8, 30, 3000}) {
            const auto graph =
                compress(nodes + 1, random_edges(nodes, 3 * nodes, nodes), Direction::Undirected);
            const auto rows = spectral_coordinates(graph.view(), 32);
            for (NodeId node = 0; node <= nodes; ++node) {
                const auto row = std::span(rows).subspan(node * 32L, 32);
                VERIFY_NEAR(std::sqrt(std::inner_product(row.begin(), row.end(), row.begin(), 0.0)),
                            graph.view().in_degree(node) == 0 ? 0 : spectral_row_length, 1e-4);
            }
            const SimulatedThreads many(7);
            QVERIFY(spectral_coordinates(graph.view(), 32) == rows);
        }
    }
};

EDGEWISE_REGISTER_TEST(SpectralTest)
#include "spectral_test.moc"
