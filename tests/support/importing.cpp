#include "tests/support/importing.h"

#include <zlib.h>

#include <algorithm>

#include "core/base/random.h"
#include "core/data/formats/zip_writer.h"
#include "core/graph/typed_graph.h"

namespace edgewise::test {
namespace {

Dataset imported_by(const ImportRequest& request) {
    const Scratch scratch;
    const DatasetStore store(scratch / "datasets");
    return Dataset(store.folder(store.import(request).name));
}

RawGraph random_nodes(RandomStream& random, bool labelled) {
    RawGraph nodes;
    nodes.node_count = static_cast<NodeId>(4 + random.below(30));
    const bool sparse = random.below(2) == 0;
    nodes.features.width = random.below(3) * (sparse ? 20 : 2);
    for (auto left = nodes.node_count * nodes.features.width; left > 0; --left)
        nodes.features.values.push_back(sparse && random.below(30) > 0 ? 0
                                                                       : float(random.normal()));
    const bool named = random.below(2) == 0;
    const bool timed = random.below(2) == 0;
    for (NodeId node = 0; node < nodes.node_count; ++node) {
        if (named) nodes.node_names.push_back("né" + to_text(node));
        if (timed) nodes.node_times.push_back(random.below(5));
    }
    if (!labelled) return nodes;
    nodes.classes = 3;
    nodes.class_names = {"a", "b", "c"};
    nodes.multi_label = random.below(3) == 0;
    for (auto left = nodes.node_count * nodes.labels().row_width(); left > 0; --left)
        nodes.label_values.push_back(
            std::int32_t(nodes.multi_label ? random.below(2) : left % 4 - 1));
    for (auto left = nodes.node_count * (1 + random.below(2)); left > 0; --left)
        nodes.splits.push_back(static_cast<RoleBits>(1U << (left % 3)));
    return nodes;
}

void add_random_edges(RandomStream& random, const std::vector<TypedNodes>& types,
                      Relation& relation) {
    relation.features.width = random.below(3);
    const bool weighted = random.below(2) == 0;
    const bool timed = random.below(2) == 0;
    for (auto left = 1 + random.below(80); left > 0; --left) {
        const auto source = NodeId(random.below(types[relation.source_type].data.node_count));
        const auto destination =
            NodeId(random.below(types[relation.destination_type].data.node_count));
        relation.edges.add(source, destination, weighted ? float(random.uniform()) : 1);
        for (auto at = relation.features.width; at > 0; --at)
            relation.features.values.push_back(float(random.normal()));
        if (timed) relation.times.push_back(random.below(9));
    }
}

}  // namespace

RawGraph random_typed_graph(std::int64_t seed) {
    RandomStream random(RandomKey(seed, Purpose::Generator));
    const auto type_count = 1 + seed % 3;
    std::vector<TypedNodes> types;
    types.reserve(type_count);
    for (std::int64_t type = 0; type < type_count; ++type)
        types.push_back({"t" + to_text(type), random_nodes(random, type == seed / 3 % type_count)});
    std::vector<Relation> relations;
    for (auto left = seed % 6 == 0 ? 1 : 2 + random.below(3); left > 0; --left) {
        const auto from = std::size_t(random.below(type_count));
        relations.push_back({"r" + to_text(left), from, std::size_t(random.below(type_count))});
        add_random_edges(random, types, relations.back());
    }
    auto graph = combine_types(std::move(types), std::move(relations));
    graph.usual_direction = Direction::AsStored;
    return graph;
}

std::string types_text(const DatasetInfo& info) {
    std::vector<std::string> nodes;
    std::vector<std::string> edges;
    nodes.reserve(info.node_types.size());
    edges.reserve(info.edge_types.size());
    for (const auto& type : info.node_types) nodes.push_back(type.name + " " + to_text(type.count));
    for (const auto& type : info.edge_types)
        edges.push_back(type.key() + " " + to_text(type.count));
    return join(nodes) + "; " + join(edges);
}

Dataset imported_files(const FileContents& files, ImportRequest request) {
    const Scratch scratch;
    for (const auto& [name, content] : files) scratch.write("graph/" + name, content);
    request.path = scratch / "graph" / request.path;
    request.direction = request.direction.value_or(Direction::AsStored);
    return imported_by(request);
}

Dataset imported_path(const std::filesystem::path& path) {
    ImportRequest request;
    request.path = path;
    return imported_by(request);
}

std::string named_edges_text(const Dataset& dataset) {
    const auto names = dataset.node_names();
    const auto name = [&](NodeId node) { return names.empty() ? to_text(node) : names[node]; };
    std::vector<std::string> edges;
    for (NodeId node = 0; node < dataset.graph().node_count(); ++node) {
        for (const NodeId source : dataset.graph().in_neighbors(node))
            edges.push_back(name(source) + ">" + name(node));
    }
    std::ranges::sort(edges);
    return join(edges, " ");
}

std::string table_of(const std::string& header, int rows,
                     const std::function<std::string(int)>& line) {
    auto text = header + "\n";
    for (int row = 0; row < rows; ++row) text += line(row) + "\n";
    return text;
}

std::string npy_of(const Shape& shape, const std::vector<double>& values) {
    return npy_header({"<f8", shape}).append(bytes_of(std::span(values)));
}

bool has_note(const Dataset& dataset, const std::string& text) {
    return join(dataset.info().notes).find(text) != std::string::npos;
}

std::string gzipped(std::string_view bytes) {
    const Scratch scratch;
    gzFile file = gzopen((scratch / "packed").c_str(), "wb");
    gzfwrite(bytes.data(), 1, bytes.size(), file);
    gzclose(file);
    return read_file(scratch / "packed");
}

std::string zipped(const FileContents& files) {
    const Scratch scratch;
    ZipWriter archive;
    for (const auto& [name, content] : files) archive.add({name, content, 0, {}});
    archive.write(scratch / "packed");
    return read_file(scratch / "packed");
}

}  // namespace edgewise::test
