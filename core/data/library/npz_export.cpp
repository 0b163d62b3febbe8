#include "core/data/library/npz_export.h"

#include <algorithm>

#include "core/data/formats/npz.h"
#include "core/data/layouts/mesh_folder.h"

namespace edgewise {
namespace {

bool is_source_file(const DatasetInfo& info, const std::filesystem::path& file) {
    std::error_code missing;
    const auto target = std::filesystem::canonical(file, missing);
    const auto& source = info.source;
    if (missing || source.path.empty()) return false;
    if (is_mesh_file(target) && target.string().starts_with((source.path / "").string()))
        return true;
    // The stamp lists all other files that were read, at any depth in the source's folder.
    const auto folder =
        std::filesystem::is_directory(source.path) ? source.path : source.path.parent_path();
    const bool stamped =
        (target / "").string().starts_with((folder / "").string()) &&
        (";" + info.source_stamp).find(";" + target.filename().string() + " ") != std::string::npos;
    return stamped || target == source.edges || target == source.nodes;
}

/// Passes ownership of `values` to the writer.
template <typename T>
void add_owned(NpzWriter& writer, const std::string& key, const ArrayLayout& layout,
               std::vector<T> values) {
    writer.add_stream(key, layout,
                      [owned = std::move(values)] { return bytes_of(std::span(owned)); });
}

void add_edges(NpzWriter& writer, const Graph& graph) {
    const auto count = graph.edge_count();
    auto edges = edges_by_id(graph);
    std::vector<std::int64_t> ends(edges.sources.begin(), edges.sources.end());
    ends.insert(ends.end(), edges.destinations.begin(), edges.destinations.end());
    add_owned(writer, "edge_index", {"<i8", {2, count}}, std::move(ends));
    if (!edges.weights.empty())
        add_owned(writer, "edge_weight", {"<f4", {count}}, std::move(edges.weights));
    if (!edges.directions.empty())
        add_owned(writer, "edge_direction", {"|u1", {count}}, std::move(edges.directions));
}

template <typename Type>
std::vector<std::int64_t> type_of_each(const std::vector<Type>& types) {
    std::vector<std::int64_t> each;
    for (std::int64_t type = 0; type < std::ssize(types); ++type)
        each.insert(each.end(), types[type].count, type);
    return each;
}

/// Writes the types in the form that PyG's `to_homogeneous` uses.
void add_types(NpzWriter& writer, const DatasetInfo& info) {
    add_owned(writer, "node_type", {"<i8", {info.nodes}}, type_of_each(info.node_types));
    add_owned(writer, "edge_type", {"<i8", {info.edges}}, type_of_each(info.edge_types));
    std::vector<std::string> names;
    std::vector<std::int64_t> widths;
    for (const auto& type : info.node_types) {
        names.push_back(type.name);
        widths.push_back(type.features);
    }
    writer.add_texts("node_type_names", std::exchange(names, {}));
    add_owned(writer, "node_type_features", {"<i8", {std::ssize(widths)}}, widths);
    for (const auto& type : info.edge_types) names.push_back(type.name);
    writer.add_texts("edge_type_names", names);
}

void add_times_and_edge_features(NpzWriter& writer, const Dataset& dataset) {
    const auto& info = dataset.info();
    if (const auto values = dataset.edge_features(); !values.empty())
        writer.add("edge_attr", {info.edges, info.edge_features()}, values);
    if (const auto values = dataset.pair_features(); !values.empty())
        writer.add("edge_label_attr", {info.target_count(), info.edge_features()}, values);
    if (const auto names = dataset.edge_feature_names(); !names.empty())
        writer.add_texts("edge_feature_names", names);
    if (!dataset.edge_times().empty()) writer.add("edge_time", {info.edges}, dataset.edge_times());
    if (!dataset.node_times().empty()) writer.add("time", {info.nodes}, dataset.node_times());
}

void add_features(NpzWriter& writer, const Features& features, std::int64_t nodes) {
    writer.add_stream("x", {"<f4", {nodes, features.width}},
                      [&features, row = std::vector<float>(features.width), node = 0]() mutable {
                          features.copy_row(node++, row.data());
                          return bytes_of(std::span<const float>(row));
                      });
}

void add_pairs(NpzWriter& writer, std::span<const NodePair> pairs) {
    const auto count = std::ssize(pairs);
    std::vector<std::int64_t> ends(2 * count);
    std::vector<std::int64_t> types(count);
    for (std::int64_t at = 0; at < count; ++at)
        std::tie(ends[at], ends[count + at], types[at]) =
            std::tuple(pairs[at].source, pairs[at].target, pairs[at].relation);
    add_owned(writer, "edge_label_index", {"<i8", {2, count}}, std::move(ends));
    add_owned(writer, "edge_label_type", {"<i8", {count}}, std::move(types));
}

void add_labels(NpzWriter& writer, const std::string& key, const Labels& labels,
                std::int64_t nodes) {
    const auto& values = labels.values;
    if (labels.targets > 0) {
        writer.add(key, labels.targets > 1 ? Shape{nodes, labels.targets} : Shape{nodes},
                   labels.quantities);
    } else if (labels.multi_label) {
        add_owned(writer, key, {"<f4", {nodes, labels.classes}},
                  std::vector<float>(values.begin(), values.end()));
    } else {
        add_owned(writer, key, {"<i8", {nodes}},
                  std::vector<std::int64_t>(values.begin(), values.end()));
    }
}

using Splits = std::vector<std::span<const RoleBits>>;

Splits splits_of(const Dataset& dataset) {
    Splits splits;
    while (splits.size() < dataset.info().splits.size())
        splits.push_back(dataset.split(std::ssize(splits)));
    return splits;
}

void add_masks(NpzWriter& writer, const std::string& prefix, const Splits& all,
               std::int64_t chosen) {
    const auto nodes = std::ssize(all.front());
    const auto splits = std::ssize(all);
    const auto masks = [&](Role role, std::int64_t first, std::int64_t count) {
        std::vector<std::uint8_t> mask;
        for (auto split = first; split < first + count; ++split) {
            for (const auto bits : all[split]) mask.push_back((bits & bit_of(role)) != 0 ? 1 : 0);
        }
        return mask;
    };
    const std::pair<std::string, Role> roles[] = {{prefix + "train", Role::Train},
                                                  {prefix + "val", Role::Valid},
                                                  {prefix + "test", Role::Test}};
    for (const auto& [word, role] : roles) {
        add_owned(writer, word + "_mask", {"|b1", {nodes}}, masks(role, chosen, 1));
        if (splits == 1) continue;
        add_owned(writer, word + "_masks", {"|b1", {splits, nodes}}, masks(role, 0, splits));
    }
}

/// The label is 1 for a link, and 0 for a negative.
void add_links_and_negatives(NpzWriter& writer, const Dataset& dataset) {
    std::vector pairs(dataset.pairs().begin(), dataset.pairs().end());
    std::vector roles(dataset.split(0).begin(), dataset.split(0).end());
    std::vector<std::int32_t> labels(pairs.size(), 1);
    for (const auto& negative : dataset.negatives()) {
        pairs.push_back(negative.pair);
        roles.push_back(RoleBits(negative.role));
    }
    labels.resize(pairs.size());
    add_pairs(writer, pairs);
    add_labels(writer, "edge_label", {2, false, labels}, std::ssize(labels));
    add_masks(writer, "edge_label_", {roles}, 0);
}

}  // namespace

void export_npz(const Dataset& dataset, const std::filesystem::path& file, std::int64_t split,
                const Progress& progress) {
    const auto& info = dataset.info();
    if (is_source_file(info, file)) {
        throw InputError(tr("%1 is a file that the dataset came from.", file),
                         tr("Export to another file."));
    }
    // This throws if there is no such split.
    if (info.has_labels()) std::ignore = dataset.split(split);
    NpzWriter writer;
    if (info.is_point_cloud()) {
        writer.add("pos", {info.nodes, info.points, 3}, dataset.features().values);
    } else {
        add_edges(writer, dataset.graph());
        add_features(writer, dataset.features(), info.nodes);
        add_times_and_edge_features(writer, dataset);
        if (info.is_heterogeneous()) add_types(writer, info);
    }
    if (const auto owners = dataset.graph_of_node(); !owners.empty()) {
        add_owned(writer, "batch", {"<i8", {info.nodes}},
                  std::vector<std::int64_t>(owners.begin(), owners.end()));
        add_owned(writer, "num_graphs", {"<i8", {1}}, std::vector{info.graphs});
        if (const auto names = dataset.graph_names(); !names.empty())
            writer.add_texts("graph_names", names);
    }
    if (info.target_kind() == TargetKind::Links) {
        add_links_and_negatives(writer, dataset);
    } else if (info.pairs.are_labelled) {
        add_pairs(writer, dataset.pairs());
        add_labels(writer, "edge_label", dataset.labels(), info.target_count());
        add_masks(writer, "edge_label_", splits_of(dataset), split);
    } else if (info.has_labels()) {
        add_labels(writer, "y", dataset.labels(), info.target_count());
        add_masks(writer, "", splits_of(dataset), split);
    }
    if (const auto names = dataset.node_names(); !names.empty())
        writer.add_texts("node_names", names);
    if (const auto names = dataset.feature_names(); !names.empty())
        writer.add_texts("feature_names", names);
    if (!info.class_names.empty()) writer.add_texts("class_names", info.class_names);
    if (!info.targets.empty()) writer.add_texts("target_names", info.target_names());
    writer.write(file, progress);
}

}  // namespace edgewise
