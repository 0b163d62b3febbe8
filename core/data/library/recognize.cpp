#include "core/data/library/recognize.h"

#include <algorithm>

#include "core/data/formats/arrow_table.h"
#include "core/data/formats/graph_document.h"
#include "core/data/formats/limits.h"
#include "core/data/formats/matrix_market.h"
#include "core/data/formats/table_parts.h"
#include "core/data/formats/text_reader.h"
#include "core/data/layouts/array_files.h"
#include "core/data/layouts/array_import.h"
#include "core/data/layouts/mesh_import.h"
#include "core/data/layouts/numbered_graphs.h"
#include "core/data/layouts/planetoid_import.h"
#include "core/data/layouts/sampled_shapes.h"
#include "core/data/layouts/standard_layouts.h"
#include "core/data/library/source_stamps.h"
#include "core/data/store/partition_folder.h"
#include "core/data/tables/file_kinds.h"
#include "core/data/tables/table_cells.h"

namespace edgewise {
namespace {

namespace fs = std::filesystem;
using Files = std::vector<InputFile>;

Files those_of(Files files, const std::function<bool(const InputFile&)>& wanted) {
    std::erase_if(files, [&](const InputFile& file) { return !wanted(file); });
    return files;
}

bool is_document(const InputFile& file) {
    return !document_format(file).empty();
}

/// A table that is there both as text and as Parquet or Arrow is read once, from the text.
Files without_second_copies(const Files& files) {
    return those_of(files, [&](const InputFile& file) {
        return !is_arrow_file(file) || std::ranges::none_of(files, [&](const InputFile& other) {
            return !is_arrow_file(other) && other.stem() == file.stem() && is_table_file(other);
        });
    });
}

const InputFile& only_graph(const Files& graphs) {
    if (graphs.size() == 1) return graphs.front();
    std::vector<std::string> names;
    for (const auto& file : graphs) names.push_back(file.path().filename());
    throw InputError(
        tr("%1 holds several graphs: %2.", graphs[0].path().parent_path(), heading_list(names)),
        tr("Name one of the files."));
}

/// A table may be named relative to the folder that is being imported.
fs::path existing_path(const fs::path& path, const fs::path& folder = {}) {
    if (path.empty()) return {};
    const auto exists = [](const fs::path& candidate) {
        const InputFile file(candidate);
        return file.is_file() || file.is_folder();
    };
    const auto chosen = !folder.empty() && exists(folder / path) ? folder / path : path;
    std::error_code error;
    auto found = fs::canonical(chosen, error);
    if (!error) return found;
    if (exists(chosen)) return fs::weakly_canonical(chosen);  // inside an archive
    throw InputError(tr("Cannot open %1: %2.", path, error.message()));
}

class Recognizer {
public:
    Recognizer(ImportRequest request, const fs::path& scratch, std::string earlier_stamp = {})
        : scratch_(scratch), earlier_stamp_(std::move(earlier_stamp)) {
        source_.request = std::move(request);
    }

    GraphSource run() {
        source_.scratch = scratch_;
        auto& request = source_.request;
        if (request.path.empty()) request.path = request.edges;
        if (request.path.empty()) throw InputError(tr("Name a file or folder to import."));
        request.path = existing_path(request.path);
        prefer_folder_to_its_parts();
        const InputFile input(request.path, scratch_);
        name_after(input);
        if (input.is_folder() && !is_folder_of_parts(input)) {
            use_folder(input, 0);
        } else {
            name_tables(request.path.parent_path(), false);
            use_file(input);
        }
        refuse_choices_that_cannot_apply();
        return std::move(source_);
    }

private:
    /// If a glob or a drag and drop gave several files that are not tables, import their folder.
    void prefer_folder_to_its_parts() {
        auto& request = source_.request;
        const auto is_part = [&](const TableChoice& choice) {
            const InputFile file(existing_path(choice.file, request.path));
            return file.path().parent_path() == request.path.parent_path() &&
                   (is_array_file(file) || is_planetoid_part(file) || is_mesh_file(file) ||
                    is_numbered_graph(file));
        };
        const auto is_further_path = [](const TableChoice& choice) {
            return !choice.kind && !choice.has_header;
        };
        if (std::erase_if(request.tables, [&](const auto& choice) {
                return is_further_path(choice) && is_part(choice);
            }) > 0)
            request.path = request.path.parent_path();
    }

    void name_after(const InputFile& input) {
        auto& name = source_.suggested_name;
        name = input.name();
        if (input.is_file() || is_arrow_file(input)) name = fs::path(name).stem();
        if (input.is_tar() && name.ends_with(".tar")) name = fs::path(name).stem();
        // KONECT's files have names such as "out.brunson".
        if (name == "out" && !konect_form(input).empty())
            name = input.name().substr(name.size() + 1);
        // As in "graph.csv.zip".
        if (input.extension() == ".zip" &&
            (is_table_file(InputFile(name)) || is_array_file(InputFile(name))))
            name = fs::path(name).stem();
        if (is_one_of(lowercase(name), {"edges", "edge", "edge_list", "edgelist", "nodes", "raw"}))
            name = input.path().parent_path().filename();
    }

    /// Makes the request's table paths absolute, and records each table with the user's choices.
    void name_tables(const fs::path& folder, bool folder_comes_first) {
        auto& request = source_.request;
        const auto add = [&](fs::path& path, const TableChoice& choice) {
            if (path.empty()) return;
            std::error_code ignored;
            path =
                existing_path(path, folder_comes_first || !fs::exists(path, ignored) ? folder : "");
            const InputFile file(path, scratch_);
            if (is_array_file(file) || (file.is_folder() && !is_folder_of_parts(file))) {
                throw InputError(
                    tr("%1 is not a table.", path),
                    tr("To import it with other files, put them in one folder and name that."));
            }
            auto& entry = entry_for(file);
            if (choice.kind) entry.kind = choice.kind;
            if (choice.has_header) entry.has_header = choice.has_header;
        };
        add(request.edges, {{}, TableKind::Edges});
        add(request.nodes, {{}, TableKind::Nodes});
        for (auto& table : request.tables) add(table.file, table);
    }

    TableChoice& entry_for(const InputFile& file) {
        auto& named = source_.tables.named;
        const auto found = std::ranges::find(named, file.path(),
                                             [](const auto& entry) { return entry.second.file; });
        return (found != named.end() ? *found : named.emplace_back(file, TableChoice{file.path()}))
            .second;
    }

    bool is_named(const InputFile& file) const {
        return std::ranges::any_of(source_.tables.named, [&](const auto& entry) {
            return entry.second.file == file.path();
        });
    }

    bool has_named_edges() const {
        return std::ranges::any_of(source_.tables.named, [](const auto& entry) {
            return entry.second.kind == TableKind::Edges ||
                   entry.second.kind == TableKind::Adjacency;
        });
    }

    void use_graph(GraphFiles graph) {
        source_.graph = std::move(graph);
        source_.tables.has_graph = true;
    }

    void use_file(const InputFile& file) {
        const auto format = source_.request.format;
        const bool is_metis = format == GraphFormat::Metis;
        if (file.is_folder()) {
            entry_for(file);
            return;
        }
        const bool is_table = has_named_edges() || is_named(file) || !konect_form(file).empty();
        if (is_array_file(file)) {
            use_arrays({file}, file, has_named_edges() ? EdgeSource::Table : EdgeSource::Arrays);
        } else if (is_planetoid_part(file) && !is_metis) {
            use_planetoid(InputFile(file.path().parent_path(), scratch_), file);
        } else if (!is_metis &&
                   ((file.extension() == ".mtx" && !is_table) || is_matrix_market(file))) {
            use_graph(matrix_market_files(file, format == GraphFormat::Bipartite));
        } else if (is_metis || (is_numbered_graph(file) && !is_table)) {
            use_graph(metis_files(file));
        } else if (is_one_of(file.extension(), {".h5", ".hdf5"})) {
            use_graph(sampled_shape_files(file));
        } else if (is_mesh_file(file)) {
            use_meshes({{file, file.name(), {}, {}}}, file);
        } else if (is_table || is_table_file(file) || is_document(file) ||
                   !source_.tables.named.empty()) {
            entry_for(file);
        } else {
            throw unknown_format(file);
        }
    }

    void use_planetoid(const InputFile& folder, const InputFile& any_part) {
        const fs::path name = any_part.name();
        const std::string prefix =
            name.string().ends_with(".test.index") ? name.stem().stem() : name.stem();
        if (any_part.path() == source_.request.path)
            source_.suggested_name = prefix.substr(prefix.find('.') + 1);
        use_graph({"Planetoid",
                   those_of(folder.children(),
                            [&](const auto& file) { return file.name().starts_with(prefix); }),
                   [=](const Progress&) { return read_planetoid(folder, prefix); }});
    }

    void use_arrays(const Files& files, const InputFile& whole, EdgeSource edges) {
        const auto& request = source_.request;
        source_.graph = array_files(
            files, whole, edges,
            {UnlabelledValues(request.unlabelled_values),
             request.kind_of_labels_on(TargetKind::Nodes), !request.columns_may_be_absent});
        source_.tables.has_graph = edges == EdgeSource::Arrays;
        source_.tables.has_arrays = true;
    }

    void use_meshes(std::vector<ListedMesh> meshes, const InputFile& whole) {
        if (source_.request.direction || !source_.tables.named.empty()) {
            throw InputError(
                tr("A direction or a table was chosen, but the shapes in %1 have no edges.",
                   whole.path()),
                tr("Leave out the flags for edge direction and tables, which apply only to "
                   "graphs."));
        }
        Files files;
        for (const auto& mesh : meshes) files.push_back(mesh.file);
        use_graph({tr("Meshes"), files,
                   [path = whole.path(), listed = std::move(meshes)](const Progress& progress) {
                       return read_meshes(path, listed, progress);
                   }});
    }

    /// Looks for a graph in one file, or in one file per array. False if there is none.
    bool use_graph_among(const Files& files, const InputFile& folder) {
        const auto arrays = those_of(
            files, [](const auto& file) { return is_array_file(file) && !is_split_file(file); });
        const bool has_edge_table = std::ranges::any_of(files, is_edge_table);
        auto graphs = those_of(arrays, [&](const InputFile& file) {
            const bool may_be_a_model = file.extension().starts_with(".pt");
            if (has_edge_table && may_be_a_model) return false;
            try {
                return has_edge_arrays(arrays_in(file));
            } catch (const InputError&) {
                if (may_be_a_model && std::ranges::any_of(files, is_table_file)) return false;
                throw;
            }
        });
        if (!has_edge_table)
            std::ranges::copy(those_of(files, is_numbered_graph), std::back_inserter(graphs));
        if (graphs.empty()) return false;
        const auto& graph = only_graph(graphs);
        if (!is_array_file(graph)) {
            use_file(graph);
        } else {
            auto parts = those_of(arrays, [&](const auto& file) {
                return file.path() != graph.path() && is_one_array(file);
            });
            parts.push_back(graph);
            use_arrays(parts, parts.size() == 1 ? graph : folder, EdgeSource::Arrays);
        }
        // If the folder also has an edge list, its node tables belong to that edge list instead.
        source_.tables.found = those_of(files, [&](const InputFile& file) {
            return !has_edge_table && is_table_file(file) && kind_by_name(file) &&
                   !is_named(file) && !holds_predictions(file);
        });
        return true;
    }

    /// A GraphML, GEXF or GML file is the graph, unless a table may be.
    bool use_document_among(const Files& files) {
        const auto documents = those_of(files, is_document);
        const auto tables = those_of(files, [&](const auto& file) {
            return is_table_file(file) && !is_named(file) && !holds_predictions(file);
        });
        const auto may_have_edges = [](const InputFile& file) {
            return !kind_by_name(file) || is_edge_table(file);
        };
        if (documents.empty() || std::ranges::any_of(tables, may_have_edges)) return false;
        const auto is_chosen = [&](const InputFile& file) { return is_named(file); };
        if (std::ranges::none_of(documents, is_chosen)) entry_for(only_graph(documents));
        source_.tables.found = tables;
        return true;
    }

    void use_tables_among(const Files& files, const InputFile& folder) {
        source_.tables.found = those_of(
            files, [&](const auto& file) { return is_table_file(file) && !is_named(file); });
        if (source_.tables.empty()) {
            if (files.size() == 1) {
                use_file(files[0]);
                return;
            }
            throw InputError(tr("No graph was recognised in %1.", folder.path()),
                             tr("The manual's page on datasets has the formats."));
        }
        if (source_.tables.found.size() == 1 && source_.tables.named.empty() &&
            source_.tables.found[0].is_file() &&
            (source_.request.format == GraphFormat::Metis ||
             is_matrix_market(source_.tables.found[0]))) {
            use_file(std::exchange(source_.tables.found, {})[0]);
            return;
        }
        if (const auto arrays = those_of(files, is_one_array); !arrays.empty())
            use_arrays(arrays, folder, EdgeSource::Table);
    }

    /// False unless the folder has one of the layouts with fixed file names.
    bool use_known_layout(const InputFile& folder, const Files& files) {
        const bool is_raw =
            folder.path().filename() == "raw" && folder.path() == source_.request.path;
        const auto kind = source_.request.kind_of_labels_on(TargetKind::Graphs);
        auto layout =
            is_raw ? find_standard_layout(InputFile(folder.path().parent_path(), scratch_), kind)
                   : std::nullopt;
        if (!layout) layout = find_standard_layout(folder, kind);
        if (layout) {
            // A dataset with the folder's own name would shadow the partition directory in `train`.
            if (is_partition_folder(folder)) source_.suggested_name += "-whole";
            use_graph(std::move(*layout));
            return true;
        }
        const auto parts = those_of(files, is_planetoid_part);
        if (parts.empty()) return false;
        const auto graphs =
            those_of(parts, [](const auto& file) { return file.extension() == ".graph"; });
        use_planetoid(folder, graphs.empty() ? parts.front() : only_graph(graphs));
        return true;
    }

    void use_folder(const InputFile& folder, int depth) {
        if (folder.is_file() && !table_parts(folder).empty()) {
            name_tables(folder.path(), true);
            entry_for(folder);
            return;
        }
        Files present;
        Files folders;
        for (const auto& child : folder.children())
            (child.is_folder() && !is_folder_of_parts(child) ? folders : present).push_back(child);
        // A tar archive beside a folder has usually been unpacked into it.
        if (folders.size() > 1) std::erase_if(folders, std::mem_fn(&InputFile::is_tar));
        const auto files = without_second_copies(
            those_of(present, [&](const auto& file) { return !is_added(file); }));
        const bool has_graph_files = std::ranges::any_of(files, [](const auto& file) {
            return is_edge_table(file) || is_array_file(file) || is_numbered_graph(file) ||
                   is_planetoid_part(file);
        });
        const bool wants_tables = !source_.request.edges.empty();
        if (!wants_tables && use_known_layout(folder, files)) {
            name_tables(folder.path(), true);
            return;
        }
        if (!has_graph_files && depth < limits::nesting) {
            const bool is_outermost = depth == 0 || folder.is_file();
            auto meshes =
                is_outermost && !wants_tables ? list_meshes(folder) : std::vector<ListedMesh>();
            if (!meshes.empty()) {
                name_tables(folder.path(), true);
                use_meshes(std::move(meshes), folder);
                return;
            }
            // PyG keeps a dataset's downloaded files in "raw".
            if (const auto raw = folder / "raw"; raw.is_folder()) {
                use_folder(raw, depth + 1);
                return;
            }
            // Archives tend to wrap everything in one folder.
            if (folders.size() == 1 && std::ranges::none_of(files, is_table_file) &&
                std::ranges::none_of(files, is_document)) {
                use_folder(folders[0], depth + 1);
                return;
            }
        }
        use_files_of(folder, files, present);
    }

    /// `present` also has the second copies, and the files that were added to the request.
    void use_files_of(const InputFile& folder, const Files& files, const Files& present) {
        name_tables(folder.path(), true);
        use_splits_among(files);
        if (has_named_edges() || !(use_graph_among(files, folder) || use_document_among(files)))
            use_tables_among(files, folder);
        const auto used = source_.files();
        source_.unused = those_of(present, [&](const InputFile& file) {
            return (is_array_file(file) || is_numbered_graph(file) || is_table_file(file) ||
                    is_document(file)) &&
                   std::ranges::count(used, file.path(), &InputFile::path) == 0;
        });
        source_.added = those_of(source_.unused, [&](const InputFile& file) {
            return is_added(file) && !holds_predictions(file);
        });
    }

    bool is_added(const InputFile& file) const {
        return !earlier_stamp_.empty() && !stamp_names(earlier_stamp_, file);
    }

    void use_splits_among(const Files& files) {
        auto whole = those_of(files, is_split_file);
        // So that split 10 comes after split 9.
        std::ranges::stable_sort(whole, {}, [](const auto& file) { return file.name().size(); });
        for (const auto& file : whole) source_.split_files.push_back({file});
        if (auto parts = those_of(files, is_part_of_split); !parts.empty())
            source_.split_files.push_back(std::move(parts));
    }

    void refuse_choices_that_cannot_apply() const {
        const auto& request = source_.request;
        const auto& graph = source_.graph;
        if (request.shares && request.folds > 0)
            throw InputError(tr("Folds have shares of their own."),
                             tr("Leave out --folds or --split-shares."));
        if (request.format && (graph ? !is_one_of(graph->format, {"METIS", "Matrix Market"})
                                     : request.format == GraphFormat::Metis)) {
            throw InputError(
                tr("--format %1 does not go with %2.", name_of(*request.format).key, request.path),
                tr("metis is for one METIS file. bipartite and unipartite are for a "
                   "Matrix Market file, or for tables alone."));
        }
        if (!source_.tables.empty() || request.columns_may_be_absent) return;
        if (request.unlabelled_values && !(graph && graph->are_own_arrays)) {
            throw InputError(
                tr("--unlabelled goes with tables and arrays, which %1 is not.", request.path));
        }
        if (request.id_column.empty() && request.label_column.empty() &&
            request.ignored_columns.empty() && request.columns.empty() &&
            request.conditions.empty()) {
            return;
        }
        throw InputError(
            tr("Columns were chosen, but %1 comes without a node table.", request.path),
            tr("--id, --label, --ignore, --column and --where go with tables."));
    }

    const fs::path& scratch_;
    std::string earlier_stamp_;
    GraphSource source_;
};

}  // namespace

GraphSource recognize(ImportRequest request, const std::filesystem::path& scratch) {
    return Recognizer(std::move(request), scratch).run();
}

GraphSource recognize_again(const ImportRequest& request, const std::string& earlier_stamp,
                            const std::filesystem::path& scratch) {
    try {
        auto source = Recognizer(request, scratch, earlier_stamp).run();
        if (stamp_is_covered_by(earlier_stamp, source.files_and_unused())) return source;
    } catch (const InputError&) {
        return recognize(request, scratch);  // the remaining earlier files form no graph
    }
    return recognize(request, scratch);
}

}  // namespace edgewise
