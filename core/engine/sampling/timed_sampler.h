#pragma once

#include <unordered_map>

#include "core/engine/sampling/edge_input_rows.h"
#include "core/engine/sampling/sampler.h"

namespace edgewise {

/// Temporal sampling, as with PyG's `time_attr`: every hop from a target takes only the edges that
/// exist at the target's time. A node therefore has a row for each time at which it is reached.
/// Such an *instance* is numbered when it is first reached, starting with the targets.
///
/// It lists a node's edges, and lets an ordinary sampler draw among those that exist. Each thread
/// needs its own.
class TimedSampler {
public:
    using DrawerFactory = std::function<std::unique_ptr<Sampler>(const Graph&)>;

    /// The graph's inputs must have times. `lister` gives every in-edge of a node.
    TimedSampler(const Graph& graph, std::unique_ptr<Sampler> lister, DrawerFactory make_drawer);

    /// No two targets may have both the same node and the same time.
    void begin_batch(std::span<const NodeId> targets, std::span<const Timestamp> times,
                     std::int64_t step);

    enum class NewInstances : std::uint8_t {
        /// Their edges are drawn in the next hop.
        ByTime,
        /// The same, and their degrees are counted at once.
        WithDegrees,
        /// Only their features are read, so one instance serves all times.
        ByNode,
    };
    /// Appends a row for each instance so far, from the `first` on. The columns are instances.
    void choose(int hop, NewInstances reached, Adjacency& chosen, std::size_t first = 0);

    /// The node of each instance.
    std::span<const NodeId> nodes() const { return nodes_; }
    /// What the latest places index.
    EdgeInputs inputs() const { return chosen_inputs_.view(graph_.inputs); }
    /// A graph of the instances that has only their degrees and mean weights, each at its time.
    Graph degrees() const;

private:
    struct Instance {
        NodeId node;
        Timestamp time;
        bool operator==(const Instance&) const = default;
    };
    struct Hash {
        std::size_t operator()(const Instance& instance) const;
    };

    std::int32_t number_of(Instance instance);
    void list_edges(std::size_t first_instance);
    void sort_list(std::int64_t row, const EdgeInputs& inputs);
    /// Calls `visit(begin, end)` for the listed edges of each type that exist for this instance.
    void for_each_range(std::size_t instance, const auto& visit) const;
    void count_degrees(std::size_t first_instance);

    Graph graph_;
    std::unique_ptr<Sampler> lister_;
    DrawerFactory make_drawer_;
    std::int64_t step_ = 0;

    std::vector<NodeId> nodes_;
    std::vector<Timestamp> times_;
    std::unordered_map<Instance, std::int32_t, Hash> numbers_;
    std::vector<std::int32_t> degrees_;
    std::vector<std::int32_t> loops_;
    std::vector<float> mean_weights_;

    /// The distinct nodes whose edges are listed, and those edges, by type and then by time.
    std::vector<NodeId> listed_nodes_;
    Adjacency listed_;
    std::vector<Timestamp> listed_times_;
    /// Running totals over the listed edges.
    std::vector<double> weight_sums_;
    std::vector<std::int32_t> loop_counts_;
    EdgeInputs listed_inputs_;

    /// The drawer's offsets. Only the two of the node that it is drawing for are valid.
    std::vector<EdgeId> offsets_;
    EdgeInputRows chosen_inputs_;
};

}  // namespace edgewise
