#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/text.h"

namespace edgewise {

struct Finding {
    enum class Status : std::uint8_t {
        Ok,
        /// Missing, but not needed for training.
        Absent,
        /// Nothing can be trained.
        Broken,
    };

    /// A stable name for scripts.
    std::string key;
    std::string title;
    Status status = Status::Ok;
    std::string detail;
};

/// Examines the machine, and test-starts first one worker and then two.
std::vector<Finding> examine_installation();

/// The worker's flag for that test, and the prefix of its answer line.
inline constexpr std::string_view probe_flag = "--probe";
inline constexpr std::string_view probe_answer = "probe: ";

/// Whether the window, which also draws the plots, is installed beside this program.
bool has_workbench();
Translatable how_to_get_workbench();

}  // namespace edgewise
