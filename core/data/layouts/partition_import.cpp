#include "core/data/layouts/partition_import.h"

#include <cmath>

#include "core/data/formats/limits.h"
#include "core/data/formats/pt_reader.h"
#include "core/data/tables/feature_spool.h"
#include "core/graph/typed_graph.h"

namespace edgewise {
namespace {

std::int64_t width_of_rows(const Array& array, std::int64_t rows) {
    if (array.shape().empty() || array.shape()[0] != rows) array.reject_shape(tr("%1 rows", rows));
    return array.shape().size() == 2 ? array.shape()[1] : 1;
}

/// Copies row i of the array to row `places[i]` of `whole`, which has `total` rows. Returns the
/// width.
template <typename T, typename Place>
std::int64_t scatter_rows(Array array, const std::vector<Place>& places, std::int64_t total,
                          std::vector<T>& whole) {
    const auto width = width_of_rows(array, std::ssize(places));
    limits::require_room(double(sizeof(T)) * double(total) * double(width), array.name());
    if (whole.empty()) whole.resize(total * width);
    if (std::ssize(whole) != total * width)
        array.reject_shape(tr("the same width as in the other parts"));
    const auto values = array.read<T>();
    for (std::int64_t row = 0; row < std::ssize(places); ++row)
        std::copy_n(values.begin() + row * width, width, whole.begin() + places[row] * width);
    return width;
}

class Reassembler {
public:
    Reassembler(const InputFile& folder, const Progress& progress)
        : folder_(folder, progress), spools_(folder_.node_types().size()) {
        for (const auto& type : folder_.node_types()) {
            types_.push_back({type.name, {}});
            types_.back().data.node_count = static_cast<NodeId>(type.count);
        }
        for (const auto& type : folder_.edge_types()) {
            const auto count = folder_.edge_count(relations_.size());
            limits::require_room(8 * double(count), folder.path());
            relations_.push_back(
                {type.name,
                 type_named(folder_.node_types(), type.source),
                 type_named(folder_.node_types(), type.destination),
                 {std::vector<NodeId>(count, -1), std::vector<NodeId>(count), {}}});
        }
        if (const auto file = folder / partition_file::extras; file.is_file())
            extras_ = read_pt(file, progress);
    }

    RawGraph read() {
        for (std::int64_t part = 0; part < folder_.parts(); ++part) {
            const auto extras = extras_ ? folder_.open(part, partition_file::extras) : ArraySet({});
            read_nodes(part, extras);
            read_edges(part, extras);
        }
        for (const auto& relation : relations_) {
            if (const auto missing = std::ranges::count(relation.edges.sources, -1); missing > 0) {
                throw InputError(tr("No part of %1 holds %2 of its edges of type '%3'.",
                                    folder_.folder().path(), missing, relation.name));
            }
        }
        auto graph = combine_types(std::move(types_), std::move(relations_));
        graph.usual_direction = Direction::AsStored;
        if (extras_) read_names(*extras_, graph);
        return graph;
    }

private:
    ArraySet open_if_there(std::int64_t part, const char* file) const {
        const bool may_be_absent = !extras_ && !(folder_.part_folder(0) / file).is_file();
        return may_be_absent ? ArraySet({}) : folder_.open(part, file);
    }

    void read_nodes(std::int64_t part, const ArraySet& extras) {
        const auto arrays = open_if_there(part, partition_file::node_features);
        for (std::size_t type = 0; type < types_.size() && !arrays.keys().empty(); ++type) {
            auto& data = types_[type].data;
            const auto prefix = folder_.node_prefix(type);
            const auto nodes = folder_.read_nodes(arrays, part, type);
            if (arrays.has(prefix + "feats/x"))
                read_features(arrays.array(prefix + "feats/x"), nodes, type);
            if (part == 0 && arrays.has(prefix + "time")) {
                auto times = arrays.array(prefix + "time", 1);
                width_of_rows(times, data.node_count);
                data.node_times = times.read<std::int64_t>();
            }
            if (extras.has(prefix + "y")) read_labels(extras, prefix, nodes, data);
        }
    }

    void read_features(Array array, std::span<const NodeId> nodes, std::size_t type) {
        auto& data = types_[type].data;
        const auto width = width_of_rows(array, std::ssize(nodes));
        limits::require_features(width, array.name());
        if (array.layout().column_major) array.reject_shape(tr("row-major order"));
        auto& spool = spools_[type];
        for (const NodeId node : nodes) {
            const auto row = array.read_next<float>(width);
            // PyG stores rows of NaN for a node type without features.
            if (!spool && std::ranges::all_of(row, [](float value) { return std::isnan(value); }))
                return;
            if (!spool) {
                spool = std::make_shared<FeatureSpool>(array.name(), folder_.folder().scratch(),
                                                       data.node_count, width,
                                                       FeatureSpool::Repeats::CountOnce);
                data.features.width = width;
                data.streamed_features = [spool](const FeatureVisitor& visit) {
                    const auto as_text = [](std::int32_t number) { return to_text(number); };
                    spool->stream(visit, as_text, as_text);
                };
            }
            if (width != data.features.width)
                array.reject_shape(tr("the same width as in the other parts"));
            for (std::int32_t column = 0; column < width; ++column) {
                if (row[column] != 0) spool->add(node, column, row[column]);
            }
        }
    }

    static void read_classes(const ArraySet& extras, const std::string& prefix,
                             const std::vector<NodeId>& nodes, RawGraph& data) {
        const auto width =
            scatter_rows(extras.array(prefix + "y"), nodes, data.node_count, data.label_values);
        const auto classes = extras.array("classes", 0).read<std::int32_t>().at(0);
        data.classes = classes;
        data.multi_label = width > 1;
        const auto is_label = [&](std::int32_t label) {
            return label >= unlabelled && label < (width > 1 ? 2 : classes);
        };
        if (classes < 1 || classes > limits::classes || (width != 1 && width != classes) ||
            !std::ranges::all_of(data.label_values, is_label))
            throw InputError(tr("%1 does not hold labels of %2 classes.", extras.path(), classes));
    }

    void read_labels(const ArraySet& extras, const std::string& prefix,
                     const std::vector<NodeId>& nodes, RawGraph& data) {
        data.target_names =
            extras_ ? extras_->texts_if_any("target_names") : std::vector<std::string>();
        if (data.target_names.empty()) {
            read_classes(extras, prefix, nodes, data);
        } else if (scatter_rows(extras.array(prefix + "y"), nodes, data.node_count,
                                data.target_values) != std::ssize(data.target_names)) {
            extras.array(prefix + "y").reject_shape(tr("a column for each target"));
        }
        const auto splits =
            scatter_rows(extras.array(prefix + "splits"), nodes, data.node_count, roles_);
        data.splits.resize(roles_.size());
        for (const NodeId node : nodes) {
            for (std::int64_t split = 0; split < splits; ++split)
                data.splits[split * data.node_count + node] =
                    static_cast<RoleBits>(roles_[node * splits + split] & 7);
        }
    }

    void read_edges(std::int64_t part, const ArraySet& extras) {
        const auto graph = folder_.open(part, partition_file::graph);
        const auto features = open_if_there(part, partition_file::edge_features);
        std::int64_t first_id = 0;
        for (std::size_t type = 0; type < relations_.size(); ++type) {
            auto& [name, from, to, edges, attributes, times] = relations_[type];
            const auto prefix = folder_.edge_prefix(type);
            const auto total = std::ssize(edges.sources);
            const auto ids =
                place_edges(graph, part, type, std::exchange(first_id, first_id + total));
            if (features.has(prefix + "feats/edge_attr"))
                attributes.width = scatter_rows(features.array(prefix + "feats/edge_attr"), ids,
                                                total, attributes.values);
            if (features.has(prefix + "edge_time"))
                scatter_rows(features.array(prefix + "edge_time", 1), ids, total, times);
            if (extras.has(prefix + "edge_weight"))
                scatter_rows(extras.array(prefix + "edge_weight", 1), ids, total, edges.weights);
        }
    }

    /// Stores a part's edges of one type at their IDs, and returns those IDs, counted within the
    /// type.
    std::vector<EdgeId> place_edges(const ArraySet& graph, std::int64_t part, std::size_t type,
                                    EdgeId first_id) {
        auto array = graph.array(folder_.edge_prefix(type) + "edge_id", 1);
        width_of_rows(array, graph.array(folder_.edge_prefix(type) + "row", 1).layout().count());
        auto ids = array.read<EdgeId>();
        auto& edges = relations_[type].edges;
        auto id = ids.begin();
        folder_.read_edges(graph, part, type, [&](auto sources, auto destinations) {
            for (std::size_t at = 0; at < sources.size(); ++at, ++id) {
                if (*id < first_id || *id - first_id >= std::ssize(edges.sources) ||
                    edges.sources[*id - first_id] >= 0)
                    throw InputError(
                        tr("%1 has the ID %2, which is taken or out of range.", array.name(), *id));
                *id -= first_id;
                edges.sources[*id] = sources[at];
                edges.destinations[*id] = destinations[at];
            }
        });
        return ids;
    }

    static void read_names(const ArraySet& extras, RawGraph& graph) {
        const auto names = [&](const char* key, std::int64_t count) {
            auto texts = extras.texts_if_any(key);
            if (!texts.empty() && std::ssize(texts) != count)
                throw InputError(tr("%1 should have %2 entries.", extras.name_of(key), count));
            return texts;
        };
        graph.node_names = names("node_names", graph.node_count);
        graph.feature_names = names("feature_names", graph.features.width);
        graph.class_names = names("class_names", graph.classes);
    }

    PartitionFolder folder_;
    std::optional<ArraySet> extras_;
    std::vector<TypedNodes> types_;
    std::vector<std::shared_ptr<FeatureSpool>> spools_;
    std::vector<Relation> relations_;
    /// A row for each node, with an entry for each split.
    std::vector<std::int32_t> roles_;
};

}  // namespace

GraphFiles partition_files(const InputFile& folder) {
    std::vector<InputFile> files;
    for (const auto& child : folder.children()) {
        if (child.is_folder()) {
            std::ranges::copy_if(child.children(), std::back_inserter(files), &InputFile::is_file);
        } else {
            files.push_back(child);
        }
    }
    return {tr("PyG's partitions"), files,
            [=](const Progress& progress) { return Reassembler(folder, progress).read(); }};
}

}  // namespace edgewise
