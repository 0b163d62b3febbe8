#pragma once

#include <functional>

#include "core/formats/input_file.h"
#include "core/graph/raw_graph.h"

namespace edgewise {

/// Files in a format other than tables, and the way to read them.
struct GraphFiles {
    /// What to call the format.
    std::string format;
    std::vector<InputFile> files;
    std::function<RawGraph(const Progress&)> read;
};

}  // namespace edgewise
