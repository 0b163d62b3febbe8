#include <array>
#include <cmath>

#include "core/data/partition/partitioner.h"

namespace edgewise {
namespace {

/// Fennel (Tsourakakis et al.) with restreaming (Nishimura and Ugander). Each node in turn joins
/// the part with the most of its in-neighbours, minus a penalty that grows with the part's size. It
/// reads the edges sequentially, and needs two bytes per node.
class Fennel {
public:
    Fennel(const Graph& graph, const PartitionGoal& goal)
        : graph_(graph),
          goal_(goal),
          owners_(graph.node_count(), unplaced),
          loads_(goal.parts),
          neighbor_counts_(goal.parts) {
        Load total{};
        for (NodeId node = 0; node < graph.node_count(); ++node) add(total, load_of(node));
        constexpr double slack = 1.03;
        for (std::size_t kind = 0; kind < total.size(); ++kind) {
            const double even = double(total.at(kind)) / double(goal.parts);
            capacity_.at(kind) = std::int64_t(std::max(std::ceil(even), slack * even));
        }
        // The paper's α·γ for γ = 1.5, with each edge counted once.
        size_penalty_ = 1.5 * std::sqrt(double(goal.parts)) * double(graph.edge_count()) / 2 /
                        std::pow(double(graph.node_count()), 1.5);
    }

    std::vector<PartId> run(const Progress& progress) {
        constexpr int passes = 10;
        for (int pass = 0; pass < passes; ++pass) {
            std::int64_t moved = 0;
            // If the parts stayed full, no node could move, so each pass starts with empty loads.
            std::ranges::fill(loads_, Load{});
            for (NodeId node = 0; node < graph_.node_count(); ++node) {
                if (node % 65'536 == 0)
                    progress.update(tr("Fennel, pass %1", pass + 1),
                                    double(node) / graph_.node_count());
                moved += place(node) ? 1 : 0;
            }
            if (1000 * moved < graph_.node_count()) break;
        }
        return std::move(owners_);
    }

private:
    /// Nodes, training nodes and edges.
    using Load = std::array<std::int64_t, 3>;
    static constexpr PartId unplaced = most_parts;

    Load load_of(NodeId node) const {
        return {1, goal_.is_training_node(node) ? 1 : 0,
                goal_.balances_edges ? graph_.in_degree(node) : 0};
    }
    static void add(Load& load, const Load& change) {
        for (std::size_t kind = 0; kind < load.size(); ++kind) load.at(kind) += change.at(kind);
    }

    /// By what fraction the part would exceed its capacity.
    double excess(const Load& load, const Load& added) const {
        double worst = 0;
        for (std::size_t kind = 0; kind < load.size(); ++kind) {
            if (added.at(kind) > 0)
                worst = std::max(
                    worst, double(load.at(kind) + added.at(kind)) / double(capacity_.at(kind)) - 1);
        }
        return worst;
    }

    /// Returns whether the node changed part.
    bool place(NodeId node) {
        const auto load = load_of(node);
        const auto before = std::exchange(owners_[node], unplaced);
        std::ranges::fill(neighbor_counts_, 0);
        for (auto at = graph_.offsets[node]; at < graph_.offsets[node + 1]; ++at) {
            constexpr EdgeId ahead = 48;
            __builtin_prefetch(
                &owners_[graph_.sources[std::min(at + ahead, graph_.edge_count() - 1)]]);
            const NodeId neighbor = graph_.sources[at];
            if (owners_[neighbor] != unplaced) ++neighbor_counts_[owners_[neighbor]];
        }
        std::pair<double, double> best{-INFINITY, 0};
        for (std::int64_t part = 0; part < goal_.parts; ++part) {
            const std::pair score{-excess(loads_[part], load),
                                  double(neighbor_counts_[part]) -
                                      size_penalty_ * std::sqrt(double(loads_[part][0]))};
            if (score <= best) continue;
            best = score;
            owners_[node] = static_cast<PartId>(part);
        }
        add(loads_[owners_[node]], load);
        return owners_[node] != before;
    }

    const Graph& graph_;
    const PartitionGoal& goal_;
    std::vector<PartId> owners_;
    std::vector<Load> loads_;
    std::vector<std::int64_t> neighbor_counts_;
    Load capacity_{};
    double size_penalty_ = 0;
};

}  // namespace

std::vector<PartId> partition_by_fennel(const Graph& graph, const PartitionGoal& goal,
                                        const Progress& progress) {
    return Fennel(graph, goal).run(progress);
}

}  // namespace edgewise
