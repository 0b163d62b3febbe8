#include "core/data/formats/metis.h"

#include "core/data/formats/limits.h"
#include "core/data/formats/number_lines.h"

namespace edgewise {
namespace {

struct MetisHeader {
    NodeId vertices = 0;
    std::int64_t edges = 0;
    /// How many numbers stand before a vertex's neighbours.
    std::int64_t vertex_values = 0;
    bool weighs_edges = false;
};

MetisHeader read_metis_header(NumberLines& lines) {
    lines.next_line();
    MetisHeader header;
    header.vertices =
        NodeId(lines.integer(0, INT32_MAX, [] { return tr("a number of vertices"); }));
    header.edges = lines.integer(0, 1LL << 48U, [] { return tr("a number of edges"); });
    if (!lines.has_more()) return header;
    // The format's digits say whether there are vertex sizes, vertex weights and edge weights.
    const auto word = lines.word();
    if (word.size() > 3 || word.find_first_not_of("01") != std::string_view::npos)
        throw lines.unexpected(word, tr("a format of up to three zeros and ones"));
    const auto format = std::string(3 - word.size(), '0').append(word);
    const auto weights =
        lines.has_more() ? lines.integer(0, 1024, [] { return tr("a number of weights"); }) : 1;
    lines.expect_line_end();
    header.vertex_values = (format[0] == '1' ? 1 : 0);
    if (format[1] == '1') header.vertex_values += std::max<std::int64_t>(weights, 1);
    header.weighs_edges = format[2] == '1';
    return header;
}

}  // namespace

MetisGraph read_metis(const InputFile& file, const Progress& progress) {
    NumberLines lines(file, progress);
    const auto header = read_metis_header(lines);
    const auto not_metis = tr("If it is an edge list, name it with --edges.");
    MetisGraph graph{header.vertices, {}, header.vertex_values > 0};
    NodeId vertex = 0;
    // A blank line is a vertex without neighbours.
    for (; vertex < header.vertices && lines.next_line_or_blank(); ++vertex) {
        for (auto value = header.vertex_values; value > 0; --value) lines.weight();
        while (lines.has_more()) {
            const auto neighbor = lines.integer(1, header.vertices, [] { return tr("a vertex"); });
            graph.edges.add(vertex, NodeId(neighbor - 1), header.weighs_edges ? lines.weight() : 1);
        }
    }
    if (lines.next_line()) {
        throw lines.error(tr("there are more than the %1 vertices that the METIS header announces.",
                             grouped(header.vertices)),
                          not_metis);
    }
    // Editors strip trailing blank lines, so truncation is detected by counting edges, not lines.
    if (const auto listed = std::ssize(graph.edges.sources); listed != 2 * header.edges) {
        throw lines.error(
            tr("the METIS header announces %1 edges, so %2 neighbours, but the lines "
               "of %3 vertices list %4.",
               grouped(header.edges), grouped(2 * header.edges), grouped(vertex), grouped(listed)),
            vertex < header.vertices ? tr("It may have been cut short.") : not_metis);
    }
    limits::require_plausible_nodes(header.vertices, header.edges, file.path());
    // A blank line too many or too few shifts every later list to another vertex.
    std::vector<std::int64_t> balance(header.vertices);
    for (const NodeId node : graph.edges.sources) ++balance[node];
    for (const NodeId node : graph.edges.destinations) --balance[node];
    for (NodeId node = 0; node < header.vertices; ++node) {
        if (balance[node] == 0) continue;
        throw InputError(
            tr("%1: vertex %2 and its neighbours do not all list each other.", file.path(),
               node + 1),
            tr("List every edge in both directions, and check the blank lines: each is a vertex."));
    }
    return graph;
}

}  // namespace edgewise
