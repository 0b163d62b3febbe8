#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/data/formats/input_file.h"
#include "core/graph/node_data.h"

// ModelNet's layout: CLASS/train/NAME.off or CLASS/NAME.off, perhaps inside one wrapping folder.
// Meshes that lie in the folder itself have no class.
namespace edgewise {

struct ListedMesh {
    InputFile file;
    /// Relative to the folder that is being imported.
    std::string path;
    /// Each of these two is empty for all meshes or for none.
    std::string class_name;
    std::optional<Role> role;
};

bool is_mesh_file(const InputFile& file);

/// The meshes in order of path, or none. One that does not fit the layout is an error.
std::vector<ListedMesh> list_meshes(const InputFile& folder);

/// An error whose remedy explains the layout.
InputError mesh_layout_error(const std::string& message);

}  // namespace edgewise
