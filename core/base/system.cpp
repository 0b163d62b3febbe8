#include "core/base/system.h"

#include <dlfcn.h>
#include <link.h>
#include <unistd.h>

#include <array>
#include <cstdlib>
#include <fstream>

#include "core/base/text.h"

namespace edgewise {

std::string environment(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

std::string system_field(const std::filesystem::path& file, std::string_view key) {
    std::ifstream stream(file);
    for (std::string line; std::getline(stream, line);) {
        if (!line.starts_with(key)) continue;
        auto rest = trimmed(std::string_view(line).substr(key.size()));
        if (rest.starts_with(':')) rest.remove_prefix(1);
        return std::string(trimmed(rest));
    }
    return {};
}

std::string host_name() {
    std::array<char, 256> name{};
    ::gethostname(name.data(), name.size() - 1);
    return name.data();
}

bool has_display() {
    return !environment("DISPLAY").empty() || !environment("WAYLAND_DISPLAY").empty() ||
           !environment("QT_QPA_PLATFORM").empty();
}

std::filesystem::path sibling_program(std::string_view name) {
    // In Python, this code is in a library and the program is the interpreter.
    Dl_info unused;
    link_map* own = nullptr;
    ::dladdr1(reinterpret_cast<void*>(&host_name), &unused, reinterpret_cast<void**>(&own),
              RTLD_DL_LINKMAP);
    const bool is_library = own != nullptr && own->l_name[0] != 0;
    return (is_library ? std::filesystem::canonical(own->l_name)
                       : std::filesystem::read_symlink("/proc/self/exe"))
               .parent_path() /
           name;
}

std::optional<std::filesystem::path> find_on_path(std::string_view program) {
    const auto path = environment("PATH");
    for (const auto folder : split(path, ':')) {
        auto candidate = std::filesystem::path(folder) / program;
        if (!folder.empty() && ::access(candidate.c_str(), X_OK) == 0) return candidate;
    }
    return std::nullopt;
}

}  // namespace edgewise
