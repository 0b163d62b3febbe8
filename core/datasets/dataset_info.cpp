#include "core/datasets/dataset_info.h"

#include "core/base/atomic_file.h"
#include "core/base/error.h"
#include "core/base/json.h"
#include "core/base/mapped_file.h"

namespace edgewise {

EDGEWISE_JSON_MEMBERS(NodeType, name, count, features, has_labels, has_times)
EDGEWISE_JSON_MEMBERS(EdgeType, name, source, destination, count, features, has_times)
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

SummaryRows type_rows(const DatasetInfo& info) {
    SummaryRows rows;
    const auto add = [&](const std::string& name, const std::string& count, const auto& type) {
        std::vector<std::string> facts{count};
        if (type.features > 0) facts.push_back(tr("%1 features", grouped(type.features)));
        if (type.has_times) facts.push_back(tr("times"));
        rows.emplace_back(name, join(facts));
    };
    for (const auto& type : info.node_types) {
        const auto count = grouped(type.count);
        add(tr("Type %1", type.name),
            type.has_labels ? tr("%1 labelled nodes", count) : tr("%1 nodes", count), type);
    }
    constexpr std::size_t most_shown = 24;
    for (const auto& type :
         std::span(info.edge_types).first(std::min(most_shown, info.edge_types.size()))) {
        add(tr("Relation %1", type.name),
            tr("%1 edges from %2 to %3", grouped(type.count), type.source, type.destination), type);
    }
    if (info.edge_types.size() > most_shown)
        rows.emplace_back(tr("Other relations"), to_text(info.edge_types.size() - most_shown));
    return rows;
}

SummaryRows point_cloud_rows(const DatasetInfo& info) {
    return {{tr("Shapes"), grouped(info.nodes)},
            {tr("Points"), tr("%1 in each shape", grouped(info.points))}};
}

}  // namespace

std::int64_t DatasetInfo::edge_features() const {
    std::int64_t widest = 0;
    for (const auto& type : edge_types) widest = std::max(widest, type.features);
    return widest;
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
        info.stored_edges = manifest.value("stored_edges", std::int64_t{0});
        info.parts = manifest.value("parts", std::int64_t{0});
        if (info.parts > 0) info.name = folder;
        if (info.node_types.size() == 1) info.node_types[0].features = info.features;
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
    if (info.parts > 0) manifest["parts"] = info.parts;
    manifest["stored_edges"] = info.stored_edges;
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
    return summary;
}

SizeCells size_cells(const DatasetInfo& info) {
    if (info.is_point_cloud())
        return {tr("%1 shapes", grouped(info.nodes)), "–", tr("%1 points", grouped(info.points))};
    return {grouped(info.nodes), grouped(info.edges), grouped(info.features)};
}

std::vector<std::pair<std::string, std::string>> summary_rows(const DatasetInfo& info) {
    const auto split = info.first_split();
    auto sizes = tr("%1 train, %2 valid, %3 test", grouped(split.train), grouped(split.valid),
                    grouped(split.test));
    if (info.splits.size() > 1) sizes = tr("%1 (first of %2 splits)", sizes, info.splits.size());
    auto rows = info.is_point_cloud() ? point_cloud_rows(info) : graph_rows(info);
    if (info.is_heterogeneous()) std::ranges::move(type_rows(info), std::back_inserter(rows));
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
