#include "tests/support/importing.h"

#include <zlib.h>

#include <algorithm>

#include "core/formats/zip_writer.h"

namespace edgewise::test {
namespace {

Dataset imported_by(const ImportRequest& request) {
    const Scratch scratch;
    const DatasetStore store(scratch / "datasets");
    return Dataset(store.folder(store.import(request).name));
}

}  // namespace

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
