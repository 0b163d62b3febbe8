#pragma once

#include "core/experiment/settings/grid.h"
#include "core/runs/workspace/workspace.h"

namespace edgewise {

/// The users' models of one grid or search. Constructing this imports their code in a worker, so do
/// it only when the user has asked to train.
class OwnModels {
public:
    /// Stores each model's source in the workspace, and puts its stored name into the grid. An
    /// argument that is one of Edgewise's settings under another name, such as `num_layers`,
    /// becomes that setting. Throws InputError, with the traceback of any exception.
    OwnModels(const Workspace& workspace, Grid& grid, const Progress& progress);

    /// Adds the defaults of the model's constructor, and as many layers as it has.
    Settings with_defaults(Settings chosen) const;

private:
    /// By stored name.
    std::map<std::string, Settings> defaults_;
};

/// Throws SettingError if the grid has a setting that none of its models would get, although the
/// user must have meant it for one. `config` is any of the grid's configurations.
void check_settings_reach_a_model(const Grid& grid, Config config);

}  // namespace edgewise
