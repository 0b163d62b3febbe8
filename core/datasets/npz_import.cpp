#include "core/datasets/npz_import.h"

#include <algorithm>
#include <cmath>
#include <optional>

#include "core/formats/csr_matrix.h"

namespace edgewise {
namespace {

using Keys = std::initializer_list<const char*>;

const Keys edge_keys = {"edge_index", "edges"};
const Keys adjacency_keys = {"adj", "adj_matrix"};
const Keys feature_keys = {"x",    "node_features", "features",    "node_feat",
                           "feat", "attr",          "attr_matrix", "node_attr"};
const Keys label_keys = {"y", "node_labels", "labels", "node_label", "label"};
constexpr double most_classes = 1 << 24;

std::optional<std::string> first_key(const NpzReader& archive, Keys keys) {
    for (const char* key : keys) {
        if (archive.has(key)) return key;
    }
    return std::nullopt;
}

/// A CSR matrix is four members `<key>_data`… or `<key>.data`…, or one pickled member.
std::optional<std::string> csr_prefix(const NpzReader& archive, Keys keys) {
    for (const std::string key : keys) {
        for (const char* joint : {"_", "."}) {
            if (archive.has(key + joint + "indptr")) return key + joint;
        }
    }
    return std::nullopt;
}

std::optional<FeatureArrays> find_csr(const NpzReader& archive, Keys keys) {
    if (const auto prefix = csr_prefix(archive, keys)) return read_csr(archive, *prefix);
    const auto key = first_key(archive, keys);
    if (!key || !archive.is_pickled(*key)) return std::nullopt;
    const Pickle pickle(archive.pickle_bytes(*key), archive.name_of(*key));
    return read_csr(pickle, *pickle.elements_of_object_array(pickle.root()).front());
}

/// Stored either as pairs, or as all sources and then all destinations.
EdgeList read_edge_ends(Array& array, bool stored_as_pairs) {
    const auto count = array.layout().count() / 2;
    if (!stored_as_pairs)
        return {array.read_next<NodeId>(count), array.read_next<NodeId>(count), {}};
    const auto ends = array.read_next<NodeId>(2 * count);
    EdgeList edges;
    for (std::int64_t edge = 0; edge < count; ++edge) edges.add(ends[2 * edge], ends[2 * edge + 1]);
    return edges;
}

bool has_edges(const NpzReader& archive) {
    return first_key(archive, edge_keys) || first_key(archive, adjacency_keys) ||
           csr_prefix(archive, adjacency_keys);
}

class NpzGraphReader {
public:
    NpzGraphReader(const std::filesystem::path& path, const Progress& progress)
        : archive_(path, progress) {}

    RawGraph read(const std::filesystem::path& split_file) {
        if (archive_.has("pos") && !has_edges(archive_)) {
            read_points();
        } else {
            read_features();
        }
        read_names();
        read_labels();
        if (const auto key = first_key(archive_, edge_keys)) {
            read_edge_array(*key);
        } else if (graph_.points == 0) {
            read_adjacency();
        }
        read_splits(archive_);
        if (graph_.splits.empty() && !split_file.empty()) read_splits(NpzReader(split_file));
        if (graph_.points > 0) {
            check_point_labels();
        } else if (graph_.features.width == 0 || graph_.classes == 0) {
            graph_.notes.push_back(
                tr("Features are read from 'x' and labels from 'y'. The file has: %1.",
                   join(archive_.keys())));
        }
        return std::move(graph_);
    }

private:
    /// The first array with a row for each node sets their number; the others must agree.
    void expect_nodes(std::int64_t rows, const std::string& name) {
        if (counted_from_.empty()) {
            graph_.node_count = narrow<NodeId>(rows, tr("The number of nodes in %1", name));
            counted_from_ = name;
        } else if (rows != graph_.node_count) {
            throw InputError(tr("%1 has %2 nodes, but %3 has %4.", name, rows, counted_from_,
                                graph_.node_count));
        }
    }

    Array node_array(const std::string& key) {
        auto array = archive_.array(key);
        if (array.shape().empty()) array.reject_shape(tr("a row for each node"));
        expect_nodes(array.shape()[0], array.name());
        return array;
    }

    void read_points() {
        auto array = archive_.array("pos", 3);
        const auto& shape = array.shape();
        if (shape.size() != 3 || shape[1] == 0 || shape[2] != 3)
            array.reject_shape(tr("(shapes, points, 3)"));
        expect_nodes(shape[0], array.name());
        graph_.points = shape[1];
        graph_.features.width = 3 * graph_.points;
        graph_.features.values = array.read<float>();
        graph_.notes.push_back(tr("The points are as stored: not shuffled, centred or scaled."));
    }

    void check_point_labels() const {
        if (!graph_.multi_label) return;
        throw InputError(tr("%1 gives each shape %2 labels.", archive_.path(), graph_.classes),
                         tr("A shape has one class number."));
    }

    void read_features() {
        if (auto matrix = find_csr(archive_, feature_keys)) {
            expect_nodes(csr_rows(*matrix), tr("the feature matrix in %1", archive_.path()));
            graph_.features = std::move(*matrix);
        } else if (const auto key = first_key(archive_, feature_keys)) {
            auto array = node_array(*key);
            graph_.features.width = array.shape().size() == 2 ? array.shape()[1] : 1;
            graph_.features.values = array.read<float>();
        }
    }

    std::vector<std::string> texts(const std::string& key) const {
        if (!archive_.has(key)) return {};
        if (!archive_.is_pickled(key)) return archive_.array(key).read_texts();
        const Pickle pickle(archive_.pickle_bytes(key), archive_.name_of(key));
        std::vector<std::string> names;
        for (const auto* name : pickle.elements_of_object_array(pickle.root())) {
            const bool is_text = name->kind == PickleValue::Kind::Text;
            names.push_back(is_text ? name->text : to_text(pickle.integer(*name)));
        }
        return names;
    }

    void read_names() {
        graph_.class_names = texts("class_names");
        graph_.node_names = texts("node_names");
        if (graph_.node_names.empty()) return;
        expect_nodes(std::ssize(graph_.node_names), archive_.name_of("node_names"));
    }

    void read_labels() {
        const auto key = first_key(archive_, label_keys);
        if (!key) return;
        auto array = node_array(*key);
        const auto width = array.shape().size() == 2 ? array.shape()[1] : 1;
        graph_.multi_label = width > 1;
        const double limit = graph_.multi_label ? 2 : most_classes;
        std::int32_t largest = unlabelled;
        for (const double value : array.read<double>()) {
            const bool missing = std::isnan(value) || value == -1;
            if (!missing && (value < 0 || value >= limit || value != std::floor(value))) {
                throw InputError(tr("%1 gives node %2 the label %3.", array.name(),
                                    std::ssize(graph_.label_values) / width, value),
                                 tr("Labels are class numbers from 0, or rows of zeros and ones. "
                                    "NaN and -1 mean no label."));
            }
            graph_.label_values.push_back(missing ? unlabelled : static_cast<std::int32_t>(value));
            largest = std::max(largest, graph_.label_values.back());
        }
        graph_.classes = graph_.multi_label ? static_cast<std::int32_t>(width) : largest + 1;
        if (graph_.multi_label) mark_incomplete_rows_unlabelled(width);
        if (std::ssize(graph_.class_names) < graph_.classes) {
            graph_.class_names.clear();
        } else if (!graph_.multi_label) {
            graph_.classes = static_cast<std::int32_t>(graph_.class_names.size());
        }
    }

    void mark_incomplete_rows_unlabelled(std::int64_t width) {
        auto& values = graph_.label_values;
        for (auto row = values.begin(); row != values.end(); row += width) {
            if (std::count(row, row + width, unlabelled) > 0) std::fill_n(row, width, unlabelled);
        }
    }

    void read_edge_array(const std::string& key) {
        auto array = archive_.array(key);
        const auto shape = array.shape();
        if (shape.size() != 2 || (shape[0] != 2 && shape[1] != 2)) {
            array.reject_shape(tr("(2, edges) or (edges, 2)"));
        }
        const bool row_per_edge = shape[1] == 2 && (shape[0] != 2 || key == "edges");
        const auto count = array.layout().count() / 2;
        auto& edges = graph_.edges =
            read_edge_ends(array, row_per_edge != array.layout().column_major);
        if (counted_from_.empty() && count > 0) {
            const NodeId last =
                std::max(std::ranges::max(edges.sources), std::ranges::max(edges.destinations));
            expect_nodes(std::int64_t{last} + 1, array.name());
        }
        for (std::int64_t edge = 0; edge < count; ++edge) {
            const NodeId from = edges.sources[edge];
            const NodeId to = edges.destinations[edge];
            if (std::min(from, to) < 0 || std::max(from, to) >= graph_.node_count) {
                throw InputError(tr("%1: edge %2 joins nodes %3 and %4, but they run from 0 to %5.",
                                    array.name(), edge, from, to, graph_.node_count - 1));
            }
        }
        if (key == "edge_index") graph_.usual_direction = Direction::AsStored;
        if (archive_.has("edge_weight")) {
            auto weights = archive_.array("edge_weight");
            if (weights.layout().count() != count) weights.reject_shape(shape_text({count}));
            edges.weights = weights.read<float>();
        }
    }

    void read_adjacency() {
        auto matrix = find_csr(archive_, adjacency_keys);
        if (!matrix) {
            throw InputError(
                tr("%1 holds no edges; its arrays are: %2.", archive_.path(),
                   join(archive_.keys())),
                tr("Expected 'edge_index', 'edges', or CSR arrays such as 'adj_indptr'."));
        }
        const auto name = tr("the adjacency matrix in %1", archive_.path());
        if (csr_rows(*matrix) != matrix->width) throw InputError(tr("%1 is not square.", name));
        expect_nodes(matrix->width, name);
        for (NodeId row = 0; row < graph_.node_count; ++row) {
            graph_.edges.sources.resize(matrix->offsets[row + 1], row);
        }
        graph_.edges.destinations = std::move(matrix->columns);
        graph_.edges.weights = std::move(matrix->values);
    }

    void read_splits(const NpzReader& archive) {
        const std::pair<Role, std::vector<std::string>> spellings[] = {
            {Role::Train, {"train"}}, {Role::Valid, {"val", "valid"}}, {Role::Test, {"test"}}};
        for (const auto& [role, words] : spellings) {
            for (const char* pattern : {"%1_masks", "%1_mask", "%1_idx", "idx_%1", "%1"}) {
                const auto word = std::ranges::find_if(words, [&](const auto& candidate) {
                    return archive.has(substitute(pattern, {candidate}));
                });
                if (word == words.end()) continue;
                const auto key = substitute(pattern, {*word});
                auto array = archive.array(key);
                const bool is_mask =
                    key.find("mask") != std::string::npos || holds_mask(archive.array(key));
                is_mask ? read_masks(array, role) : read_node_list(array, role);
                break;
            }
        }
    }

    /// Zeros and ones for every node are no list of nodes.
    bool holds_mask(Array array) const {
        if (array.layout().kind() == 'b') return true;
        return graph_.node_count > 2 && array.layout().count() >= graph_.node_count &&
               std::ranges::max(array.read<double>()) <= 1;
    }

    /// A single mask or list holds for every split, as WikiCS's test mask does.
    void widen_splits_to(std::int64_t count, const Array& array) {
        const std::int64_t nodes = graph_.node_count;
        auto& splits = graph_.splits;
        splits.resize(std::max(std::ssize(splits), nodes));
        const auto present = std::ssize(splits) / std::max<std::int64_t>(nodes, 1);
        if (count == 1 || count == present) return;
        if (present != 1 || count == 0)
            array.reject_shape(tr("%1 splits, like the others", present));
        splits.resize(count * nodes);
        for (auto at = nodes; at < count * nodes; ++at) splits[at] = splits[at - nodes];
    }

    void read_masks(Array& array, Role role) {
        const std::int64_t nodes = graph_.node_count;
        const auto shape = array.shape();
        if (nodes == 0 || shape.empty() || (shape.front() != nodes && shape.back() != nodes)) {
            array.reject_shape(tr("an entry for each of the %1 nodes", nodes));
        }
        const auto count = array.layout().count() / nodes;
        const bool split_by_row = shape.back() == nodes;
        widen_splits_to(count, array);
        const auto mask = array.read<std::int32_t>();
        for (std::int64_t at = 0; at < std::ssize(graph_.splits); ++at) {
            const auto split = at / nodes % count;
            const auto node = at % nodes;
            if (mask[split_by_row ? split * nodes + node : node * count + split] != 0) {
                graph_.splits[at] |= bit_of(role);
            }
        }
    }

    void read_node_list(Array& array, Role role) {
        if (array.shape().size() != 1) array.reject_shape(tr("a list of nodes"));
        widen_splits_to(1, array);
        for (const NodeId node : array.read<NodeId>()) {
            if (node < 0 || node >= graph_.node_count) {
                throw InputError(tr("%1 names node %2, but they run from 0 to %3.", array.name(),
                                    node, graph_.node_count - 1));
            }
            for (auto at = std::size_t(node); at < graph_.splits.size(); at += graph_.node_count) {
                graph_.splits[at] |= bit_of(role);
            }
        }
    }

    NpzReader archive_;
    RawGraph graph_;
    std::string counted_from_;
};

}  // namespace

bool npz_holds_graph(const std::filesystem::path& path) {
    return has_edges(NpzReader(path));
}

RawGraph read_npz_graph(const std::filesystem::path& path, const std::filesystem::path& split_file,
                        const Progress& progress) {
    return NpzGraphReader(path, progress).read(split_file);
}

}  // namespace edgewise
