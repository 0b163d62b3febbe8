#include "core/data/partition/partitioning.h"

#include <queue>

#include "core/base/json.h"
#include "core/base/stopwatch.h"
#include "core/machine/memory.h"

namespace edgewise {
namespace {

std::vector<std::vector<NodeId>> nodes_by_part(std::span<const PartId> owners, std::int64_t parts) {
    std::vector<std::vector<NodeId>> members(parts);
    for (NodeId node = 0; node < std::ssize(owners); ++node) members[owners[node]].push_back(node);
    return members;
}

/// METIS may report success yet leave parts empty. Each such part gets a node from the largest.
std::int64_t fill_empty_parts(std::vector<PartId>& owners,
                              std::vector<std::vector<NodeId>>& members) {
    std::priority_queue<std::pair<std::size_t, std::size_t>> largest;
    for (std::size_t part = 0; part < members.size(); ++part)
        largest.emplace(members[part].size(), part);
    std::int64_t filled = 0;
    for (std::size_t part = 0; part < members.size(); ++part) {
        if (!members[part].empty()) continue;
        const auto [size, donor] = largest.top();
        largest.pop();
        largest.emplace(size - 1, donor);
        members[part].push_back(members[donor].back());
        members[donor].pop_back();
        owners[members[part].back()] = static_cast<PartId>(part);
        ++filled;
    }
    return filled;
}

std::int64_t feature_bytes(const Dataset& dataset, NodeId node) {
    const auto& features = dataset.features();
    return std::ssize(features.stored_row(node)) * (features.is_sparse() ? 8 : 4);
}

void measure_quality(const Dataset& dataset, std::span<const RoleBits> split,
                     std::span<const PartId> owners,
                     const std::vector<std::vector<NodeId>>& members, PartitionQuality& quality) {
    const auto parts = std::ssize(members);
    if (parts <= PartitionQuality::most_parts_in_matrix) quality.edge_matrix.resize(parts * parts);
    // The last part in whose halo each node was counted.
    std::vector<PartId> counted_for(owners.begin(), owners.end());
    for (std::int64_t part = 0; part < parts; ++part) {
        auto& sizes = quality.parts.emplace_back(PartSizes{std::ssize(members[part])});
        for (const NodeId node : members[part]) {
            sizes.edges += dataset.graph().in_degree(node);
            sizes.training_nodes += PartitionGoal{.split = split}.is_training_node(node) ? 1 : 0;
            for (const NodeId source : dataset.graph().in_neighbors(node)) {
                if (!quality.edge_matrix.empty())
                    ++quality.edge_matrix[part * parts + owners[source]];
                if (owners[source] == part) continue;
                ++quality.edge_cut;
                if (std::exchange(counted_for[source], PartId(part)) == part) continue;
                ++sizes.halo;
                quality.halo_bytes += feature_bytes(dataset, source);
            }
        }
    }
}

void warn_of_absent_types(const DatasetInfo& info, std::span<const PartId> owners,
                          PartitionQuality& quality) {
    const TypeRanges ranges(info.node_types);
    for (std::size_t type = 0; type < info.node_types.size(); ++type) {
        std::vector<bool> has_some(quality.parts.size());
        for (auto node = ranges.begin(type); node < ranges.end(type); ++node)
            has_some[owners[node]] = true;
        if (const auto lacking = std::ranges::count(has_some, false); lacking > 0) {
            quality.warnings.push_back(
                tr("Parts without a node of type %1, which PyG's feature store cannot load: %2.",
                   info.node_types[type].name, lacking));
        }
    }
}

void check_request(const DatasetInfo& info, const PartitionRequest& request) {
    if (info.is_point_cloud())
        throw InputError(
            tr("'%1' holds point clouds, which have no graph to partition.", info.name));
    if (info.is_collection())
        throw InputError(
            tr("'%1' holds many small graphs, which need no partitioning.", info.name));
    if (request.parts < 1 || request.parts > std::min(info.nodes, most_parts)) {
        throw InputError(tr("The %1 nodes of '%2' cannot make %3 parts.", grouped(info.nodes),
                            info.name, request.parts),
                         tr("Choose from 1 to %1.", grouped(std::min(info.nodes, most_parts))));
    }
    if (request.balance_training && !info.has_node_labels())
        throw InputError(
            tr("'%1' has no labelled nodes, and so no training nodes to balance.", info.name));
}

}  // namespace

std::int64_t PartitionQuality::total(std::int64_t PartSizes::* size) const {
    std::int64_t sum = 0;
    for (const auto& part : parts) sum += part.*size;
    return sum;
}

double PartitionQuality::imbalance(std::int64_t PartSizes::* size) const {
    if (total(size) == 0) return 1;
    return double(std::ranges::max(parts, {}, size).*size) * double(parts.size()) /
           double(total(size));
}

double PartitionQuality::cut_share() const {
    return double(edge_cut) / double(std::max<std::int64_t>(total(&PartSizes::edges), 1));
}

Partitioning partition(const Dataset& dataset, const PartitionRequest& request,
                       const Progress& progress) {
    const auto& info = dataset.info();
    check_request(info, request);
    Partitioning result;
    auto& [owners, quality] = result;
    quality.method = request.method;
    if (request.method == "auto") {
        const auto obstacle = obstacle_to_metis(info.nodes, info.edges * (info.undirected ? 1 : 2),
                                                available_memory_bytes());
        quality.method = obstacle.empty() ? "metis" : "fennel";
        if (!obstacle.empty())
            quality.warnings.push_back(tr("%1 Fennel was used instead.", obstacle));
    }
    const auto& partitioner = partitioner_entry(quality.method);
    quality.method = partitioner.name;
    const auto split =
        info.has_node_labels() ? dataset.split(request.split) : std::span<const RoleBits>();
    const Stopwatch clock;
    owners = partitioner.run(
        dataset.graph(),
        {request.parts, request.seed,
         request.balance_training ? split : std::span<const RoleBits>(), request.balance_edges},
        progress);
    auto members = nodes_by_part(owners, request.parts);
    if (const auto filled = fill_empty_parts(owners, members); filled > 0)
        quality.warnings.push_back(
            tr("Parts that were left empty, and given one node each: %1.", filled));
    quality.seconds = clock.seconds();
    progress.update(tr("Measuring the cut"));
    measure_quality(dataset, split, owners, members, quality);
    warn_of_absent_types(info, owners, quality);
    return result;
}

void to_json(Json& json, const PartitionQuality& quality) {
    json = {{"method", quality.method},
            {"parts", quality.parts.size()},
            {"edge_cut", quality.edge_cut},
            {"imbalance", quality.imbalance()},
            {"edge_imbalance", quality.imbalance(&PartSizes::edges)},
            {"training_imbalance", quality.imbalance(&PartSizes::training_nodes)},
            {"halo", quality.total(&PartSizes::halo)},
            {"halo_bytes", quality.halo_bytes},
            {"seconds", quality.seconds},
            {"warnings", quality.warnings}};
    for (const auto& part : quality.parts) {
        json["sizes"].push_back({{"nodes", part.nodes},
                                 {"edges", part.edges},
                                 {"train", part.training_nodes},
                                 {"halo", part.halo}});
    }
}

std::vector<std::pair<std::string, std::string>> summary_rows(const PartitionQuality& quality) {
    return {
        {tr("Method"), partitioner_entry(quality.method).title},
        {tr("Parts"), to_text(quality.parts.size())},
        {tr("Edge cut"), tr("%1 directed edges (%2%)", grouped(quality.edge_cut),
                            fixed(100 * quality.cut_share(), 1))},
        {tr("Imbalance"),
         tr("%1 in nodes, %2 in edges, %3 in training nodes", fixed(quality.imbalance(), 3),
            fixed(quality.imbalance(&PartSizes::edges), 3),
            fixed(quality.imbalance(&PartSizes::training_nodes), 3))},
        {tr("Halo"), tr("%1 nodes, with %2 of features", grouped(quality.total(&PartSizes::halo)),
                        readable_bytes(quality.halo_bytes))},
        {tr("Time"), readable_duration(quality.seconds)}};
}

std::vector<std::string> partition_command(const std::string& dataset,
                                           const PartitionRequest& request,
                                           const std::string& out) {
    std::vector<std::string> words{"edgewise", "partition",   "--parts", to_text(request.parts),
                                   "--method", request.method};
    if (request.balance_training) words.emplace_back("--balance-training");
    if (request.balance_edges) words.emplace_back("--balance-edges");
    if (!out.empty()) words.push_back("--out=" + out);
    if (dataset.starts_with('-')) words.emplace_back("--");
    words.insert(dataset.starts_with('-') ? words.end() : words.begin() + 2, dataset);
    return words;
}

}  // namespace edgewise
