#pragma once

#include <string>

namespace edgewise {

struct BuildInfo {
    std::string version;
    std::string revision;
    std::string compiler;
};

BuildInfo build_info();

}  // namespace edgewise
