#include <algorithm>

#include "core/base/random.h"
#include "core/engine/sampling/sampler.h"

namespace edgewise {
namespace {

/// The edges of this many nodes are picked and prefetched before any of them is read.
constexpr std::size_t nodes_per_group = 16;

class NeighborSampler : public Sampler {
public:
    NeighborSampler(const Graph& graph, SamplerOptions options)
        : graph_(graph), options_(std::move(options)) {}

    void begin_batch(std::span<const NodeId> /*targets*/, std::int64_t step) override {
        step_key_ = RandomKey(options_.seed, Purpose::Sampling).with(step);
    }

    void choose(std::span<const NodeId> destinations, int hop, Adjacency& chosen) override {
        const auto count = options_.neighbors.at(hop);
        const auto key = step_key_.with(hop);
        for (std::size_t first = 0; first < destinations.size(); first += nodes_per_group) {
            const auto last = std::min(first + nodes_per_group, destinations.size());
            picked_.clear();
            for (auto i = first; i < last; ++i) {
                if (i + nodes_per_group < destinations.size()) {
                    __builtin_prefetch(&graph_.offsets[destinations[i + nodes_per_group]]);
                }
                pick_edges(destinations[i], count, key);
                chosen.offsets.push_back(std::ssize(chosen.columns) + std::ssize(picked_));
            }
            for (const NodeId* source : picked_) chosen.columns.push_back(*source);
            if (graph_.inputs.exist()) {
                for (const NodeId* source : picked_)
                    chosen.places.push_back(source - graph_.sources.data());
            }
            if (graph_.edge_types.empty()) continue;
            for (const NodeId* source : picked_)
                chosen.types.push_back(graph_.edge_types[source - graph_.sources.data()]);
        }
    }

private:
    void pick(const NodeId& source) {
        __builtin_prefetch(&source);
        picked_.push_back(&source);
    }

    void pick_edges(NodeId node, std::int64_t count, RandomKey key) {
        if (graph_.edge_types.empty()) {
            pick_among(graph_.in_neighbors(node), count, key.with(node));
            return;
        }
        for (auto begin = graph_.offsets[node]; begin < graph_.offsets[node + 1];) {
            const auto end = graph_.end_of_type(node, begin);
            pick_among(graph_.sources.subspan(begin, end - begin), count,
                       key.with(node).with(graph_.edge_types[begin]));
            begin = end;
        }
    }

    void pick_among(std::span<const NodeId> neighbors, std::int64_t count, RandomKey key) {
        const auto degree = std::ssize(neighbors);
        if (count == all_neighbors || degree <= count) {
            for (const NodeId& source : neighbors) pick(source);
            return;
        }
        // Floyd's algorithm: `count` draws give a uniform subset, whatever the degree.
        if (std::ssize(taken_in_draw_) < degree) taken_in_draw_.resize(degree, 0);
        const auto draw = ++draws_;
        RandomStream random(key);
        for (auto limit = degree - count; limit < degree; ++limit) {
            const auto candidate = random.below(limit + 1);
            const auto position = taken_in_draw_[candidate] == draw ? limit : candidate;
            taken_in_draw_[position] = draw;
            pick(neighbors[position]);
        }
    }

    Graph graph_;
    SamplerOptions options_;
    RandomKey step_key_;
    std::vector<const NodeId*> picked_;
    /// For each position in a neighbour list, the last draw that took it.
    std::vector<std::uint64_t> taken_in_draw_;
    std::uint64_t draws_ = 0;
};

}  // namespace

std::unique_ptr<Sampler> make_neighbor_sampler(const Graph& graph, const SamplerOptions& options) {
    if (options.across_parts) return options.across_parts(NeighborChoice::Drawn);
    return std::make_unique<NeighborSampler>(graph, options);
}

}  // namespace edgewise
