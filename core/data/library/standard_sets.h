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

/// Files in one folder on a server.
struct SetSource {
    /// Without a slash at the end.
    std::string folder_url;
    /// One archive, or several files. The first is passed to the importer.
    std::vector<std::string> files;

    std::string url(const std::string& file) const { return folder_url + "/" + file; }
};

/// The publishers give no checksums, so a download is verified by these counts. Empty ones are not
/// checked.
struct ExpectedCounts {
    std::int64_t nodes = 0;
    std::optional<std::int64_t> stored_edges = {};
    /// The number of edges after the default preprocessing, without self-loops.
    std::optional<std::int64_t> edges_between_nodes = {};
    std::optional<std::int64_t> features = {};
    std::int32_t classes = 0;
    bool multi_label = false;
    std::optional<std::int64_t> train = {};
    std::optional<std::int64_t> valid = {};
    std::optional<std::int64_t> test = {};
    /// Another accepted node count, for a dataset that is distributed in two sizes.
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
    /// Extra disk space that the import needs for a while, to unpack a nested archive.
    std::int64_t unpacking_bytes = 0;
    ExpectedCounts counts;

    /// A very large download needs an explicit `data fetch`; naming the dataset must not start it.
    bool is_fetched_on_first_use() const { return download_bytes < 10'000'000'000; }
};

std::span<const StandardSet> standard_sets();

/// Names are case-insensitive. For an unknown name, `find_standard_set` returns null and
/// `standard_set` throws.
const StandardSet* find_standard_set(std::string_view name);
const StandardSet& standard_set(std::string_view name);

/// A phrase such as "2,700 nodes instead of 2,708" for each count that is not as expected.
std::vector<std::string> count_differences(const DatasetInfo& info, const ExpectedCounts& expected);

}  // namespace edgewise
