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
    /// A folder on a server that has the sets' files, to use instead of their publishers. Empty
    /// means $EDGEWISE_MIRROR.
    std::string mirror;
    /// Otherwise the download is deleted once it has been imported.
    bool keep_archive = false;
    DownloadOptions download;
};

/// The datasets of a workspace, a folder each. Several processes may use it at once.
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

    /// A dataset's name, or a path, which is imported on first use and again if it has changed.
    /// Failing both, a standard set's name, which is fetched: so this is not for checking a form.
    /// A graph in the working folder comes before a dataset of the same name from elsewhere.
    /// A first import takes over what it can of the choices in `earlier`.
    DatasetInfo resolve(const std::string& name_or_path, const Progress& progress = {},
                        const std::optional<ImportRequest>& earlier = {}) const;

    /// The same for a command that takes an import's choices, with the name or path in `path`.
    /// Other choices make another dataset, so that the runs on an earlier one can still be resumed.
    DatasetInfo resolve_with(const ImportRequest& choices, const Progress& progress = {}) const;

    /// With no name given, one is made from the path. A dataset from the same files is replaced;
    /// one from elsewhere never is.
    DatasetInfo import(const ImportRequest& request, const std::string& name = {},
                       const Progress& progress = {}, const DatasetCheck& check = {}) const;

    /// Downloads, imports and verifies the set. Fetching it again costs nothing.
    DatasetInfo fetch(const StandardSet& set, const FetchOptions& options = {},
                      const Progress& progress = {}) const;
    /// Holds an unfinished download, or a kept one.
    std::filesystem::path download_folder(const StandardSet& set) const {
        return root_ / ".downloads" / set.name;
    }

    /// Generating the same dataset again costs nothing.
    DatasetInfo generate(const GraphShape& shape, std::int64_t seed, const std::string& name = {},
                         const Progress& progress = {}) const;
    DatasetInfo generate(const ShapeSet& set, std::int64_t seed, const std::string& name = {},
                         const Progress& progress = {}) const;

    /// Stores what `make` returns, unless a dataset of this recipe is there already.
    DatasetInfo generated(const std::string& recipe, const std::string& requested,
                          const std::string& suggested, const std::function<RawGraph()>& make,
                          const Progress& progress) const;

    void remove(const std::string& name) const;

private:
    /// False only for files that exist and have never been imported.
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
