#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/data/formats/input_file.h"
#include "core/graph/node_data.h"

// A mesh in ModelNet's layout: CLASS/train/NAME.off or CLASS/NAME.off, optionally inside one
// wrapping folder. Meshes directly in the imported folder have no class.
namespace edgewise {

struct ListedMesh {
    InputFile file;
    /// Relative to the folder that is being imported.
    std::string path;
    /// Each of these is set either for all meshes or for none.
    std::string class_name;
    std::optional<Role> role;
};

bool is_mesh_file(const InputFile& file);

/// The folder's meshes, sorted by path. Throws if any mesh does not fit the layout.
std::vector<ListedMesh> list_meshes(const InputFile& folder);

/// An error whose remedy explains the layout.
InputError mesh_layout_error(const std::string& message);

}  // namespace edgewise
