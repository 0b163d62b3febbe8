#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/data/store/dataset_info.h"

// The public datasets that Edgewise can fetch by name.
namespace edgewise {

/// Files that lie side by side on a server.
struct SetSource {
    /// Without a slash at the end.
    std::string folder_url;
    /// An archive, or several parts. The importer is given the first.
    std::vector<std::string> files;

    std::string url(const std::string& file) const { return folder_url + "/" + file; }
};

/// The publishers give no checksums, so these identify a set. What is empty is not checked.
struct ExpectedCounts {
    std::int64_t nodes = 0;
    std::optional<std::int64_t> stored_edges = {};
    /// After the usual treatment, and without self-loops.
    std::optional<std::int64_t> edges_between_nodes = {};
    std::optional<std::int64_t> features = {};
    std::int32_t classes = 0;
    bool multi_label = false;
    std::optional<std::int64_t> train = {};
    std::optional<std::int64_t> valid = {};
    std::optional<std::int64_t> test = {};
    /// For a set that is in circulation in two sizes.
    std::optional<std::int64_t> other_nodes = {};
};

struct StandardSet {
    /// Also the dataset's name in the workspace.
    std::string name;
    std::string summary = {};
    /// In the order in which they are tried.
    std::vector<SetSource> sources;
    /// Both are estimates.
    std::int64_t download_bytes = 0;
    std::int64_t dataset_bytes = 0;
    /// Taken only during the import, by an archive that lies inside the download.
    std::int64_t unpacking_bytes = 0;
    ExpectedCounts counts;

    /// A download of hours must not begin because a name was mentioned.
    bool is_fetched_on_first_use() const { return download_bytes < 10'000'000'000; }
};

std::span<const StandardSet> standard_sets();

/// Case does not matter. For an unknown name the first gives null, and the second throws.
const StandardSet* find_standard_set(std::string_view name);
const StandardSet& standard_set(std::string_view name);

/// A phrase such as "2,700 nodes instead of 2,708" for each count that is not as expected.
std::vector<std::string> count_differences(const DatasetInfo& info, const ExpectedCounts& expected);

}  // namespace edgewise
