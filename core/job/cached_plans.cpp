#include "core/job/cached_plans.h"

#include "core/base/made_once.h"
#include "core/base/parallel.h"
#include "core/data/partition/partitioning.h"
#include "core/engine/sampling/cluster_plan.h"
#include "core/engine/sampling/walk_plan.h"
#include "core/experiment/catalogue/catalogue.h"

namespace edgewise {
namespace {

template <typename T>
void write_vector(const std::filesystem::path& file, const std::vector<T>& values) {
    write_npy(file, {numpy_type<T>(), {std::ssize(values)}}, bytes_of(std::span(values)));
}

std::shared_ptr<const SubgraphPlan> open_cluster_plan(const std::filesystem::path& folder,
                                                      const Dataset& dataset, const Config& config,
                                                      const Progress& progress) {
    const auto file = folder / ("clusters-" + to_text(config.clusters) + ".npy");
    const auto make = [&] {
        const auto [owners, quality] = partition(dataset, {.parts = config.clusters}, progress);
        write_vector(file, owners);
        progress.notify(tr("Divided %1 into %2 clusters (%3), cutting %4% of its edges.",
                           dataset.info().name, grouped(config.clusters),
                           partitioner_entry(quality.method).title,
                           fixed(100 * quality.cut_share(), 1)));
    };
    make_once(folder, [&] { return std::filesystem::exists(file); }, make, progress);
    return std::make_shared<ClusterPlan>(MappedNpy(file).view<PartId>(dataset.info().nodes),
                                         dataset.split(config.split), config.clusters_per_batch,
                                         config.seed);
}

/// The ranks on a host share one copy of the factors.
struct MappedWalkPlan {
    MappedWalkPlan(const Graph& graph, const WalkOptions& walks, std::int64_t seed,
                   const std::filesystem::path& folder)
        : nodes(folder / "nodes.npy"),
          edges(folder / "edges.npy"),
          plan(graph, walks, seed, nodes.view<float>(graph.node_count()),
               edges.view<float>(graph.edge_count())) {}

    MappedNpy nodes;
    MappedNpy edges;
    WalkPlan plan;
};

std::shared_ptr<const SubgraphPlan> open_walk_plan(const std::filesystem::path& folder,
                                                   const Graph& graph, const Config& config,
                                                   const Progress& progress) {
    const WalkOptions walks{config.roots, config.walk_length};
    if (config.coverage == 0) return std::make_shared<WalkPlan>(graph, walks, config.seed);
    const auto kept =
        folder / ("walks-" + join(std::array{walks.roots, walks.length, config.coverage}, "-"));
    const auto make = [&] {
        const auto factors = estimate_walk_factors(graph, walks, config.coverage, progress);
        AtomicFolder partial(kept);
        write_vector(partial.path() / "nodes.npy", factors.nodes);
        write_vector(partial.path() / "edges.npy", factors.edges);
        partial.commit();
    };
    make_once(folder, [&] { return std::filesystem::exists(kept); }, make, progress);
    const auto mapped = std::make_shared<MappedWalkPlan>(graph, walks, config.seed, kept);
    return {mapped, &mapped->plan};
}

}  // namespace

std::shared_ptr<const SubgraphPlan> open_subgraph_plan(const std::filesystem::path& folder,
                                                       const Dataset& dataset, const Config& config,
                                                       const Progress& progress) {
    if (!sampler_entry(config.sampler).is_planned) return nullptr;
    const auto kept = folder / "sampling";
    return config.sampler == "cluster" ? open_cluster_plan(kept, dataset, config, progress)
                                       : open_walk_plan(kept, dataset.graph(), config, progress);
}

}  // namespace edgewise
