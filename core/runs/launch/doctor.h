#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace edgewise {

struct Finding {
    enum class Status : std::uint8_t {
        Ok,
        /// Something that one can train without.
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

/// Looks at the machine, and really starts one worker and then two.
std::vector<Finding> examine_installation();

/// The worker's flag for such a start, and the start of the line that it answers with.
inline constexpr std::string_view probe_flag = "--probe";
inline constexpr std::string_view probe_answer = "probe: ";

}  // namespace edgewise
