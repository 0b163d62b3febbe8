#pragma once

#include <filesystem>

#include "core/experiment/settings/grid.h"

// Experiments as TOML. Tables only group keys, and a list of values makes a grid.
namespace edgewise {

class TomlError : public InputError {
public:
    TomlError(const std::string& source, int line, const std::string& fault,
              std::string remedy = {})
        : InputError(tr("%1, line %2: %3", source, line, fault), std::move(remedy)), line_(line) {}

    int line() const { return line_; }

private:
    int line_;
};

/// Throws TomlError. `source` is the name of the text in the error message.
Grid parse_grid(std::string_view text, const std::string& source);

/// Returns UTF-8, whatever the file's encoding.
std::string read_text_file(const std::filesystem::path& path);

/// A dataset's path may be relative to the file.
Grid read_grid_file(const std::filesystem::path& path);

struct SearchFile {
    /// A setting may also be an interval, such as "1e-4..1e-1:log".
    Grid settings;
    /// The text of the key "budget", or empty.
    std::string budget;
};
SearchFile read_search_file(const std::filesystem::path& path);

/// The file's settings, with `overrides` applied. Throws SettingError if a key still has several
/// values.
Settings read_settings_file(const std::filesystem::path& path, const Settings& overrides = {});

/// Writes the grid as TOML. Given an `earlier` text, it changes only what differs, so comments and
/// order are preserved.
std::string grid_text(const Grid& grid, const std::string& earlier = {});

}  // namespace edgewise
