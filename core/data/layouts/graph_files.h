#pragma once

#include <functional>

#include "core/data/formats/input_file.h"
#include "core/graph/raw_graph.h"

namespace edgewise {

/// Files in a format other than tables, and the way to read them.
struct GraphFiles {
    /// What to call the format.
    std::string format;
    std::vector<InputFile> files;
    std::function<RawGraph(const Progress&)> read;
    /// Whether they are arrays in a layout of the user's own, rather than a published one.
    bool are_own_arrays = false;
};

}  // namespace edgewise
