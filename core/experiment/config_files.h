#pragma once

#include <filesystem>
#include <nlohmann/json_fwd.hpp>

#include "core/experiment/config.h"

namespace edgewise {

/// Reads a TOML file. Tables only group keys, and a dataset path may be relative to the file.
Settings read_settings_file(const std::filesystem::path& path);

void to_json(nlohmann::json& json, const Config& config);
/// A key that is absent keeps its default, so a run stored by an earlier version still opens.
void from_json(const nlohmann::json& json, Config& config);

}  // namespace edgewise
