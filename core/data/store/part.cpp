#include "core/data/store/part.h"

#include <numeric>

#include "core/base/json.h"
#include "core/base/random.h"
#include "core/data/formats/pt_reader.h"

namespace edgewise {
namespace {

class PartLoader {
public:
    PartLoader(const std::filesystem::path& folder, std::int64_t index)
        : folder_(folder), index_(index), ranges_(folder_.node_types()) {
        part_.info = read_manifest(folder);
    }

    Part load(std::int64_t split, EdgeValueLoading edge_values) {
        const auto& info = part_.info;
        const auto extras = folder_.open(index_, partition_file::extras);
        if (extras.texts("checksum") != std::vector{info.checksum} ||
            ranges_.total() != info.nodes || folder_.parts() != info.parts ||
            folder_.node_types().size() != info.node_types.size()) {
            throw InputError(tr("%1 comes from a different graph than the rest of the directory.",
                                folder_.part_folder(index_).path()),
                             tr("Copy the directory again."));
        }
        for (const char* file : {partition_file::graph, partition_file::node_features})
            folder_.part_file(index_, file);
        if (const auto own = folder_.part_folder(index_);
            extras.array("fingerprint").read<std::int64_t>() !=
            std::vector{part_fingerprint(own)}) {
            throw InputError(tr("The files in %1 were not written together.", own.path()),
                             tr("Copy the directory again."));
        }
        part_.owners = folder_.owners();
        for (NodeId node = 0; node < info.nodes; ++node) {
            if (part_.owners[node] == index_) part_.nodes.push_back(node);
        }
        read_features();
        if (info.has_node_labels()) read_labels(extras, split);
        read_edges();
        if (edge_values == EdgeValueLoading::Loaded) read_edge_values(extras);
        return std::move(part_);
    }

private:
    std::int64_t first_row_from(std::int64_t node) const {
        return std::ranges::lower_bound(part_.nodes, node) - part_.nodes.begin();
    }

    void read_features() {
        const auto& info = part_.info;
        const auto arrays = folder_.open(index_, partition_file::node_features);
        auto& features = part_.features;
        features.width = info.features;
        if (info.sparse_features) {
            features.offsets.push_back(0);
        } else {
            features.values.reserve(part_.nodes.size() * info.features);
        }
        for (std::size_t type = 0; type < info.node_types.size(); ++type) {
            const auto nodes = folder_.read_nodes(arrays, index_, type);
            if (!std::ranges::is_sorted(nodes))
                throw InputError(tr("The nodes in %1 are out of order.", arrays.path()));
            const auto width = info.node_types[type].features;
            std::optional<Array> array;
            if (width > 0) array = arrays.array(folder_.node_prefix(type) + "feats/x");
            const Shape shape{std::ssize(nodes), width};
            if (array && (array->shape() != shape || array->layout().column_major))
                array->reject_shape(shape_text(shape));
            for (std::size_t row = 0; row < nodes.size(); ++row)
                add_row(array ? array->read_next<float>(width) : std::vector<float>());
        }
    }

    void add_row(std::span<const float> row) {
        auto& features = part_.features;
        if (!part_.info.sparse_features) {
            features.values.insert(features.values.end(), row.begin(), row.end());
            features.values.resize(features.values.size() + features.width - row.size());
            return;
        }
        for (std::int32_t column = 0; column < std::ssize(row); ++column) {
            if (row[column] == 0) continue;
            features.columns.push_back(column);
            features.values.push_back(row[column]);
        }
        features.offsets.push_back(std::ssize(features.values));
    }

    void read_labels(const ArraySet& extras, std::int64_t split) {
        const auto& info = part_.info;
        const auto type = info.labelled_type();
        const auto first = first_row_from(ranges_.begin(type));
        const auto rows = first_row_from(ranges_.end(type)) - first;
        const auto open = [&](const char* key, std::int64_t width) {
            auto array = extras.array(folder_.node_prefix(type) + key);
            if (array.layout().count() != rows * width)
                array.reject_shape(shape_text({rows, width}));
            return array;
        };
        const auto read = [&](const char* key, std::int64_t width, std::int32_t limit) {
            auto array = open(key, width);
            auto values = array.read<std::int32_t>();
            if (std::ranges::any_of(
                    values, [&](auto value) { return value < unlabelled || value >= limit; }))
                throw InputError(tr("%1 has a value outside 0 to %2.", array.name(), limit - 1));
            return values;
        };
        const auto width = info.label_form().row_width();
        if (info.targets.empty()) {
            part_.label_values.assign(part_.nodes.size() * width, unlabelled);
            std::ranges::copy(read("y", width, info.classes),
                              part_.label_values.begin() + first * width);
        } else {
            part_.target_values.assign(part_.nodes.size() * width, NAN);
            std::ranges::copy(open("y", width).read<float>(),
                              part_.target_values.begin() + first * width);
        }
        const auto splits = std::ssize(info.splits);
        const auto roles = read("splits", splits, 8);
        part_.roles.resize(part_.nodes.size());
        for (std::int64_t row = 0; row < rows; ++row)
            part_.roles[first + row] = static_cast<RoleBits>(roles[row * splits + split]);
    }

    void for_each_edge(const ArraySet& graph, const auto& visit) const {
        const auto& types = folder_.edge_types();
        for (std::size_t type = 0; type < types.size(); ++type) {
            const auto from = ranges_.begin(type_named(folder_.node_types(), types[type].source));
            const auto to =
                ranges_.begin(type_named(folder_.node_types(), types[type].destination));
            folder_.read_edges(graph, index_, type, [&](auto sources, auto destinations) {
                for (std::size_t at = 0; at < sources.size(); ++at)
                    visit(NodeId(from + sources[at]), NodeId(to + destinations[at]), TypeId(type));
            });
        }
    }

    /// Reads the file twice, so that its 64-bit IDs are never all in memory.
    void read_edges() {
        const auto graph = folder_.open(index_, partition_file::graph);
        auto& edges = part_.edges;
        // The offsets are shifted by one, so each serves as a write cursor and ends at its final
        // value.
        edges.offsets.assign(part_.info.nodes + 2, 0);
        for_each_edge(graph, [&](NodeId, NodeId node, TypeId) { ++edges.offsets[node + 2]; });
        std::partial_sum(edges.offsets.begin(), edges.offsets.end(), edges.offsets.begin());
        edges.sources.resize(edges.offsets.back());
        if (folder_.edge_types().size() > 1) edges.edge_types.resize(edges.sources.size());
        for_each_edge(graph, [&](NodeId source, NodeId node, TypeId type) {
            const auto at = edges.offsets[node + 1]++;
            edges.sources.at(at) = source;
            if (!edges.edge_types.empty()) edges.edge_types[at] = type;
        });
        edges.offsets.pop_back();
        // A temporal graph's edges are stored by time, but samples must not depend on that: sort by
        // source.
        const auto view = edges.view();
        for (const NodeId node : part_.nodes) {
            for (auto begin = view.offsets[node]; begin < view.offsets[node + 1];) {
                const auto end = view.end_of_type(node, begin);
                std::sort(edges.sources.begin() + std::exchange(begin, end),
                          edges.sources.begin() + end);
            }
        }
    }

    /// For each of the part's edges, in the order of its files, its position in `part_.edges`.
    std::vector<EdgeId> positions_of_stored_edges() const {
        const auto graph = folder_.open(index_, partition_file::graph);
        std::vector<std::tuple<NodeId, TypeId, NodeId, EdgeId, EdgeId>> keys;
        std::vector<EdgeId> ids;
        for (std::size_t type = 0; type < folder_.edge_types().size(); ++type)
            std::ranges::copy(graph.array(folder_.edge_prefix(type) + "edge_id", 1).read<EdgeId>(),
                              std::back_inserter(ids));
        for_each_edge(graph, [&](NodeId source, NodeId node, TypeId type) {
            keys.emplace_back(node, type, source, ids.at(keys.size()), std::ssize(keys));
        });
        std::ranges::sort(keys);
        for (EdgeId position = 0; const auto& key : keys) ids[std::get<4>(key)] = position++;
        return ids;
    }

    void read_edge_values(const ArraySet& extras) {
        const auto& info = part_.info;
        const auto positions = positions_of_stored_edges();
        const auto graph = folder_.open(index_, partition_file::graph);
        const auto features = folder_.open(index_, partition_file::edge_features);
        std::span rest(positions);
        for (std::size_t type = 0; type < info.edge_types.size(); ++type) {
            const auto prefix = folder_.edge_prefix(type);
            const auto own = rest.first(graph.array(prefix + "row", 1).layout().count());
            rest = rest.subspan(own.size());
            const auto place = [&]<typename T>(const ArraySet& arrays, const char* key,
                                               std::int64_t width, std::int64_t stride,
                                               std::vector<T>& all) {
                if (!arrays.has(prefix + key)) return;
                auto array = arrays.array(prefix + key);
                if (array.layout().count() != std::ssize(own) * width)
                    array.reject_shape(shape_text({std::ssize(own), width}));
                const auto values =
                    array.read<std::conditional_t<sizeof(T) == 1, std::int32_t, T>>();
                all.resize(positions.size() * stride);
                for (std::int64_t at = 0; at < std::ssize(values); ++at)
                    all[own[at / width] * stride + at % width] = T(values[at]);
            };
            place(extras, "edge_weight", 1, 1, part_.edges.weights);
            place(extras, "edge_direction", 1, 1, part_.edges.directions);
            place(features, "edge_time", 1, 1, part_.edge_times);
            place(features, "feats/edge_attr", info.edge_types[type].features, info.edge_features(),
                  part_.edge_features);
        }
        part_.edge_features.resize(positions.size() * info.edge_features());
        read_node_times();
    }

    void read_node_times() {
        const auto arrays = folder_.open(index_, partition_file::node_features);
        for (std::size_t type = 0; type < part_.info.node_types.size(); ++type) {
            const auto& own = part_.info.node_types[type];
            if (!own.has_times) continue;
            auto array = arrays.array(folder_.node_prefix(type) + "time", 1);
            if (array.layout().count() != own.count) array.reject_shape(shape_text({own.count}));
            part_.node_times.resize(part_.info.nodes, no_time);
            std::ranges::copy(array.read<Timestamp>(),
                              part_.node_times.begin() + ranges_.begin(type));
        }
    }

    PartitionFolder folder_;
    std::int64_t index_;
    TypeRanges ranges_;
    Part part_;
};

template <typename Kept>
Kept read_kept(const std::filesystem::path& folder, const char* key, std::int64_t split,
               Scaling scaling) {
    const auto facts = read_pt(folder / partition_file::extras);
    if (!facts.has(key)) return {};
    const auto codes = facts.array(key).read<std::int32_t>();
    try {
        const auto all = Json::parse(std::string(codes.begin(), codes.end()));
        return all.at(split).at(scaling_names.at(std::size_t(scaling))).get<Kept>();
    } catch (const Json::exception& error) {
        throw InputError(tr("%1 is damaged: %2.", facts.path(), error.what()));
    }
}

}  // namespace

Part load_part(const std::filesystem::path& folder, std::int64_t part, std::int64_t split,
               EdgeValueLoading edge_values) {
    return PartLoader(folder, part).load(split, edge_values);
}

std::int64_t part_fingerprint(const InputFile& part_folder) {
    RandomKey hash;
    for (const char* file : {partition_file::graph, partition_file::node_features}) {
        const auto archive = (part_folder / file).open_archive();
        for (const auto& [name, member] : archive.members()) hash = hash.with(member.checksum);
    }
    return static_cast<std::int64_t>(hash.bits() >> 1U);
}

bool is_trainable_partition_folder(const std::filesystem::path& folder) {
    return has_manifest(folder) && is_partition_folder(folder);
}

void check_parts_exist(const std::filesystem::path& folder, std::int64_t parts) {
    const PartitionFolder partitions(folder);
    for (std::int64_t part = 0; part < parts; ++part) {
        for (const char* file :
             {partition_file::graph, partition_file::node_features, partition_file::extras})
            partitions.part_file(part, file);
    }
}

Encoding read_kept_encoding(const std::filesystem::path& folder, std::int64_t split,
                            Scaling scaling) {
    return read_kept<Encoding>(folder, "encodings", split, scaling);
}

EdgeEncoding read_kept_edge_encoding(const std::filesystem::path& folder, std::int64_t split,
                                     Scaling scaling) {
    return read_kept<EdgeEncoding>(folder, "edge_encodings", split, scaling);
}

WholeGraphFacts read_whole_graph_facts(const std::filesystem::path& folder) {
    const auto facts = read_pt(folder / partition_file::extras);
    return {facts.texts("node_names"), facts.texts("feature_names"),
            facts.array("symmetric").read<std::int32_t>().at(0) == 1};
}

}  // namespace edgewise
