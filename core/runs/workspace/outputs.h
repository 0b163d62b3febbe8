#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "core/runs/workspace/workspace.h"

namespace edgewise {

/// The user-chosen paths that a command, or an action in the window, is about to write.
struct Outputs {
    /// Files, or folders that are replaced whole. An empty path stands for one that is not wanted.
    std::vector<std::filesystem::path> paths;
    /// The input graphs, by name or path. They need not be in the workspace yet.
    std::vector<std::string> graphs = {};
    /// Only an experiment may replace a TOML file.
    bool is_experiment = false;
};

/// Every writer calls this before it starts. It throws InputError if an output would replace part
/// of a workspace, a file that a dataset or one of these graphs is read from, an experiment, or
/// another of the outputs. Symbolic and hard links are seen through. Any other file may be
/// replaced, such as an earlier output.
void check_outputs(const Workspace& workspace, const Outputs& outputs);

}  // namespace edgewise
