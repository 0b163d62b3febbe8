#include "tests/support/helpers.h"

#include <QDir>

#include "core/base/random.h"
#include "core/base/system.h"

namespace edgewise::test {

Scratch::Scratch()
    : folder_(QDir::tempPath() + "/edgewise's test-XXXXXX"),
      root_(std::filesystem::canonical(folder_.path().toStdString())) {}

std::filesystem::path Scratch::write(const std::string& name, std::string_view content) const {
    auto file = root_ / name;
    std::filesystem::create_directories(file.parent_path());
    write_file(file, content);
    return file;
}

std::string read_file(const std::filesystem::path& path) {
    return std::string(MappedFile(path).bytes());
}

std::filesystem::path fixture(const std::string& name) {
    return std::filesystem::path(EDGEWISE_SOURCE_DIR) / "tests/fixtures" / name;
}

std::filesystem::path public_data_folder() {
    const auto chosen = environment("EDGEWISE_TEST_DATA");
    return chosen.empty() ? EDGEWISE_SOURCE_DIR "/../shared/data" : chosen;
}

std::string edges_text(const Graph& graph) {
    std::vector<std::string> edges;
    for (NodeId node = 0; node < graph.node_count(); ++node) {
        for (const NodeId source : graph.in_neighbors(node))
            edges.push_back(tr("%1>%2", source, node));
    }
    return join(edges, " ");
}

std::string features_text(const Dataset& dataset) {
    std::vector<std::string> rows;
    std::vector<float> row(dataset.features().width);
    for (NodeId node = 0; node < dataset.info().nodes; ++node) {
        dataset.features().copy_row(node, row.data());
        rows.push_back(join(row, " "));
    }
    return join(rows, "; ");
}

EdgeList random_edges(NodeId nodes, std::int64_t count, std::int64_t seed) {
    RandomStream random(RandomKey().with(seed));
    EdgeList edges;
    for (std::int64_t edge = 0; edge < count; ++edge) {
        const auto source = static_cast<NodeId>(random.below(nodes));
        edges.add(source, edge % 5 == 0 ? 0 : static_cast<NodeId>(random.below(nodes - nodes / 8)));
    }
    return edges;
}

}  // namespace edgewise::test
