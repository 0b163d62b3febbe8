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

/// Reads a field of a file such as /proc/meminfo: the rest of the first line that starts with
/// `key`, without the colon. Empty if there is no such line.
std::string system_field(const std::filesystem::path& file, std::string_view key);

std::string host_name();

/// Whether a window could be shown.
bool has_display();

/// The path of another Edgewise program. They are all installed in the same folder.
std::filesystem::path sibling_program(std::string_view name);

std::optional<std::filesystem::path> find_on_path(std::string_view program);

}  // namespace edgewise
