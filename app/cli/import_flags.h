#pragma once

#include "app/cli/context.h"
#include "core/experiment/settings/grid.h"

namespace edgewise::cli {

/// Sets what the value of --task says about the labels.
void import_for_task(const std::string& text, ImportRequest& request);

/// The flags that control how files are imported. They belong to `data import`, and to every
/// command that can start runs from a path.
class ImportFlags {
public:
    /// This object must outlive the command. `group` is the flags' heading in the help.
    void add_to(CLI::App& command, const std::string& group = "Importing a path");

    /// `paths` is a file, folder or archive, followed by any further tables.
    ImportRequest request_for(const std::vector<std::string>& paths) const;

    /// These two import each dataset that is given as a path, and replace the path with its name.
    Grid with_datasets_imported(const Workspace& workspace, Grid grid) const;
    Settings with_dataset_imported(const Workspace& workspace, Settings settings) const;

private:
    using Texts = std::vector<std::string>;

    ImportRequest request_;
    Texts features_;
    Texts labels_;
    Texts tables_;
    Texts with_header_;
    Texts without_header_;
    Texts columns_;
    std::string display_name_;
    std::string shares_;
    std::string format_;
    std::string decimal_mark_;
    std::string id_spelling_;
    bool directed_ = false;
    bool undirected_ = false;
};

}  // namespace edgewise::cli
