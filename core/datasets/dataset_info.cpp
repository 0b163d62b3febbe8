#include "core/datasets/dataset_info.h"

#include "core/base/atomic_file.h"
#include "core/base/error.h"
#include "core/base/json.h"
#include "core/base/mapped_file.h"

namespace edgewise {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(NodeType, name, count)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(EdgeType, name, source, destination, count)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(SplitSizes, train, valid, test)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(GraphStatistics, self_loops, isolated, max_degree,
                                   degree_histogram)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(DatasetInfo, nodes, edges, node_types, edge_types, undirected,
                                   duplicate_edges, statistics, features, sparse_features,
                                   negative_features, classes, multi_label, class_names,
                                   class_sizes, splits, arrays, bytes, checksum, source,
                                   source_stamp, notes)

namespace {

constexpr int dataset_format = 1;
constexpr const char* manifest_file = "manifest.json";

SplitSizes first_split(const DatasetInfo& info) {
    return info.splits.empty() ? SplitSizes{} : info.splits.front();
}

using SummaryRows = std::vector<std::pair<std::string, std::string>>;

SummaryRows graph_rows(const DatasetInfo& info) {
    return {
        {tr("Nodes"),
         tr("%1 (%2 isolated)", grouped(info.nodes), grouped(info.statistics.isolated))},
        {tr("Edges"), tr("%1 directed (%2 self-loops)", grouped(info.edges),
                         grouped(info.statistics.self_loops))},
        {tr("Direction"),
         info.undirected
             ? tr("made undirected; %1 duplicates merged", grouped(info.duplicate_edges))
             : tr("as stored; %1 duplicates kept", grouped(info.duplicate_edges))},
        {tr("In-degree"),
         tr("mean %1, largest %2", fixed(double(info.edges) / double(info.nodes), 1),
            grouped(info.statistics.max_degree))},
        {tr("Features"),
         info.sparse_features ? tr("%1, sparse", grouped(info.features)) : grouped(info.features)},
    };
}

SummaryRows point_cloud_rows(const DatasetInfo& info) {
    return {{tr("Shapes"), grouped(info.nodes)},
            {tr("Points"), tr("%1 in each shape", grouped(info.points))}};
}

}  // namespace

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
        info.stored_edges = manifest.value("stored_edges", std::int64_t{0});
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
    manifest["stored_edges"] = info.stored_edges;
    write_file(folder / manifest_file, json_text(manifest, 2) + "\n");
}

Json summary_json(const DatasetInfo& info) {
    Json summary = info;
    for (const char* internal : {"statistics", "arrays", "source_stamp"}) summary.erase(internal);
    summary.update(Json(info.statistics));
    summary.update(Json(first_split(info)));
    summary["name"] = info.name;
    summary["stored_edges"] = info.stored_edges;
    summary["points"] = info.points;
    return summary;
}

SizeCells size_cells(const DatasetInfo& info) {
    if (info.is_point_cloud())
        return {tr("%1 shapes", grouped(info.nodes)), "–", tr("%1 points", grouped(info.points))};
    return {grouped(info.nodes), grouped(info.edges), grouped(info.features)};
}

std::vector<std::pair<std::string, std::string>> summary_rows(const DatasetInfo& info) {
    const auto split = first_split(info);
    auto sizes = tr("%1 train, %2 valid, %3 test", grouped(split.train), grouped(split.valid),
                    grouped(split.test));
    if (info.splits.size() > 1) sizes = tr("%1 (first of %2 splits)", sizes, info.splits.size());
    auto rows = info.is_point_cloud() ? point_cloud_rows(info) : graph_rows(info);
    const SummaryRows shared = {
        {tr("Classes"),
         info.multi_label ? tr("%1, multi-label", info.classes) : grouped(info.classes)},
        {tr("Split"), info.splits.empty() ? tr("none") : sizes},
        {tr("Size"), readable_bytes(info.bytes)},
        {tr("Checksum"), info.checksum},
    };
    rows.insert(rows.end(), shared.begin(), shared.end());
    return rows;
}

}  // namespace edgewise
