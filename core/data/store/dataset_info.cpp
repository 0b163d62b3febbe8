#include "core/data/store/dataset_info.h"

#include <numeric>

#include "core/base/atomic_file.h"
#include "core/base/error.h"
#include "core/base/json.h"
#include "core/base/mapped_file.h"
#include "core/data/store/dataset.h"

namespace edgewise {

EDGEWISE_JSON_MEMBERS(NodeType, name, count, features, has_labels, has_times)
EDGEWISE_JSON_MEMBERS(EdgeType, name, source, destination, count, features, has_times)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(SplitSizes, train, valid, test)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(PairInfo, count, are_labelled, has_features,
                                                are_directed, given_split, negatives, predicted,
                                                groups, has_given_negatives)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(EdgeFacts, has_weights, has_negative_weights, has_directions,
                                   follows_time, last_training_time)
EDGEWISE_JSON_MEMBERS(TargetScale, mean, deviation)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(TargetSummary, name, lowest, highest, histogram)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(LabelProfile, homophily, commonest_share, target_scales)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(DataProfile, bag_of_words, row_entries, row_sum, labels)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(GraphStatistics, self_loops, isolated, max_degree,
                                   degree_histogram)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(DatasetInfo, nodes, edges, node_types, edge_types, undirected,
                                   duplicate_edges, statistics, features, sparse_features,
                                   negative_features, classes, multi_label, class_names,
                                   class_sizes, splits, arrays, bytes, checksum, source,
                                   source_stamp, notes)

namespace {

constexpr int dataset_format = 2;
constexpr const char* manifest_file = "manifest.json";

/// Manifests of format 1 have no profile, so it is computed. For a partition directory, which lacks
/// the whole graph's arrays, it is estimated.
DataProfile missing_profile(const std::filesystem::path& folder, const DatasetInfo& info) {
    try {
        if (info.parts == 0) return profile_of(Dataset(folder, info));
    } catch (const InputError&) {  // NOLINT(bugprone-empty-catch): whoever opens the arrays says so
    }
    LabelProfile labels;
    if (const auto all = std::reduce(info.class_sizes.begin(), info.class_sizes.end()); all > 0)
        labels.commonest_share = double(std::ranges::max(info.class_sizes)) / double(all);
    return {info.sparse_features && !info.negative_features,
            double(info.features) / (info.sparse_features ? 10 : 1), 0,
            std::vector(info.splits.size(), labels)};
}

/// Manifests of format 1 lack these too. Their partition directories count as unweighted.
EdgeFacts missing_edge_facts(const std::filesystem::path& folder, const DatasetInfo& info) {
    if (std::ranges::count(info.arrays, "edge_weights") == 0) return {};
    try {
        return {true, std::ranges::min(Dataset(folder, info).graph().weights) < 0};
    } catch (const InputError&) {
        return {};  // whoever opens the arrays says what is wrong with them
    }
}

}  // namespace

std::int64_t DatasetInfo::edge_features() const {
    std::int64_t widest = 0;
    for (const auto& type : edge_types) widest = std::max(widest, type.features);
    return widest;
}

std::vector<std::string> DatasetInfo::target_names() const {
    std::vector<std::string> names(targets.size());
    std::ranges::transform(targets, names.begin(), &TargetSummary::name);
    return names;
}

std::size_t DatasetInfo::labelled_type() const {
    const auto found = std::ranges::find_if(node_types, &NodeType::has_labels);
    return found == node_types.end() ? 0 : found - node_types.begin();
}

bool has_manifest(const std::filesystem::path& folder) {
    std::error_code error;
    return std::filesystem::exists(folder / manifest_file, error);
}

DatasetInfo read_manifest(const std::filesystem::path& folder) {
    const MappedFile file(folder / manifest_file);
    try {
        const auto manifest = Json::parse(file.bytes());
        if (manifest.at("format").get<int>() > dataset_format) {
            throw InputError(tr("The dataset in %1 was written by a newer Edgewise.", folder),
                             tr("Upgrade Edgewise to open it."));
        }
        auto info = manifest.get<DatasetInfo>();
        info.name = folder.filename();
        info.points = manifest.value("points", std::int64_t{0});  // these keys may be absent
        info.graphs = manifest.value("graphs", std::int64_t{0});
        info.stored_edges = manifest.value("stored_edges", std::int64_t{0});
        info.parts = manifest.value("parts", std::int64_t{0});
        if (info.parts > 0) info.name = folder;
        if (info.node_types.size() == 1) info.node_types[0].features = info.features;
        if (folder.parent_path().filename() == training_graphs)
            info.name = folder.parent_path().parent_path().filename();
        info.pairs.are_directed = !info.undirected;
        info.pairs = manifest.value("pairs", info.pairs);
        info.possible_labels = manifest.value("possible_labels", info.possible_labels);
        info.targets = manifest.value("targets", info.targets);
        info.feature_gaps = manifest.value("feature_gaps", false);
        info.largest_feature = manifest.value("largest_feature", 0.0);
        info.edge_facts = manifest.contains("edge_facts")
                              ? manifest.at("edge_facts").get<EdgeFacts>()
                              : missing_edge_facts(folder, info);
        info.profile = manifest.contains("profile") ? manifest.at("profile").get<DataProfile>()
                                                    : missing_profile(folder, info);
        return info;
    } catch (const Json::exception& error) {
        throw InputError(tr("%1 is damaged: %2.", folder / manifest_file, error.what()),
                         tr("Remove the dataset and import it again."));
    }
}

void write_manifest(const std::filesystem::path& folder, const DatasetInfo& info) {
    Json manifest = info;
    manifest["format"] = dataset_format;
    manifest["points"] = info.points;
    manifest["graphs"] = info.graphs;
    if (info.parts > 0) manifest["parts"] = info.parts;
    manifest["stored_edges"] = info.stored_edges;
    manifest["feature_gaps"] = info.feature_gaps;
    manifest["largest_feature"] = info.largest_feature;
    manifest["pairs"] = info.pairs;
    manifest["possible_labels"] = info.possible_labels;
    manifest["targets"] = info.targets;
    manifest["edge_facts"] = info.edge_facts;
    manifest["profile"] = info.profile;
    write_file(folder / manifest_file, json_text(manifest, 2) + "\n");
}

Json summary_json(const DatasetInfo& info) {
    Json summary = info;
    for (const char* internal : {"statistics", "arrays", "source_stamp"}) summary.erase(internal);
    summary.update(Json(info.statistics));
    summary.update(Json(info.first_split()));
    summary["name"] = info.name;
    summary["stored_edges"] = info.stored_edges;
    summary["points"] = info.points;
    summary["graphs"] = info.is_point_cloud() ? 0 : std::max<std::int64_t>(info.graphs, 1);
    summary["targets"] = info.targets;
    summary["task"] =
        info.has_labels() ? Json(task_name(info.target_kind(), info.label_kind())) : Json();
    if (info.is_only_for_links()) summary["task"] = task_name(TargetKind::Links);
    if (info.splits.empty()) summary.update(Json(info.pairs.given_split));
    summary["feature_gaps"] = info.feature_gaps;
    summary["edge_features"] = info.edge_features();
    summary["edge_weights"] = info.edge_facts.has_weights;
    summary["split_by_time"] = info.edge_facts.follows_time;
    return summary;
}

}  // namespace edgewise
