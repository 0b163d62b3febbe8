#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "core/base/progress.h"
#include "core/data/download/download.h"
#include "core/data/library/standard_sets.h"
#include "core/data/store/dataset_info.h"
#include "core/graph/generator.h"
#include "core/graph/shape_generator.h"

namespace edgewise {

struct GraphSource;

struct FetchOptions {
    /// The URL of a folder to download from instead of the publishers. If empty, $EDGEWISE_MIRROR
    /// is used.
    std::string mirror;
    /// Whether to keep the download after importing it.
    bool keep_archive = false;
    DownloadOptions download;
};

/// The datasets of a workspace, each in its own folder. Several processes may use it at once.
class DatasetStore {
public:
    explicit DatasetStore(std::filesystem::path root) : root_(std::move(root)) {}

    std::filesystem::path folder(const std::string& name) const { return root_ / name; }
    bool contains(const std::string& name) const;
    DatasetInfo info(const std::string& name) const;

    struct Listing {
        std::vector<DatasetInfo> datasets;
        /// What is wrong with each dataset that cannot be opened.
        std::vector<std::string> problems;
    };
    Listing list() const;

    /// Finds a dataset by its name, by a path or by the name of a standard dataset. A path is
    /// imported on first use and whenever its files change, and a standard dataset is downloaded,
    /// so do not call this just to validate a form. A graph in the working folder takes precedence
    /// over a dataset of the same name from elsewhere. A first import reuses those choices in
    /// `earlier` that apply.
    DatasetInfo resolve(const std::string& name_or_path, const Progress& progress = {},
                        const std::optional<ImportRequest>& earlier = {}) const;

    /// Like `resolve`, for a command with import options. `choices.path` is the name or path.
    /// Different choices make a separate dataset, so that runs on the earlier one can be resumed.
    DatasetInfo resolve_with(const ImportRequest& choices, const Progress& progress = {}) const;

    /// If `name` is empty, it is derived from the path. A dataset that came from the same files is
    /// replaced, but one from other files never is.
    DatasetInfo import(const ImportRequest& request, const std::string& name = {},
                       const Progress& progress = {}, const DatasetCheck& check = {}) const;

    /// Downloads, imports and verifies a standard dataset, unless the workspace already has it.
    DatasetInfo fetch(const StandardSet& set, const FetchOptions& options = {},
                      const Progress& progress = {}) const;
    /// Holds an unfinished download, or one that `keep_archive` kept.
    std::filesystem::path download_folder(const StandardSet& set) const {
        return root_ / ".downloads" / set.name;
    }

    /// Returns the existing dataset if the same one has been generated before.
    DatasetInfo generate(const GraphShape& shape, std::int64_t seed, const std::string& name = {},
                         const Progress& progress = {}) const;
    DatasetInfo generate(const ShapeSet& set, std::int64_t seed, const std::string& name = {},
                         const Progress& progress = {}) const;

    /// Stores the graph that `make` returns, unless a dataset with the same `recipe` already
    /// exists.
    DatasetInfo generated(const std::string& recipe, const std::string& requested,
                          const std::string& suggested, const std::function<RawGraph()>& make,
                          const Progress& progress) const;

    void remove(const std::string& name) const;

private:
    /// False only for a path that exists and has never been imported.
    bool is_known(const std::string& name_or_path) const;
    DatasetInfo import_unless_imported(const ImportRequest& choices,
                                       const Progress& progress) const;
    DatasetInfo fetched_on_first_use(const StandardSet& set, const Progress& progress) const;
    DatasetInfo find_or_import(const std::string& name_or_path, const Progress& progress,
                               const std::optional<ImportRequest>& earlier) const;
    DatasetInfo import_source(GraphSource source, const std::string& name, const Progress& progress,
                              const DatasetCheck& check = {}) const;
    DatasetInfo refreshed(const DatasetInfo& dataset, const Progress& progress) const;
    std::string name_for(const std::string& requested, const std::string& suggested,
                         const std::function<bool(const DatasetInfo&)>& has_same_origin) const;

    std::filesystem::path root_;
};

}  // namespace edgewise
