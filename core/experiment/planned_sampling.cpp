#include "core/experiment/planned_sampling.h"

#include "core/base/made_once.h"
#include "core/base/parallel.h"
#include "core/experiment/catalogue.h"
#include "core/experiment/parameter.h"
#include "core/partition/partitioning.h"
#include "core/sampling/cluster_plan.h"
#include "core/sampling/walk_plan.h"

namespace edgewise {
namespace {

/// A cluster's nodes mostly share a class, so a step needs many to be typical of the graph.
constexpr std::int64_t usual_clusters_per_step = 16;
constexpr std::int64_t fewest_nodes_in_cluster = 32;

void fit_clusters(Config& config, std::int64_t nodes, std::int64_t steps) {
    const auto most = std::min(nodes, most_parts);
    if (config.clusters == automatic) {
        const auto usual =
            std::min(usual_clusters_per_step * steps, nodes / fewest_nodes_in_cluster);
        config.clusters = std::min(most, config.clusters_per_batch == automatic
                                             ? std::max(usual, steps)
                                             : config.clusters_per_batch * steps);
    }
    if (config.clusters > most) {
        throw SettingError("clusters",
                           tr("%1 nodes cannot make %2 clusters.", nodes, config.clusters));
    }
    if (config.clusters_per_batch == automatic)
        config.clusters_per_batch = divide_up(config.clusters, steps);
    if (config.clusters_per_batch > config.clusters) {
        throw SettingError("clusters_per_batch", tr("A step cannot unite %1 of %2 clusters.",
                                                    config.clusters_per_batch, config.clusters));
    }
}

void fit_walks(Config& config, std::int64_t nodes, std::int64_t steps) {
    if (config.roots == automatic)
        config.roots = divide_up(nodes, steps * (config.walk_length + 1));
    if (config.roots > nodes) {
        throw SettingError("roots",
                           tr("--roots is %1, but the graph has %2 nodes.", config.roots, nodes));
    }
}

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

void fit_planned_sampling(Config& config, const DatasetInfo& dataset) {
    const auto& sampler = sampler_entry(config.sampler);
    if (!sampler.is_planned) return;
    if (config.is_on_parts()) {
        throw SettingError(
            "sampler", tr("%1 draws from the whole graph, which no rank has here.", sampler.title),
            tr("Use --ranks without partitions, or sample with neighbor, labor or shadow."));
    }
    const auto steps = divide_up(dataset.splits.at(config.split).train, config.batch_size);
    (config.sampler == "cluster" ? fit_clusters : fit_walks)(config, dataset.nodes, steps);
}

std::int64_t planned_steps_per_epoch(const Config& config, const DatasetInfo& dataset) {
    return config.sampler == "cluster"
               ? divide_up(config.clusters, config.clusters_per_batch)
               : divide_up(dataset.nodes, config.roots * (config.walk_length + 1));
}

std::string describe_planned_sampling(const Config& config) {
    if (config.sampler == "cluster") {
        return tr("Cluster-GCN: each step unites %1 of %2 clusters.",
                  grouped(config.clusters_per_batch), grouped(config.clusters));
    }
    return tr("GraphSAINT: each step takes the nodes on %1 random walks of length %2%3.",
              grouped(config.roots), config.walk_length,
              config.coverage == 0 ? tr(", without correcting their bias") : "");
}

std::shared_ptr<const SubgraphPlan> open_subgraph_plan(const std::filesystem::path& folder,
                                                       const Dataset& dataset, const Config& config,
                                                       const Progress& progress) {
    if (!sampler_entry(config.sampler).is_planned) return nullptr;
    const auto kept = folder / "sampling";
    return config.sampler == "cluster" ? open_cluster_plan(kept, dataset, config, progress)
                                       : open_walk_plan(kept, dataset.graph(), config, progress);
}

}  // namespace edgewise
