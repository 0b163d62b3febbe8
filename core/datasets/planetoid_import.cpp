#include "core/datasets/planetoid_import.h"

#include <algorithm>

#include "core/formats/csr_matrix.h"
#include "core/formats/table.h"

namespace edgewise {
namespace {

constexpr NodeId planetoid_validation_nodes = 500;

class PlanetoidFiles {
public:
    explicit PlanetoidFiles(std::filesystem::path graph_file) : any_(std::move(graph_file)) {}

    std::filesystem::path path(const char* part) const {
        return std::filesystem::path(any_).replace_extension(part);
    }
    Pickle pickle(const char* part) const { return {MappedFile(path(part)).bytes(), path(part)}; }

    FeatureArrays features(const char* part) const {
        const auto file = pickle(part);
        return read_csr(file, file.root());
    }

    /// The class of each one-hot row, and the number of classes.
    std::pair<std::vector<std::int32_t>, std::int64_t> labels(const char* part) const {
        const auto file = pickle(part);
        auto array = file.array(file.root());
        if (array.shape().size() != 2 || array.shape()[1] == 0) {
            array.reject_shape(tr("(nodes, classes)"));
        }
        const auto classes = array.shape()[1];
        const auto one_hot = array.read<float>();
        std::vector<std::int32_t> labels;
        for (auto row = one_hot.begin(); row != one_hot.end(); row += classes) {
            const auto hot = std::max_element(row, row + classes);
            labels.push_back(*hot > 0 ? static_cast<std::int32_t>(hot - row) : unlabelled);
        }
        return {labels, classes};
    }

    std::vector<NodeId> test_nodes() const {
        TableReader table(path("test.index"));
        std::vector<NodeId> nodes;
        for (TableRow row; table.next(row);) {
            const auto node = parse_integer(row.cells[0]).value_or(-1);
            if (node < 0 || node >= INT32_MAX) {
                throw table.error_at(row.line, tr("'%1' is not a node number.", row.cells[0]));
            }
            nodes.push_back(static_cast<NodeId>(node));
        }
        return nodes;
    }

    void require(bool condition, const char* part, const std::string& fault) const {
        if (!condition)
            throw InputError(tr("%1 does not fit the other files: %2.", path(part), fault));
    }

private:
    std::filesystem::path any_;
};

EdgeList read_neighbor_lists(const PlanetoidFiles& files, NodeId node_count) {
    const auto file = files.pickle("graph");
    if (file.root().kind != PickleValue::Kind::Dictionary) file.reject(tr("neighbour lists"));
    const auto checked = [&](std::int64_t node) {
        if (node < 0 || node >= node_count) {
            files.require(false, "graph",
                          tr("it names node %1, but there are %2", node, node_count));
        }
        return static_cast<NodeId>(node);
    };
    EdgeList edges;
    const auto& items = file.root().items;
    for (std::size_t i = 0; i < items.size(); i += 2) {
        const NodeId node = checked(file.integer(*items[i]));
        for (const auto neighbor : file.integers(*items[i + 1])) edges.add(node, checked(neighbor));
    }
    return edges;
}

void append_row(FeatureArrays& to, const FeatureArrays& from, std::int64_t row) {
    for (auto at = from.offsets[row]; at < from.offsets[row + 1]; ++at) {
        to.columns.push_back(from.columns[at]);
        to.values.push_back(from.values[at]);
    }
}

}  // namespace

RawGraph read_planetoid(const std::filesystem::path& graph_file) {
    const PlanetoidFiles files(graph_file);
    const auto known_features = files.features("allx");
    const auto test_features = files.features("tx");
    const auto [known_labels, classes] = files.labels("ally");
    const auto [test_labels, test_classes] = files.labels("ty");
    const auto training_nodes = std::ssize(files.labels("y").first);
    const auto test_nodes = files.test_nodes();

    const auto known = static_cast<NodeId>(csr_rows(known_features));
    const auto tested = std::ssize(test_nodes);
    files.require(std::ssize(known_labels) == known, "ally", tr("expected %1 rows", known));
    files.require(training_nodes <= known, "y", tr("expected at most %1 rows", known));
    files.require(csr_rows(test_features) == tested && test_features.width == known_features.width,
                  "tx", tr("expected %1 rows of %2", tested, known_features.width));
    files.require(std::ssize(test_labels) == tested && test_classes == classes, "ty",
                  tr("expected %1 rows of %2", tested, classes));

    RawGraph graph;
    graph.node_count = std::max(known, std::ranges::max(test_nodes) + 1);
    graph.classes = static_cast<std::int32_t>(classes);
    graph.label_values = known_labels;
    graph.label_values.resize(graph.node_count, unlabelled);
    graph.splits.assign(graph.node_count, 0);
    std::fill_n(graph.splits.begin(), training_nodes, bit_of(Role::Train));
    std::fill_n(graph.splits.begin() + training_nodes,
                std::min<std::int64_t>(planetoid_validation_nodes, known - training_nodes),
                bit_of(Role::Valid));

    // Row i of the test files belongs to the node on line i. Citeseer skips some nodes.
    std::vector<std::int64_t> test_row_of(graph.node_count, -1);
    for (std::int64_t row = 0; row < tested; ++row) {
        const NodeId node = test_nodes[row];
        files.require(node >= known && test_row_of[node] < 0, "test.index",
                      tr("node %1 has features already", node));
        test_row_of[node] = row;
        graph.label_values[node] = test_labels[row];
        graph.splits[node] = bit_of(Role::Test);
    }
    graph.features = known_features;
    for (NodeId node = known; node < graph.node_count; ++node) {
        if (test_row_of[node] >= 0) append_row(graph.features, test_features, test_row_of[node]);
        graph.features.offsets.push_back(std::ssize(graph.features.values));
    }
    graph.edges = read_neighbor_lists(files, graph.node_count);
    return graph;
}

}  // namespace edgewise
