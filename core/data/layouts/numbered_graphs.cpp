#include "core/data/layouts/numbered_graphs.h"

#include "core/data/formats/matrix_market.h"
#include "core/data/formats/metis.h"

namespace edgewise {
namespace {

void add_numbered_nodes(RawGraph& graph, NodeId count, const std::string& prefix = {}) {
    graph.node_count =
        narrow<NodeId>(std::int64_t{graph.node_count} + count, tr("The number of nodes"));
    for (NodeId number = 0; number < count; ++number)
        graph.node_names.push_back(prefix + to_text(number + 1));
}

RawGraph market_graph(const InputFile& file, bool bipartite, const Progress& progress) {
    auto matrix = read_matrix_market(file, progress);
    if (!bipartite && matrix.rows != matrix.columns) {
        throw InputError(
            tr("%1 is not square: it has %2 rows and %3 columns.", file.path(),
               grouped(matrix.rows), grouped(matrix.columns)),
            tr("To make a node of each row and of each column, add --format bipartite."));
    }
    RawGraph graph;
    graph.edges = std::move(matrix.edges);
    graph.stored_edges = matrix.stored;
    add_numbered_nodes(graph, matrix.rows, bipartite ? "r" : "");
    if (!bipartite) return graph;
    add_numbered_nodes(graph, matrix.columns, "c");
    for (auto& column : graph.edges.destinations) column += matrix.rows;
    graph.notes.push_back(
        tr("The rows are the nodes r1, r2 and so on, and the columns c1, c2 and so on."));
    return graph;
}

}  // namespace

GraphFiles matrix_market_files(const InputFile& file, bool bipartite) {
    return {"Matrix Market", {file}, [=](const Progress& progress) {
                return market_graph(file, bipartite, progress);
            }};
}

GraphFiles metis_files(const InputFile& file) {
    return {"METIS", {file}, [=](const Progress& progress) {
                auto metis = read_metis(file, progress);
                RawGraph graph;
                graph.edges = std::move(metis.edges);
                add_numbered_nodes(graph, metis.node_count);
                if (metis.weighs_vertices)
                    graph.notes.push_back(tr("The vertices' weights were left out."));
                return graph;
            }};
}

}  // namespace edgewise
