#include "core/experiment/settings/planned_sampling.h"

#include "core/base/parallel.h"
#include "core/data/partition/partitioning.h"
#include "core/experiment/catalogue/catalogue.h"
#include "core/experiment/settings/parameter.h"

namespace edgewise {
namespace {

/// A cluster's nodes mostly share a class, so a step needs many clusters to be representative.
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
        throw SettingError("clusters_per_batch", tr("A batch cannot take %1 of %2 clusters.",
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

}  // namespace

void fit_planned_sampling(Config& config, const DatasetInfo& dataset) {
    const auto& sampler = sampler_entry(config.sampler);
    if (!sampler.is_planned) return;
    if (config.is_on_parts()) {
        throw SettingError(
            "sampler",
            tr("%1 draws from the whole graph, but each rank holds only a part.", sampler.title),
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

Translatable describe_planned_sampling(const Config& config) {
    if (config.sampler == "cluster") {
        return tr("Cluster-GCN: each step takes %1 of %2 clusters.",
                  grouped(config.clusters_per_batch), grouped(config.clusters));
    }
    return tr("GraphSAINT: each step takes the nodes on %1 random walks of length %2%3.",
              grouped(config.roots), config.walk_length,
              config.coverage == 0 ? tr(", without correcting their bias") : "");
}

}  // namespace edgewise
