#pragma once

#include <functional>

#include "core/base/progress.h"
#include "core/datasets/dataset_info.h"
#include "core/graph/raw_graph.h"

namespace edgewise {

/// Files that have been recognised as a graph, but not yet read.
struct GraphSource {
    /// The request with absolute paths, and with `path` filled in.
    ImportRequest request;
    std::string suggested_name;
    /// The names, sizes and times of the files that `read` uses, or a hash of them.
    std::string stamp;
    std::function<RawGraph(const Progress&)> read;
};

/// Works out the format of a file or folder, or says why it cannot.
GraphSource recognize(ImportRequest request);

}  // namespace edgewise
