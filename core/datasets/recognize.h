#pragma once

#include <optional>

#include "core/datasets/graph_files.h"
#include "core/datasets/table_plan.h"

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

    std::string format() const;
    /// Those that `read` looks at.
    std::vector<InputFile> files() const;
    /// Their names, sizes and times, or a hash of those.
    std::string stamp() const;
    RawGraph read(const Progress& progress) const;
};

/// Works out the format of a file or folder, or says why it cannot. Reading it may need temporary
/// files, which go in `scratch`.
GraphSource recognize(ImportRequest request, const std::filesystem::path& scratch = {});

}  // namespace edgewise
