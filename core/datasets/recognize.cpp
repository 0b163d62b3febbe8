#include "core/datasets/recognize.h"

#include <algorithm>

#include "core/datasets/mesh_import.h"
#include "core/datasets/npz_import.h"
#include "core/datasets/planetoid_import.h"
#include "core/datasets/table_import.h"

namespace edgewise {
namespace {

namespace fs = std::filesystem;
using Paths = std::vector<fs::path>;

std::string extension_of(const fs::path& path) {
    return lowercase(path.extension().string());
}
std::string stem_of(const fs::path& path) {
    return lowercase(path.stem().string());
}
bool stem_contains(const fs::path& path, std::string_view word) {
    return stem_of(path).find(word) != std::string::npos;
}

bool is_table(const fs::path& path) {
    return is_one_of(extension_of(path), {".csv", ".tsv", ".txt", ".tab", ".edges", ".edgelist"}) &&
           !is_one_of(stem_of(path), {"readme", "license", "licence", "citation"});
}
bool is_edge_table(const fs::path& path) {
    return is_table(path) && (stem_contains(path, "edge") || stem_contains(path, "link"));
}
bool is_planetoid_part(const fs::path& path) {
    return path.filename().string().starts_with("ind.");
}

template <typename Predicate>
Paths files_in(const fs::path& folder, Predicate wanted) {
    std::error_code error;
    const fs::directory_iterator entries(folder, error);
    if (error) throw InputError(tr("Cannot open %1: %2.", folder, error.message()));
    Paths files;
    for (const auto& entry : entries) {
        const bool hidden = entry.path().filename().string().starts_with('.');
        if (entry.is_regular_file() && !hidden && wanted(entry.path()))
            files.push_back(entry.path());
    }
    std::ranges::sort(files);
    return files;
}

std::string file_names(const Paths& files) {
    Paths names;
    for (const auto& file : files) names.push_back(file.filename());
    return join(names);
}

std::string stamp_of(const Paths& files) {
    std::string stamp;
    for (const auto& file : files) {
        if (!fs::is_regular_file(file)) continue;
        stamp += substitute("%1 %2 %3;",
                            {file.filename(), to_text(fs::file_size(file)),
                             to_text(fs::last_write_time(file).time_since_epoch().count())});
    }
    return stamp;
}

/// A table may be named relative to the folder that is being imported.
fs::path existing_path(const fs::path& path, const fs::path& folder = {}) {
    if (path.empty()) return {};
    std::error_code error;
    auto found = fs::canonical(fs::exists(folder / path, error) ? folder / path : path, error);
    if (error) throw InputError(tr("Cannot open %1: %2.", path, error.message()));
    return found;
}

void refuse_column_choices(const ImportRequest& request) {
    if (request.id_column.empty() && request.label_column.empty() &&
        request.ignored_columns.empty() && request.nodes.empty()) {
        return;
    }
    throw InputError(
        tr("Columns were chosen, but %1 comes without a node table.", request.path),
        tr("--nodes, --id, --label and --ignore go with a CSV edge list and node table."));
}

void use_tables(GraphSource& source, ImportRequest tables) {
    if (tables.nodes.empty()) refuse_column_choices(tables);
    if (is_one_of(lowercase(source.suggested_name), {"edges", "edge", "edge_list", "edgelist"})) {
        source.suggested_name = tables.edges.parent_path().filename();
    }
    source.stamp = stamp_of({tables.edges, tables.nodes});
    source.read = [request = std::move(tables)](const Progress& progress) {
        return read_tables(request, progress);
    };
}

void use_planetoid(GraphSource& source, const fs::path& any_part) {
    refuse_column_choices(source.request);
    const auto file_name = any_part.filename().string();
    const std::string prefix =
        file_name.ends_with(".test.index") ? any_part.stem().stem() : any_part.stem();
    const auto folder = any_part.parent_path();
    if (!fs::is_directory(source.request.path) || source.suggested_name == "raw") {
        source.suggested_name = prefix.substr(prefix.find('.') + 1);
    }
    source.stamp = stamp_of(files_in(folder, [&](const fs::path& file) {
        return file.filename().string().starts_with(prefix);
    }));
    source.read = [file = folder / (prefix + ".graph")](const Progress&) {
        return read_planetoid(file);
    };
}

void use_npz(GraphSource& source, const fs::path& file, const fs::path& split_file) {
    refuse_column_choices(source.request);
    source.stamp = stamp_of({file, split_file});
    source.read = [=](const Progress& progress) {
        return read_npz_graph(file, split_file, progress);
    };
}

/// False if the imported folder holds no meshes.
bool use_meshes(GraphSource& source) {
    const auto& folder = source.request.path;
    auto meshes = list_meshes(folder);
    if (meshes.empty()) return false;
    refuse_column_choices(source.request);
    if (source.request.direction) {
        throw InputError(tr("A direction was chosen, but the shapes in %1 have no edges.", folder),
                         tr("--directed and --undirected go with graphs."));
    }
    source.stamp = stamp_of_meshes(folder, meshes);
    source.read = [folder, listed = std::move(meshes)](const Progress& progress) {
        return read_meshes(folder, listed, progress);
    };
    return true;
}

const fs::path& only_graph(const Paths& graphs) {
    if (graphs.size() > 1) {
        throw InputError(
            tr("%1 holds several graphs: %2.", graphs[0].parent_path(), file_names(graphs)),
            tr("Name one of the files."));
    }
    return graphs.front();
}

void use_tables_in_folder(GraphSource& source, const fs::path& folder) {
    auto tables = source.request;
    // JSON counts, so that features kept that way are not passed over in silence.
    auto others = files_in(folder, [&](const fs::path& file) {
        return (is_table(file) || extension_of(file) == ".json") && file != tables.nodes;
    });
    const auto all = file_names(others);
    const auto edges = std::ranges::find_if(others, is_edge_table);
    if (others.empty()) {
        throw InputError(tr("No graph was recognised in %1.", folder),
                         tr("Expected Planetoid files, an .npz file, a CSV edge list with a node "
                            "table, or a folder of meshes for each class."));
    }
    if (edges != others.end()) {
        tables.edges = *edges;
        others.erase(edges);
    }
    if (tables.nodes.empty() && others.size() == 1 && is_table(others[0])) tables.nodes = others[0];
    if (tables.edges.empty() || (tables.nodes.empty() && !others.empty())) {
        throw InputError(tr("It is not clear how the files in %1 make a graph: %2.", folder, all),
                         tr("Name one edge list with --edges and one node table with --nodes."));
    }
    use_tables(source, tables);
}

void use_folder(GraphSource& source, const fs::path& folder) {
    const auto planetoid = files_in(folder, is_planetoid_part);
    if (!planetoid.empty()) {
        auto graphs = planetoid;
        std::erase_if(graphs, [](const fs::path& file) { return file.extension() != ".graph"; });
        use_planetoid(source, graphs.empty() ? planetoid.front() : only_graph(graphs));
        return;
    }
    Paths graphs;
    Paths splits;
    for (const auto& file :
         files_in(folder, [](const auto& f) { return extension_of(f) == ".npz"; })) {
        if (npz_holds_graph(file)) {
            graphs.push_back(file);
        } else if (stem_contains(file, "split")) {
            splits.push_back(file);
        }
    }
    if (!graphs.empty()) {
        use_npz(source, only_graph(graphs), splits.size() == 1 ? splits[0] : fs::path());
    } else if (fs::is_directory(folder / "raw")) {  // as PyG keeps its downloads
        use_folder(source, folder / "raw");
    } else if (!files_in(folder, is_edge_table).empty() || !use_meshes(source)) {
        use_tables_in_folder(source, folder);
    }
}

}  // namespace

GraphSource recognize(ImportRequest request) {
    if (request.path.empty()) request.path = std::exchange(request.edges, {});
    if (request.path.empty()) throw InputError(tr("Name a file or folder to import."));
    request.path = existing_path(request.path);
    const bool is_folder = fs::is_directory(request.path);
    request.edges = existing_path(request.edges, is_folder ? request.path : "");
    request.nodes = existing_path(request.nodes, is_folder ? request.path : "");

    GraphSource source;
    source.request = request;
    source.suggested_name = is_folder ? request.path.filename() : request.path.stem();
    if (!request.edges.empty()) {
        if (!is_folder && request.nodes.empty() && request.path != request.edges) {
            request.nodes = request.path;
        }
        use_tables(source, request);
    } else if (is_folder) {
        use_folder(source, request.path);
    } else if (extension_of(request.path) == ".npz") {
        use_npz(source, request.path, {});
    } else if (is_planetoid_part(request.path)) {
        use_planetoid(source, request.path);
    } else if (is_table(request.path) || !request.nodes.empty()) {
        request.edges = request.path;
        use_tables(source, request);
    } else if (is_mesh_file(request.path)) {
        throw mesh_layout_error(tr("%1 is a single mesh, not a dataset.", request.path));
    } else {
        throw InputError(tr("The format of %1 is not recognised.", request.path),
                         tr("Edgewise reads Planetoid folders, .npz files, CSV edge lists, and "
                            "folders of OFF or PLY meshes. For an edge list with another ending, "
                            "add --nodes or rename it."));
    }
    return source;
}

}  // namespace edgewise
