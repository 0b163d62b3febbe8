#pragma once

#include <optional>

#include "core/data/layouts/graph_files.h"
#include "core/data/tables/table_plan.h"

namespace edgewise {

/// Files that have been recognised as a graph, but not yet read.
struct GraphSource {
    /// The request with absolute paths, and with `path` filled in.
    ImportRequest request;
    std::string suggested_name;
    /// What is not in tables, if anything.
    std::optional<GraphFiles> graph;
    TableFiles tables;
    /// Masks or node lists. Each group of files has one split or several.
    std::vector<std::vector<InputFile>> split_files;
    /// What else the folder holds that looks like data.
    std::vector<InputFile> unused;
    /// Those of them that were passed over only because they came after an earlier import.
    std::vector<InputFile> added;

    std::string format() const;
    /// Those that `read` looks at, without any that `predict` wrote.
    std::vector<InputFile> files() const;
    std::vector<InputFile> files_and_unused() const;
    /// Their names, sizes and times, or a hash of those.
    std::string stamp() const;
    /// Whether the files are still those of an earlier stamp. Predictions do not count.
    bool is_unchanged_since(const std::string& earlier_stamp) const;
    /// It also adds its findings to `request`.
    RawGraph read(const Progress& progress);
};

/// Works out the format of a file or folder, or says why it cannot. Reading it may need temporary
/// files, which go in `scratch`.
GraphSource recognize(ImportRequest request, const std::filesystem::path& scratch = {});

/// The same for a path that was imported with this stamp. While all of those files are there, any
/// that have been added to their folder are passed over.
GraphSource recognize_again(const ImportRequest& request, const std::string& earlier_stamp,
                            const std::filesystem::path& scratch);

}  // namespace edgewise
