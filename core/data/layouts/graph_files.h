#pragma once

#include <functional>

#include "core/data/formats/input_file.h"
#include "core/graph/raw_graph.h"

namespace edgewise {

/// Graph files in a format other than tables, and the function that reads them.
struct GraphFiles {
    /// The format's name, for display.
    std::string format;
    std::vector<InputFile> files;
    std::function<RawGraph(const Progress&)> read;
    /// True for arrays in the user's own layout, as opposed to a published one.
    bool are_own_arrays = false;
};

}  // namespace edgewise
