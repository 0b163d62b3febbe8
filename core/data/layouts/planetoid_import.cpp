#include "core/data/layouts/planetoid_import.h"

#include <algorithm>

#include "core/data/formats/limits.h"
#include "core/data/formats/number_lines.h"
#include "core/data/tables/feature_spool.h"

namespace edgewise {
namespace {

constexpr NodeId planetoid_validation_nodes = 500;

class PlanetoidFiles {
public:
    PlanetoidFiles(const InputFile& folder, const std::string& prefix)
        : folder_(folder), prefix_(prefix) {}

    InputFile file(const char* part) const { return folder_ / (prefix_ + "." + part); }
    Pickle pickle(const char* part) const { return {file(part).read_all(), file(part).path()}; }

    SparseMatrix features(const char* part) const {
        const auto pickled = std::make_shared<Pickle>(file(part).read_all(), file(part).path());
        return {pickled, pickled->root()};
    }

    /// The class of each one-hot row, and the number of classes.
    std::pair<std::vector<std::int32_t>, std::int64_t> labels(const char* part) const {
        const auto pickled = pickle(part);
        auto array = pickled.array(pickled.root());
        if (array.shape().size() != 2 || array.shape()[1] == 0 ||
            array.shape()[1] > limits::classes) {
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
        NumberLines lines(file("test.index"), {});
        std::vector<NodeId> nodes;
        while (lines.next_line()) {
            nodes.push_back(
                NodeId(lines.integer(0, INT32_MAX - 1, [] { return tr("a node number"); })));
            lines.expect_line_end();
        }
        require(!nodes.empty(), "test.index", tr("it is empty"));
        return nodes;
    }

    void require(bool condition, const char* part, const std::string& fault) const {
        if (!condition)
            throw InputError(tr("%1 does not fit the other files: %2.", file(part).path(), fault));
    }

private:
    const InputFile& folder_;
    const std::string& prefix_;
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
        // A small pickle can refer to one long list many times, so check memory as the edges grow.
        limits::require_memory(8 * double(edges.sources.size()), file.name());
        for (const auto neighbor : file.integers(*items[i + 1])) edges.add(node, checked(neighbor));
    }
    return edges;
}

}  // namespace

RawGraph read_planetoid(const InputFile& folder, const std::string& prefix) {
    const PlanetoidFiles files(folder, prefix);
    const auto known_features = files.features("allx");
    const auto test_features = files.features("tx");
    const auto [known_labels, classes] = files.labels("ally");
    const auto [test_labels, test_classes] = files.labels("ty");
    const auto training_nodes = std::ssize(files.labels("y").first);
    const auto test_nodes = files.test_nodes();

    const auto known = static_cast<NodeId>(known_features.rows());
    const auto tested = std::ssize(test_nodes);
    files.require(std::ssize(known_labels) == known, "ally", tr("expected %1 rows", known));
    files.require(training_nodes <= known, "y", tr("expected at most %1 rows", known));
    files.require(
        test_features.rows() == tested && test_features.columns() == known_features.columns(), "tx",
        tr("expected %1 rows of %2", tested, known_features.columns()));
    files.require(std::ssize(test_labels) == tested && test_classes == classes, "ty",
                  tr("expected %1 rows of %2", tested, classes));

    RawGraph graph;
    graph.has_arbitrary_listing = true;
    graph.node_count = std::max(known, std::ranges::max(test_nodes) + 1);
    limits::require_plausible_nodes(graph.node_count, known + tested,
                                    files.file("test.index").path());
    limits::require_features(known_features.columns(), known_features.name());
    graph.classes = static_cast<std::int32_t>(classes);
    graph.label_values = known_labels;
    graph.label_values.resize(graph.node_count, unlabelled);
    graph.splits.assign(graph.node_count, 0);
    std::fill_n(graph.splits.begin(), training_nodes, bit_of(Role::Train));
    std::fill_n(graph.splits.begin() + training_nodes,
                std::min<std::int64_t>(planetoid_validation_nodes, known - training_nodes),
                bit_of(Role::Valid));

    // Row i of the test files belongs to the node on line i. Citeseer skips some nodes.
    for (std::int64_t row = 0; row < tested; ++row) {
        const NodeId node = test_nodes[row];
        files.require(node >= known && graph.splits[node] == 0, "test.index",
                      tr("node %1 has features already", node));
        graph.label_values[node] = test_labels[row];
        graph.splits[node] = bit_of(Role::Test);
    }
    graph.features.width = known_features.columns();
    graph.streamed_features = [=, nodes = graph.node_count](const FeatureVisitor& visit) {
        FeatureSpool spool(known_features.name(), folder.scratch(), nodes, known_features.columns(),
                           FeatureSpool::Repeats::AddUp);
        known_features.for_each_entry(
            [&](NodeId row, std::int32_t column, float value) { spool.add(row, column, value); });
        test_features.for_each_entry([&](NodeId row, std::int32_t column, float value) {
            spool.add(test_nodes[row], column, value);
        });
        spool.stream(visit);
    };
    graph.edges = read_neighbor_lists(files, graph.node_count);
    return graph;
}

}  // namespace edgewise
