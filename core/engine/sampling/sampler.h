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
    /// Otherwise a node gets that many neighbours on average.
    bool exact_count = false;
    /// Whether all hops of a step use the same random numbers.
    bool layer_dependency = false;
    /// For how many steps a node keeps its random number.
    std::int64_t batch_dependency = 1;
};

struct SamplerOptions {
    /// How many neighbours each hop draws, the targets' hop first.
    std::vector<std::int64_t> neighbors;
    std::int64_t seed = 0;
    /// Set if the graph is only a part. It makes the neighbour or full sampler, which then asks the
    /// nodes' owners. Other samplers are built from those two.
    std::function<std::unique_ptr<Sampler>(NeighborChoice)> across_parts = {};
    /// Set if neighbours are drawn by LABOR.
    std::optional<LaborOptions> labor = {};
    /// For a sampler that follows a plan, which must outlive it.
    const SubgraphPlan* plan = nullptr;
};

/// A rule for choosing in-neighbours. BlockBuilder does the rest. One thread uses one sampler.
class Sampler {
public:
    virtual ~Sampler() = default;

    virtual void begin_batch(std::span<const NodeId> targets, std::int64_t step) = 0;

    /// Appends to `chosen` a row of node IDs for each destination. Hop 0 is the targets'.
    virtual void choose(std::span<const NodeId> destinations, int hop, Adjacency& chosen) = 0;

    /// The nodes of the one graph on which all layers of this batch are defined. Empty if each
    /// layer has a graph of its own. Only the rows that can reach a target are ever computed.
    virtual std::span<const NodeId> subgraph() const { return {}; }

    /// Whether that graph is the whole graph, whatever the batch.
    virtual bool keeps_every_edge() const { return false; }

    /// Whether `choose` also gives each edge a weight: how many of its kind it stands for.
    virtual bool weighs_edges() const { return false; }
};

/// Every in-neighbour.
std::unique_ptr<Sampler> make_full_sampler(const Graph& graph, const SamplerOptions& options = {});

/// Uniform without replacement, drawn afresh in each hop, as DGL does. A node's draw depends on
/// the seed, step and hop, and not on the rest of the batch. Each type of edge has a draw of its
/// own.
std::unique_ptr<Sampler> make_neighbor_sampler(const Graph& graph, const SamplerOptions& options);

/// Balın and Çatalyürek's LABOR-0. Each source node draws one random number, which all its edges
/// share, so destinations tend to pick the same neighbours and a batch touches fewer nodes.
std::unique_ptr<Sampler> make_labor_sampler(const Graph& graph, const SamplerOptions& options);

/// DGL's ShaDow: neighbour sampling picks nodes for the whole batch, and every layer then runs on
/// all the edges among them.
std::unique_ptr<Sampler> make_shadow_sampler(const Graph& graph, const SamplerOptions& options);

/// Every layer runs on all the edges among the nodes that the plan has for the step.
std::unique_ptr<Sampler> make_planned_sampler(const Graph& graph, const SamplerOptions& options);

}  // namespace edgewise
