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

/// Throws TomlError, in which `source` names the text.
Grid parse_grid(std::string_view text, const std::string& source);

/// In UTF-8, however it was saved.
std::string read_text_file(const std::filesystem::path& path);

/// A dataset's path may be relative to the file.
Grid read_grid_file(const std::filesystem::path& path);

/// The file's settings under `overrides`. Throws SettingError if a grid remains.
Settings read_settings_file(const std::filesystem::path& path, const Settings& overrides = {});

/// With an earlier text, only what differs is changed in it, so its comments and order stay.
std::string grid_text(const Grid& grid, const std::string& earlier = {});

}  // namespace edgewise
