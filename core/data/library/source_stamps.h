#pragma once

#include <algorithm>

#include "core/data/formats/input_file.h"

// A source's stamp is the concatenation of its files' stamps, each "NAME SIZE TIME;".
namespace edgewise {

inline std::int64_t files_in_stamp(const std::string& stamp) {
    return std::ranges::count(stamp, ';');
}

/// Whether the stamp lists the file's name, whatever the size and time.
inline bool stamp_names(const std::string& stamp, const InputFile& file) {
    auto name = file.stamp();
    if (name.empty()) return false;
    name.resize(name.rfind(' ', name.rfind(' ') - 1) + 1);
    return (";" + stamp).find(";" + name) != std::string::npos;
}

/// Whether every file that the stamp lists is among `files`, even if it has changed since.
inline bool stamp_is_covered_by(const std::string& stamp, const std::vector<InputFile>& files) {
    std::vector<std::string> named;
    for (const auto& file : files) {
        if (stamp_names(stamp, file) && std::ranges::count(named, file.stamp()) == 0)
            named.push_back(file.stamp());
    }
    return files_in_stamp(join(named, "")) == files_in_stamp(stamp);
}

}  // namespace edgewise
