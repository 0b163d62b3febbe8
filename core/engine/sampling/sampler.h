#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "core/graph/adjacency.h"
#include "core/graph/graph.h"

namespace edgewise {

inline constexpr std::int64_t all_neighbors = -1;

class Sampler;
class SubgraphPlan;
enum class NeighborChoice : std::uint8_t { Drawn, All };

struct LaborOptions {
    /// Whether a node gets exactly the requested number of neighbours, instead of that many on
    /// average.
    bool exact_count = false;
    /// Whether all hops of a step use the same random numbers.
    bool layer_dependency = false;
    /// For how many steps a node keeps its random number.
    std::int64_t batch_dependency = 1;
};

struct SamplerOptions {
    /// How many neighbours each hop samples, starting at the targets (PyG's `num_neighbors`).
    std::vector<std::int64_t> neighbors;
    std::int64_t seed = 0;
    /// Set if the graph is partitioned. It makes a neighbour sampler or full sampler that queries
    /// the nodes' owners. The other samplers are built from those two.
    std::function<std::unique_ptr<Sampler>(NeighborChoice)> across_parts = {};
    /// Set if neighbours are drawn by LABOR.
    std::optional<LaborOptions> labor = {};
    /// For a sampler that follows a plan. The plan must outlive the sampler.
    const SubgraphPlan* plan = nullptr;
};

/// A rule for choosing in-neighbours. BlockBuilder does the rest. Each thread needs its own
/// sampler.
class Sampler {
public:
    virtual ~Sampler() = default;

    virtual void begin_batch(std::span<const NodeId> targets, std::int64_t step) = 0;

    /// Appends to `chosen` a row of node IDs for each destination. Hop 0 starts at the targets.
    virtual void choose(std::span<const NodeId> destinations, int hop, Adjacency& chosen) = 0;

    /// If the graph has edge inputs, `choose` also gives places. They are positions in the graph,
    /// unless this returns other inputs, which hold until the next call of `choose`.
    virtual std::optional<EdgeInputs> received_inputs() const { return std::nullopt; }

    /// The nodes of the subgraph that all layers of this batch share. Empty if each layer has its
    /// own graph. Only the rows that can reach a target are ever computed.
    virtual std::span<const NodeId> subgraph() const { return {}; }

    /// Whether every batch uses the whole graph.
    virtual bool keeps_every_edge() const { return false; }

    /// Whether `choose` also gives each edge a weight that corrects for its chance of being
    /// sampled.
    virtual bool weighs_edges() const { return false; }
};

/// Every in-neighbour.
std::unique_ptr<Sampler> make_full_sampler(const Graph& graph, const SamplerOptions& options = {});

/// Samples uniformly without replacement, independently in each hop, as DGL does. A node's sample
/// depends on the seed, step and hop, and not on the rest of the batch. Each edge type is sampled
/// separately.
std::unique_ptr<Sampler> make_neighbor_sampler(const Graph& graph, const SamplerOptions& options);

/// Balın and Çatalyürek's LABOR-0. Each source node draws one random number, which all its edges
/// share, so destinations tend to pick the same neighbours and a batch touches fewer nodes.
std::unique_ptr<Sampler> make_labor_sampler(const Graph& graph, const SamplerOptions& options);

/// DGL's ShaDow: neighbour sampling picks nodes for the whole batch, and every layer then runs on
/// all the edges among them.
std::unique_ptr<Sampler> make_shadow_sampler(const Graph& graph, const SamplerOptions& options);

/// Every layer runs on the subgraph induced by the plan's nodes for the step.
std::unique_ptr<Sampler> make_planned_sampler(const Graph& graph, const SamplerOptions& options);

}  // namespace edgewise
