#pragma once

#include <optional>

#include "core/data/layouts/graph_files.h"
#include "core/data/tables/table_plan.h"

namespace edgewise {

/// Files that have been recognised as a graph, but not yet read.
struct GraphSource {
    /// The request, with `path` filled in and all paths made absolute.
    ImportRequest request;
    std::string suggested_name;
    /// Where temporary files go, on the disk that the dataset will be on.
    std::filesystem::path scratch;
    /// The files that are not tables, if there are any.
    std::optional<GraphFiles> graph;
    TableFiles tables;
    /// Files of masks or index lists. Each group of files holds one or more splits.
    std::vector<std::vector<InputFile>> split_files;
    /// Other files in the folder that look like data.
    std::vector<InputFile> unused;
    /// The unused files that were skipped only because they appeared after an earlier import.
    std::vector<InputFile> added;

    std::string format() const;
    /// The files that `read` uses, except for any that `predict` wrote.
    std::vector<InputFile> files() const;
    std::vector<InputFile> files_and_unused() const;
    /// The files' names, sizes and modification times, or a hash of them.
    std::string stamp() const;
    /// Whether the files still match an earlier stamp. Files of predictions are ignored.
    bool is_unchanged_since(const std::string& earlier_stamp) const;
    /// Also records what it inferred in `request.findings`.
    RawGraph read(const Progress& progress);
};

/// Detects the format of a file or folder, or throws InputError. Any temporary files that reading
/// needs go in `scratch`.
GraphSource recognize(ImportRequest request, const std::filesystem::path& scratch = {});

/// Like `recognize`, for a path that was imported with `earlier_stamp`. As long as all the earlier
/// files remain, files that have since been added to the folder are ignored.
GraphSource recognize_again(const ImportRequest& request, const std::string& earlier_stamp,
                            const std::filesystem::path& scratch);

}  // namespace edgewise
