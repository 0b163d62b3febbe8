#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "core/base/error.h"
#include "core/graph/node_data.h"

// ModelNet's layout: CLASS/train/NAME.off or CLASS/NAME.off, perhaps inside one wrapping folder.
namespace edgewise {

struct ListedMesh {
    /// Relative to the folder that is being imported.
    std::string path;
    std::string class_name;
    /// Empty for all meshes or for none.
    std::optional<Role> role;
};

bool is_mesh_file(const std::filesystem::path& path);

/// The meshes in order of path, or none. One that does not fit the layout is an error.
std::vector<ListedMesh> list_meshes(const std::filesystem::path& folder);

/// A hash of their paths, sizes and times.
std::string stamp_of_meshes(const std::filesystem::path& folder,
                            const std::vector<ListedMesh>& meshes);

/// An error whose remedy explains the layout.
InputError mesh_layout_error(const std::string& message);

}  // namespace edgewise
