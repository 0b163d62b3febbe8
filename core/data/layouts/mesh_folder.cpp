#include "core/data/layouts/mesh_folder.h"

#include <algorithm>

#include "core/data/tables/table_cells.h"

namespace edgewise {
namespace {

/// One level deeper than the layout, so that slightly misplaced meshes are reported, not skipped.
constexpr int deepest_mesh_folder = 4;

void collect_meshes(const InputFile& folder, const std::string& prefix, int depth,
                    std::vector<ListedMesh>& meshes) {
    for (const auto& entry : folder.children()) {
        if (is_mesh_file(entry) && !entry.is_folder()) {
            meshes.push_back({entry, prefix + entry.name(), {}, {}});
        } else if (depth < deepest_mesh_folder && entry.is_folder() && !entry.is_file()) {
            collect_meshes(entry, prefix + entry.name() + "/", depth + 1, meshes);
        }
    }
}

}  // namespace

bool is_mesh_file(const InputFile& file) {
    return is_one_of(file.extension(), {".off", ".ply"});
}

std::vector<ListedMesh> list_meshes(const InputFile& folder) {
    std::vector<ListedMesh> meshes;
    collect_meshes(folder, "", 0, meshes);
    std::ranges::sort(meshes, {}, &ListedMesh::path);

    std::filesystem::path wrapper;
    for (auto& mesh : meshes) {
        auto class_folder = std::filesystem::path(mesh.path).parent_path();
        mesh.role = role_named(class_folder.filename().string());
        if (mesh.role) class_folder = class_folder.parent_path();
        if (mesh.role && class_folder.empty())
            throw mesh_layout_error(tr("%1 is not in the folder of a class.", mesh.file.path()));
        if (class_folder.parent_path().has_parent_path())
            throw mesh_layout_error(tr("%1 lies too many folders down.", mesh.file.path()));
        mesh.class_name = class_folder.filename();
        const auto& first = meshes.front();
        if (&mesh == &first) wrapper = class_folder.parent_path();
        if (class_folder.parent_path() != wrapper ||
            mesh.role.has_value() != first.role.has_value() ||
            mesh.class_name.empty() != first.class_name.empty()) {
            throw mesh_layout_error(tr("In %1, %2 and %3 are not laid out alike.", folder.path(),
                                       first.path, mesh.path));
        }
    }
    return meshes;
}

InputError mesh_layout_error(const std::string& message) {
    return InputError(message, tr("Import a folder that has a folder for each class, with all "
                                  "meshes as CLASS/NAME.off, or all as CLASS/train/NAME.off and "
                                  "CLASS/test/NAME.off. The same layout works for PLY files."));
}

}  // namespace edgewise
