#include "core/datasets/mesh_folder.h"

#include <xxhash.h>

#include <algorithm>

namespace edgewise {
namespace {

/// One more than the layout has, so that meshes a little too deep are not left out in silence.
constexpr int deepest_mesh_folder = 4;

void collect_meshes(const std::filesystem::path& folder, const std::string& prefix, int depth,
                    std::vector<std::string>& paths) {
    std::error_code error;
    const std::filesystem::directory_iterator entries(folder, error);
    if (error) throw InputError(tr("Cannot open %1: %2.", folder, error.message()));
    for (const auto& entry : entries) {
        const auto name = entry.path().filename().string();
        if (name.starts_with('.') || name == "__MACOSX") continue;
        if (!entry.is_directory(error)) {
            if (is_mesh_file(name)) paths.push_back(prefix + name);
        } else if (depth < deepest_mesh_folder) {
            collect_meshes(entry.path(), prefix + name + "/", depth + 1, paths);
        }
    }
}

std::optional<Role> role_of_folder(const std::filesystem::path& folder) {
    const auto name = lowercase(folder.filename().string());
    if (name == "train") return Role::Train;
    if (is_one_of(name, {"val", "valid", "validation"})) return Role::Valid;
    if (name == "test") return Role::Test;
    return std::nullopt;
}

}  // namespace

bool is_mesh_file(const std::filesystem::path& path) {
    return is_one_of(lowercase(path.extension().string()), {".off", ".ply"});
}

std::vector<ListedMesh> list_meshes(const std::filesystem::path& folder) {
    std::vector<std::string> paths;
    collect_meshes(folder, "", 0, paths);
    std::ranges::sort(paths);

    std::vector<ListedMesh> meshes;
    std::filesystem::path wrapper;
    for (const auto& path : paths) {
        auto class_folder = std::filesystem::path(path).parent_path();
        const auto role = role_of_folder(class_folder);
        if (role) class_folder = class_folder.parent_path();
        if (class_folder.empty())
            throw mesh_layout_error(tr("%1 is not in the folder of a class.", folder / path));
        if (class_folder.parent_path().has_parent_path())
            throw mesh_layout_error(tr("%1 lies too many folders down.", folder / path));
        if (meshes.empty()) wrapper = class_folder.parent_path();
        meshes.push_back({path, class_folder.filename(), role});
        if (class_folder.parent_path() != wrapper ||
            role.has_value() != meshes.front().role.has_value()) {
            throw mesh_layout_error(
                tr("In %1, %2 and %3 are not laid out alike.", folder, paths.front(), path));
        }
    }
    return meshes;
}

std::string stamp_of_meshes(const std::filesystem::path& folder,
                            const std::vector<ListedMesh>& meshes) {
    std::string listing;
    std::error_code left_for_the_reader;
    for (const auto& mesh : meshes) {
        const auto file = folder / mesh.path;
        const auto size = std::filesystem::file_size(file, left_for_the_reader);
        const auto time = std::filesystem::last_write_time(file, left_for_the_reader);
        listing += substitute("%1 %2 %3;",
                              {mesh.path, to_text(size), to_text(time.time_since_epoch().count())});
    }
    return substitute("%1 meshes, %2", {to_text(meshes.size()),
                                        to_text(XXH3_64bits(listing.data(), listing.size()))});
}

InputError mesh_layout_error(const std::string& message) {
    return InputError(message, tr("Import a folder that has a folder for each class, with all "
                                  "meshes as CLASS/NAME.off, or all as CLASS/train/NAME.off and "
                                  "CLASS/test/NAME.off. PLY files go the same way."));
}

}  // namespace edgewise
