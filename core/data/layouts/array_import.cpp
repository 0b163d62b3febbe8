#include "core/data/layouts/array_import.h"

#include <algorithm>
#include <optional>

#include "core/data/formats/limits.h"
#include "core/data/layouts/array_labels.h"
#include "core/data/layouts/split_arrays.h"
#include "core/data/layouts/typed_arrays.h"
#include "core/data/tables/feature_spool.h"
#include "core/graph/graph_collection.h"

namespace edgewise {
namespace {

using Keys = std::initializer_list<const char*>;

const Keys edge_keys = {"edge_index", "edges", "edge_list"};
const Keys adjacency_keys = {"adj", "adj_matrix", "adjacency"};
const Keys feature_keys = {"x",       "node_features", "features",    "node_feat", "feat", "feats",
                           "feature", "attr",          "attr_matrix", "node_attr", "X"};
const Keys label_keys = {"y", "node_labels", "labels", "node_label", "label", "Y"};

std::optional<std::string> first_key(const ArraySet& arrays, Keys keys) {
    for (const char* key : keys) {
        if (arrays.has(key)) return key;
    }
    return std::nullopt;
}

std::optional<SparseMatrix> first_matrix(const ArraySet& arrays, Keys keys) {
    for (const char* key : keys) {
        if (auto matrix = SparseMatrix::find(arrays, key)) return matrix;
    }
    return std::nullopt;
}

/// The key of a dense array, or the common prefix of a sparse matrix's keys.
std::optional<std::string> first_key_or_prefix(const ArraySet& arrays, Keys keys) {
    for (const char* key : keys) {
        if (auto prefix = SparseMatrix::prefix_of(arrays, key)) return prefix;
    }
    return first_key(arrays, keys);
}

/// The array holds either (source, destination) pairs, or all sources and then all destinations.
EdgeList read_edge_ends(Array& array, bool stored_as_pairs) {
    const auto count = array.layout().count() / 2;
    limits::require_room(8 * double(count), array.name());
    if (!stored_as_pairs)
        return {array.read_next<NodeId>(count), array.read_next<NodeId>(count), {}};
    EdgeList edges;
    edges.reserve(count);
    for (auto left = count; left > 0; left -= Array::chunk_elements) {
        const auto ends = array.read_next<NodeId>(2 * std::min(left, Array::chunk_elements));
        for (std::size_t at = 0; at < ends.size(); at += 2) edges.add(ends[at], ends[at + 1]);
    }
    return edges;
}

std::int64_t rows_of(const ArraySet& arrays, const std::string& key) {
    if (arrays.holds_texts(key)) return std::ssize(arrays.texts(key));
    const auto shape = arrays.array(key).shape();
    return shape.empty() ? 1 : shape[0];
}

/// PyG's `batch` gives each node's graph. Beside a label for each node, it is just another column.
bool holds_collection(const ArraySet& arrays) {
    if (!arrays.has("batch") || arrays.holds_texts("batch")) return false;
    const auto labels = first_key(arrays, label_keys);
    return arrays.has("num_graphs") ||
           (labels ? rows_of(arrays, *labels) != rows_of(arrays, "batch") : arrays.has("ptr"));
}

class ArrayGraphReader {
public:
    ArrayGraphReader(const ArraySet& arrays, const std::filesystem::path& scratch,
                     std::optional<LabelChoices> own_labels)
        : arrays_(arrays), scratch_(scratch), own_labels_(std::move(own_labels)) {}

    RawGraph read() {
        if (const auto key = first_key(arrays_, {"num_nodes", "num_nodes_list"})) {
            const auto counts = arrays_.array(*key).read<std::int64_t>();
            if (counts.size() != 1 || counts[0] < 0)
                arrays_.array(*key).reject_shape(tr("the size of one graph"));
            expect_nodes(counts[0], arrays_.name_of(*key));
        }
        const bool has_edges = has_edge_arrays(arrays_);
        arrays_.has("pos") && !has_edges ? read_points() : read_features();
        read_names();
        const bool is_collection = holds_collection(arrays_);
        is_collection ? void(expect_node_array(arrays_.array("batch"))) : read_labels();
        if (const auto key = first_key(arrays_, edge_keys)) {
            read_edge_array(*key);
        } else if (has_edges) {
            read_adjacency();
        }
        if (!has_row_for_each_node_) {
            limits::require_plausible_nodes(graph_.node_count,
                                            std::ssize(graph_.edges.sources) + feature_entries_,
                                            counted_from_);
        }
        if (is_collection) {
            auto owners = arrays_.array("batch", 1).read<std::int32_t>();
            auto graphs = ArrayGraphReader(arrays_, scratch_, own_labels_).read_graphs(owners);
            collect_graphs(graph_, std::move(owners), std::move(graphs), arrays_.path());
        } else {
            graph_.splits = read_split_arrays(arrays_, graph_.node_count);
        }
        read_types_and_times(arrays_, graph_);
        if (std::ssize(graph_.edge_feature_names) != graph_.edge_features.width)
            graph_.edge_feature_names.clear();
        if (graph_.points > 0 && graph_.multi_label) {
            throw InputError(tr("%1 gives each shape %2 labels.", arrays_.path(), graph_.classes),
                             tr("A shape has one class number."));
        }
        return std::move(graph_);
    }

private:
    /// Reads the labels and splits of a collection's graphs, as if those were nodes.
    RawGraph read_graphs(std::span<const std::int32_t> owners) {
        const std::int64_t last = owners.empty() ? 0 : std::ranges::max(owners);
        expect_nodes(std::clamp<std::int64_t>(last + 1, 0, std::ssize(owners)),
                     arrays_.name_of("batch"));
        if (const auto key = first_key(arrays_, label_keys);
            key && rows_of(arrays_, *key) != graph_.node_count) {
            throw InputError(tr("%1 has %2 labels, but %3 numbers %4 graphs.",
                                arrays_.name_of(*key), rows_of(arrays_, *key), counted_from_,
                                graph_.node_count));
        }
        if (own_labels_) own_labels_->targets = TargetKind::Graphs;
        graph_.class_names = arrays_.texts_if_any("class_names");
        graph_.node_names = arrays_.texts_if_any("graph_names");
        if (std::ssize(graph_.node_names) != graph_.node_count) graph_.node_names.clear();
        read_labels();
        graph_.splits = read_split_arrays(arrays_, graph_.node_count);
        return std::move(graph_);
    }

    /// The first per-node array sets the number of nodes, and later arrays must agree.
    void expect_nodes(std::int64_t rows, const std::string& name) {
        if (counted_from_.empty()) {
            graph_.node_count = narrow<NodeId>(rows, tr("The number of nodes in %1", name));
            counted_from_ = name;
        } else if (rows != graph_.node_count) {
            throw InputError(tr("%1 has %2 nodes, but %3 has %4.", name, rows, counted_from_,
                                graph_.node_count));
        }
    }

    /// Checks that the array has a row for each node, and returns its width.
    std::int64_t expect_node_array(const Array& array) {
        if (array.shape().empty()) array.reject_shape(tr("a row for each node"));
        expect_nodes(array.shape()[0], array.name());
        has_row_for_each_node_ = has_row_for_each_node_ || array.layout().count() > 0;
        return array.shape().size() == 2 ? array.shape()[1] : 1;
    }

    void read_points() {
        auto array = arrays_.array("pos", 3);
        const auto& shape = array.shape();
        if (shape.size() != 3 || shape[1] == 0 || shape[2] != 3)
            array.reject_shape(tr("(shapes, points, 3)"));
        expect_node_array(array);
        limits::require_features(shape[1], array.name());
        graph_.points = shape[1];
        graph_.features.width = 3 * graph_.points;
        graph_.features.values = array.read<float>();
        graph_.notes.push_back(tr("The points are as stored: not shuffled, centred or scaled."));
    }

    void read_features() {
        if (const auto matrix = first_matrix(arrays_, feature_keys)) {
            expect_nodes(matrix->rows(), matrix->name());
            graph_.features.width = matrix->columns();
            feature_entries_ = matrix->entries();
            graph_.streamed_features = stream_of(*matrix, scratch_);
        } else if (const auto key = first_key(arrays_, feature_keys)) {
            graph_.features.width = expect_node_array(arrays_.array(*key));
            graph_.streamed_features =
                stream_of([arrays = arrays_, key] { return arrays.array(*key); }, scratch_);
        }
        limits::require_features(graph_.features.width, arrays_.path());
    }

    void read_names() {
        graph_.class_names = arrays_.texts_if_any("class_names");
        graph_.feature_names = arrays_.texts_if_any("feature_names");
        if (std::ssize(graph_.feature_names) != graph_.features.width) graph_.feature_names.clear();
        graph_.edge_feature_names = arrays_.texts_if_any("edge_feature_names");
        graph_.node_names = arrays_.texts_if_any("node_names");
        if (graph_.node_names.empty()) return;
        expect_nodes(std::ssize(graph_.node_names), arrays_.name_of("node_names"));
        has_row_for_each_node_ = true;
    }

    void read_labels() {
        const auto key = first_key(arrays_, label_keys);
        if (!key) {
            graph_.class_names.clear();
            return;
        }
        if (arrays_.holds_texts(*key)) {
            const auto labels = arrays_.texts(*key);
            expect_nodes(std::ssize(labels), arrays_.name_of(*key));
            has_row_for_each_node_ = true;
            read_text_labels(labels, own_labels_.value_or(LabelChoices()).unlabelled, graph_);
            return;
        }
        auto array = arrays_.array(*key);
        const auto width = expect_node_array(array);
        if (width == 0 || width > limits::classes)
            array.reject_shape(tr("a label or a row of them for each node"));
        // Point clouds support only classification.
        if (own_labels_ && graph_.points == 0 &&
            read_if_quantities([&] { return arrays_.array(*key); }, width,
                               arrays_.texts_if_any("target_names"), *own_labels_, graph_))
            return;
        own_labels_&& width == 1 ? read_coded_labels(array, own_labels_->unlabelled, graph_)
                                 : read_class_numbers(array, width, graph_);
    }

    void read_edge_array(const std::string& key) {
        auto array = arrays_.array(key);
        const auto shape = array.shape();
        if (shape.size() != 2 || (shape[0] != 2 && shape[1] != 2))
            array.reject_shape(tr("(2, edges) or (edges, 2)"));
        const bool row_per_edge = shape[1] == 2 && (shape[0] != 2 || key != "edge_index");
        const auto count = array.layout().count() / 2;
        auto& edges = graph_.edges =
            read_edge_ends(array, row_per_edge != array.layout().column_major);
        if (counted_from_.empty() && count > 0) {
            const NodeId last =
                std::max(std::ranges::max(edges.sources), std::ranges::max(edges.destinations));
            expect_nodes(std::max<std::int64_t>(last, 0) + 1, array.name());
        }
        for (std::int64_t edge = 0; edge < count; ++edge) {
            const NodeId from = edges.sources[edge];
            const NodeId to = edges.destinations[edge];
            if (std::min(from, to) < 0 || std::max(from, to) >= graph_.node_count) {
                throw InputError(
                    tr("%1: edge %2 joins nodes %3 and %4, but the nodes run from 0 to %5.",
                       array.name(), edge, from, to, graph_.node_count - 1));
            }
        }
        if (key == "edge_index") graph_.usual_direction = Direction::AsStored;
        if (arrays_.has("edge_weight")) {
            auto weights = arrays_.array("edge_weight");
            if (weights.layout().count() != count) weights.reject_shape(shape_text({count}));
            edges.weights = weights.read<float>();
        }
    }

    void read_adjacency() {
        auto& edges = graph_.edges;
        if (const auto matrix = first_matrix(arrays_, adjacency_keys)) {
            expect_square(matrix->name(), {matrix->rows(), matrix->columns()});
            limits::require_room(8 * double(matrix->entries()), matrix->name());
            edges.reserve(matrix->entries());
            matrix->for_each_entry([&](NodeId row, NodeId column, float value) {
                if (value != 0 || !own_labels_) edges.add(row, column, value);
            });
            return;
        }
        auto array = arrays_.array(first_key(arrays_, adjacency_keys).value_or("adj"));
        expect_square(array.name(), array.shape());
        const bool by_column = array.layout().column_major;
        for (NodeId line = 0; line < graph_.node_count; ++line) {
            const auto values = array.read_next<float>(graph_.node_count);
            for (NodeId at = 0; at < graph_.node_count; ++at) {
                if (values[at] != 0)
                    edges.add(by_column ? at : line, by_column ? line : at, values[at]);
            }
        }
    }

    void expect_square(const std::string& name, const Shape& shape) {
        if (shape.size() != 2 || shape[0] != shape[1])
            throw InputError(tr("%1 is not square: its shape is %2.", name, shape_text(shape)));
        expect_nodes(shape[0], name);
    }

    const ArraySet& arrays_;
    const std::filesystem::path& scratch_;
    /// Set for the user's own arrays, and empty for a published layout.
    std::optional<LabelChoices> own_labels_;
    RawGraph graph_;
    std::string counted_from_;
    bool has_row_for_each_node_ = false;
    std::int64_t feature_entries_ = 0;
};

}  // namespace

bool has_edge_arrays(const ArraySet& arrays) {
    return first_key(arrays, edge_keys) || first_key_or_prefix(arrays, adjacency_keys);
}

bool has_feature_arrays(const ArraySet& arrays) {
    return first_key_or_prefix(arrays, feature_keys).has_value();
}

bool has_label_array(const ArraySet& arrays) {
    return first_key(arrays, label_keys).has_value();
}

std::vector<std::string> unused_array_keys(const ArraySet& arrays) {
    const auto edges = first_key(arrays, edge_keys);
    const std::array used{edges ? edges : first_key_or_prefix(arrays, adjacency_keys),
                          first_key_or_prefix(arrays, feature_keys), first_key(arrays, label_keys)};
    auto keys = arrays.keys();
    std::erase_if(keys, [&](const std::string& key) {
        const auto covers_it = [&](const std::optional<std::string>& name) {
            return name && (key == *name || (!arrays.has(*name) && key.starts_with(*name)));
        };
        return std::ranges::any_of(used, covers_it) || is_split_key(key) ||
               is_type_or_time_key(arrays, key) ||
               is_one_of(key, {"num_nodes", "num_nodes_list", "node_names", "class_names",
                               "feature_names", "edge_feature_names", "target_names"}) ||
               (is_one_of(key, {"batch", "ptr", "num_graphs", "graph_names"}) &&
                holds_collection(arrays)) ||
               key == (edges ? "edge_weight" : "") || (key == "pos" && !has_edge_arrays(arrays));
    });
    return keys;
}

RawGraph read_array_graph(const ArraySet& arrays, const std::filesystem::path& scratch) {
    return ArrayGraphReader(arrays, scratch, std::nullopt).read();
}

RawGraph read_own_array_graph(const ArraySet& arrays, const std::filesystem::path& scratch,
                              const LabelChoices& labels) {
    return ArrayGraphReader(arrays, scratch, labels).read();
}

}  // namespace edgewise
