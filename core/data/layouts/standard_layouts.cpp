#include "core/data/layouts/standard_layouts.h"

#include <algorithm>
#include <cmath>

#include "core/data/formats/csv_array.h"
#include "core/data/formats/json_entries.h"
#include "core/data/formats/npy.h"
#include "core/data/layouts/array_files.h"
#include "core/data/layouts/array_import.h"
#include "core/data/layouts/collection_layouts.h"
#include "core/data/layouts/ogb_links.h"
#include "core/data/layouts/partition_import.h"
#include "core/data/layouts/typed_layouts.h"
#include "core/data/tables/table_import.h"

namespace edgewise {
namespace {

void add_ogb_tables(ArraySet& arrays, const InputFile& raw, const Progress& progress) {
    const auto add_count = [&](const char* key, const char* file) {
        add_csv_array(arrays, key, raw / file, {}, progress);
        const auto counts = arrays.array(key).read<std::int64_t>();
        if (counts.size() == 1 && counts[0] >= 0) return counts[0];
        throw InputError(tr("%1 does not give the size of one graph.", arrays.name_of(key)),
                         tr("A set of many graphs needs graph-label.csv."));
    };
    const auto nodes = add_count("num_nodes", "num-node-list.csv");
    const auto edges = add_count("num_edges", "num-edge-list.csv");
    add_csv_array(arrays, "edges", raw / "edge.csv", edges, progress);
    if (const auto file = raw / "edge-feat.csv"; file.is_file())
        add_csv_array(arrays, "edge_attr", file, edges, progress);
    for (const auto& [key, name] :
         {std::pair{"x", "node-feat.csv"}, std::pair{"y", "node-label.csv"}}) {
        if (const auto file = raw / name; file.is_file())
            add_csv_array(arrays, key, file, nodes, progress);
    }
}

GraphFiles ogb_files(const InputFile& folder) {
    const auto raw = folder / "raw";
    const auto splits = ogb_split_files(folder);
    const auto links = ogb_link_split_files(folder);
    auto files = raw.children();
    files.insert(files.end(), links.begin(), links.end());
    files.insert(files.end(), splits.begin(), splits.end());
    return {"OGB", files, [=](const Progress& progress) {
                ArraySet arrays(folder.path());
                if ((raw / "data.npz").is_file()) {
                    for (const char* name : {"data.npz", "node-label.npz"})
                        arrays.add_all(arrays_in(raw / name, progress));
                    if (arrays.has("edge_feat")) arrays.rename("edge_feat", "edge_attr");
                } else {
                    add_ogb_tables(arrays, raw, progress);
                }
                for (const auto& split : splits)
                    add_csv_array(arrays, split.stem(), split, {}, progress);
                auto graph = read_array_graph(arrays, folder.scratch());
                graph.usual_direction = Direction::Undirected;
                if (!links.empty()) read_ogb_links(links, graph, progress);
                return graph;
            }};
}

void add_adjacency(ArraySet& arrays, const InputFile& file, const Progress& progress) {
    arrays.add_all(arrays_in(file, progress));
    if (!has_edge_arrays(arrays)) throw InputError(tr("%1 holds no SciPy matrix.", file.path()));
}

GraphFiles reddit_files(const InputFile& data, const InputFile& edges) {
    return {"DGL's Reddit", {data, edges}, [=](const Progress& progress) {
                auto arrays = arrays_in(data, progress);
                add_adjacency(arrays, edges, progress);
                auto graph = read_array_graph(arrays, data.scratch());
                graph.usual_direction = Direction::AsStored;
                auto types = arrays.array("node_types");
                if (types.layout().count() != graph.node_count)
                    types.reject_shape(shape_text({graph.node_count}));
                constexpr Role roles[] = {Role::Train, Role::Valid, Role::Test};
                graph.splits.clear();
                for (const auto type : types.read<std::int32_t>())
                    graph.splits.push_back(type >= 1 && type <= 3 ? bit_of(roles[type - 1]) : 0);
                return graph;
            }};
}

void add_saint_roles(ArraySet& arrays, const InputFile& file, const Progress& progress) {
    const auto add = [&](const JsonEntry& entry) {
        const std::map<std::string, std::string> keys = {
            {"tr", "train_idx"}, {"va", "val_idx"}, {"te", "test_idx"}};
        const auto key = keys.find(entry.key.value_or(""));
        if (key == keys.end() || entry.fields.size() != 1) return;
        std::vector<std::string_view> items;
        split_list(entry.fields[0].cell, items);
        std::vector<std::int64_t> nodes;
        for (const auto item : items) {
            const auto node = parse_integer(item);
            if (!node)
                throw InputError(tr("%1 has '%2', which is not a node's number.", file.path(),
                                    shown_cell(item)));
            nodes.push_back(*node);
        }
        arrays.add(key->second, tr("'%1' in %2", key->first, file.path()),
                   [nodes] { return array_of_integers(nodes, {std::ssize(nodes)}); });
    };
    for_each_json_entry(file, "", add, progress);
}

/// Standardises each feature with the mean and standard deviation of the training nodes.
void standardise_features(RawGraph& graph) {
    const auto width = graph.features.width;
    if (width == 0 || graph.splits.empty()) return;
    // Welford's algorithm, which gives a constant feature a deviation of exactly zero.
    std::vector<double> means(width);
    std::vector<double> scales(width);
    double count = 0;
    NodeId node = 0;
    std::vector<float> values(width);
    graph.streamed_features([&](const Features& rows) {
        for (NodeId row = 0; row < rows.rows(); ++row) {
            if ((graph.splits[node++] & bit_of(Role::Train)) == 0) continue;
            ++count;
            rows.copy_row(row, values.data());
            for (std::int64_t at = 0; at < width; ++at) {
                const double value = values[at];
                const double step = value - means[at];
                means[at] += step / count;
                scales[at] += step * (value - means[at]);
            }
        }
    });
    for (auto& scale : scales) scale = scale > 0 ? std::sqrt(count / scale) : 1;
    graph.streamed_features = [=, stored = graph.streamed_features](const FeatureVisitor& visit) {
        stored([&](const Features& rows) {
            std::vector<float> scaled(rows.rows() * width);
            for (NodeId row = 0; row < rows.rows(); ++row) rows.copy_row(row, &scaled[row * width]);
            for (std::size_t at = 0; at < scaled.size(); ++at)
                scaled[at] =
                    static_cast<float>((scaled[at] - means[at % width]) * scales[at % width]);
            visit({width, scaled, {}, {}});
        });
    };
    graph.notes.push_back(
        tr("Features were standardised over the training nodes, as GraphSAINT does."));
}

GraphFiles saint_files(const InputFile& folder) {
    const auto edges = folder / "adj_full.npz";
    const auto features = folder / "feats.npy";
    const auto classes = folder / "class_map.json";
    const auto roles = folder / "role.json";
    return {"GraphSAINT", {edges, features, classes, roles}, [=](const Progress& progress) {
                ArraySet arrays(folder.path());
                add_adjacency(arrays, edges, progress);
                add_npy(arrays, "x", features, progress);
                add_saint_roles(arrays, roles, progress);
                auto graph = read_array_graph(arrays, folder.scratch());
                graph.usual_direction = Direction::AsStored;
                // The choice says that there is no header, so `read_tables` cannot throw
                // LateHeader.
                const TableChoice choice{classes.path(), TableKind::Labels, false};
                const TableFiles labels{{{classes, choice}}, {}, true};
                auto plan = plan_tables(labels, {}, progress);
                plan.tables.front().label_kind = LabelKind::Classes;
                // Ignore any other column, which would replace the features.
                for (auto& role : plan.tables.front().roles) {
                    if (role != ColumnRole::Id && role != ColumnRole::Label &&
                        role != ColumnRole::LabelList)
                        role = ColumnRole::Ignored;
                }
                read_tables(plan, graph, features.path(), progress);
                graph.notes.clear();
                standardise_features(graph);
                return graph;
            }};
}

}  // namespace

std::optional<GraphFiles> find_standard_layout(const InputFile& folder,
                                               std::optional<LabelKind> kind) {
    const auto raw = folder / "raw";
    if (is_partition_folder(folder)) return partition_files(folder);
    if (auto typed = find_typed_layout(folder)) return typed;
    if (auto collection = find_collection_layout(folder, kind)) return collection;
    if ((raw / "num-node-list.csv").is_file() || (raw / "node-label.npz").is_file())
        return ogb_files(folder);
    if ((folder / "adj_full.npz").is_file() && (folder / "role.json").is_file())
        return saint_files(folder);
    if (const auto data = folder / "reddit_data.npz"; data.is_file())
        return reddit_files(data, folder / "reddit_graph.npz");
    return std::nullopt;
}

}  // namespace edgewise
