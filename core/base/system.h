#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

// What Linux says about this machine and its processes.
namespace edgewise {

/// Empty when unset.
std::string environment(const char* name);

/// The rest of the first line that starts with `key`, less the colon, in a file such as
/// /proc/meminfo. Empty if there is none.
std::string system_field(const std::filesystem::path& file, std::string_view key);

std::string host_name();

/// Whether a window could be shown.
bool has_display();

/// Another of Edgewise's programs, which lie in one folder.
std::filesystem::path sibling_program(std::string_view name);

std::optional<std::filesystem::path> find_on_path(std::string_view program);

}  // namespace edgewise
